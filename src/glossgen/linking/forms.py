"""The forms in which running text may have a term's names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from glossgen.glossary.model import Term
from glossgen.text.abbreviations import split_humps
from glossgen.text.inflection import plurals, singulars
from glossgen.text.names import spelling

_CAMEL_CASE = re.compile("(?:[A-Z][a-z]{2,}){2,}")


class Rank(IntEnum):
    """Where two terms share a form, the lower rank has it."""

    NAME = 0
    PLURAL = 1
    DERIVED = 2
    AVOIDED = 3


@dataclass(frozen=True, slots=True)
class Form:
    """One way to write a term."""

    term: Term
    text: str
    rank: Rank
    exact: bool
    """It matches only in this case."""

    @property
    def is_ordinary_word(self) -> bool:
        """As opposed to an acronym or a phrase."""
        return self.text.isalpha() and (not self.exact or len(self.text) == 1)


def forms_of(term: Term) -> Iterator[Form]:
    """Every name, and every name to avoid, with its inflections."""
    for name in term.names:
        yield from _inflected(term, name, Rank.NAME)
        if term.case_sensitive is None and _CAMEL_CASE.fullmatch(name):
            yield from _inflected(term, split_humps(name), Rank.DERIVED)
        if " / " in name:
            for alternative in _alternatives(name):
                yield from _inflected(term, alternative, Rank.DERIVED)
    for name in term.avoid:
        yield from _inflected(term, name, Rank.AVOIDED)


def _alternatives(name: str) -> Iterator[str]:
    """`ITL / TPOT` is two names. In `read / write lock` the first is only half of one, so it is left out."""
    *earlier, last = name.split(" / ")
    for part in earlier:
        if len(part.split()) >= len(last.split()) or last.startswith(part):
            yield part
    yield last


def _inflected(term: Term, name: str, rank: Rank) -> Iterator[Form]:
    exact = term.keeps_case(name)
    text = spelling(name)
    yield Form(term, text, rank, exact)
    for before, noun, after in _nouns(text):
        for plural in plurals(noun):
            yield Form(term, before + plural + after, max(rank, Rank.PLURAL), exact)
        for singular in singulars(noun):
            yield Form(term, before + singular + after, max(rank, Rank.DERIVED), exact)


def _nouns(name: str) -> Iterator[tuple[str, str, str]]:
    """Each word that may take the plural, with the text around it: the last, and the "degree" of freedom."""
    ends = [len(name)]
    if " of " in name:
        ends.append(name.index(" of "))
    for end in ends:
        start = max(name.rfind(" ", 0, end), name.rfind("/", 0, end)) + 1
        yield name[:start], name[start:end], name[end:]
