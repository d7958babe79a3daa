"""Whether one name abbreviates another."""

import re
from functools import lru_cache

from glossgen.text.names import split_qualifier

_MINOR_WORDS = frozenset("a an and as at by for from in of on the to with".split())
_WORDS_WRITTEN_X = ("cross", "trans")
_CAMEL_HUMP = re.compile(r"(?<=[a-z])(?=[A-Z])")
_LETTERS = re.compile(r"[^\W\d_]+")
_REPEATED_LETTER = re.compile(r"(?P<letter>\D)(?P<times>[2-9])")  # the W3 of W3C
_NO_FIT = -99


def split_abbreviation(term: str) -> tuple[str, str]:
    """Split `Long name (LN)` or `LN (Long name)` into (name, abbreviation). Anything else comes back whole."""
    outside, inside = split_qualifier(term)
    if abbreviates(inside, outside):
        return outside, inside
    if abbreviates(outside, inside):
        return inside, outside
    return term, ""


def split_humps(name: str) -> str:
    """Put spaces between the words of a camel-case name: `AllReduce` becomes `All Reduce`."""
    return _CAMEL_HUMP.sub(" ", name)


def abbreviates(short: str, long: str) -> bool:
    """Whether `short` looks like an abbreviation and its letters run through the words of `long`."""
    if not (_looks_short(short) and len(short) < len(long) <= 120):
        return False
    letters = "".join(filter(str.isalpha, short)).lower()
    words = _words(long, letters)
    if not (words and 2 <= len(letters) <= 12):
        return False
    major = [word for word in words if word not in _MINOR_WORDS]
    if _has_the_initials_in_any_order(short, major):
        return True
    if len(words) == 1:
        return _shortens_a_word(short, letters, words[0])
    return _initials_used(letters, words) >= max(2, len(major) - len(major) // 3)


def _looks_short(short: str) -> bool:
    if short.count(" ") > 1 or (" " in short and not short.isupper()):
        return False
    return any(character.isupper() or character.isdigit() for character in short[1:])


def _words(long: str, letters: str) -> tuple[str, ...]:
    words = _LETTERS.findall(split_humps(long).lower().replace("'s", ""))
    if "x" in letters and "e" not in letters:  # the X of XML
        return tuple(word.removeprefix("e") if word.startswith("ex") else word for word in words)
    return tuple(words)


def _has_the_initials_in_any_order(short: str, words: list[str]) -> bool:
    """Whether `short` is made of the words' initials in any order, as XSS, W3C and UTC are."""
    letters = _REPEATED_LETTER.sub(lambda found: found["letter"] * int(found["times"]), short.lower())
    initials = ["x" if word in _WORDS_WRITTEN_X and "x" in letters else word[0] for word in words]
    return len(initials) > 2 and sorted(initials) == sorted(letters)


def _shortens_a_word(short: str, letters: str, word: str) -> bool:
    # Two letters turn up in almost any word: "Model (ML)" has a qualifier.
    is_telling = len(letters) > 2 or word.startswith(letters) or not short.isalpha()
    return is_telling and word[0] == letters[0] and _initials_used(letters, (word,)) > 0


@lru_cache(maxsize=4096)
def _initials_used(letters: str, words: tuple[str, ...]) -> int:
    """The most words whose first letters `letters` can pass through in order; negative if it does not fit."""
    if not letters:
        return 0
    if not words:
        return _NO_FIT
    best = _initials_used(letters, words[1:])
    if words[0][0] == letters[0]:
        rest_of_word = iter(words[0])
        for taken, letter in enumerate(letters, 1):
            if letter not in rest_of_word:
                break
            best = max(best, 1 + _initials_used(letters[taken:], words[1:]))
    return best
