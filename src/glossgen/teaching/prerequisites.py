"""What each term needs: the terms that a reader should understand first. The relation has no circles."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from glossgen.teaching.book_order import BookOrder
from glossgen.teaching.coverage import CrossReferences
from glossgen.teaching.needs import Need, NeedFinder, Objection, Reason
from glossgen.terms.hierarchy import first_circle
from glossgen.terms.model import Term

_MOST_TO_READ_FIRST = 3

_Needs = Mapping[Term, Sequence[Need]]


class Prerequisites:
    """The needs of every term."""

    def __init__(self, references: CrossReferences) -> None:
        self._corpus = references.corpus
        self._order = BookOrder(references)
        self._finder = NeedFinder(self._corpus, self._order)
        self.place = self._order.place
        self.order = self._order.key

    def needs(self, term: Term) -> Sequence[Need]:
        """All that a term directly needs, in the book's order."""
        return self._needs.get(term, ())

    def read_first(self, term: Term) -> list[Term]:
        """The few of them that an entry shows: the latest, and above all those that no other of them needs."""
        terms = [need.term for need in self.needs(term)]
        if len(terms) <= _MOST_TO_READ_FIRST:
            return terms
        implied = {need.term for other in terms for need in self.needs(other)}
        kept = sorted(terms, key=lambda other: other not in implied)[-_MOST_TO_READ_FIRST:]
        return sorted(kept, key=self.order)

    def left_out(self, term: Term) -> list[tuple[Term, Objection]]:
        """The other terms that its definition uses, each with why it is not needed."""
        needed = {need.term for need in self.needs(term)}
        used = self._corpus.glossary.destinations_of(self._corpus.definitions.used_in_definition.get(term, ()))
        return [(other, self._finder.objection(other, term)) for other in used if other not in needed]

    @cached_property
    def _needs(self) -> _Needs:
        glossary = self._corpus.glossary
        entries = (term for term in glossary.terms if glossary.destination(term) is term)
        # From the end of the book, so that a search for a circle meets few needs on its way back.
        found = {term: self._finder.needs(term) for term in sorted(entries, key=self.order, reverse=True)}
        kept = _without_circles(found)
        return {term: sorted(needs, key=lambda need: self.order(need.term)) for term, needs in kept.items()}


def _without_circles(found: _Needs) -> _Needs:
    """Take the needs in order of their reasons, and pass over any that would close a circle."""
    if not first_circle({term.id: [need.term.id for need in needs] for term, needs in found.items() if needs}):
        return found
    by_reason = defaultdict(list)
    for term, needs in found.items():
        for need in needs:
            by_reason[need.reason].append((term, need))
    kept: dict[Term, list[Need]] = defaultdict(list)
    for reason in Reason:
        for term, need in by_reason[reason]:
            if not _leads_to(term, need.term, kept):
                kept[term].append(need)
    return kept


def _leads_to(goal: Term, start: Term, needs: _Needs) -> bool:
    seen = {start}
    waiting = [start]
    while waiting:
        unseen = {need.term for need in needs.get(waiting.pop(), ())} - seen
        seen |= unseen
        waiting += unseen
    return goal in seen
