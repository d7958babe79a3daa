"""Our pages among MkDocs' files and in its navigation."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import escape
from itertools import pairwise

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.nav import Navigation, Section
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink

from glossgen.engines.mkdocs.i18n import languages_of
from glossgen.rendering.layout import PagePlan
from glossgen.rendering.pages import RenderedPage, page_title
from glossgen.sitemap import Heading

_CSS_NAME = re.compile(r"[^\W\d][\w-]*")


def page_path(file: File) -> str:
    """The path that term files use for a page; mkdocs-static-i18n supplies one without the language."""
    return str(getattr(file, "norm_src_uri", file.src_uri))


def add_pages(
    plans: Sequence[PagePlan], labels: Mapping[str, str], files: Files, config: MkDocsConfig
) -> dict[str, File]:
    """Put our pages last, so that they render after every chapter. An author's page at that address introduces it."""
    authored = {file.dest_uri: file for file in files.documentation_pages()}
    languages = languages_of(config)
    added = {}
    for plan in plans:
        file = (
            languages.place(plan.path, config)
            if languages
            else File(plan.path, None, config.site_dir, config.use_directory_urls)
        )
        file.inclusion = InclusionLevel.NOT_IN_NAV
        if own := authored.get(file.dest_uri) or authored.get(file.dest_uri.replace("/index.html", ".html")):
            files.remove(file := own)
            if config.nav:
                own.inclusion = InclusionLevel.NOT_IN_NAV
        else:
            if excluded := files.get_file_from_path(file.src_uri):
                files.remove(excluded)
            file.generated_by = "glossgen"
            file.content_string = "# " + page_title(plan, labels).replace("#", "\\#")
            file.edit_uri = None
        files.append(file)
        added[plan.path] = file
    return added


def add_asset(path: str, text: str, files: Files, config: MkDocsConfig) -> None:
    """Publish our script or style whatever `exclude_docs` says, unless the site publishes its own in that place."""
    if own := files.get_file_from_path(path):
        if own.inclusion not in (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT):
            return
        files.remove(own)
    files.append(File.generated(config, path, content=text, inclusion=InclusionLevel.INCLUDED))


def join_navigation(nav: Navigation, views: Mapping[str, File], title: str, config: MkDocsConfig) -> None:
    """Add the views, given by their titles, unless the site's own `nav` has placed any of them."""
    placed = [page for page in nav.pages if page.file in views.values()]
    if placed and config.nav:
        return
    section = placed[0].parent if placed else None
    if section is None:
        section = Section(title, list(placed))
        nav.items[:] = [*(item for item in nav.items if not any(item is page for page in placed)), section]
        for page in placed:
            page.parent = section
    for name, file in views.items():
        page = file.page or Page(None, file, config)
        if page not in placed:
            page.title = name
            page.parent = section
            section.children.append(page)
    nav.pages[:] = _pages_in(nav.items, set(map(id, nav.pages)) | set(map(id, section.children)))
    for before, after in pairwise(nav.pages):
        if section in (before.parent, after.parent):
            before.next_page, after.previous_page = after, before


def _pages_in(items: Sequence[StructureItem], wanted: set[int]) -> list[Page]:
    pages = []
    for item in items:
        if isinstance(item, Section):
            pages += _pages_in(item.children, wanted)
        elif isinstance(item, Page) and id(item) in wanted:
            pages.append(item)
    return pages


def with_selectable_anchors(rendered: RenderedPage) -> RenderedPage:
    """Give the contents a second anchor for each heading whose own, such as `chapter:intro`, is no CSS selector.

    Bootstrap, in the `mkdocs` theme and those like it, uses each address in the contents as one.
    """
    html = rendered.html
    headings = []
    for number, heading in enumerate(rendered.headings):
        if heading.id and not _CSS_NAME.fullmatch(heading.id):
            anchor = f"glossgen-heading-{number}"
            own_id = html.find(f' id="{escape(heading.id)}"')
            inside = html.index(">", own_id) + 1
            html = f'{html[:inside]}<span id="{anchor}"></span>{html[inside:]}'
            heading = replace(heading, id=anchor)
        headings.append(heading)
    return replace(rendered, html=html, headings=headings)


def extend_contents(page: Page, headings: Sequence[Heading]) -> None:
    trail = page.toc.items[-1:]
    for heading in headings:
        link = AnchorLink(escape(heading.title), heading.id, heading.level)
        while trail and trail[-1].level >= heading.level:
            trail.pop()
        (trail[-1].children if trail else page.toc.items).append(link)
        trail.append(link)
