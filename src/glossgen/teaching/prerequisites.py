"""What each term needs: the terms that a reader should understand first. The relation has no circles."""

from collections.abc import Sequence
from enum import Enum, auto

from msgspec import Struct

from glossgen.site.sitemap import Target
from glossgen.teaching.coverage import CrossReferences
from glossgen.terms.model import Term

_MOST_TO_READ_FIRST = 3


class Reason(Enum):
    """Why one term needs another."""

    STATED = auto()
    BROADER = auto()
    DEFINITION = auto()


class Need(Struct, frozen=True, gc=False):
    """A term that another directly needs."""

    term: Term
    reason: Reason


class Prerequisites:
    """The needs of every term."""

    def __init__(self, references: CrossReferences) -> None:
        self._references = references
        self._corpus = references.corpus

    def place(self, term: Term) -> Target | None:
        """The section to read for a term, if any teaches it."""
        coverage = self._references.coverage(term)
        return coverage.introduced or next(iter(coverage.explained), None)

    def order(self, term: Term) -> tuple[int, int, str]:
        """A key that sorts terms as the book teaches them. Those that it does not teach come first."""
        place = self.place(term)
        if place is None or place.page not in self._corpus.position:
            return -1, 0, term.id
        section = self._references.teaching(term).best_within(place)
        start = section.start if section else self._corpus.pages[place.page].section_starts.get(place.section, 0)
        return self._corpus.position[place.page], start, term.id

    def needs(self, term: Term) -> Sequence[Need]:
        """All that a term directly needs, in the book's order."""
        used = self._corpus.glossary.destinations_of(self._corpus.definitions.used_in_definition.get(term, ()))
        earlier = [other for other in used if self.place(other) and self.order(other) < self.order(term)]
        return [Need(other, Reason.DEFINITION) for other in sorted(earlier, key=self.order)]

    def read_first(self, term: Term) -> list[Term]:
        """The few of them that an entry shows, in the book's order."""
        return [need.term for need in self.needs(term)[-_MOST_TO_READ_FIRST:]]
