"""The forms in which running text may have a term's names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from glossgen.inflection import plurals, singulars
from glossgen.model import Term
from glossgen.names import keeps_case, spelling


class Rank(IntEnum):
    """Where two terms share a form, the lower rank has it."""

    NAME = 0
    PLURAL = 1
    DERIVED = 2
    AVOIDED = 3


@dataclass(frozen=True, slots=True)
class Form:
    term: Term
    text: str
    rank: Rank
    exact: bool

    @property
    def is_ordinary_word(self) -> bool:
        return self.text.isalpha() and (not self.exact or len(self.text) == 1)


def forms_of(term: Term) -> Iterator[Form]:
    for name in term.names:
        yield from _inflected(term, name, Rank.NAME)
    for name in term.avoid:
        yield from _inflected(term, name, Rank.AVOIDED)


def _inflected(term: Term, name: str, rank: Rank) -> Iterator[Form]:
    exact = keeps_case(name) if term.case_sensitive is None else term.case_sensitive
    text = spelling(name)
    yield Form(term, text, rank, exact)
    # In "mixture of experts" and "degree of freedom" the first noun takes the plural.
    head, of, tail = text.partition(" of ")
    for phrase, rest in {text: "", head: of + tail}.items():
        last = re.split(r"[ /]", phrase)[-1]
        start = phrase.removesuffix(last)
        for plural in plurals(last):
            yield Form(term, start + plural + rest, max(rank, Rank.PLURAL), exact)
        for singular in singulars(last):
            yield Form(term, start + singular + rest, max(rank, Rank.DERIVED), exact)
