"""The order in which the book teaches its terms."""

from functools import cache
from typing import NamedTuple

from glossgen.site.sitemap import Target
from glossgen.teaching.coverage import CrossReferences
from glossgen.terms.model import Term


class Point(NamedTuple):
    """A point in the book."""

    chapter: int
    """The chapter's position in the navigation."""
    offset: int
    """The offset in the chapter's HTML."""


class BookOrder:
    """Where each term is taught."""

    def __init__(self, references: CrossReferences) -> None:
        self._references = references
        self.point = cache(self._point)

    def place(self, term: Term) -> Target | None:
        """The section to read for a term, if any teaches it."""
        coverage = self._references.coverage(term)
        return coverage.introduced or next(iter(coverage.explained), None)

    def _point(self, term: Term) -> Point | None:
        """The sentence that does most for a term in its section, if that is in a chapter."""
        corpus = self._references.corpus
        place = self.place(term)
        if place is None or place.page not in corpus.position:
            return None
        _, offset = self._references.teaching_spot(term, place)
        return Point(corpus.position[place.page], offset)

    def key(self, term: Term) -> tuple[int, int, str]:
        """A key that sorts terms as the book teaches them. Those that it does not teach come first."""
        chapter, offset = self.point(term) or (-1, 0)
        return chapter, offset, term.id
