"""The tables of the categories."""

from itertools import groupby

from markupsafe import Markup
from msgspec.structs import replace

from glossgen.rendering import views
from glossgen.rendering.contents import Contents
from glossgen.rendering.layout import Layout
from glossgen.rendering.plans import Group, PagePlan, View, chunks, entry_bytes
from glossgen.text.names import fold

_BYTES_SAVED_IN_A_TABLE = 700
_NAMES_ON_THE_OVERVIEW = 12


def plans(layout: Layout) -> list[PagePlan]:
    """As many pages as the tables fill."""
    numbered_rows = [(group.number, row) for group in layout.categories for row in group.rows]
    pages = []
    for chunk in chunks(numbered_rows, lambda pair: entry_bytes(pair[1]) - _BYTES_SAVED_IN_A_TABLE):
        groups = []
        for number, pairs in groupby(chunk, key=lambda pair: pair[0]):
            groups.append(replace(layout.categories[number - 1], rows=[row for _, row in pairs]))
        pages.append(groups)
    return layout.numbered(View.CATEGORIES, pages)


def content(site: Contents, plan: PagePlan, most: int) -> views.Variables:
    """The variables of `categories.html`."""
    overview = [_line(site, group) for group in site.layout.categories]
    return {"categories": [_category(site, group) for group in plan.groups], "overview": overview}


def _line(site: Contents, group: Group) -> views.CategoryLine:
    url = site.url(site.layout.category_homes[fold(group.name)].page, group.anchor)
    terms = group.terms
    names = list(map(site.entries.title, terms[:_NAMES_ON_THE_OVERVIEW]))
    return views.CategoryLine(_category_title(site, group), url, group.anchor, names, len(terms) - len(names))


def _category(site: Contents, group: Group) -> views.CategoryTable:
    description = site.corpus.definitions.descriptions[group.category] if group.category else ""
    title = _category_title(site, group)
    return views.CategoryTable(group.number, group.anchor, title, Markup(description), site.entries.table(group))


def _category_title(site: Contents, group: Group) -> str:
    return group.title or site.entries.labels["other"]
