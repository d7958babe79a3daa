"""Our pages in MkDocs' navigation."""

from collections.abc import Iterator, Mapping, Sequence, Set
from copy import copy
from itertools import pairwise

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure import StructureItem
from mkdocs.structure.files import File
from mkdocs.structure.nav import Link, Navigation, Section
from mkdocs.structure.pages import Page

from glossgen.pipeline.mkdocs.generated_file import is_generated

_MOST_PARTS = 10


def join_navigation(
    nav: Navigation, views: Mapping[str, File], hidden: Set[str], title: str, config: MkDocsConfig
) -> None:
    """Add the views that are not `hidden`, by their titles, after the glossary's own page.

    None is added if the author has placed them: any in the site's `nav`, or any but the first through a plugin.
    """
    listed = {name: page for name, file in views.items() for page in nav.pages if page.file is file}
    _, *others = views
    if (listed and config.nav) or any(is_generated(listed[name]) for name in others if name in listed):
        return
    added = []
    for name, file in views.items():
        page = file.page or Page(None, file, config)
        if name not in listed and name not in hidden:
            page.title = name
            added.append(page)
        elif is_generated(page):
            page.title = page.title or name
    section = _put_after(next(iter(listed.values()), None), added, nav, title)
    # Pages compare equal by title and file, and a plugin may have hidden some, so they are told apart by identity.
    shown = set(map(id, (*nav.pages, *added)))
    nav.pages[:] = [page for page in _pages_in(nav.items) if id(page) in shown]
    for before, after in pairwise(nav.pages):
        if section in (before.parent, after.parent):
            before.next_page = after
            after.previous_page = before


def _put_after(own: Page | None, added: Sequence[Page], nav: Navigation, title: str) -> Section:
    """Put pages after the glossary's own, and give their section. A new one takes that page's place, or comes last."""
    if own is None:
        section = Section(title, [])
        nav.items.append(section)
    elif own.parent is None:
        section = own.parent = Section(title, [own])
        nav.items[:] = [section if item is own else item for item in nav.items]
    else:
        section = own.parent
    place = next((number for number, item in enumerate(section.children, 1) if item is own), 0)
    section.children[place:place] = added
    for page in added:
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
