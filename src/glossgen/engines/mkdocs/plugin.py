"""The MkDocs plugin: it hands MkDocs' events to a `Publication`."""

import logging
from html import unescape
from pathlib import Path
from typing import Any

import jinja2
from mkdocs.config import base, config_options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from glossgen.engines.mkdocs.generated import (
    add_asset,
    add_pages,
    extend_contents,
    join_navigation,
    page_path,
    with_selectable_anchors,
)
from glossgen.engines.mkdocs.rebuilds import Memory
from glossgen.engines.mkdocs.settings import project_of
from glossgen.findings import Finding, GlossgenError
from glossgen.linking.syntax import ReferenceExtension
from glossgen.options import Options, parse_options
from glossgen.publication import Publication, load_edition
from glossgen.rendering.assets import SCRIPTS, STYLES, asset_path, asset_text
from glossgen.rendering.labels import load_labels
from glossgen.rendering.layout import Layout
from glossgen.sitemap import SiteMap

log = logging.getLogger("mkdocs.plugins.glossgen")

# After the blog plugin (-50) and mkdocs-static-i18n (-100), which add and move pages.
_LAST = -110
_LOG_LEVELS = {"error": logging.ERROR, "warning": logging.WARNING, "note": logging.INFO}


class GlossgenPlugin(BasePlugin[base.LegacyConfig]):  # type: ignore[no-untyped-call]
    # Declared so that MkDocs and its tools know the names; `parse_options` checks the values.
    config_scheme = tuple(
        (name, config_options.Optional(config_options.Type(object))) for name in Options.__annotations__
    )

    def __init__(self) -> None:
        self.surveying = False
        """Set by `glossgen check`, which wants the findings and no pages."""
        self._serving = False
        self._memory: Memory | None = None

    def load_config(self, options: dict[str, Any], config_file_path: str | None = None) -> Any:
        super().load_config(options, config_file_path)
        self.surveying = False  # MkDocs keeps one instance for the whole process
        try:
            self.options = parse_options(options)
            load_labels("en", self.options.labels)
        except GlossgenError as error:
            return [("options", error)], []
        return [], []

    def on_startup(self, *, command: str, dirty: bool) -> None:
        self._serving = command == "serve"
        self._memory = Memory() if dirty else None

    @event_priority(_LAST)
    def on_config(self, config: MkDocsConfig) -> None:
        self.project = project_of(config, self.options)
        self.edition = load_edition(self.project)
        self.glossary = self.edition.glossary
        if self.edition.is_refused and not (self._serving or self.surveying):
            self._report(self._findings())
        extensions: list[Any] = config.markdown_extensions
        extensions[:] = [extension for extension in extensions if not isinstance(extension, ReferenceExtension)]
        extensions.append(ReferenceExtension(self.glossary.shown_as_names))
        for names, listed in ((STYLES, config.extra_css), (SCRIPTS, config.extra_javascript)):
            for path in map(self._asset_path, names):
                if path not in map(str, listed):
                    listed.insert(0, path)  # first, so that the site's own styles win

    def _asset_path(self, name: str) -> str:
        return asset_path(self.options.path, name)

    @event_priority(_LAST)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        labels = load_labels(self.project.language, self.options.labels)
        self._layout = Layout(self.glossary, self.options.path, self.edition.alphabet, len(files.documentation_pages()))
        self._generated = add_pages(self._layout.pages, labels, files, config)
        for name in (*STYLES, *SCRIPTS):
            add_asset(self._asset_path(name), asset_text(name), files, config)
        self._paths = {file.src_uri: path for path, file in self._generated.items()}

    def _start_publication(self, files: Files) -> None:
        """Not before the navigation is made: only then does the blog plugin say which posts are published."""
        left_out = (InclusionLevel.EXCLUDED,) if self._serving else (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)
        shown = [file for file in files if file.inclusion not in left_out]
        pages = {self._path(file): file for file in shown if file.is_documentation_page()}
        site = SiteMap({self._path(file): file.url for file in shown}, list(pages))
        sources = {path: Path(file.abs_src_path) for path, file in pages.items() if file.abs_src_path}
        self.publication = Publication(self.project, self.glossary, self._layout, site, sources)
        self._searchable: dict[str, str] = {}
        if self._memory:
            self._memory.restore(self.publication, pages)

    def _path(self, file: File) -> str:
        return self._paths.get(file.src_uri) or page_path(file)

    @event_priority(_LAST)
    def on_nav(self, nav: Navigation, /, *, config: MkDocsConfig, files: Files) -> None:
        self._start_publication(files)
        labels = self.publication.labels
        views = {
            labels[plan.view]: self._generated[plan.path] for plan in self.publication.layout.pages if not plan.part
        }
        join_navigation(nav, views, labels["glossary"], config)
        position = {self._path(page.file): index for index, page in reversed(list(enumerate(nav.pages)))}
        self.publication.site.pages.sort(key=lambda path: position.get(path, len(nav.pages)))

    # Before plugins that copy a page's content, such as those that make a printable book.
    @event_priority(50)
    def on_page_content(self, html: str, /, *, page: Page, config: MkDocsConfig, files: Files) -> str:
        path = self._path(page.file)
        if path not in self.publication.site.urls:
            return html
        html = self.publication.link_page(path, unescape(str(page.title or "")), html, page.meta)
        plan = self.publication.plans.get(path)
        if plan is None or (self.surveying and not self.options.templates_dir):
            return html
        rendered = self.publication.render_page(plan)
        if config.theme.name != "material":
            rendered = with_selectable_anchors(rendered)
        extend_contents(page, rendered.headings)
        page.present_anchor_ids = (page.present_anchor_ids or set()) | rendered.anchors
        self._searchable[path] = self.publication.with_titles(html) + rendered.searchable_html
        return html + "\n" + rendered.html

    def on_env(self, env: jinja2.Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        for file in files.documentation_pages():
            if file.page and file.page.content:
                file.page.content = self.publication.with_titles(file.page.content)
            if isinstance(copy := getattr(file.page, "html", None), str):  # the print-site plugin's
                vars(file.page)["html"] = self.publication.with_titles(copy)
        self._report(self._findings())

    def _findings(self) -> list[Finding]:
        if self.edition.is_refused and not self._serving:
            return sorted(self.edition.findings)
        return self.publication.findings(self.edition.findings, advice=False)

    def _report(self, findings: list[Finding]) -> None:
        for finding in findings:
            log.log(_LOG_LEVELS[finding.severity], "%s", finding)
        errors = sum(finding.severity == "error" for finding in findings)
        # A failed rebuild would leave the preview server hanging, so it shows what could be read instead.
        if errors and not self._serving:
            raise PluginError(f"The glossary has {errors} error(s), listed above.")

    # Search plugins index `page.content` between these two, so they get the entries and no cross-references.
    @event_priority(40)
    def _show_to_search(
        self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation
    ) -> None:
        if (path := self._path(page.file)) in self._searchable:
            self._content, page.content = page.content, self._searchable.pop(path)

    @event_priority(-40)
    def _show_to_theme(self, context: TemplateContext, /, *, page: Page, config: MkDocsConfig, nav: Navigation) -> None:
        if self._path(page.file) in self._generated:
            page.content = self._content

    on_page_context = CombinedEvent(_show_to_search, _show_to_theme)

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        path = self._path(page.file)
        return self.publication.finish_document(path if path in self.publication.site.urls else "", output)

    def on_post_template(self, output: str, /, *, template_name: str, config: MkDocsConfig) -> str:
        return self.publication.finish_document("", output) if template_name.endswith(".html") else output

    def on_post_build(self, *, config: MkDocsConfig) -> None:
        self.publication.write_json()

    def on_serve(self, server: LiveReloadServer, /, *, config: MkDocsConfig, builder: Any) -> None:
        for folder in filter(None, (self.options.terms_dir, self.options.templates_dir)):
            if (self.project.root / folder).is_dir():
                server.watch(str(self.project.root / folder))
