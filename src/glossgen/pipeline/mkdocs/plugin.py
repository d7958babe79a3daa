"""The MkDocs plugin: it hands MkDocs' events to the stages of a build."""

import gc
import logging
from collections.abc import Sequence
from dataclasses import fields, replace
from enum import Enum, auto
from functools import cache, partial
from html import unescape
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click
import jinja2
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from glossgen.findings import Finding, GlossgenError, Severity
from glossgen.linking.plain_references import with_plain_references
from glossgen.markup.notebooks import is_notebook
from glossgen.markup.references import ReferenceExtension
from glossgen.pipeline.chapters import Build
from glossgen.pipeline.edition import Edition, load_edition
from glossgen.pipeline.mkdocs.bounds import bounded
from glossgen.pipeline.mkdocs.contents import (
    for_the_theme,
    insert_in_contents,
)
from glossgen.pipeline.mkdocs.files import SiteFiles, add_asset, leave_out, pages_from_templates
from glossgen.pipeline.mkdocs.generated_content import GeneratedContent
from glossgen.pipeline.mkdocs.generated_file import is_generated
from glossgen.pipeline.mkdocs.i18n import foreign_language
from glossgen.pipeline.mkdocs.navigation import join_navigation, print_too, short_navigation
from glossgen.pipeline.mkdocs.notebooks import mark_notebook
from glossgen.pipeline.mkdocs.passwords import change_text_to_encrypt, lock_of, protection_in
from glossgen.pipeline.mkdocs.read_back import WrittenSite
from glossgen.pipeline.mkdocs.rebuilds import SkippedPages
from glossgen.pipeline.mkdocs.settings import project_of
from glossgen.pipeline.publication import Publication
from glossgen.pipeline.survey import Survey, survey_of
from glossgen.rendering.assets import script, style_sheet
from glossgen.rendering.key_terms import KeyTermsBox
from glossgen.rendering.labels import load_labels
from glossgen.rendering.plans import Extra, PagePlan
from glossgen.site.options import Options, parse_options
from glossgen.teaching.page import Page as Record
from glossgen.text.garbage import collect_seldom, skip_collection_at_exit

if TYPE_CHECKING:  # a build would import a web server for it
    from mkdocs.livereload import LiveReloadServer

log = logging.getLogger("mkdocs.plugins.glossgen")

# After the blog plugin (-50) and mkdocs-static-i18n (-100), which add and move pages.
_LAST = -110
_LOG_LEVELS = {Severity.ERROR: logging.ERROR, Severity.WARNING: logging.WARNING, Severity.NOTE: logging.INFO}


class Purpose(Enum):
    """Why the site is being read."""

    BUILD = auto()
    SERVE = auto()
    SURVEY = auto()
    """For a command, which wants the corpus and no pages."""


