"""Where each concept is introduced, explained and mentioned, once every chapter is read."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from glossgen.glossary import Glossary
from glossgen.model import Concept, Term
from glossgen.sitemap import SiteMap, Target


@dataclass(frozen=True, slots=True)
class Coverage:
    introduced: Target | None
    explained: Sequence[Target]
    mentioned: Sequence[Target]


class CrossReferences:
    def __init__(self, glossary: Glossary, site: SiteMap, chapters: Sequence[str]) -> None:
        """`chapters` are the pages whose uses count, in navigation order."""
        self._glossary = glossary
        self._site = site
        self.chapters = chapters
        self.position = {page: index for index, page in enumerate(chapters)}
        self._uses: dict[str, list[Target]] = defaultdict(list)
        for page in chapters:
            for term_id, sections in site.readings[page].uses.items():
                self._uses[term_id] += [Target(page, section) for section in sections]

    def uses(self, term: Term) -> Sequence[Target]:
        return self._uses.get(term.id, ())

    def coverage(self, record: Term | Concept) -> Coverage:
        """A term with no `chapters` counts as introduced where it is first used."""
        stated = list(dict.fromkeys(stated_chapters(record, self._site, checked=True)))
        uses = self.uses(record) if isinstance(record, Term) else ()
        first = next(iter(stated or uses), None)
        explained = sorted(stated[1:], key=lambda target: self.position.get(target.page, len(self.position)))
        covered = {first, *stated}
        return Coverage(first, explained, [u for u in uses if u not in covered and Target(u.page) not in covered])

    @cached_property
    def by_chapter(self) -> dict[str, dict[str, list[tuple[Term | Concept, Target]]]]:
        """For each chapter with any concepts: those introduced, explained and mentioned, in reading order."""
        roles: dict[str, dict[str, list[tuple[Term | Concept, Target]]]] = defaultdict(lambda: defaultdict(list))
        records: list[Term | Concept] = [*self._glossary.terms, *self._glossary.concepts]
        for record in records:
            coverage = self.coverage(record)
            introduced = [coverage.introduced] if coverage.introduced else []
            seen = set()
            for role, targets in (
                ("introduced", introduced),
                ("explained", coverage.explained),
                ("mentioned", coverage.mentioned),
            ):
                for target in targets:
                    if target.page not in seen:
                        seen.add(target.page)
                        roles[target.page][role].append((record, target))
        return {page: self._in_reading_order(page, roles[page]) for page in self.chapters if page in roles}

    def _in_reading_order(
        self, page: str, roles: dict[str, list[tuple[Term | Concept, Target]]]
    ) -> dict[str, list[tuple[Term | Concept, Target]]]:
        reading = self._site.readings[page]
        sections = {section: index for index, section in enumerate(reading.headings)}
        first_use = {term_id: index for index, term_id in enumerate(reading.uses)}

        def place(item: tuple[Term | Concept, Target]) -> tuple[int, int]:
            record, target = item
            return sections.get(target.section, -1), first_use.get(record.id, -1) if isinstance(record, Term) else -1

        return {role: sorted(items, key=place) for role, items in roles.items()}


def stated_chapters(record: Term | Concept, site: SiteMap, *, checked: bool = False) -> Iterator[Target]:
    """The record's `chapters` that exist. When `checked`, a missing section falls back to its page."""
    for text in record.chapters:
        if len(found := site.resolve(text)) == 1:
            yield Target(found[0].page) if checked and site.missing_section(found[0]) else found[0]
