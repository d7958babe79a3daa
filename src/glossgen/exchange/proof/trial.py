"""A trial build of the glossary from planned files. It reads no chapter and writes nothing."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape

from glossgen.authoring.changes.plan import Plan, glossary_after
from glossgen.findings import Finding
from glossgen.markup.maths import FORMULA
from glossgen.pipeline.chapters import Build
from glossgen.pipeline.edition import edition_of
from glossgen.pipeline.publication import Publication
from glossgen.site.options import Mode
from glossgen.site.project import Project
from glossgen.site.sitemap import SiteMap, Target
from glossgen.terms.model import Term
from glossgen.terms.texts import markdown_texts
from glossgen.text.names import fold


class Trial:
    """The glossary as a build would make it once a plan is applied. Each file's address is its path."""

    def __init__(self, plan: Plan, project: Project, site: SiteMap) -> None:
        # An automatic link must not stand in for one that the author made.
        project = replace(project, options=replace(project.options, autolink=Mode.OFF))
        edition = edition_of(project, *glossary_after(plan, project), with_drafts=True)
        self.glossary = edition.glossary
        self.layout = edition.lay_out(len(site.pages))
        urls = {path: path for path in (*site.urls, *self.layout.plans)}
        self.site = SiteMap(urls, list(dict.fromkeys([*site.pages, *self.layout.plans])))
        self._build = Build(edition, self.layout, self.site, {})

    def findings(self) -> list[Finding]:
        """What a build would report of the term files."""
        return Publication(self._build, []).findings(advice=False)

    @property
    def anchors(self) -> set[str]:
        """The anchors that the generated content gives the glossary's own page."""
        return self.layout.anchors([])[self.layout.index_page]

    def shown(self, term_ids: Iterable[str]) -> Iterator[str]:
        """The HTML that these entries and the categories show, without any label of ours."""
        for term_id in term_ids:
            if term := self.glossary.by_id.get(term_id):
                yield from self._shown_of(term)
        for category in self.glossary.categories:
            if fold(category.category) not in self.glossary.by_category:
                continue
            yield self._build.entries.definitions.descriptions[category]
            yield from _formulas(category.description)
            yield escape(" ".join((category.category, *category.columns)))

    def _shown_of(self, term: Term) -> Iterator[str]:
        entry = self._build.entries.entry(term)
        yield from map(escape, (entry.term, entry.abbreviation, *entry.aliases, *entry.avoid, *entry.fields))
        yield from map(escape, (*term.category, term.sort_as, term.status))
        yield from (entry.definition, entry.see, entry.source, *entry.fields.values())
        yield from (*entry.see_also, *entry.contrast, *entry.broader)
        if term.summary:
            yield entry.summary
        for chapter in filter(None, map(self.site.resolve_one, term.chapters)):
            yield self._build.entries.addresses.page_link(Target(*chapter), " ")
        for text in markdown_texts(term):
            yield from _formulas(text)


def _formulas(markdown: str) -> Iterator[str]:
    """Each formula as it is written, which is how a page has it until a script draws it."""
    return (escape(formula[0]) for formula in FORMULA.finditer(markdown))
