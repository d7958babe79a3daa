"""Our pages and assets among MkDocs' files, and MkDocs' files as a map of the site."""

import posixpath
from collections.abc import Mapping, Set
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation
from mkdocs.structure.pages import Page

from glossgen.markup.html_tokens import plain_text
from glossgen.markup.markdown_text import inert
from glossgen.pipeline.awesome_nav import NavFiles
from glossgen.pipeline.mkdocs.generated_file import GeneratedFile
from glossgen.pipeline.mkdocs.i18n import new_file
from glossgen.rendering.assets import Asset
from glossgen.rendering.layout import Layout
from glossgen.rendering.plans import Extra, PagePlan, View
from glossgen.site.sitemap import SiteMap
from glossgen.terms.files.folder import SUFFIXES


class SiteFiles:
    """Knows each file by the path that term files use for it."""

    def __init__(self, files: Files, layout: Layout, labels: Mapping[str, str], config: MkDocsConfig) -> None:
        """Add our pages, last, so that they render after every chapter."""
        authored = {file.dest_uri: file for file in files.documentation_pages()}
        generated = {}
        for path, plan in layout.plans.items():
            # Another language has other letters, but always the view's own page.
            counterpart = layout.page_of(plan.view) if isinstance(plan.view, View) else path
            file = new_file(path, counterpart, config)
            generated[path] = _add_page(file, plan.title(labels), authored, files, config)
        for path in _named_for_awesome_nav(layout.index_page, config) & generated.keys():
            generated[path].inclusion = InclusionLevel.INCLUDED  # or that plugin would not find it
        self.layout = layout
        self._view_files: dict[View | Extra, File] = {view: generated[layout.page_of(view)] for view in View}
        self.views = {labels[view]: file for view, file in self._view_files.items()}
        self.hidden_views = {labels[view] for view in View if view not in layout.shown_views}
        self.shown_views = {title: file for title, file in self.views.items() if title not in self.hidden_views}
        self._generated_paths = {file.src_uri: path for path, file in generated.items()}

    def put_generated_pages_last(self, files: Files) -> None:
        """Restore that order, since a later plugin or hook may have added or sorted files."""
        for file in [file for file in files if file.src_uri in self._generated_paths]:
            _put_last(file, files)

    def parts(self, files: Files) -> list[Page]:
        """The pages into which the views are split, which no navigation lists."""
        paths = [path for path, plan in self.layout.plans.items() if plan.part]
        pages = {self.path(file): file.page for file in files.documentation_pages()} if paths else {}
        return [page for path in paths if (page := pages.get(path))]

    def show_as_current(self, plan: PagePlan, *, is_current: bool) -> None:
        """Open the navigation at a split view while one of its parts is themed."""
        page = self._view_files[plan.view].page if plan.part else None
        if page:
            page.active = is_current

    def path(self, file: File) -> str:
        """A file's path as term files write it, which is without the language of mkdocs-static-i18n."""
        return self._generated_paths.get(file.src_uri) or str(getattr(file, "norm_src_uri", file.src_uri))

    def published(self, files: Files, *, with_drafts: bool) -> dict[str, File]:
        """The files that the site will have, by path."""
        left_out = {InclusionLevel.EXCLUDED} if with_drafts else {InclusionLevel.EXCLUDED, InclusionLevel.DRAFT}
        return {self.path(file): file for file in files if file.inclusion not in left_out}

    def site_map(self, published: Mapping[str, File], nav: Navigation) -> SiteMap:
        """The site's addresses and reading order. Pages that are not in the navigation come last."""
        pages = {path: None for path, file in published.items() if file.is_documentation_page()}
        parts = {path: _parts_around(page) for page in nav.pages if (path := self.path(page.file)) in pages}
        urls = {path: file.url for path, file in published.items()}
        return SiteMap(urls, list(dict.fromkeys([*parts, *pages])), parts)

    @staticmethod
    def sources(published: Mapping[str, File]) -> dict[str, str]:
        """The source file of each page that has one."""
        others = {path: file for path, file in published.items() if not isinstance(file, GeneratedFile)}
        pages = {path: file.abs_src_path for path, file in others.items() if file.is_documentation_page()}
        return {path: source for path, source in pages.items() if source}


def _named_for_awesome_nav(index_page: str, config: MkDocsConfig) -> set[str]:
    """The paths that awesome-nav's files list by name. The glossary's folder stands for its first page."""
    plugin = config.plugins.get("awesome-nav")
    if plugin is None:
        return set()
    named = NavFiles(Path(config.docs_dir), plugin.config["filename"], index_page).listings
    return {index_page if path == posixpath.dirname(index_page) else path for path in named}


def _parts_around(page: Page) -> list[str]:
    return [plain_text(str(part.title or "")) for part in reversed(list(page.ancestors))]


def _add_page(new: GeneratedFile, title: str, authored: Mapping[str, File], files: Files, config: MkDocsConfig) -> File:
    """Add one generated page. An author's page at the same address becomes its introduction."""
    own = authored.get(new.dest_uri) or authored.get(new.dest_uri.replace("/index.html", ".html"))
    file = own or new
    if not own:
        new.fill(f"# {inert(title)}", Path(config.config_file_path or "").parent)
    if config.nav or not own:
        file.inclusion = InclusionLevel.NOT_IN_NAV
    _put_last(file, files)
    return file


def add_asset(asset: Asset, files: Files, config: MkDocsConfig) -> None:
    """Publish our script or style whatever `exclude_docs` says, unless the site publishes its own in that place."""
    own = files.get_file_from_path(asset.path)
    if own is None or own.inclusion in (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT):
        _put_last(File.generated(config, asset.path, content=asset.text, inclusion=InclusionLevel.INCLUDED), files)


def leave_out(term_files: Set[Path], files: Files) -> None:
    """Keep MkDocs from copying these term files into the site, as it would from the docs folder."""
    for file in files.media_files() if term_files else ():
        if file.src_uri.lower().endswith(SUFFIXES) and Path(file.abs_src_path or "").resolve() in term_files:
            file.inclusion = InclusionLevel.EXCLUDED


def pages_from_templates(config: MkDocsConfig) -> list[str]:
    """The names of the pages that have no file in the docs folder, such as `404.html`."""
    return [name for name in (*config.theme.static_templates, *config.extra_templates) if name.endswith(".html")]


def _put_last(file: File, files: Files) -> None:
    if earlier := files.get_file_from_path(file.src_uri):
        files.remove(earlier)
    files.append(file)
