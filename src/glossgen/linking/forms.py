"""The forms in which running text may have a term's names."""

import re
from collections.abc import Iterator
from enum import IntEnum

from msgspec import Struct

from glossgen.terms.model import Term
from glossgen.text.abbreviations import split_humps
from glossgen.text.inflection import plurals, regular_plurals, singulars
from glossgen.text.letter_case import TURKIC
from glossgen.text.lexicon import is_a_word
from glossgen.text.names import keeps_case, spelling

_CAMEL_CASE = re.compile("(?:[A-Z][a-z]{2,}){2,}")
_TWO_CAPITALS = re.compile("[A-Z]{2}s?")
_OPENS_WITH_I = re.compile(r"\b[Ii](?=(?P<rest>[a-z]+)\b)")
_DIGITS = re.compile(r"\d+")


class Rank(IntEnum):
    """The precedence of a form. Where two terms share a form, the lower rank has it."""

    NAME = 0
    PLURAL = 1
    DERIVED = 2
    AVOIDED = 3


class Form(Struct, frozen=True, array_like=True, gc=False):
    """One way to write a term."""

    term_id: str
    text: str
    rank: Rank
    exact: bool
    """Whether it matches only in this case."""

    @property
    def is_ordinary_word(self) -> bool:
        """Whether it is one ordinary word, as opposed to an acronym or a phrase."""
        return self.text.isalpha() and (not self.exact or len(self.text) == 1)

    @property
    def is_two_capitals(self) -> bool:
        """Whether it is an abbreviation of two capitals, which can stand for many things."""
        return self.exact and bool(_TWO_CAPITALS.fullmatch(self.text))


def forms_of(term: Term, language: str) -> Iterator[Form]:
    """Every name, and every name to avoid, with its plurals."""
    for name, rank in _names(term, language):
        exact = keeps_case(name, stated=term.case_sensitive)
        for text, own_rank in _inflected(spelling(name), language):
            yield Form(term.id, text, max(rank, own_rank), exact)
    if term.plural:
        yield Form(term.id, spelling(term.plural), Rank.PLURAL, keeps_case(term.plural, stated=term.case_sensitive))


def _names(term: Term, language: str) -> Iterator[tuple[str, Rank]]:
    for name in term.names:
        yield name, Rank.NAME
        if term.case_sensitive is None and _CAMEL_CASE.fullmatch(name):
            yield split_humps(name), Rank.DERIVED
        if language in TURKIC and not term.keeps_case(name) and (borrowed := _in_english_case(name)) != name:
            yield borrowed, Rank.DERIVED
        if "/" in name:
            for alternative in (*_alternatives(name), *_variants(name)):
                yield alternative, Rank.DERIVED
    for name in term.avoid:
        yield name, Rank.AVOIDED


def _in_english_case(name: str) -> str:
    """The name with the other case of each English word's first I. In Turkish too, "Ingress" is "ingress"."""
    return _OPENS_WITH_I.sub(lambda i: i[0].swapcase() if is_a_word(f"i{i['rest']}") else i[0], name)


def _alternatives(name: str) -> Iterator[str]:
    """The names that a spaced slash separates.

    `ITL / TPOT` is two names. In `read / write lock` the first is only half of one, so it is left out.
    """
    *earlier, last = name.split(" / ")
    for part in earlier:
        if len(part.split()) >= len(last.split()) or last.startswith(part):
            yield part
    if earlier:
        yield last


def _variants(name: str) -> list[str]:
    """The names that a list such as `L1/L2/L3 cache` or `IPv4/IPv6 address` stands for.

    `A/B test` and `price/earnings ratio` are one thing each.
    """
    first, _, shared = name.replace(" / ", "/").partition(" ")
    parts = first.split("/")
    if not shared or len(parts) < 2 or min(map(len, parts)) < 2:
        return []
    differ_by_number = len({_DIGITS.sub("", part) for part in parts}) == 1
    return [f"{part} {shared}" for part in parts] if differ_by_number or len(parts) > 2 else []


def _inflected(name: str, language: str) -> Iterator[tuple[str, Rank]]:
    """The name with its plurals and singulars, each with its rank.

    Other languages get only the -s of their loanwords here; the matcher knows their own inflections.
    """
    is_english = language == "en"
    yield name, Rank.NAME
    for before, noun, after in _nouns(name):
        for plural in plurals(noun) if is_english else regular_plurals(noun):
            yield before + plural + after, Rank.PLURAL
        for singular in singulars(noun) if is_english else ():
            yield before + singular + after, Rank.DERIVED


def _nouns(name: str) -> Iterator[tuple[str, str, str]]:
    """Each word that may take the plural, with the text around it: the last, and the "degree" of freedom."""
    ends = [len(name)]
    if " of " in name:
        ends.append(name.index(" of "))
    for end in ends:
        start = max(name.rfind(" ", 0, end), name.rfind("/", 0, end)) + 1
        yield name[:start], name[start:end], name[end:]
