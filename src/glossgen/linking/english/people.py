"""A surname that spells a term, as in "Georg Ohm" and "Curie's work"."""

import re
from functools import cache
from importlib.resources import files

from glossgen.linking.nearby_words import NearbyWords, folded_tokens
from glossgen.terms.model import Term
from glossgen.text.english import DETERMINERS, FUNCTION_WORDS, word_set

_TITLES = word_set("baron dame dr judge lady lord miss mr mrs ms president prof professor senator sir")
_CALLINGS = word_set(
    "astronomer biologist chemist economist historian inventor mathematician philosopher physician physicist"
    " psychologist scientist statistician"
)
_ABOUT_A_UNIT = re.compile(r"\bunits? (?:of|for|used)\b", re.I)
_OPENING = 10


@cache
def given_names() -> frozenset[str]:
    """Common first names."""
    return word_set(files(__package__).joinpath("given_names.txt").read_text("utf-8"))


def is_person(around: NearbyWords, term: Term) -> bool:
    """Whether the word is a person's name here, and so not the term. An entry about a person keeps its links."""
    [word] = around.own
    if not word.istitle():
        return False
    is_named = _follows_a_name(around) or _opens_a_name(around) or _is_namesake(around, term)
    return is_named and not _is_about_a_person(term)


def _follows_a_name(around: NearbyWords) -> bool:
    previous = around.previous()
    title = around.previous(2) if previous == "." else previous
    if previous.lower() in _CALLINGS or (title.istitle() and title.lower() in _TITLES):
        return True
    has_a_middle_name = previous.istitle() and previous.lower() not in FUNCTION_WORDS
    return previous in given_names() or (has_a_middle_name and around.previous(2) in given_names())


def _opens_a_name(around: NearbyWords) -> bool:
    is_given_name = around.own[0] in given_names() and around.previous().lower() not in DETERMINERS
    return is_given_name and around.following().istitle() and not around.previous().istitle()


def _is_namesake(around: NearbyWords, term: Term) -> bool:
    """Whether the word is the person that a unit is named after, as in "Ohm's law". A unit owns nothing."""
    owns = around.following() == "'s"
    return owns and around.previous().lower() not in DETERMINERS and bool(_ABOUT_A_UNIT.search(term.definition))


def _is_about_a_person(term: Term) -> bool:
    opening = folded_tokens(term.definition)[:_OPENING]
    if "unit" in opening or "named" in opening:
        return False
    has_a_full_name = any(name.split()[0] in given_names() for name in term.names if " " in name)
    return has_a_full_name or not _CALLINGS.isdisjoint(opening)
