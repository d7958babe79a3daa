"""One build of one site, in three stages. Each can be had only from the one before, so their order cannot be wrong.

1. `load_edition` reads the term files.
2. A `Build` links pages one by one, in any order, and hands each back with its record.
3. `Build.publish` freezes those records. The `Publication` renders from them, and reports.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from glossgen.advice.editorial import editorial_findings
from glossgen.advice.targets import missing_targets
from glossgen.corpus.corpus import Corpus, gather
from glossgen.corpus.coverage import CrossReferences
from glossgen.corpus.page import Page
from glossgen.findings import Finding, GlossgenError, Severity, graded
from glossgen.glossary.alphabet import Alphabet, alphabet_for
from glossgen.glossary.languages import localised, shared_translations, source_language, untranslated
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Term
from glossgen.linking.addresses import Addresses, with_titles
from glossgen.linking.definitions import link_definitions
from glossgen.linking.linker import Linker
from glossgen.linking.setting import Setting
from glossgen.markup.prose import MARK
from glossgen.markup.source_map import find
from glossgen.rendering.browser_data import BrowserData
from glossgen.rendering.contents import Contents
from glossgen.rendering.entries import Entries
from glossgen.rendering.glossary_json import glossary_json
from glossgen.rendering.introductions import without_anchors
from glossgen.rendering.key_terms import KeyTermsBox, key_terms_box
from glossgen.rendering.labels import load_labels
from glossgen.rendering.layout import Layout, PagePlan
from glossgen.rendering.markers import Markers
from glossgen.rendering.pages import Pages, RenderedPage
from glossgen.rendering.places import Places
from glossgen.rendering.templates import Templates
from glossgen.site.options import Mode, page_mode
from glossgen.site.project import Project
from glossgen.site.sitemap import ROOT, SiteMap, Target, seen_from
from glossgen.termfiles.loader import load_glossary
from glossgen.text.garbage import garbage_collection_paused
from glossgen.text.paths import relative_name
from glossgen.text.source import span_of_file
from glossgen.text.splicing import spliced
from glossgen.text.writing import write_pieces


@dataclass(frozen=True)
class Edition:
    """The glossary in the site's language, with all that can be known before a chapter is read."""

    project: Project
    glossary: Glossary
    alphabet: Alphabet
    labels: Mapping[str, str]
    findings: Sequence[Finding]

    @property
    def is_refused(self) -> bool:
        """A file is binary or past a limit. That is reported at once, without reading the chapters."""
        return any(finding.code in ("limit", "unreadable-file") for finding in self.findings)

    def lay_out(self, chapter_count: int) -> Layout:
        """Settle the generated pages, since links need their addresses."""
        return Layout(self.glossary, self.project.options.path, self.alphabet, chapter_count)


def load_edition(project: Project) -> Edition:
    """Read the term files."""
    written, findings = load_glossary(project.root, project.options.terms_dir)
    source = source_language(written, project.language, project.source_language)
    glossary = localised(written, project.language, source)
    alphabet, sorting = alphabet_for(glossary, project.language)
    findings += [*sorting, *shared_translations(glossary), *_untrusted_extensions(project)]
    if glossary.original and "untranslated" in project.options.checks:
        findings += untranslated(written, project.language)
    return Edition(project, glossary, alphabet, load_labels(project.language, project.options.labels), findings)


def _untrusted_extensions(project: Project) -> Iterator[Finding]:
    for name, description in project.markdown.left_out().items():
        settings = span_of_file(project.config_file, project.config_file.name)
        message = f"Definitions are rendered without {description}, which may read files or run code."
        fix = f"If term files may use it, list '{name}' under the option 'trusted_extensions'."
        yield find(settings, name).finding("untrusted-extension", f"{message} {fix}")


@dataclass(frozen=True)
class LinkedPage:
    """A page's content for the engine, and its record for `Build.publish`."""

    html: str
    record: Page


