"""The second stage: pages linked one by one."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from msgspec import Struct, structs

from glossgen.findings import GlossgenError
from glossgen.linking.addresses import Addresses
from glossgen.linking.definitions import link_definitions
from glossgen.linking.link_options import LinkOptions
from glossgen.linking.linker import Linker
from glossgen.markup.prose import MARK, Prose, Stretch
from glossgen.markup.source_map import find
from glossgen.pipeline.edition import Edition
from glossgen.rendering.entries import Entries
from glossgen.rendering.introductions import without_anchors
from glossgen.rendering.layout import Layout
from glossgen.rendering.markers import Markers
from glossgen.rendering.templates import Templates
from glossgen.site.cache_folder import cache_file, drop_old_parts
from glossgen.site.options import Mode, page_mode
from glossgen.site.sitemap import SiteMap, seen_from
from glossgen.teaching.corpus import Corpus, gather
from glossgen.teaching.page import Page
from glossgen.text.cache import Cache
from glossgen.text.notebook_source import span_of_page
from glossgen.text.paths import relative_name
from glossgen.text.source import Span
from glossgen.text.splicing import blanked_stretches, spliced


class LinkedPage(Struct, frozen=True):
    """A page's content for the engine, and its record for `Build.publish`."""

    html: str
    record: Page


class Build:
    """Links pages, and keeps nothing of them."""

    def __init__(self, edition: Edition, layout: Layout, site: SiteMap, files: Mapping[str, str | Path]) -> None:
        """Set up the linker and the templates, and link the definitions.

        `files` gives the source file of each page that has one.
        """
        project = edition.project
        site = replace(site, path_page=layout.path_page)
        addresses = Addresses(site, layout.homes, layout.index_page, layout.form_page)
        self.edition = edition
        self.layout = layout
        self.site = site
        self._files = files
        self._results = Cache(cache_file(project, project.language))
        self.templates = Templates(project, edition.labels)
        self._linker = Linker(edition.glossary, addresses, project.language, self._results)
        definitions = link_definitions(self._linker, project, self._results)
        self.entries = Entries(
            edition.glossary, addresses, layout, definitions, edition.labels, cache(project.forge_links.edit_url)
        )
        self._markers = Markers(self.entries, self.templates)

    def link_page(
        self,
        path: str,
        title: str,
        html: str,
        front_matter: Mapping[str, Any],
        language: str = "",
        *,
        is_ours: bool = False,
    ) -> LinkedPage:
        """Link a chapter, or a generated page's introduction, and expand its markers.

        `language` is that of a page which stands in for a missing translation. One that `is_ours` is only a title.
        """
        options = self.edition.project.options
        is_introduction = path in self.layout.plans
        is_excluded = options.excludes(path)
        findings = []
        mode = options.autolink
        try:
            mode = page_mode(front_matter, mode)
        except GlossgenError as error:
            findings.append(find(self._source_of(path), "glossgen").finding("bad-page-option", str(error)))
        is_chapter = not (is_introduction or is_excluded)
        expands = options.expand_abbreviations and is_chapter
        link_options = self._link_options(path, Mode.OFF if is_excluded else mode, language, expands=expands)
        if is_ours:
            link_options = structs.replace(link_options, finds_names=False)
        linked = self._linker.link(html, link_options)
        markers = self._markers.expand(path, linked.analysis, always_key_terms=options.key_terms and is_chapter)
        html = spliced(html, [*linked.splices, *markers.splices])
        if is_introduction:
            html = without_anchors(html, self.edition.glossary.by_id)
        record = Page(
            path=path,
            title=title,
            stated_title=str(front_matter.get("title") or ""),
            analysis=linked.analysis,
            link_options=link_options,
            findings=(*findings, *markers.findings),
            is_excluded=is_excluded,
            is_listed_as_reference=options.is_reference_page(path),
            key_terms_at=markers.key_terms_at,
            unquotable=_unsearched(linked.analysis.prose, front_matter),
        )
        return LinkedPage(seen_from(self.site.urls[path], html), record)

    def relinked(self, page: Page, without: Iterable[Stretch] = ()) -> Page:
        """Link a page that was read before again, with this build's glossary and `without` some of its text."""
        html = blanked_stretches(page.analysis.prose.html, without)
        return replace(page, analysis=self._linker.link(html, page.link_options).analysis)

    def resolve_references(self, path: str, document: str) -> str:
        """Resolve the references left in a themed page.

        They come from Markdown that a plugin rendered itself, such as a blog excerpt.
        """
        if f"<{MARK}" not in document:
            return document
        document = self._linker.resolve_references(document, self._link_options(path, Mode.OFF))
        return seen_from(self.site.urls[path], document)

    def keep_results(self) -> None:
        """Save what was read for the next build. An engine calls this once all chapters are read; no command does."""
        self._results.save()
        self._linker.release_memory()
        drop_old_parts(self.edition.project)

    def gather(self, records: Iterable[Page]) -> Corpus:
        """Collect the pages' records into a corpus.

        The generated pages need every chapter; the findings need the introductions too.
        """
        edition = self.edition
        generated = self.layout.plans.keys()
        pages = list(records)
        # Whoever can read the glossary's first page has its password.
        open_locks = {"", *(page.lock for page in pages if page.path == self.layout.index_page)}
        pages = [page if page.lock in open_locks else page.withheld() for page in pages]
        return gather(edition.glossary, self.site, self.entries.definitions, pages, generated, edition.project.language)

    def _link_options(self, path: str, mode: Mode, language: str = "", *, expands: bool = False) -> LinkOptions:
        return LinkOptions(
            mode=mode,
            read_source=partial(self._source_of, path),
            page=path,
            scope_page=path,
            language=language,
            expands_abbreviations=expands,
            reads_context=self.edition.project.options.autolink_context,
        )

    def _source_of(self, path: str) -> Span:
        project = self.edition.project
        file = Path(self._files.get(path) or project.docs_dir / path)
        return span_of_page(file, relative_name(file, project.root))


def _unsearched(prose: Prose, front_matter: Mapping[str, Any]) -> list[Stretch]:
    search = front_matter.get("search")
    if isinstance(search, Mapping) and search.get("exclude"):
        return [(0, len(prose.html))]
    return list(prose.unsearched_stretches())
