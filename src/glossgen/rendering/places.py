"""Builds the template data for a concept's places in the book."""

from collections.abc import Iterable, Mapping

from markupsafe import Markup

from glossgen.rendering.strips import Strips
from glossgen.rendering.views import FirstPlace, Link, Location
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import CrossReferences
from glossgen.teaching.prerequisites import Prerequisites
from glossgen.teaching.syllabus import Syllabus
from glossgen.terms.model import Concept, Term
from glossgen.text.names import keeps_case


class Places:
    """Builds the template data for where terms are used: all that is known only once every chapter is read."""

    def __init__(
        self, references: CrossReferences, labels: Mapping[str, str], prerequisites: Prerequisites | None = None
    ) -> None:
        self.references = references
        self.corpus = references.corpus
        self.prerequisites = prerequisites or Prerequisites(references)
        self.syllabus = Syllabus(references, self.prerequisites)
        self._labels = labels
        self._strips = Strips(references, labels)
        self._links: dict[Target, Link] = {}
        self._pairs: dict[Target, tuple[Link, Link | None]] = {}
        self._firsts: dict[Term | Concept, list[FirstPlace]] = {}

    def over(self, corpus: Corpus) -> "Places":
        """The places in another corpus with the same chapters. Only `chapters` can name any other page."""
        places = Places(self.references.over(corpus), self._labels, self.prerequisites)
        places._firsts = {record: first for record, first in self._firsts.items() if not record.chapters}
        return places

    def forget(self) -> None:
        """Free the memory of the first places, once the pages and the data have them."""
        self._firsts.clear()

    def link(self, target: Target) -> Link:
        """A link that shows the title of a page or subsection."""
        if target not in self._links:
            self._links[target] = Link(self.corpus.title(target), self.corpus.site.url(target))
        return self._links[target]

    def locations(self, targets: Iterable[Target]) -> list[Location]:
        """Group each run of targets on one page into a chapter with its sections."""
        found: list[Location] = []
        page = None
        for target in targets:
            chapter, section = self._pairs.get(target) or self._chapter_and_section(target)
            if target.page != page:
                found.append(Location(chapter, []))
                page = target.page
            if section:
                found[-1].sections.append(section)
        return found

    def _chapter_and_section(self, target: Target) -> tuple[Link, Link | None]:
        section = self.link(target) if self.corpus.is_subsection(target) else None
        self._pairs[target] = self.link(Target(target.page)), section
        return self._pairs[target]

    def first(self, record: Term | Concept) -> list[FirstPlace]:
        """Where a term or concept is introduced, or else explained or first mentioned; a list of one, or of none."""
        if record not in self._firsts:
            self._firsts[record] = self._first(record)
        return self._firsts[record]

    def _first(self, record: Term | Concept) -> list[FirstPlace]:
        coverage = self.references.coverage(record)
        if coverage.first is None:
            return []
        [location] = self.locations([coverage.first])
        role = coverage.first_role
        return [
            FirstPlace(
                location.chapter,
                location.sections,
                role=self._labels[role],
                label=self._labels[f"{role}_in"],
                explained=self.locations(coverage.also_explained),
                strip=self._strips.of(record),
                mark=mark_for(record),
            )
        ]

    def builds_on(self, page: str) -> list[Markup]:
        """Each term that the chapter builds on, as a link to the place that teaches it."""
        link = Markup('<a href="{}" data-mark="{}">{}</a>')
        return [
            link.format(self.corpus.site.url(place), mark_for(term), term.term)
            for term, place in self.syllabus.builds_on(page)
        ]


def mark_for(record: Term | Concept) -> str:
    """The `data-mark` value that `marking.js` looks for where a link lands: the id, and then the names.

    Those that match only as written come last, after a double bar.
    """
    if isinstance(record, Concept):
        return f"||{record.concept}" if keeps_case(record.concept) else f"|{record.concept}"
    names = [name for name in (*record.names, record.plural) if name and "|" not in name]
    exact = [name for name in names if record.keeps_case(name)]
    mark = "|".join((record.id, *(name for name in names if name not in exact)))
    return f"{mark}||{'|'.join(exact)}" if exact else mark