class Build:
    """Links pages, and keeps nothing of them."""

    @garbage_collection_paused()
    def __init__(self, edition: Edition, layout: Layout, site: SiteMap, files: Mapping[str, Path]) -> None:
        """`files` gives the source file of each page that has one."""
        project = edition.project
        addresses = Addresses(site, layout.homes, layout.index_page)
        self.edition = edition
        self.layout = layout
        self.site = site
        self.templates = Templates(project, edition.labels)
        self._files = files
        self._linker = Linker(edition.glossary, addresses, project.language)
        definitions = link_definitions(self._linker, project)
        self.entries = Entries(
            edition.glossary, addresses, layout, definitions, edition.labels, cache(project.edit_url)
        )
        self._markers = Markers(self.entries, self.templates)

    def link_page(
        self, path: str, title: str, html: str, front_matter: Mapping[str, Any], language: str = ""
    ) -> LinkedPage:
        """Link a chapter, or a generated page's introduction, and expand its markers.

        `language` is that of a page which stands in for a missing translation.
        """
        options = self.edition.project.options
        is_introduction = path in self.layout.plans
        is_excluded = options.excludes(path)
        findings = []
        setting = self._setting(path, options.autolink, language)
        try:
            setting = replace(setting, mode=page_mode(front_matter, options.autolink))
        except GlossgenError as error:
            findings.append(find(setting.read_source(), "glossgen").finding("bad-page-option", str(error)))
        if is_excluded:
            setting = replace(setting, mode=Mode.OFF)
        linked = self._linker.link(html, setting)
        always_key_terms = options.key_terms and not (is_introduction or is_excluded)
        markers = self._markers.expand(path, linked.passage, always_key_terms=always_key_terms)
        html = spliced(html, [*linked.splices, *markers.splices])
        if is_introduction:
            html = without_anchors(html, self.edition.glossary.by_id)
        record = Page(
            path=path,
            title=title,
            stated_title=str(front_matter.get("title") or ""),
            passage=linked.passage,
            findings=(*findings, *markers.findings),
            is_excluded=is_excluded,
            key_terms_at=markers.key_terms_at,
        )
        return LinkedPage(seen_from(self.site.urls[path], html), record)

    def resolve_references(self, path: str, document: str) -> str:
        """For Markdown that a plugin rendered itself and put in the themed page, such as a blog excerpt."""
        if f"<{MARK}" not in document:
            return document
        document = self._linker.resolve_references(document, self._setting(path, Mode.OFF))
        return seen_from(self.site.urls[path], document)

    def publish(self, records: Iterable[Page]) -> "Publication":
        """Freeze what was read. The generated pages need every chapter; the findings need the introductions too."""
        edition = self.edition
        generated = self.layout.plans.keys()
        corpus = gather(
            edition.glossary, self.site, self.entries.definitions, records, generated, edition.project.language
        )
        return Publication(self, corpus)

    def _setting(self, path: str, mode: Mode, language: str = "") -> Setting:
        project = self.edition.project
        file = self._files.get(path) or project.docs_dir / path
        read_source = partial(span_of_file, file, relative_name(file, project.root))
        return Setting(
            mode=mode,
            read_source=read_source,
            page=path,
            scope_page=path,
            language=language,
            reads_context=project.options.autolink_context,
        )


