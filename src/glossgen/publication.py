"""One build of one site: link each chapter, then render the generated pages, then report.

An engine's adapter calls these steps in that order and does nothing else with the glossary.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from glossgen.advice.editorial import Editor
from glossgen.collector import collector_paused
from glossgen.findings import SEVERITIES, Finding, GlossgenError, graded
from glossgen.glossary import Glossary
from glossgen.languages import direction, localised, shared_translations, source_language, untranslated
from glossgen.linking.coverage import CrossReferences
from glossgen.linking.linker import Context, Linker
from glossgen.linking.prose import TAG, anchors_in
from glossgen.linking.targets import check_section_links, check_stated_targets
from glossgen.model import Term
from glossgen.options import autolink_mode
from glossgen.paths import relative_name
from glossgen.project import Project
from glossgen.reading.loader import load_glossary
from glossgen.rendering.alphabet import Alphabet, alphabet_for
from glossgen.rendering.browser_data import BrowserData
from glossgen.rendering.definitions import Definitions
from glossgen.rendering.entries import Entries, concept_anchor
from glossgen.rendering.glossary_json import glossary_json
from glossgen.rendering.labels import load_labels
from glossgen.rendering.layout import Layout, PagePlan
from glossgen.rendering.markers import Markers
from glossgen.rendering.pages import Pages, RenderedPage, chapter_anchor
from glossgen.rendering.templates import Templates
from glossgen.sitemap import ROOT, Reading, SiteMap, seen_from
from glossgen.source import Span, span_of_file
from glossgen.writing import write_file, write_pieces


@dataclass(frozen=True)
class Edition:
    """The glossary in the site's language, with all that can be known before a chapter is read."""

    glossary: Glossary
    alphabet: Alphabet
    findings: list[Finding]

    @property
    def is_refused(self) -> bool:
        """A file is binary or past a limit. That is reported at once, without reading the chapters."""
        return any(finding.code in ("limit", "unreadable-file") for finding in self.findings)


def load_edition(project: Project) -> Edition:
    written, findings = load_glossary(project.root, project.options.terms_dir)
    source = source_language(written, project.language, project.source_language)
    glossary = localised(written, project.language, source)
    alphabet, sorting = alphabet_for(glossary, project.language)
    if glossary.original and "untranslated" in project.options.checks:
        findings += untranslated(written, project.language)
    findings += [*sorting, *shared_translations(glossary), *_untrusted_extensions(project)]
    return Edition(glossary, alphabet, findings)


def _untrusted_extensions(project: Project) -> Iterator[Finding]:
    for name, description in project.markdown.left_out().items():
        settings = span_of_file(project.config_file, project.config_file.name)
        message = f"Definitions are rendered without {description}, which may read files or run code."
        fix = f"If term files may use it, list '{name}' under the option 'trusted_extensions'."
        yield settings.find(name).finding("untrusted-extension", f"{message} {fix}")


