"""Editorial checks: how the glossary and the chapters fit together."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from itertools import dropwhile, takewhile

from glossgen.advice.similarity import gist, near_duplicates
from glossgen.findings import Finding, Place
from glossgen.glossary import Glossary
from glossgen.linking.coverage import CrossReferences, stated_chapters
from glossgen.linking.places import place_of_use
from glossgen.model import Term
from glossgen.names import fold
from glossgen.sitemap import SiteMap, Target
from glossgen.source import Span

_EMPTY_WORDS = frozenset("a an the is are of to this it that see term means refers for".split())


@dataclass(frozen=True)
class Editor:
    glossary: Glossary
    site: SiteMap
    references: CrossReferences
    linked_from_definitions: Collection[str]
    page_source: Callable[[str], Span]

    def review(self, wanted: Callable[[str], bool]) -> Iterator[Finding]:
        checks = {
            "unused-term": self._unused,
            "used-before-introduced": self._used_early,
            "avoided-name": self._avoided,
            "deprecated-term": self._deprecated,
            "near-duplicate": self._near_duplicates,
            "circular-definition": self._circular,
            "chapter-lacks-term": self._silent_chapters,
        }
        for code, check in checks.items():
            if wanted(code):
                yield from (place.finding(code, message) for place, message in check())

    def _place(self, term: Term, use: Target) -> Place:
        return place_of_use(self.page_source(use.page), self.site.readings[use.page], term.id, use.section)

    def _unused(self) -> Iterator[tuple[Place, str]]:
        for term in self.glossary.terms:
            used = self.references.uses(term) or term.id in self.linked_from_definitions
            if not (used or term.see or term.status == "deprecated"):
                hint = (
                    "If chapters call it something else, add an alias."
                    if term.autolink
                    else "Only [[references]] count."
                )
                yield term.span("term").place, f"No chapter or definition uses '{term.term}'. {hint}"

    def _used_early(self) -> Iterator[tuple[Place, str]]:
        position = self.references.position
        for term in self.glossary.terms:
            home = next(stated_chapters(term, self.site), None)
            first = next(iter(self.references.uses(term)), None)
            if home and first and position[first.page] < position.get(home.page, -1):
                yield self._place(term, first), f"'{term.term}' is used here, before {home.page} introduces it."

    def _avoided(self) -> Iterator[tuple[Place, str]]:
        for page in self.references.chapters:
            for words, term_id in self.site.readings[page].avoided.items():
                yield self.page_source(page).find(words), f"Write '{self.glossary.by_id[term_id].name}', not '{words}'."

    def _deprecated(self) -> Iterator[tuple[Place, str]]:
        for page in self.references.chapters:
            for term_id, words in self.site.readings[page].deprecated.items():
                term = self.glossary.by_id[term_id]
                if all(target.page != page for target in stated_chapters(term, self.site)):
                    instead = f" Write '{self.glossary.destination(term).name}'." if term.see else ""
                    yield self.page_source(page).find(words), f"'{term.term}' is deprecated.{instead}"

    def _near_duplicates(self) -> Iterator[tuple[Place, str]]:
        for one, other in near_duplicates(self.glossary):
            message = f"'{other.term}' is very like '{one.term}' at {one.span('term').place}."
            yield other.span("term").place, f"{message} Merge them, or list one under the other's 'contrast'."

    def _circular(self) -> Iterator[tuple[Place, str]]:
        for term in self.glossary.terms:
            if term.definition and len(term.definition) < 200:
                said = {gist(word) for word in re.findall(r"\w+", term.definition.lower()) if word not in _EMPTY_WORDS}
                if said and said <= {gist(word) for name in term.names for word in re.findall(r"\w+", name)}:
                    yield term.span("definition").place, f"This only repeats the name. Say what '{term.name}' is."

    def _silent_chapters(self) -> Iterator[tuple[Place, str]]:
        for term in self.glossary.terms:
            for index, text in enumerate(term.chapters):
                found = self.site.resolve(text)
                if len(found) == 1 and not self.site.missing_section(found[0]) and not self._mentions(found[0], term):
                    yield term.span(f"chapters.{index}").place, f"{found[0]} never mentions '{term.name}'."

    def _mentions(self, target: Target, term: Term) -> bool:
        reading = self.site.readings.get(target.page)
        if reading is None:
            return True
        if not term.autolink:  # its plain uses are not recorded
            text = fold(self.page_source(target.page).raw)
            return term.id in reading.uses or any(fold(name) in text for name in term.names)
        sections = reading.uses.get(self.glossary.destination(term).id, {})
        if not self.site.is_subsection(target):
            return bool(sections)
        own, *later = dropwhile(lambda heading: heading.id != target.section, reading.headings.values())
        return any(heading.id in sections for heading in (own, *takewhile(lambda h: h.level > own.level, later)))
