"""How much a sentence sounds like a term's definition."""

from collections.abc import Iterable, Mapping
from itertools import filterfalse, repeat
from math import fsum, sqrt

from msgspec import Struct

from glossgen.terms.model import Term
from glossgen.text.rarity import rarities
from glossgen.text.stems import Stems

_OPENING_OF_A_DEFINITION = 400
_RARITY_OF_AN_UNKNOWN_WORD = 0.5


class Passage(Struct, gc=False):
    """A sentence or a title, which may be compared with several definitions."""

    stems: frozenset[str]
    weight: float = 0.0
    """The weight of all its stems, once that has been needed."""


class _Definition(Struct, frozen=True, gc=False):
    # Tuples, which take a tenth of the room of sets.
    stems: tuple[str, ...]
    name: tuple[str, ...]
    weight: float


class Resemblance:
    """Compares stems, each weighted by its rarity among the definitions."""

    def __init__(self, definitions: Mapping[Term, str], stems: Stems) -> None:
        self._stems = stems
        self._said = {term: tuple(stems.of_text(text[:_OPENING_OF_A_DEFINITION])) for term, text in definitions.items()}
        self._weights = rarities(self._said.values())
        self._definitions: dict[Term, _Definition] = {}

    def score(self, term: Term, passage: Passage) -> float:
        """How much a passage resembles a term's definition, from 0 to 1. The term's own name counts for nothing."""
        definition = self._definitions.get(term) or self._read_definition(term)
        if passage.stems.isdisjoint(definition.stems):
            return 0.0
        shared = passage.stems.intersection(definition.stems)
        weight = self._weight(shared)
        if len(shared) == 1:  # one shared word may well be chance
            weight /= 2
        passage.weight = passage.weight or self._weight(passage.stems)
        without_the_name = passage.weight - self._weight(passage.stems.intersection(definition.name))
        return weight / sqrt(definition.weight * without_the_name)

    def _read_definition(self, term: Term) -> _Definition:
        name = self._stems.of_text(" ".join(term.names))
        stems = tuple(filterfalse(name.__contains__, self._said.pop(term)))
        self._definitions[term] = _Definition(stems, tuple(name), self._weight(stems))
        return self._definitions[term]

    def _weight(self, stems: Iterable[str]) -> float:
        # A set's order differs from run to run, and `fsum` gives the same sum in any order.
        return fsum(map(self._weights.get, stems, repeat(_RARITY_OF_AN_UNKNOWN_WORD)))
