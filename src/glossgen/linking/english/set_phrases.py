"""Phrases such as "in contrast", whose words have lost their own senses."""

from collections import defaultdict
from functools import cache
from importlib.resources import files

from glossgen.linking.nearby_words import NearbyWords
from glossgen.text.english import DETERMINERS, FUNCTION_WORDS, POSSESSIVES, PREPOSITIONS, word_set

_NUMBERS = word_set(
    "two three four five six seven eight nine ten eleven twelve twenty fifty hundred thousand million billion"
    " many several few multiple countless"
)
_TAKING_A_PREPOSITION = word_set(
    "based change decline decrease depend difference drop effect fall gain growth improvement increase interested"
    " invest invested investing investment reduction rise shift variation"
)
_ANY_NUMBER = "#"
_ANY_POSSESSIVE = "@"
_SPAN = 5


@cache
def _phrases_by_word() -> dict[str, list[str]]:
    lines = files(__package__).joinpath("set_phrases.txt").read_text("utf-8").splitlines()
    phrases: dict[str, list[str]] = defaultdict(list)
    for line in lines:
        if not line.startswith("//"):
            word, _, rest = line.partition(": ")
            phrases[word] += [phrase.replace("~", word) for phrase in rest.split("; ")]
    return dict(phrases)


def is_in_set_phrase(around: NearbyWords) -> bool:
    """Whether the word is part of a set phrase here."""
    phrases = _phrases_by_word().get(around.own[0].lower())
    if not phrases:
        return False
    before = list(map(_generalised, around.before[-_SPAN:]))
    after = list(map(_generalised, around.after[:_SPAN]))
    general = NearbyWords(before, around.own, after)
    found = filter(general.is_part_of, phrases)
    return any(not _is_literal(phrase, around) for phrase in found)


def _is_literal(phrase: str, around: NearbyWords) -> bool:
    """Whether the words of a set phrase have their own senses here.

    Those of "in force" do in "a change in force", and those of "result in" do in "the result in the table".
    """
    first, second, *rest = phrase.split()
    if first in PREPOSITIONS and second == around.own[0].lower():
        return around.previous(2).lower().removesuffix("s") in _TAKING_A_PREPOSITION
    return not rest and second in FUNCTION_WORDS and around.previous().lower() in DETERMINERS - {"this", "that"}


def _generalised(token: str) -> str:
    if token.isdigit() or token.lower() in _NUMBERS:
        return _ANY_NUMBER
    return _ANY_POSSESSIVE if token.lower() in POSSESSIVES else token
