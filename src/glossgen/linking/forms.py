"""The forms in which running text may have a term's names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum

from glossgen.inflection import plurals, singulars
from glossgen.model import Term
from glossgen.names import spelling

_CAMEL_CASE = re.compile("(?:[A-Z][a-z]{2,}){2,}")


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
        if term.case_sensitive is None and _CAMEL_CASE.fullmatch(name):
            yield from _inflected(term, re.sub("(?<=[a-z])(?=[A-Z])", " ", name), Rank.DERIVED)
        if " / " in name:
            for alternative in _alternatives(name):
                yield from _inflected(term, alternative, Rank.DERIVED)
    for name in term.avoid:
        yield from _inflected(term, name, Rank.AVOIDED)


def _alternatives(name: str) -> list[str]:
    """`ITL / TPOT` is two names. In `read / write lock` the first is only half of one, so it is left out."""
    *earlier, last = name.split(" / ")
    return [*(part for part in earlier if len(part.split()) >= len(last.split()) or last.startswith(part)), last]


def _inflected(term: Term, name: str, rank: Rank) -> Iterator[Form]:
    exact = term.keeps_case(name)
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
