"""Chapters grouped into the parts of the navigation."""

from collections.abc import Mapping, Sequence
from itertools import groupby

from markdown.extensions.toc import unique

from glossgen.rendering import views
from glossgen.site.sitemap import SiteMap
from glossgen.text.names import slug

_Rows = Mapping[str, views.Chapter | views.ChapterLine]
"""What to show of each chapter, by its path, in reading order."""


def outline(rows: _Rows, site: SiteMap) -> views.Part:
    """The rows under the titles of their parts."""
    anchors: set[str] = set()

    def part(title: str, pages: Sequence[str], depth: int) -> views.Part:
        anchor = unique(f"part:{slug(title)}", anchors)
        runs: list[views.Part | list[views.Chapter | views.ChapterLine]] = []
        for inner, run in groupby(pages, key=lambda page: _part_title(site, page, depth)):
            inside = list(run)
            runs.append(part(inner, inside, depth + 1) if inner else [rows[page] for page in inside])
        return views.Part(title, anchor, runs)

    return part("", list(rows), 0)


def _part_title(site: SiteMap, page: str, depth: int) -> str:
    """The title of the page's part at a depth. Parts below the second share its heading, as headings run out."""
    parts = site.parts.get(page, ())
    levels = [*parts[:1], " › ".join(parts[1:])]
    return levels[depth] if depth < len(levels) else ""
