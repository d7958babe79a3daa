"""How far the text around a name points to one entry's sense of it."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from math import fsum

from glossgen.markup.html_tokens import plain_text
from glossgen.markup.prose import Prose
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.rarity import rarities
from glossgen.text.sentences import sentence_spans
from glossgen.text.stems import Stems

# "In reinforcement learning, the total reward…", where the field does a qualifier's job.
_FIELD = re.compile(r"\W*In (?P<field>[^,.]{3,120}),")
_NO_FIELD = re.compile(r"(?:general|short|brief|essence|practice|other|simple|plain|this|these|our|everyday|its)\b")
_LONGEST_OPENING = 300
_SHORTEST_CLUE = 4
"""The least length of a clue outside English.

In a language whose function words we do not know, this leaves most of them out.
"""
_LABEL_IN_THE_SECTION = 2.0
_LABEL_ON_THE_PAGE = 1.0
_WORD_IN_THE_PARAGRAPH = 1.0
_WORD_IN_THE_SECTION = 0.5

Weights = Mapping[str, float]
"""The weight of each stem. One that a single definition has weighs 1, and commoner ones less."""


@dataclass(frozen=True)
class Clues:
    """The stems that point to one sense."""

    labels: Sequence[Weights]
    """The stems of each label: the sense's qualifier, its field, and each of its other names."""
    words: Weights
    """The stems from the first sentence of its definition, and from its labels."""

    def without(self, stems: Set[str]) -> "Clues":
        """A copy without the given stems, which tell nothing."""
        labels = [_without(label, stems) for label in self.labels]
        return Clues(list(filter(None, labels)), _without(self.words, stems))


def _without(weights: Weights, stems: Set[str]) -> Weights:
    return {stem: weight for stem, weight in weights.items() if stem not in stems}


def field_of(term: Term) -> str:
    """The field to which an English definition confines itself, if any."""
    opening = _FIELD.match(term.definition)
    return opening["field"] if opening and not _NO_FIELD.match(opening["field"]) else ""


class ClueFinder:
    """Works out each entry's clues when they are first needed."""

    def __init__(self, glossary: Glossary, stems: Stems, *, is_english: bool) -> None:
        self._glossary = glossary
        self._stems = stems
        self._shortest = 2 if is_english else _SHORTEST_CLUE
        self._known: dict[tuple[Term, str], Clues] = {}
        self.special_senses = {term for term in glossary.terms if term.qualifier or (is_english and field_of(term))}
        """The entries that define one special sense of their name."""

    def clues(self, term: Term, name: str) -> Clues:
        """The clues that point to a term's sense of a name. The name in doubt is no clue to itself."""
        if (term, name) not in self._known:
            labels = (term.qualifier, field_of(term), *term.names)
            words = self._weighed(" ".join((self._opening(term), *labels)))
            self._known[term, name] = Clues(list(map(self._weighed, labels)), words).without(self._stems.of_text(name))
        return self._known[term, name]

    def telling_apart(self, terms: Sequence[Term], name: str) -> list[Clues]:
        """Each sense's clues that no other has."""
        every = [self.clues(term, name) for term in terms]
        holders = Counter(stem for clues in every for stem in clues.words)
        shared = {stem for stem, count in holders.items() if count > 1}
        return [clues.without(shared) for clues in every]

    def _opening(self, term: Term) -> str:
        """The first sentence of a term's definition."""
        text = self._glossary.destination(term).definition[:_LONGEST_OPENING]
        _, end = next(sentence_spans(text, 0, len(text)))
        return text[:end]

    @cached_property
    def _rarities(self) -> Weights:
        return rarities([tuple(self._stems.of_text(self._opening(term))) for term in self._glossary.terms])

    def _weighed(self, text: str) -> Weights:
        stems = (stem for stem in self._stems.of_text(text) if len(stem) >= self._shortest or not stem.isascii())
        return {stem: self._weight(stem) for stem in stems if not stem.isdigit()}

    def _weight(self, stem: str) -> float:
        return self._rarities.get(stem, 1.0) ** 2  # squared, so that a few ordinary words do not add up to a rare one


class Vicinity:
    """The stems of one text's paragraphs and sections, each worked out once."""

    def __init__(self, prose: Prose, stems: Stems) -> None:
        self._prose = prose
        self._stems = stems
        self._known: dict[tuple[int, int], Set[str]] = {}

    def support(self, clues: Clues, start: int, end: int) -> float:
        """The weight of the clues around a stretch. Those further away count for less."""
        prose = self._prose
        paragraph = self._stems_in(*prose.block_around(start, end))
        section = self._stems_in(*prose.section_around(start))
        page = self._stems_in(0, len(prose.html))
        words = _WORD_IN_THE_PARAGRAPH * _weight(clues.words, paragraph)
        words += _WORD_IN_THE_SECTION * _weight(clues.words, (clues.words.keys() & section) - paragraph)
        in_section = _LABEL_IN_THE_SECTION * _best_share(clues.labels, section)
        on_page = _LABEL_ON_THE_PAGE * _best_share(clues.labels, page)
        return words + max(in_section, on_page)

    def _stems_in(self, start: int, end: int) -> Set[str]:
        if (start, end) not in self._known:
            self._known[start, end] = self._stems.of_text(plain_text(self._prose.html[start:end]))
        return self._known[start, end]


def _weight(weights: Weights, present: Set[str]) -> float:
    # A set's order differs from run to run, and `fsum` gives the same sum in any order.
    return fsum(weights[stem] for stem in weights.keys() & present)


def _best_share(labels: Sequence[Weights], present: Set[str]) -> float:
    """The largest share of any label that is present, squared.

    A part of a label counts for little: "arithmetic" alone says nothing of "arithmetic intensity".
    """
    shares = (_weight(label, present) / _weight(label, label.keys()) for label in labels)
    return max(shares, default=0) ** 2
