"""What a name is made of, when two are the same, and which id one gets."""

import re
import unicodedata
from functools import lru_cache

HYPHENS = "-\u2010\u2011\u2013"
_GAPS = re.compile(rf"(?<=[^{HYPHENS}\s])[{HYPHENS}\s]+(?=[^{HYPHENS}\s])")
_BRACKETED = re.compile(r"(.*\S) \(([^()]+)\)")
_MINOR_WORDS = frozenset(("a", "an", "and", "as", "at", "by", "for", "from", "in", "of", "on", "the", "to", "with"))
_SYMBOL_WORDS = {"+": "plus", "#": "sharp", "*": "star", "&": "and", "@": "at", "%": "percent", "$": "dollar"}


def spelling(name: str) -> str:
    """The name with its case kept, and hyphens, spaces and apostrophes made uniform."""
    return _GAPS.sub(" ", unicodedata.normalize("NFC", name.strip())).replace("’", "'")


def fold(name: str) -> str:
    return spelling(name).casefold()


def strip_accents(text: str) -> str:
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)))


def keeps_case(name: str) -> bool:
    """Whether the name matches only as written: one letter, or one word with a capital after its first letter."""
    word = spelling(name)
    return " " not in word and (len(word) == 1 or any(letter.isupper() for letter in word[1:]))


def split_qualifier(term: str) -> tuple[str, str]:
    match = _BRACKETED.fullmatch(term) if term.endswith(")") else None
    return (match[1], match[2]) if match else (term, "")


def split_abbreviation(term: str) -> tuple[str, str]:
    """`Long name (LN)` and `LN (Long name)` as (name, abbreviation); anything else comes back whole."""
    outside, inside = split_qualifier(term)
    if abbreviates(inside, outside):
        return outside, inside
    if abbreviates(outside, inside):
        return inside, outside
    return term, ""


def abbreviates(short: str, long: str) -> bool:
    """Whether `short` looks like an abbreviation and its letters run through the words of `long`."""
    letters = "".join(filter(str.isalpha, short)).lower()
    looks_short = any(c.isupper() or c.isdigit() for c in short[1:]) and short.count(" ") <= (
        1 if short.isupper() else 0
    )
    if not (looks_short and 2 <= len(letters) <= 12 and len(short) < len(long) <= 120):
        return False
    words = re.findall(r"[^\W\d_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", long).lower().replace("'s", ""))
    words = [word[1:] if word.startswith("ex") and "x" in letters and "e" not in letters else word for word in words]
    if not words:
        return False
    initials = [
        "x" if word in ("cross", "trans") and "x" in letters else word[0] for word in words if word not in _MINOR_WORDS
    ]
    repeated = re.sub(r"(\D)([2-9])", lambda match: match[1] * int(match[2]), short.lower())
    if len(initials) > 2 and sorted(initials) == sorted(repeated):  # XSS, W3C, UTC
        return True
    if len(words) == 1:
        # Two letters turn up in almost any word: "Model (ML)" has a qualifier.
        word = words[0]
        telling = len(letters) > 2 or word.startswith(letters) or not short.isalpha()
        return telling and word[0] == letters[0] and _initials_used(letters, (word,)) > 0
    major = sum(word not in _MINOR_WORDS for word in words)
    return _initials_used(letters, tuple(words)) >= max(2, major - major // 3)


@lru_cache(maxsize=4096)
def _initials_used(letters: str, words: tuple[str, ...]) -> int:
    """The most words whose first letters `letters` can pass through in order; negative if it does not fit."""
    if not letters:
        return 0
    if not words:
        return -99
    best = _initials_used(letters, words[1:])
    if words[0][0] == letters[0]:
        rest = iter(words[0])
        for taken, letter in enumerate(letters, 1):
            if letter not in rest:
                break
            best = max(best, 1 + _initials_used(letters[taken:], words[1:]))
    return best


def slug(name: str) -> str:
    """A readable id that depends on the name alone and is never empty."""
    text = re.sub("['’]", "", unicodedata.normalize("NFC", name).lower())
    text = re.sub(r"^\.(?=\w)", "dot ", text)
    spelt = "".join(c if _in_word(c) else f" {_SYMBOL_WORDS.get(c, '')} " for c in text)
    words = spelt.split()
    if not any(map(str.isalnum, "".join(words))):
        words = " ".join(unicodedata.name(c, f"u{ord(c):x}") for c in name if c not in " \ufe0f").lower().split()
    return "-".join(words) or "term"


def is_id(text: str) -> bool:
    return bool(text) and all(_in_word(c) or c in "-.:+~" for c in text)


def _in_word(character: str) -> bool:
    return character.isalnum() or character == "_" or unicodedata.category(character) in ("Mn", "Mc")
