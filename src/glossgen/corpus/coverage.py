"""Where each concept is introduced, explained and mentioned."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from glossgen.corpus.corpus import Corpus
from glossgen.corpus.page import Page
from glossgen.glossary.model import Concept, Term
from glossgen.site.sitemap import SiteMap, Target


class Role(StrEnum):
    """What a section does for a concept."""

    INTRODUCED = "introduced"
    EXPLAINED = "explained"
    MENTIONED = "mentioned"


@dataclass(frozen=True, slots=True)
class Coverage:
    """One concept's sections."""

    introduced: Target | None
    explained: Sequence[Target]
    mentioned: Sequence[Target]

    def with_roles(self) -> Iterator[tuple[Role, Target]]:
        """Every section, the weightiest first."""
        if self.introduced:
            yield Role.INTRODUCED, self.introduced
        for target in self.explained:
            yield Role.EXPLAINED, target
        for target in self.mentioned:
            yield Role.MENTIONED, target


@dataclass(frozen=True, slots=True)
class Appearance:
    """A concept in a chapter, at its weightiest section there."""

    record: Term | Concept
    target: Target
    role: Role


class CrossReferences:
    """The corpus seen by concept and by chapter."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._coverage: dict[Term | Concept, Coverage] = {}

    def coverage(self, record: Term | Concept) -> Coverage:
        """A term with no `chapters` counts as introduced where it is first used."""
        if record not in self._coverage:
            self._coverage[record] = self._work_out(record)
        return self._coverage[record]

    def _work_out(self, record: Term | Concept) -> Coverage:
        corpus = self._corpus
        stated = list(dict.fromkeys(map(self._reachable, stated_chapters(record, corpus.site))))
        used = corpus.sections_using(record) if isinstance(record, Term) else ()
        introduced = next(iter(stated or used), None)
        explained = sorted(stated[1:], key=lambda target: corpus.position.get(target.page, len(corpus.chapters)))
        covered = {introduced, *stated}
        mentioned = [target for target in used if target not in covered and Target(target.page) not in covered]
        return Coverage(introduced, tuple(explained), tuple(mentioned))

    def _reachable(self, target: Target) -> Target:
        """A translated chapter may have other anchors, and the link then goes to the page."""
        return Target(target.page) if self._corpus.lacks_section(target) else target

    @cached_property
    def by_chapter(self) -> Mapping[str, Sequence[Appearance]]:
        """For each chapter with any concepts: those concepts, in reading order."""
        glossary = self._corpus.glossary
        records: list[Term | Concept] = [*glossary.terms, *glossary.concepts]
        appearances: dict[str, dict[Term | Concept, Appearance]] = defaultdict(dict)
        for record in records:
            for role, target in self.coverage(record).with_roles():
                appearances[target.page].setdefault(record, Appearance(record, target, role))
        return {
            page.path: _in_reading_order(page, list(appearances[page.path].values()))
            for page in self._corpus.chapters
            if page.path in appearances
        }


def _in_reading_order(page: Page, appearances: list[Appearance]) -> list[Appearance]:
    sections = {section: index for index, section in enumerate(page.headings)}
    first_uses = {term_id: index for index, term_id in enumerate(page.uses)}

    def place(appearance: Appearance) -> tuple[int, int]:
        term_id = appearance.record.id if isinstance(appearance.record, Term) else ""
        return sections.get(appearance.target.section, -1), first_uses.get(term_id, -1)

    return sorted(appearances, key=place)


def stated_chapters(record: Term | Concept, site: SiteMap) -> list[Target]:
    """The record's `chapters` whose pages exist."""
    return [target for text in record.chapters if (target := site.resolve_one(text))]
