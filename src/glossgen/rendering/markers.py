"""`<!-- glossgen: ... -->` in a chapter: its key terms, one definition, or one category's table."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property

from glossgen.linking.coverage import stated_chapters
from glossgen.linking.linker import Linker
from glossgen.model import Term
from glossgen.names import fold
from glossgen.rendering.entries import Entries
from glossgen.rendering.layout import Layout
from glossgen.rendering.templates import Templates
from glossgen.sitemap import Use
from glossgen.source import Span
from glossgen.spelling import did_you_mean

MARKER = re.compile(r"<!--\s*glossgen:\s*([\w-]*)\s*(.*?)\s*-->", re.S)
KEY_TERMS = "<!-- glossgen: key-terms -->"
_HEADING_ID = re.compile(r'<h[1-6][^>]*\sid="([^"]+)"')


class _Unusable(Exception):
    pass


@dataclass(frozen=True)
class Markers:
    linker: Linker
    layout: Layout
    entries: Entries
    templates: Templates
    labels: Mapping[str, str]

    def expand(self, html: str, page: str, written_at: Callable[[], Span], *, always_key_terms: bool) -> str:
        if always_key_terms and not any(marker[1] == "key-terms" for marker in MARKER.finditer(html)):
            html += "\n" + KEY_TERMS

        written_at = cache(written_at)
        sections = [(heading.start(), heading[1]) for heading in _HEADING_ID.finditer(html)] if "<!--" in html else []

        def expanded(marker: re.Match[str]) -> str:
            above = bisect_right(sections, (marker.start(), ""))
            try:
                return self._render(marker, page, sections[above - 1][1] if above else "")
            except _Unusable as problem:
                place = written_at().find(marker[0])
                self.linker.site.readings[page].findings.append(place.finding("bad-marker", str(problem)))
                return ""

        return MARKER.sub(expanded, html)

    def _render(self, marker: re.Match[str], page: str, section: str) -> str:
        kind, name = marker[1], marker[2]
        if kind == "key-terms":
            entries = [self.entries.entry(term) for term in self._key_terms(page)]
            return self.templates.render("key_terms.html", entries=entries) if entries else ""
        if kind == "term":
            term = self._term(name, page)
            self.linker.site.readings[page].uses.setdefault(term.id, {}).setdefault(section, Use(name)).count += 1
            return self.templates.render("embed.html", entry=self.entries.entry(term))
        if kind == "category":
            for group in self.layout.categories:
                if fold(name) in map(fold, (group.name, group.title, group.anchor)):
                    return self.templates.render(
                        "table.html", table=self.entries.table(group, self.labels["definition"])
                    )
            hint = did_you_mean(name, [group.title for group in self.layout.categories])
            raise _Unusable(f"No category is called '{name}'.{hint}")
        raise _Unusable(f"'{kind}' is not a marker. Use 'key-terms', 'term <name>' or 'category <name>'.")

    def _term(self, name: str, page: str) -> Term:
        glossary = self.linker.glossary
        terms = glossary.lookup(name, page)
        if len(terms) > 1:
            raise _Unusable(f"'{name}' names several terms. Use one id: {', '.join(term.id for term in terms)}.")
        if not terms:
            raise _Unusable(f"No term is called '{name}'.{glossary.suggest(name)}")
        return glossary.destination(terms[0])

    def _key_terms(self, page: str) -> list[Term]:
        """The terms that name this page in `chapters` or, if none does, those that it uses."""
        glossary = self.linker.glossary
        first_use = {term_id: index for index, term_id in enumerate(self.linker.site.readings[page].uses)}
        terms = self._explained.get(page) or [glossary.by_id[term_id] for term_id in first_use]
        return sorted(terms, key=lambda term: first_use.get(term.id, len(first_use)))

    @cached_property
    def _explained(self) -> dict[str, list[Term]]:
        terms = defaultdict(list)
        for term in self.layout.terms:
            for page in {target.page for target in stated_chapters(term, self.linker.site)}:
                terms[page].append(term)
        return terms