class Publication:
    """Everything that is made from the frozen corpus."""

    def __init__(self, build: Build, corpus: Corpus) -> None:
        self.corpus = corpus
        self._build = build
        self._layout = build.layout
        self._project = build.edition.project

    @cached_property
    @garbage_collection_paused()
    def _places(self) -> Places:
        return Places(CrossReferences(self.corpus), self._build.edition.labels)

    @cached_property
    def _pages(self) -> Pages:
        contents = Contents(self._layout, self._build.entries, self.corpus, self._places)
        return Pages(contents, self._build.templates, self.with_titles)

    def with_introductions(self, records: Iterable[Page]) -> "Publication":
        """The same once the generated pages' introductions are read too. They change no concept's places."""
        later = self._build.publish(records)
        later._places = Places(self._places.references.over(later.corpus), self._build.edition.labels)
        return later

    @garbage_collection_paused()
    def render_page(self, plan: PagePlan) -> RenderedPage:
        """A generated page's content, to follow its title or introduction."""
        return self._pages.render(plan)

    def key_terms(self, path: str) -> KeyTermsBox | None:
        """For a page that asks for them."""
        page = self.corpus.pages.get(path)
        if page is None or page.key_terms_at is None:
            return None
        return key_terms_box(page, page.key_terms_at, self._build.entries, self._places, self._build.templates)

    def with_titles(self, html: str) -> str:
        """Give page links their titles."""
        return with_titles(html, self._title)

    def _title(self, target: Target) -> str | None:
        is_still_to_come = target.page in self._layout.plans and target.page not in self.corpus.pages
        return None if is_still_to_come else self.corpus.title(target)

    @garbage_collection_paused()
    def finish_document(self, path: str, document: str) -> str:
        """The last touch to a whole themed page; `path` is empty for one with no source, such as the 404 page."""
        if path:
            document = self._build.resolve_references(path, document)
        return self._browser_data.announce(self.with_titles(document), is_chapter=path not in self._layout.plans)

    @cached_property
    def _browser_data(self) -> BrowserData:
        return BrowserData(self._pages, self._project.site_dir)

    def write_json(self) -> None:
        """Write `glossary.json` into the site."""
        path = self._project.site_dir / self._project.language_folder / self._layout.path("glossary.json")
        write_pieces(path, glossary_json(self.corpus.glossary, self._layout.terms, self._whereabouts))

    def _whereabouts(self, term: Term) -> dict[str, Any]:
        coverage = self._places.references.coverage(term)
        introduced = None
        if coverage.introduced:
            introduced = _as_json(coverage.introduced) | {"inferred": coverage.is_inferred}
        used_in = list(map(_as_json, self.corpus.sections_using(term)))
        return {
            "url": self._build.entries.addresses.entry_url(term).removeprefix(ROOT),
            "introduced": introduced,
            "used_in": used_in,
        }

    def findings(self, *, advice: bool) -> list[Finding]:
        """Without `advice`, only the editorial checks that could fail a build are run."""
        corpus = self.corpus
        severities = self._project.options.severities
        least = Severity.NOTE if advice else Severity.WARNING
        wanted = {code for code, severity in severities.items() if severity.gravity >= least.gravity}
        if self._project.options.templates_dir:
            self._browser_data.render_popovers()
        generated_anchors = self._layout.anchors(corpus.position)
        # A translated chapter has its own anchors, and the default language's build checks what term files name.
        is_translation = bool(self._project.language_folder)
        found = {
            *self._build.edition.findings,
            *self._build.templates.findings,
            *(finding for page in corpus.pages.values() for finding in page.findings),
            *(finding for digest in corpus.digests for finding in digest.findings),
            *missing_targets(corpus, generated_anchors, in_term_files=not is_translation),
            *editorial_findings(corpus, wanted),
        }
        return sorted(graded(found, severities))


def _as_json(section: Target) -> dict[str, Any]:
    return {"page": section.page, "section": section.section or None}


@dataclass(frozen=True)
class Survey:
    """What a command gets from an engine: a site in one language, read and not written."""

    edition: Edition
    corpus: Corpus | None
    """Missing if a term file was refused, since the chapters are then not read."""
    findings: Callable[[], list[Finding]]


def refused_survey(edition: Edition) -> Survey:
    """For an edition that `is_refused`."""
    return Survey(edition, None, lambda: sorted(edition.findings))


def survey_of(build: Build, records: Iterable[Page]) -> Survey:
    """A site's own templates are rendered too, since they may be wrong."""
    publication = build.publish(records)

    def findings() -> list[Finding]:
        if build.edition.project.options.templates_dir:
            for plan in build.layout.plans.values():
                publication.render_page(plan)
            for path in publication.corpus.pages:
                publication.key_terms(path)
        return publication.findings(advice=True)

    return Survey(build.edition, publication.corpus, findings)
