"""The generated pages: A to Z, concept to chapter, chapter to concept and the category tables."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import groupby
from math import ceil
from typing import Any

from markupsafe import Markup

from glossgen.linking.coverage import CrossReferences
from glossgen.linking.prose import anchors_in, heading_of, plain_text
from glossgen.model import Term
from glossgen.names import slug
from glossgen.rendering.entries import Entries, Link, concept_anchor, locations
from glossgen.rendering.layout import VIEWS, Group, Layout, PagePlan, Row
from glossgen.rendering.templates import Templates
from glossgen.sitemap import Heading, SiteMap, Target
from glossgen.theme_safety import anchor_for

_MAX_PAGE_BYTES = 700_000
_CHAPTERS_ON_AN_ENTRY = 4
_MOST_NAMES_ON_THE_INDEX = 3000
_HEADING = re.compile(r"<h([1-3])(\s[^>]*)>(.*?)</h\1>", re.S)


@dataclass(frozen=True, slots=True)
class RenderedPage:
    html: str
    headings: list[Heading]
    anchors: set[str]
    searchable: list[tuple[Heading, str]]
    """What the site's search should index: each entry's heading and plain text, and no cross-references."""

    @property
    def searchable_html(self) -> str:
        return "".join(
            f'<h{h.level} id="{escape(h.id)}">{escape(h.title)}</h{h.level}><p>{escape(text)}</p>'
            for h, text in self.searchable
        )


def page_title(plan: PagePlan, labels: Mapping[str, str]) -> str:
    title = labels["glossary" if plan.view == "index" else plan.view]
    return f"{title}: {plan.title}" if plan.part else title


@dataclass(frozen=True)
class Pages:
    layout: Layout
    site: SiteMap
    entries: Entries
    references: CrossReferences
    templates: Templates
    labels: Mapping[str, str]

    def render(self, plan: PagePlan) -> RenderedPage:
        content = {
            "index": self._index,
            "concepts": self._concepts,
            "chapters": self._chapters,
            "categories": self._categories,
        }[plan.view]
        parts = self.layout.parts(plan.view)
        frame = {
            "view": plan.view,
            "url": self._url(plan.path),
            "views": {view: Link(self.labels[view], self._url(self.layout.path(f"{view}.md"))) for view in VIEWS},
            "bar": [Link(part.title, self._url(part.path)) for part in parts]
            or [Link(group.title, f"#{group.anchor}") for group in plan.groups if plan.view != "categories"],
            "is_overview": bool(parts) and not plan.part,
        }
        # Lists of mentions are the only part whose length the layout cannot foresee, so they give way.
        for most in (2000, 200, 40, 8, 2):
            html = self.templates.render(f"{plan.view}.html", **frame, **content(plan, most))
            if len(html.encode()) <= _MAX_PAGE_BYTES or plan.view not in ("concepts", "chapters"):
                break
        html = self._with_theme_ids_moved(html)
        deepest = 3 if plan.part else 2
        headings = [heading_of(int(m[1]), m[2], m[3]) for m in _HEADING.finditer(html) if int(m[1]) <= deepest]
        return RenderedPage(html, headings, anchors_in(html), list(self._searchable(plan)))

    def _with_theme_ids_moved(self, html: str) -> str:
        """Done to the result, so that it also holds for a site's own templates."""
        for term_id in self.layout.moved_ids:
            anchor = anchor_for(term_id)
            html = html.replace(f' id="{term_id}"', f' id="{anchor}"').replace(f'#{term_id}"', f'#{anchor}"')
        return html

    def _url(self, path: str, anchor: str = "") -> str:
        return self.site.url(Target(path, anchor))

    def _index(self, plan: PagePlan, _most: int) -> dict[str, Any]:
        overview = [] if plan.part else self.layout.parts("index")
        return {
            "groups": [{"group": g, "rows": [self._index_row(row) for row in g.rows]} for g in plan.groups],
            "overview": [
                {"group": part.groups[0], "link": Link(part.title, self._url(part.path)), "terms": _terms(part.groups)}
                for part in overview
            ],
            "lists_names": len(self.layout.terms) <= _MOST_NAMES_ON_THE_INDEX,
            "categories": [group for group in self.layout.categories if group.title],
        }

    def _index_row(self, row: Row) -> dict[str, Any]:
        term = row.record
        assert isinstance(term, Term)
        if row.is_abbreviation:
            return {"abbreviation": row.name, "link": self.entries.link(term)}
        coverage = self.references.coverage(term)
        first = coverage.introduced
        chapters: dict[str, Target] = {}
        for use in (*coverage.explained, *self.references.uses(term)):
            if not first or use.page != first.page:
                chapters.setdefault(use.page, use)
        shown = sorted(chapters.values(), key=lambda use: self.references.position.get(use.page, 0))[
            :_CHAPTERS_ON_AN_ENTRY
        ]
        hidden = len(chapters) - len(shown)
        row_url = self._url(self.layout.concept_homes[term.id], term.id) if term.id in self.layout.concept_homes else ""
        return {
            "abbreviation": "",
            "entry": self.entries.entry(term),
            "introduced": locations(self.site, [first] if first else []),
            "used_in": [Link(self.site.title(Target(use.page)), self.site.url(use)) for use in shown],
            "more": Link(self.labels["more"].replace("{n}", str(hidden)), row_url) if hidden and row_url else None,
        }

    def _searchable(self, plan: PagePlan) -> Iterator[tuple[Heading, str]]:
        for term in _terms(plan.groups) if plan.view == "index" else ():
            texts = self.entries.definitions.texts(term)
            text = " ".join((texts.definition or texts.summary, *texts.fields.values()))
            yield (
                Heading(3, anchor_for(term.id), term.title),
                " ".join(filter(None, (plain_text(text), ", ".join(term.aliases)))),
            )

    def _concepts(self, plan: PagePlan, most: int) -> dict[str, Any]:
        return {"groups": [{"group": g, "rows": [self._concept_row(row, most) for row in g.rows]} for g in plan.groups]}

    def _concept_row(self, row: Row, most: int) -> dict[str, Any]:
        coverage = self.references.coverage(row.record)
        return {
            "anchor": concept_anchor(row.record),
            "link": self.entries.link(row.record),
            "introduced": locations(self.site, [coverage.introduced] if coverage.introduced else []),
            "explained": locations(self.site, coverage.explained),
            "mentioned": locations(self.site, coverage.mentioned[:most]),
            "left_out": max(len(coverage.mentioned) - most, 0),
        }

    def _chapters(self, plan: PagePlan, most: int) -> dict[str, Any]:
        chapters = list(self.references.by_chapter)
        parts = self.layout.parts("chapters") or [plan]
        size = ceil(len(chapters) / len(parts))
        shares = {part.path: chapters[index * size : (index + 1) * size] for index, part in enumerate(parts)}
        return {
            "chapters": [self._chapter(page, most) for page in shares.get(plan.path, ())],
            "overview": [
                Link(self.site.title(Target(page)), self._url(path, chapter_anchor(page)))
                for path, share in shares.items()
                for page in share
            ],
        }

    def _chapter(self, page: str, most: int) -> dict[str, Any]:
        roles = self.references.by_chapter[page]
        introduced = roles.get("introduced", [])[:most]
        by_section = groupby(introduced, key=lambda item: item[1] if self.site.is_subsection(item[1]) else Target(page))
        others = {
            role: [self.entries.link(record) for record, _ in roles.get(role, [])[:most]]
            for role in ("explained", "mentioned")
        }
        return {
            "anchor": chapter_anchor(page),
            "link": Link(self.site.title(Target(page)), self._url(page)),
            "introduced": [
                (Link(self.site.title(section), self.site.url(section)), [self.entries.link(r) for r, _ in items])
                for section, items in by_section
            ],
            "left_out": sum(max(len(items) - most, 0) for items in roles.values()),
            **others,
        }

    def _categories(self, plan: PagePlan, _most: int) -> dict[str, Any]:
        return {
            "categories": [
                {
                    "number": group.number,
                    "anchor": group.anchor,
                    "title": group.title or self.labels["other"],
                    "description": self.entries.definitions.description(group.category) if group.category else Markup(),
                    "table": self.entries.table(group, self.labels["definition"]),
                }
                for group in plan.groups
            ],
            "overview": [
                Link(group.title or self.labels["other"], self._url(path, group.anchor))
                for path, group in sorted(self.layout.category_homes.values(), key=lambda home: home[1].number)
            ],
        }


def _terms(groups: Sequence[Group]) -> list[Term]:
    rows = (row for group in groups for row in group.rows if not row.is_abbreviation)
    return [row.record for row in rows if isinstance(row.record, Term)]


def chapter_anchor(page: str) -> str:
    return "chapter:" + ":".join(map(slug, page.removesuffix(".md").split("/")))
