"""The corpus seen by chapter: what each teaches, in order, and what it builds on."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from operator import attrgetter

from msgspec import Struct

from glossgen.site.sitemap import Target
from glossgen.teaching.coverage import CrossReferences, Role
from glossgen.teaching.prerequisites import Prerequisites
from glossgen.terms.model import Concept, Term

_MOST_TO_BUILD_ON = 5


class Appearance(Struct, frozen=True):
    """A concept in a chapter, at its weightiest section there."""

    record: Term | Concept
    role: Role
    target: Target
    start: int
    """The offset of the appearance in the page's HTML."""


class Syllabus:
    """The concepts of each chapter.

    The chapter-to-concept view and a chapter's key terms both come from here, so they agree.
    """

    def __init__(self, references: CrossReferences, prerequisites: Prerequisites) -> None:
        self._prerequisites = prerequisites
        self._references = references
        self._corpus = references.corpus

    @cached_property
    def chapters(self) -> Sequence[str]:
        """The paths of the chapters that have any concepts, in reading order."""
        return [page.path for page in self._corpus.chapters if page.path in self._by_page]

    def with_role(self, page: str, *roles: Role) -> list[Appearance]:
        """The page's concepts that have one of these roles, in the order in which the page comes to them."""
        return [each for each in self._by_page.get(page, ()) if each.role in roles]

    def taught_terms(self, page: str) -> list[Term]:
        """The terms that the page introduces or explains, in the order in which it does so."""
        taught = self.with_role(page, Role.INTRODUCED, Role.EXPLAINED)
        return [each.record for each in taught if isinstance(each.record, Term)]

    def builds_on(self, page: str) -> list[tuple[Term, Target]]:
        """What the page's terms most need from earlier chapters, in the book's order, each with its section."""
        position = self._corpus.position
        needed = Counter(need.term for term in self.taught_terms(page) for need in self._prerequisites.needs(term))
        earlier = []
        for term, _ in needed.most_common():
            place = self._prerequisites.place(term)
            if place and place.page in position and position[place.page] < position.get(page, 0):
                earlier.append((term, place))
        return sorted(earlier[:_MOST_TO_BUILD_ON], key=lambda pair: self._prerequisites.order(pair[0]))

    @cached_property
    def _by_page(self) -> Mapping[str, Sequence[Appearance]]:
        glossary = self._corpus.glossary
        records: list[Term | Concept] = [*glossary.terms, *glossary.concepts]
        appearances: dict[str, dict[Term | Concept, Appearance]] = defaultdict(dict)
        for record in records:
            for role, target in self._references.coverage(record).with_roles():
                if target.page in self._corpus.pages and record not in appearances[target.page]:
                    appearances[target.page][record] = self._appearance(record, role, target)
        return {page: sorted(found.values(), key=attrgetter("start")) for page, found in appearances.items()}

    def _appearance(self, record: Term | Concept, role: Role, target: Target) -> Appearance:
        """The record's appearance in the target's page.

        A taught term stands where it is defined, which may be long after its first mention.
        """
        if isinstance(record, Term) and role not in (Role.INTRODUCED, Role.EXPLAINED):
            return Appearance(record, role, target, self._corpus.uses_in(target, record)[0].mention.start)
        return Appearance(record, role, *self._references.teaching_spot(record, target))