class Publication:
    @collector_paused()
    def __init__(
        self, project: Project, glossary: Glossary, layout: Layout, site: SiteMap, files: Mapping[str, Path]
    ) -> None:
        """`files` gives the source file of each page that has one."""
        self.project = project
        self.glossary = glossary
        self.layout = layout
        self.site = site
        self.plans = {plan.path: plan for plan in layout.pages}
        self.labels = load_labels(project.language, project.options.labels)
        self.linker = Linker(glossary, site, layout.homes, layout.index_page)
        self.definitions = Definitions(
            self.linker, project.markdown, project.options.autolink, outside_pictures=project.outside_pictures
        )
        self._files = files
        self._entries = Entries(self.linker, layout, self.definitions, project.edit_url)
        self._templates = Templates(
            project.root,
            project.options.templates_dir,
            {"labels": self.labels, "direction": direction(project.language)},
        )
        self._markers = Markers(self.linker, layout, self._entries, self._templates, self.labels)

    def link_page(self, path: str, title: str, html: str, front_matter: Mapping[str, Any]) -> str:
        reading = self.site.readings[path] = Reading(title)
        mode = self._page_mode(path, front_matter, reading)
        html = self.linker.link(html, Context(mode, lambda: self.page_source(path), page=path), reading)
        key_terms = self.project.options.key_terms and path not in self.plans
        html = self._markers.expand(html, path, lambda: self.page_source(path), always_key_terms=key_terms)
        if path in self.plans:
            html = self._yield_anchors(html)
        return seen_from(self.site.urls[path], html)

    def _page_mode(self, path: str, front_matter: Mapping[str, Any], reading: Reading) -> str:
        own = front_matter.get("glossgen")
        try:
            if own is not None and not (isinstance(own, Mapping) and own.keys() <= {"autolink"}):
                raise GlossgenError("A page's own setting is written 'glossgen: {autolink: off}'.")
            return autolink_mode(own["autolink"]) if own else self.project.options.autolink
        except GlossgenError as error:
            reading.findings.append(self.page_source(path).find("glossgen").finding("bad-page-option", str(error)))
            return self.project.options.autolink

    def _yield_anchors(self, introduction: str) -> str:
        """Rename the introduction's anchors that are also term ids, since `#id` must reach the entry."""
        taken = anchors_in(introduction) & self.glossary.by_id.keys()
        if not taken:
            return introduction
        pattern = r'(\sid="|<a class="headerlink" href="#)([^"]+)'
        return re.sub(pattern, lambda match: match[0] + "_0" * (match[2] in taken), introduction)

    def page_source(self, path: str) -> Span:
        file = self._files.get(path, self.project.docs_dir / path)
        return span_of_file(file, relative_name(file, self.project.root))

    @cached_property
    def references(self) -> CrossReferences:
        chapters = [page for page in self.site.pages if page in self.site.readings and page not in self.plans]
        return CrossReferences(self.glossary, self.site, chapters)

    @collector_paused()
    def render_page(self, plan: PagePlan) -> RenderedPage:
        """A generated page's content, to follow its title or introduction. Call it after every chapter is linked."""
        page = Pages(self.layout, self.site, self._entries, self.references, self._templates, self.labels).render(plan)
        html = seen_from(self.site.urls[plan.path], self.with_titles(page.html))
        return RenderedPage(html, page.headings, page.anchors, page.searchable)

    def with_titles(self, html: str) -> str:
        return self.linker.with_titles(html)

    @collector_paused()
    def finish_document(self, path: str, document: str) -> str:
        """The last touch to a whole themed page; `path` is empty for one with no source, such as the 404 page."""
        if path and f"<{TAG}" in document:  # from Markdown that a plugin rendered itself, such as a blog excerpt
            context = Context("off", lambda: self.page_source(path), page=path)
            document = self.linker.link_references(document, context)
            document = seen_from(self.site.urls[path], document)
        return self._browser_data.announce(self.with_titles(document), is_chapter=path not in self.plans)

    @cached_property
    def _browser_data(self) -> BrowserData:
        return BrowserData(
            self.linker, self.layout, self._entries, self.references, self._templates, self.labels, self._save
        )

    def _save(self, path: str, text: str) -> None:
        write_file(self.project.site_dir / path, text)

    def write_json(self) -> None:
        pieces = glossary_json(self.glossary, self.layout.terms, self._whereabouts)
        write_pieces(self.project.site_dir / self.project.language_folder / self.layout.path("glossary.json"), pieces)

    def _whereabouts(self, term: Term) -> dict[str, Any]:
        used_in = [{"page": use.page, "section": use.section or None} for use in self.references.uses(term)]
        return {"url": self.linker.url(term).removeprefix(ROOT), "used_in": used_in}

    def findings(self, from_reading: Iterable[Finding], *, advice: bool) -> list[Finding]:
        """Without `advice`, only the editorial checks that could fail a build are run."""
        in_definitions = [reading for _, reading in self.definitions.render_all()]
        linked = {term_id for reading in in_definitions for term_id in reading.uses}
        editor = Editor(self.glossary, self.site, self.references, linked, cache(self.page_source))
        levels = SEVERITIES | self.project.options.levels
        if self.project.options.templates_dir:
            self._browser_data.render_popovers()
        self._note_generated_anchors()
        readings = [*self.site.readings.values(), *in_definitions]
        found = {
            *from_reading,
            *self._templates.findings,
            *(finding for reading in readings for finding in reading.findings),
            *editor.review(lambda code: levels[code] not in (("off",) if advice else ("off", "note"))),
            # A translated chapter has its own anchors, and the default language's build checks these.
            *(() if self.project.language_folder else check_stated_targets(self.glossary, self.site)),
            *check_section_links(readings, self.site),
        }
        return sorted(graded(found, self.project.options.levels))

    def _note_generated_anchors(self) -> None:
        """From the layout, since `check` renders no page."""
        for plan in self.layout.pages:
            anchors = self.site.readings.setdefault(plan.path, Reading()).anchors
            anchors.update(group.anchor for group in plan.groups)
            anchors.update(
                concept_anchor(row.record) for group in plan.groups if plan.view != "categories" for row in group.rows
            )
            anchors.update(map(chapter_anchor, self.references.chapters if plan.view == "chapters" else ()))
        index = self.site.readings[self.layout.index_page]
        index.anchors.update(self.glossary.by_id, (g.anchor for p in self.layout.parts("index") for g in p.groups))


@dataclass(frozen=True)
class Survey:
    """A site in one language, read and not written."""

    project: Project
    edition: Edition
    publication: Publication | None
    """Missing if a term file was refused, since the chapters are then not read."""

    def findings(self) -> list[Finding]:
        if self.publication is None:
            return sorted(self.edition.findings)
        return self.publication.findings(self.edition.findings, advice=True)
