"""How common words are, by their counts in film subtitles. `word_lists/README.md` has the format and the source."""

import gzip
from bisect import bisect_left
from functools import cache
from pathlib import Path

from glossgen.text.inflection import regular_singulars

EVERYDAY = 1.0
"""The least frequency of an everyday word, in uses per million words."""
KNOWN = 0.2
"""The least frequency of a generally known word. A rarer word is jargon, with no other sense to be taken for."""

_FOLDER = Path(__file__).with_name("word_lists")
_ALL_WORDS = ""
_VOWELS = "aeiou"


@cache
def _lines(name: str) -> list[bytes]:
    """The lines of a word list, or of the English one if there is none of that name."""
    file = _FOLDER / f"{name}.txt.gz"
    return gzip.decompress(file.read_bytes()).split(b"\n") if file.exists() else _lines("en")


def _count(word: str, name: str) -> int:
    """A word's count in a list. A search by bisection saves making a dictionary, which costs more than all look-ups."""
    lines = _lines(name)
    start = f"{word}\t".encode(errors="replace")
    index = bisect_left(lines, start)
    is_listed = index < len(lines) and lines[index].startswith(start)
    return int(lines[index].removeprefix(start)) if is_listed else 0


@cache
def _millions(language: str) -> float:
    return _count(_ALL_WORDS, language) / 1e6


def _frequency(word: str, language: str) -> float:
    return _count(word, language) / _millions(language) if word else 0


def is_a_word(word: str) -> bool:
    """Whether the English dictionary has a word, however rare."""
    word = word.lower()
    return bool(_frequency(word, "en") or _count(word, "en-rare"))


def per_million(word: str, language: str = "en", *, with_singular: bool = True) -> float:
    """How often a word is said."""
    word = word.lower()
    forms = {word, *regular_singulars(word)} if with_singular else {word}
    return sum(_frequency(form, language) for form in forms)


def is_everyday(word: str, language: str) -> bool:
    """Whether a word is in everyday use. A language that has no list is judged by the English counts."""
    return word.isalpha() and per_million(word, language) >= EVERYDAY


def verb_share(word: str) -> float:
    """The share of -ed and -ing among an English word's forms, which is 0 if it is never a verb."""
    word = word.lower()
    return max(_verb_share(base, word) for base in (word, *regular_singulars(word)))


def _verb_share(base: str, written: str) -> float:
    as_verb = sum(_frequency(form, "en") for form in _participles(base))
    as_either = sum(_frequency(form, "en") for form in {base, base + "s", written})
    return as_verb / (as_verb + as_either) if as_either else 0


def _participles(base: str) -> set[str]:
    if base.endswith("e"):
        return {base + "d", base[:-1] + "ing"}
    if base.endswith("y") and base[-2:-1] not in _VOWELS:
        return {base[:-1] + "ied", base + "ing"}
    doubled = base + base[-1:]
    return {base + "ed", base + "ing", doubled + "ed", doubled + "ing"}
