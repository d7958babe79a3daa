"""How much a sentence sounds like a term's definition."""

from collections.abc import Callable, Collection, Iterable, Mapping
from itertools import filterfalse, repeat
from math import fsum, sqrt

from glossgen.terms.model import Term
from glossgen.text.rarity import rarities
from glossgen.text.stems import Stems

_OPENING_OF_A_DEFINITION = 400
_RARITY_OF_AN_UNKNOWN_WORD = 0.5


class Resemblance:
    """Compares stems, each weighted by its rarity among the definitions."""

    def __init__(self, definitions: Mapping[Term, str], stems: Stems) -> None:
        self._stems = stems
        # Tuples, which take a tenth of the room of sets.
        self._said = {term: tuple(stems.of_text(text[:_OPENING_OF_A_DEFINITION])) for term, text in definitions.items()}
        self._weights = rarities(self._said.values())

    def to(self, term: Term) -> Callable[[Collection[str]], float]:
        """A function that scores a sentence's stems against the term's definition, from 0 to 1.

        The term's own name counts for nothing.
        """
        name = self._stems.of_text(" ".join(term.names))
        defined = frozenset(self._said[term]) - name
        weight_of_definition = self._weight(defined)

        def score(said: Collection[str]) -> float:
            shared = defined.intersection(said)
            if not shared:
                return 0.0
            weight = self._weight(shared)
            if len(shared) == 1:  # one shared word may well be chance
                weight /= 2
            return weight / sqrt(weight_of_definition * self._weight(filterfalse(name.__contains__, said)))

        return score

    def _weight(self, stems: Iterable[str]) -> float:
        # A set's order differs from run to run, and `fsum` gives the same sum in any order.
        return fsum(map(self._weights.get, stems, repeat(_RARITY_OF_AN_UNKNOWN_WORD)))
