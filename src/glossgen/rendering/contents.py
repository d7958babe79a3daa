"""What each generated page holds: A to Z, concept to chapter, chapter to concept and the category tables."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from math import ceil

from markupsafe import Markup, escape

from glossgen.corpus.corpus import Corpus
from glossgen.corpus.coverage import Role
from glossgen.corpus.syllabus import Appearance
from glossgen.glossary.model import Term
from glossgen.rendering import views
from glossgen.rendering.entries import Entries
from glossgen.rendering.layout import Extra, Group, Layout, PagePlan, Row, View, chapter_anchor, concept_anchor
from glossgen.rendering.places import Places
from glossgen.rendering.proposal import propose_page
from glossgen.rendering.term_pages import structured_data, term_page
from glossgen.rendering.views import Link
from glossgen.site.project import Project
from glossgen.site.sitemap import Target

_CHAPTERS_ON_AN_ENTRY = 4
_MOST_NAMES_ON_THE_INDEX = 3000


@dataclass(frozen=True)
class Contents:
    """Makes the variables of the generated pages' templates."""

    layout: Layout
    entries: Entries
    corpus: Corpus
    places: Places
    project: Project

    def frame(self, plan: PagePlan) -> views.Frame:
        """The template variables that all generated pages share, such as the tabs and the letter bar."""
        parts = self.layout.parts(plan.view)
        bar = [Link(part.part_title, self._url(part.path)) for part in parts]
        if not parts and plan.view in (View.INDEX, View.CONCEPTS):
            bar = [Link(group.title, f"#{group.anchor}") for group in plan.groups]
        links = {view: Link(self.entries.labels[view], self._url(self.layout.page_of(view))) for view in View}
        tabs = {view: links[view] for view in self.layout.shown_views}
        is_overview = bool(parts) and not plan.part
        return views.Frame(
            plan.view, self._url(plan.path), links, tabs, bar, is_overview, self.entries.addresses.form_url
        )

    def content(self, plan: PagePlan, most: int) -> views.PageContent:
        """The template variables for a page's own content. `most` is the length at which a list of mentions is cut."""
        match plan.view:
            case View.INDEX:
                return self._index(plan)
            case View.CONCEPTS:
                return self._concepts(plan, most)
            case View.CHAPTERS:
                return self._chapters(plan, most)
            case View.CATEGORIES:
                return self._categories(plan)
            case Extra.TERM:
                return term_page(plan.terms[0], self.entries, self.places)
            case Extra.PROPOSE:
                return propose_page(self.project, self.entries, self.corpus)

    def structured_data(self, plan: PagePlan) -> Markup:
        """The page's schema.org data. Empty unless the page has entries and the site's terms have pages."""
        if not self.project.options.term_pages or plan.view not in (View.INDEX, Extra.TERM) or not plan.terms:
            return Markup()
        return structured_data(plan.terms, self.entries, self.project.site_url, is_a_set=plan.view is View.INDEX)

    def _url(self, path: str, anchor: str = "") -> str:
        return self.corpus.site.url(Target(path, anchor))

    def _signpost(self, title: str, path: str, anchor: str) -> views.Signpost:
        return views.Signpost(title, self._url(path, anchor), anchor)

    def _index(self, plan: PagePlan) -> views.IndexPage:
        parts = [] if plan.part else self.layout.parts(View.INDEX)
        return views.IndexPage(
            groups=[views.Letter(group, list(map(self._index_row, group.rows))) for group in plan.groups],
            overview=[
                views.LetterPage(part.groups[0], Link(part.part_title, self._url(part.path)), part.terms)
                for part in parts
            ],
            lists_names=len(self.layout.terms) <= _MOST_NAMES_ON_THE_INDEX,
            categories=self.layout.named_categories,
        )

    def _index_row(self, row: Row) -> views.PointerRow | views.EntryRow:
        term = row.term
        if term is None:
            return views.PointerRow(row.name, self.entries.link(row.record))
        others = self._other_chapters(term)
        shown = others[:_CHAPTERS_ON_AN_ENTRY]
        more = None
        if len(others) > len(shown) and term.id in self.layout.concept_homes:
            label = self.entries.labels["more"].replace("{n}", str(len(others) - len(shown)))
            more = Link(label, self._url(self.layout.concept_homes[term.id], term.id))
        return views.EntryRow(
            entry=self.entries.entry(term),
            introduced=self.places.first(term),
            used_in=[Link(self.places.link(Target(each.page)).title, self.places.link(each).url) for each in shown],
            more=more,
        )

    def _other_chapters(self, term: Term) -> list[Target]:
        """One section of each chapter that has the term, but for the chapter of its first place."""
        coverage = self.places.references.coverage(term)
        sections: dict[str, Target] = {}
        for target in (*coverage.explained, *self.corpus.sections_using(term)):
            sections.setdefault(target.page, target)
        if coverage.first:
            sections.pop(coverage.first.page, None)
        return sorted(sections.values(), key=lambda target: self.corpus.position.get(target.page, 0))

    def _concepts(self, plan: PagePlan, most: int) -> views.ConceptsPage:
        letters = [views.Letter(group, [self._concept_row(row, most) for row in group.rows]) for group in plan.groups]
        parts = [] if plan.part else self.layout.parts(View.CONCEPTS)
        overview = [(Link(part.part_title, self._url(part.path)), anchors) for part, anchors in _with_anchors(parts)]
        return views.ConceptsPage(letters, overview, self.layout.named_categories)

    def _concept_row(self, row: Row, most: int) -> views.ConceptRow:
        record = row.record
        anchor = concept_anchor(record)
        link = self.entries.link(record)
        term = record if isinstance(record, Term) else None
        if term and row.is_abbreviation:
            return views.ConceptRow(_abbreviation_anchor(row), row.name, link, see=self._link_to_row(term))
        if term and self.corpus.glossary.destination(term) is not term:
            return views.ConceptRow(anchor, row.name, link, see=self._link_to_row(term))
        coverage = self.places.references.coverage(record)
        return views.ConceptRow(
            anchor,
            row.name,
            link,
            abbreviation=term.abbreviation if term else "",
            former_ids=[old for old in term.former_ids if old != term.id] if term else (),
            introduced=self.places.first(record),
            explained=self.places.locations(coverage.explained),
            mentioned=self.places.locations(coverage.mentioned[:most]),
            other_places=len(coverage.explained) + len(coverage.mentioned),
            left_out=len(coverage.mentioned[most:]),
        )

    def _link_to_row(self, term: Term) -> Link:
        destination = self.corpus.glossary.destination(term)
        return Link(destination.term, self._url(self.layout.concept_homes[destination.id], destination.id))

    def _chapters(self, plan: PagePlan, most: int) -> views.ChaptersPage:
        pages = self.places.syllabus.chapters
        parts = self.layout.parts(View.CHAPTERS) or [plan]
        pages_per_part = ceil(len(pages) / len(parts))
        chapters = []
        overview = []
        for index, page in enumerate(pages):
            home = parts[index // pages_per_part].path
            overview.append(self._signpost(self.corpus.title(Target(page)), home, chapter_anchor(page)))
            if home == plan.path:
                chapters.append(self._chapter(page, most))
        return views.ChaptersPage(chapters, overview)

    def _chapter(self, page: str, most: int) -> views.Chapter:
        syllabus = self.places.syllabus
        by_role = {role: syllabus.with_role(page, role) for role in Role}
        by_section = groupby(by_role[Role.INTRODUCED][:most], key=self._shown_section)
        links = {role: self._links(by_role[role][:most]) for role in Role if role is not Role.INTRODUCED}
        return views.Chapter(
            anchor=chapter_anchor(page),
            link=self.places.link(Target(page)),
            introduced=[(self.places.link(section), self._links(list(run))) for section, run in by_section],
            explained=links[Role.EXPLAINED],
            mentioned=[*links[Role.FIRST_MENTIONED], *links[Role.MENTIONED]],
            other_roles=[(self.entries.labels[role], links[role]) for role in links],
            builds_on=self.places.builds_on(page),
            definitions=list(map(self._definition, syllabus.taught_terms(page)[:most])),
            left_out=sum(len(alike[most:]) for alike in by_role.values()),
        )

    def _definition(self, term: Term) -> tuple[Markup, Markup]:
        return escape(term.title), self.entries.summary(term) or self.entries.see(term)

    def _shown_section(self, appearance: Appearance) -> Target:
        target = appearance.target
        return target if self.corpus.is_subsection(target) else Target(target.page)

    def _links(self, appearances: Sequence[Appearance]) -> list[Markup]:
        return [self.entries.link(each.record) for each in appearances]

    def _categories(self, plan: PagePlan) -> views.CategoriesPage:
        homes = self.layout.category_homes.values()
        overview = [self._signpost(self._category_title(home.group), home.page, home.group.anchor) for home in homes]
        return views.CategoriesPage(list(map(self._category, plan.groups)), overview)

    def _category(self, group: Group) -> views.CategoryTable:
        description = self.corpus.definitions.descriptions[group.category] if group.category else ""
        title = self._category_title(group)
        return views.CategoryTable(group.number, group.anchor, title, Markup(description), self.entries.table(group))

    def _category_title(self, group: Group) -> str:
        return group.title or self.entries.labels["other"]


def _abbreviation_anchor(row: Row) -> str:
    return f"abbreviation:{concept_anchor(row.record)}"


def _with_anchors(parts: Sequence[PagePlan]) -> Iterator[tuple[PagePlan, list[str]]]:
    """Each part of concept to chapter, with its anchors. A letter that fills several belongs to the first."""
    for letter, of_the_letter in groupby(parts, key=lambda part: part.groups[0].anchor):
        for position, part in enumerate(of_the_letter):
            abbreviations = [_abbreviation_anchor(row) for row in part.groups[0].rows if row.is_abbreviation]
            heading = [] if position else [letter]
            yield part, [*heading, *part.row_anchors, *abbreviations]