class GlossgenPlugin(BasePlugin[base.LegacyConfig]):  # type: ignore[no-untyped-call]
    """The plugin. Its events stand in the order in which MkDocs sends them, and each sets what later ones need."""

    # Declared so that MkDocs and its tools know the names; `parse_options` checks the values.
    config_scheme = tuple((each.name, config_options.Optional(config_options.Type(object))) for each in fields(Options))

    options: Options
    edition: Edition
    _files: SiteFiles
    _build: Build
    _records: dict[str, Record]
    _contents: dict[str, str]
    """Each chapter's content as we handed it on."""
    _outdated: dict[str, str]
    """Each generated page that was rendered too early, with a chapter that came after it."""
    _generated: GeneratedContent
    _publication: Publication

    def __init__(self) -> None:
        self.purpose = Purpose.BUILD
        self._skipped: SkippedPages | None = None
        self._chapters_published: Publication | None = None
        self._written: list[WrittenSite] = []

    def load_config(self, options: dict[str, Any], config_file_path: str | None = None) -> Any:
        super().load_config(options, config_file_path)
        if self.purpose is Purpose.SURVEY:  # MkDocs keeps one instance for the whole process
            self.purpose = Purpose.BUILD
        try:
            self.options = parse_options(options)
            load_labels("en", self.options.labels)
        except GlossgenError as error:
            return [("options", error)], []
        return [], []

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self.purpose = Purpose.SERVE if command == "serve" else Purpose.BUILD
        self._skipped = SkippedPages() if dirty else None
        self._collect_as_before = collect_seldom()
        if self.purpose is Purpose.SERVE:
            gc.freeze()  # so that the collection before each rebuild skips the modules

    @property
    def _is_preview(self) -> bool:
        """Whether drafts are shown. `serve --clean` shows what a build would publish, and tells no plugin so."""
        command = click.get_current_context(silent=True)
        is_clean = command is not None and command.params.get("build_type") == "clean"
        return self.purpose is Purpose.SERVE and not is_clean

    @event_priority(_LAST)
    def on_config(self, config: MkDocsConfig) -> None:
        if self.purpose is Purpose.SERVE:
            gc.collect()  # what earlier builds left, which the rare collections would let pile up
        with_drafts = self.purpose is Purpose.SURVEY or self._is_preview
        self.edition = load_edition(project_of(config, self.options), with_drafts=with_drafts)
        if self.edition.is_refused and self.purpose is Purpose.BUILD:
            self._report(sorted(self.edition.findings))
        extensions: list[Any] = config.markdown_extensions
        extensions[:] = [extension for extension in extensions if not isinstance(extension, ReferenceExtension)]
        extensions.append(ReferenceExtension(self.edition.glossary.shown_as_names))
        self._assets = (style_sheet(self.options.path), script(self.options.path))
        for asset, listed in zip(self._assets, (config.extra_css, config.extra_javascript), strict=True):
            if asset.path not in map(str, listed):
                listed.insert(0, asset.path)  # first, so that the site's own styles win

    @event_priority(_LAST)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        layout = self.edition.lay_out(len(files.documentation_pages()))
        self._files = SiteFiles(files, layout, self.edition.labels, config)
        for asset in self._assets:
            add_asset(asset, files, config)
        leave_out(self.edition.files_with_drafts, files)

    # Only once the navigation is made does the blog plugin say which posts are published.
    @event_priority(_LAST)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._files.put_generated_pages_last(files)
        join_navigation(nav, self._files.views, self._files.hidden_views, self.edition.labels["glossary"], config)
        published = self._files.published(files, with_drafts=self._is_preview)
        site = self._files.site_map(published, nav)
        self._files_of_pages = {path: Path(published[path].abs_dest_path) for path in site.pages}
        try:
            self._build = Build(self.edition, self._files.layout, site, self._files.sources(published))
        except GlossgenError as error:
            raise PluginError(str(error)) from None
        self._records = self._skipped.records_for(self._build, published) if self._skipped else {}
        self._contents = {}
        self._protection: dict[str, Any] = {}
        self._generated = GeneratedContent(self.edition.labels, config)
        self._chapters_published = None
        self._outdated = {}

    # After Material's meta plugin (50), and before mkdocs-encryptcontent-plugin (0).
    @event_priority(40)
    def on_page_markdown(self, markdown: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        """Give all of the glossary's pages the password of its first, since they show the same definitions."""
        path = self._files.path(page.file)
        if path == self._files.layout.index_page:
            self._protection = protection_in(page.meta)
        elif path in self._files.layout.plans and not protection_in(page.meta):
            page.meta.update(self._protection)

    # Before plugins that copy a page's content, such as those that make a printable book.
    @event_priority(50)
    def _link(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        path = self._files.path(page.file)
        if path not in self._build.site.urls:
            return html
        if is_notebook(html):
            html = mark_notebook(html, page, self.edition.glossary.shown_as_names)
        title = unescape(str(page.title or ""))
        language = foreign_language(page.file, config)
        linked = self._build.link_page(path, title, html, page.meta, language, is_ours=is_generated(page))
        plan = self._build.layout.plans.get(path)
        if plan is None and path not in self._records:
            self._outdated |= dict.fromkeys(self._generated.searchable, path)
            self._chapters_published = None
        self._outdated.pop(path, None)
        self._records[path] = replace(linked.record, lock=lock_of(page))
        if plan is None:
            self._contents[path] = linked.html
        if plan is None or self.purpose is Purpose.SURVEY:
            return linked.html
        if self._chapters_published is None:  # our pages come last, so every chapter is read
            self._build.keep_results()
            self._chapters_published = Publication(self._build, self._records.values())
        return self._generated.around(self._chapters_published.render_page(plan), plan, linked.html, page)

    @event_priority(_LAST)
    def _set_aside(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        plan = self._plan_of(page)
        return self._generated.set_aside(plan, html, page) if plan and self.purpose is not Purpose.SURVEY else html

    # mkdocs-rss-plugin (-75) makes its summaries from a page's Markdown, and passes over drafts.
    @event_priority(-70)
    def _show_to_feeds(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        self._markdown_before_feeds = page.markdown
        if is_generated(page):  # it has no history, so it would head the feeds in each build
            page.meta["draft"] = True
        elif any(name.startswith("rss") for name in config.plugins):
            page.markdown = with_plain_references(page.markdown or "", self.edition.glossary.shown_as_names)

    @event_priority(-80)
    def _show_after_feeds(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> None:
        page.markdown = self._markdown_before_feeds
        if is_generated(page):
            page.meta.pop("draft", None)

    on_page_content = CombinedEvent(_link, _show_to_feeds, _show_after_feeds, _set_aside)

    def _plan_of(self, page: Page) -> PagePlan | None:
        return self._build.layout.plans.get(self._files.path(page.file))

    def survey(self) -> Survey:
        """What was read so far, for a command."""
        return survey_of(self._build, self._records.values())

    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        if late_chapter := next(iter(self._outdated.values()), None):
            cause = f"{late_chapter} was read after the glossary's pages, which therefore lack its terms."
            raise PluginError(f"{cause} A plugin or hook must not change the order of pages after 'on_files'.")
        if self._chapters_published:
            self._publication = self._chapters_published.with_introductions(self._records.values())
        else:
            self._publication = Publication(self._build, self._records.values())
        self._chapters_published = None
        for file in files.documentation_pages():
            if file.page and file.page.content:
                self._complete(file.page)
        print_too(self._files.parts(files), config)
        if self.edition.word_on_drafts:
            log.info("%s", self.edition.word_on_drafts)
        self._report(self._publication.findings(advice=False))

    def _complete(self, page: Page) -> None:
        """Put in what had to wait for every other page: key terms, and the titles of links to pages."""
        path = self._files.path(page.file)
        box = self._publication.key_terms(path)
        if box and box.heading:
            insert_in_contents(page, box.heading, box.headings_before)
        if box and box.html and path in self._contents:
            box = KeyTermsBox(bounded(box.html), box.heading, box.headings_before)

        @cache  # the copies are mostly one text
        def completed(html: str) -> str:
            return self._publication.with_titles(box.put_in(html) if box else html)

        page.content = completed(page.content or "")
        if path in self._contents:
            self._contents[path] = completed(self._contents[path])
        change_text_to_encrypt(page, completed)
        if isinstance(copy := getattr(page, "html", None), str):  # the print-site plugin's
            vars(page)["html"] = completed(copy)

    def _report(self, findings: Sequence[Finding]) -> None:
        for finding in findings:
            log.log(_LOG_LEVELS[Severity(finding.severity)], "%s", finding)
        errors = [finding for finding in findings if finding.severity == Severity.ERROR]
        # A failed rebuild would leave the preview server hanging, so it shows what could be read instead.
        if errors and self.purpose is not Purpose.SERVE:
            raise PluginError(f"The glossary has {len(errors)} error(s), listed above.")

    # Search plugins index `page.content` between these two.
    @event_priority(40)
    def _show_to_search(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        if plan := self._plan_of(page):
            self._generated.show_to_search(plan, page)

    @event_priority(-40)
    def _show_to_theme(self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation) -> None:
        plan = self._plan_of(page)
        if plan and plan.view is Extra.TERM:
            context["nav"] = short_navigation(context["nav"], self._files.shown_views, self.edition.labels["glossary"])
        if plan:
            self._generated.show_to_theme(plan, page)
            self._files.show_as_current(plan, is_current=True)

    on_page_context = CombinedEvent(_show_to_search, _show_to_theme)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if plan := self._plan_of(page):
            self._generated.release(plan, page)
            self._files.show_as_current(plan, is_current=False)
        path = self._files.path(page.file)
        return self._publication.finish_document(path if path in self._build.site.urls else "", output)

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        if not template_name.endswith(".html"):
            return output
        return self._publication.finish_document("", output)

    def _write_data(self, *, config: MkDocsConfig) -> None:
        self._publication.write_data()
        files = self._files_of_pages | {name: Path(config.site_dir, name) for name in pages_from_templates(config)}
        theme = partial(for_the_theme, config)
        self._written.append(WrittenSite(self._build, self._publication, files, self._contents, theme))

    # mkdocs-static-i18n builds the other languages between these two, so each language waits on a stack.
    @event_priority(_LAST)
    def _read_back(self, *, config: MkDocsConfig) -> None:
        try:
            self._written.pop().withdraw_what_is_hidden()
        except GlossgenError as error:
            if self.purpose is not Purpose.SERVE:
                raise PluginError(str(error)) from None
            log.error("%s", error)

    on_post_build = CombinedEvent(_write_data, _read_back)

    def on_shutdown(self) -> None:
        if self.purpose is Purpose.SURVEY:
            self._collect_as_before()
        else:
            skip_collection_at_exit()

    def on_serve(self, server: "LiveReloadServer", /, *, config: MkDocsConfig, builder: Any) -> None:
        root = self.edition.project.root
        for folder in (*self.edition.project.term_folders, self.options.templates_dir):
            if folder and (root / folder).is_dir():
                server.watch(str(root / folder))
