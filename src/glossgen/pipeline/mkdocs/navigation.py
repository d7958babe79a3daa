"""Our pages in MkDocs' navigation."""

from collections.abc import Iterator, Mapping, Sequence, Set
from copy import copy
from itertools import pairwise

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page

_MOST_PARTS = 10


def join_navigation(
    nav: Navigation, views: Mapping[str, File], hidden: Set[str], title: str, config: MkDocsConfig
) -> None:
    """Add the views that are not `hidden`, by their titles, unless the site's own `nav` has placed any view."""
    introductions = [page for page in nav.pages if page.file in views.values()]
    if introductions and config.nav:
        return
    section = _section_for(introductions, nav, title)
    for name, file in views.items():
        page = file.page or Page(None, file, config)
        if page not in introductions and name not in hidden:
            page.title = name
            page.parent = section
            section.children.append(page)
    # Pages compare equal by title and file, and a plugin may have hidden some, so they are told apart by identity.
    listed = set(map(id, (*nav.pages, *section.children)))
    nav.pages[:] = [page for page in _pages_in(nav.items) if id(page) in listed]
    for before, after in pairwise(nav.pages):
        if section in (before.parent, after.parent):
            before.next_page = after
            after.previous_page = before


def _section_for(introductions: Sequence[Page], nav: Navigation, title: str) -> Section:
    """The section that an introduction is in already, or else a new last one."""
    if introductions and introductions[0].parent:
        return introductions[0].parent
    section = Section(title, list(introductions))
    moved = set(map(id, introductions))
    nav.items[:] = [*(item for item in nav.items if id(item) not in moved), section]
    for page in introductions:
        page.parent = section
    return section


def _pages_in(items: Sequence[StructureItem]) -> Iterator[Page]:
    for item in items:
        if isinstance(item, Section):
            yield from _pages_in(item.children)
        elif isinstance(item, Page):
            yield item


def print_too(pages: Sequence[Page], config: MkDocsConfig) -> None:
    """Have the print-site plugin print these pages last. By itself it prints only those in the navigation."""
    if renderer := getattr(config.plugins.get("print-site"), "renderer", None):
        renderer.items = [*renderer.items, *(page for page in pages if page.parent is None)]


def short_navigation(nav: Navigation, views: Mapping[str, File], title: str) -> Navigation:
    """The navigation for a term's page: a link to each of the site's main parts, and the glossary's views.

    Themes repeat the whole of it in every page, which would be most of a site that has a page per term.
    """
    of_the_glossary = {file.url for file in views.values()}
    parts = [Link(item.title or "", url) for item in nav.items if (url := _first_address(item)) not in of_the_glossary]
    home = [Link(nav.homepage.title or "", nav.homepage.url or ".")] if nav.homepage else []
    glossary = Section(title, [Link(name, file.url or ".") for name, file in views.items()])
    glossary.active = True
    for link in glossary.children:
        link.parent = glossary
    short = copy(nav)
    short.items = [*(parts if len(parts) <= _MOST_PARTS else home), glossary]
    return short


def _first_address(item: StructureItem) -> str:
    if isinstance(item, Section):
        return next(map(_first_address, item.children), ".")
    return getattr(item, "url", "") or "."
