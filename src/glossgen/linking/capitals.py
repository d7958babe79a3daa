"""Whether the capital that an entry's name starts with is a proper name's, or only the entry's."""

import re
from collections.abc import Iterable, Mapping
from functools import cache

from glossgen.text.lexicon import is_a_word, is_everyday

# A name up to its last capitalised word, unless the first is a possessive, as in "Little's law".
_OPENING = r"(?P<first>[A-Z][a-z]+)(?![A-Za-z'’])(?P<others>.*\b[A-Z][a-z]+)?"
_COMMON_ENDINGS = ("al", "ble", "ed", "ent", "ic", "ing", "ity", "ive", "ous", "sion", "tion")
_ENDINGS_OF_PEOPLES = ("ican", "alian", "adian", "pean", "sian", "ese", "glish", "itish")


def in_a_sentence(name: str, authors_texts: Iterable[str]) -> str | None:
    """The name as it is written within a sentence, or None if that is not known.

    One in title case, such as "World Health Organization", stays. Otherwise the first text that shows it decides.
    """
    opening = re.match(_OPENING, name)
    if not opening or not (name[1:].islower() or name.split()[-1].islower()):
        return name
    lowered = name[0].lower() + name[1:]
    for text in authors_texts:
        # Not within an id or an address, which has no capitals.
        if re.search(rf"(?<![^\s*]){re.escape(lowered[: opening.end()])}\b", text):
            return lowered
        # A capital shows nothing at the start of a sentence, or beside another, as in "the Key Management Service".
        if re.search(rf"\b[a-z]+,?[ \n]{re.escape(opening[0])}\b(?![\s-][A-Z])", text):
            return name
    is_proper = _is_a_proper_name(opening["first"])
    if is_proper:
        return name
    # "Hidden Markov model" and "New York time" look alike.
    return None if is_proper is None or opening["others"] else lowered


def _is_a_proper_name(word: str) -> bool | None:
    """What the dictionaries say of a capitalised word. None if it may be either, as "Java" may."""
    if word.endswith(_ENDINGS_OF_PEOPLES):
        return True
    if is_everyday(word, "en"):
        return False
    dictionary = _dictionary_with_case()
    if word.lower() in dictionary:
        return None if word in dictionary else False
    # Our own list has no case, but it has names too. So "Markov" is in it, and "autoregressive" in neither.
    if word.endswith(_COMMON_ENDINGS):
        return None if is_a_word(word) else False
    return True if is_a_word(word) else None


@cache
def _dictionary_with_case() -> Mapping[str, str]:
    """simplemma's English words. They are slow to load, so they are the last resort."""
    from simplemma.strategies import DefaultDictionaryFactory

    return DefaultDictionaryFactory().get_dictionary("en")
