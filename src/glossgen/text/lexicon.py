"""How common words are, by the spelling library's counts from film subtitles."""

from functools import cache

from spellchecker import SpellChecker

from glossgen.text.inflection import regular_singulars

EVERYDAY = 1.0
"""The least frequency of an everyday word, in uses per million words."""
KNOWN = 0.2
"""The least frequency of a generally known word. A rarer word is jargon, with no other sense to be taken for."""

_COUNT_OF_UNSEEN_WORDS = 50
_VOWELS = "aeiou"


@cache
def _frequencies(language: str) -> dict[str, float]:
    """Each word's uses per million words.

    Loading takes a fifth of a second, so callers ask last, when nothing else has settled their question.
    """
    counts = SpellChecker(language=language if language in SpellChecker.languages() else "en").word_frequency
    millions = counts.total_words / 1e6
    return {word: count / millions for word, count in counts.items() if count > _COUNT_OF_UNSEEN_WORDS}


@cache
def _english_dictionary() -> SpellChecker:
    return SpellChecker(language="en")


def is_a_word(word: str) -> bool:
    """Whether the English dictionary has a word, however rare."""
    return word.lower() in _english_dictionary()


def per_million(word: str, language: str = "en", *, with_singular: bool = True) -> float:
    """How often a word is said."""
    word = word.lower()
    forms = {word, *regular_singulars(word)} if with_singular else {word}
    return sum(_frequencies(language).get(form, 0) for form in forms)


def is_everyday(word: str, language: str) -> bool:
    """Whether a word is in everyday use. A language that the library lacks is judged by the English counts."""
    return word.isalpha() and per_million(word, language) >= EVERYDAY


def verb_share(word: str) -> float:
    """The share of -ed and -ing among an English word's forms, which is 0 if it is never a verb."""
    word = word.lower()
    return max(_verb_share(base, word) for base in (word, *regular_singulars(word)))


def _verb_share(base: str, written: str) -> float:
    frequencies = _frequencies("en")
    as_verb = sum(frequencies.get(form, 0) for form in _participles(base))
    as_either = sum(frequencies.get(form, 0) for form in {base, base + "s", written})
    return as_verb / (as_verb + as_either) if as_either else 0


def _participles(base: str) -> set[str]:
    if base.endswith("e"):
        return {base + "d", base[:-1] + "ing"}
    if base.endswith("y") and base[-2:-1] not in _VOWELS:
        return {base[:-1] + "ied", base + "ing"}
    doubled = base + base[-1:]
    return {base + "ed", base + "ing", doubled + "ed", doubled + "ing"}
