"""Phrases such as "in contrast", whose words have lost their own senses."""

from collections import defaultdict
from functools import cache
from importlib.resources import files
from itertools import pairwise

from glossgen.linking.nearby_words import NearbyWords, folded_tokens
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


@cache
def _lines_by_word() -> dict[str, str]:
    lines = files(__package__).joinpath("set_phrases.txt").read_text("utf-8").splitlines()
    return dict(line.split(": ", 1) for line in lines if not line.startswith("//"))


@cache
def _phrases_by_pair(word: str) -> dict[tuple[str, str], list[str]]:
    """A word's phrases, under each pair of neighbours in them."""
    phrases = defaultdict(list)
    for phrase in _lines_by_word()[word].replace("~", word).split("; "):
        for pair in pairwise(folded_tokens(phrase)):
            phrases[pair].append(phrase)
    return dict(phrases)


def is_in_set_phrase(around: NearbyWords) -> bool:
    """Whether the word is part of a set phrase here."""
    word = around.own[0].lower()
    if word not in _lines_by_word():
        return False
    phrases = _phrases_by_pair(word)
    for pair in (_generalised(around.previous()), word), (word, _generalised(around.following())):
        for phrase in phrases.get(pair, ()):
            if around.is_part_of(phrase, _generalised) and not _is_literal(phrase, around):
                return True
    return False


def _is_literal(phrase: str, around: NearbyWords) -> bool:
    """Whether the words of a set phrase have their own senses here.

    Those of "in force" do in "a change in force", and those of "result in" do in "the result in the table".
    """
    first, second, *rest = phrase.split()
    if first in PREPOSITIONS and second == around.own[0].lower():
        return around.previous(2).lower().removesuffix("s") in _TAKING_A_PREPOSITION
    return not rest and second in FUNCTION_WORDS and around.previous().lower() in DETERMINERS - {"this", "that"}


def _generalised(token: str) -> str:
    token = token.casefold()
    if token.isdigit() or token in _NUMBERS:
        return _ANY_NUMBER
    return _ANY_POSSESSIVE if token in POSSESSIVES else token
