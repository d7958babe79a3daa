"""How much a sentence sounds like a term's definition."""

from collections import Counter
from collections.abc import Iterable, Mapping, Set
from math import fsum, log, sqrt

from glossgen.glossary.model import Term
from glossgen.text.stems import Stems

_OPENING_OF_A_DEFINITION = 400
_FEWEST_TEXTS = 20
"""With fewer definitions than this, every word would seem common."""


class Resemblance:
    """Compares stems, each weighted by its rarity among the definitions."""

    def __init__(self, definitions: Mapping[Term, str], stems: Stems) -> None:
        self._stems = stems
        self._definitions = definitions
        counts = Counter(stem for term in definitions for stem in self._said_by(term))
        total = max(len(definitions), _FEWEST_TEXTS)
        self._weights = {stem: log(1 + total / count) for stem, count in counts.items()}
        self._weight_of_unknown = log(1 + total) / 2

    def _said_by(self, term: Term) -> Set[str]:
        return self._stems.of_text(self._definitions[term][:_OPENING_OF_A_DEFINITION])

    def scores(self, term: Term, sentences: Iterable[str]) -> list[float]:
        """For each sentence, from 0 to 1. The term's own name counts for nothing."""
        name = self._stems.of_text(" ".join(term.names))
        defined = self._said_by(term) - name
        weight_of_definition = self._weight(defined)
        scores = []
        for sentence in sentences:
            said = self._stems.of_text(sentence) - name
            shared = self._weight(said & defined)
            if len(said & defined) == 1:  # one shared word may well be chance
                shared /= 2
            scores.append(shared and shared / sqrt(weight_of_definition * self._weight(said)))
        return scores

    def _weight(self, stems: Set[str]) -> float:
        # A set's order differs from run to run, and `fsum` gives the same sum in any order.
        return fsum(self._weights.get(stem, self._weight_of_unknown) for stem in stems)
