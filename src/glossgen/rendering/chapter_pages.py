"""Divides the chapters' rows among the pages of a split page-to-concept view, keeping the book's parts whole."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from msgspec import Struct

from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus

CHAPTERS_PER_PAGE = 40
"""The average. It is also the most chapters in a part that is never cut, so a page may have up to twice as many."""


class Run(Struct, frozen=True):
    """Chapters that stay together: a part of the navigation, or one chapter."""

    title: str
    chapters: Sequence[str]


def divided(chapters: Sequence[str], corpus: Corpus, page_count: int) -> list[list[Run]]:
    """The runs on each page. Each goes to the page on which its middle would fall, so there may be fewer pages."""
    pages: dict[int, list[Run]] = {}
    before = 0
    for run in _runs(chapters, corpus, depth=0):
        middle = before + len(run.chapters) // 2
        pages.setdefault(middle * page_count // len(chapters), []).append(run)
        before += len(run.chapters)
    return list(pages.values())


def _runs(chapters: Sequence[str], corpus: Corpus, depth: int) -> Iterator[Run]:
    for part, members in groupby(chapters, key=lambda page: corpus.site.parts.get(page, ())[depth : depth + 1]):
        inside = list(members)
        if not part:
            yield from (Run(corpus.title(Target(page)), [page]) for page in inside)
        elif len(inside) <= CHAPTERS_PER_PAGE:
            yield Run(part[0], inside)
        else:
            yield from _runs(inside, corpus, depth + 1)
