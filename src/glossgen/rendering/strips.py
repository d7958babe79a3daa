"""A small picture of the whole book: where a concept is taught, and how much each chapter uses it."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from math import sqrt

from markupsafe import Markup, escape

from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import Coverage, CrossReferences
from glossgen.terms.model import Concept, Term
from glossgen.text.memo import Memo

_WIDTH = 120
_BASELINE = 19
_LOWEST_BAR = 3
_TALLEST_BAR = 11
_WIDEST_BAR = 8
_MOST_BARS = 40
"""The most bars in a strip. Past this, neighbouring chapters share a bar, which keeps each wide enough to see."""
_MOST_USES_DRAWN_SMALL = 4
"""The fewest uses that get the tallest bar. With at least this many, a term's busiest chapter gets it."""


class Strips:
    """Draws each concept's strip as SVG.

    Bars are uses, a dot marks the introduction and a ring an explanation, so colour is never needed.
    """

    def __init__(self, references: CrossReferences, labels: Mapping[str, str]) -> None:
        self._references = references
        self._corpus = references.corpus
        self._labels = labels
        bars = min(len(self._corpus.chapters), _MOST_BARS)
        self._bar_width = min(_WIDTH // max(bars, 1) - 1, _WIDEST_BAR)
        self._middles = _middles(self._corpus)
        self._titles = Memo(lambda page: references.corpus.title(Target(page)))

    def of(self, record: Term | Concept) -> Markup:
        """The strip of a term or concept. Empty if no chapter has it."""
        coverage = self._references.coverage(record)
        uses = self._uses_by_page(record)
        shapes = self._bars(uses) + self._dots(coverage)
        if not shapes:
            return Markup()
        description = escape(self._description(coverage, uses))
        return Markup(
            f'<svg class="glossgen-strip" viewBox="-4 -1 {_WIDTH + 8} 21" role="img" aria-label="{description}">'
            f'<path d="M0 {_BASELINE}.5h{_WIDTH}" opacity=".4"/>{shapes}</svg>'
        )

    def _uses_by_page(self, record: Term | Concept) -> dict[str, int]:
        if not isinstance(record, Term):
            return {}
        pages = (section.page for section in self._corpus.sections_using(record))
        return {page: self._corpus.pages[page].use_counts[record.id] for page in pages}

    def _bars(self, uses: Mapping[str, int]) -> str:
        if not uses:
            return ""
        totals: dict[int, int] = defaultdict(int)
        for page, count in uses.items():
            totals[self._middles[page]] += count
        most = max(_MOST_USES_DRAWN_SMALL, *totals.values())
        path = "".join(f"M{x} {_BASELINE}v-{_height(count, most)}" for x, count in totals.items())
        return f'<path d="{path}" stroke-width="{self._bar_width}"/>'

    def _dots(self, coverage: Coverage) -> str:
        """The SVG dot for the introduction and rings for explanations. In one chapter, the ring goes around the dot."""
        if not (coverage.introduced or coverage.explained):
            return ""
        dots = self._middles_of(filter(None, [coverage.introduced]))
        circles = [f'<circle cx="{x}" cy="4" r="2"/>' for x in dots]
        for x in self._middles_of(coverage.explained):
            circles.append(f'<circle cx="{x}" cy="4" r="{4 if x in dots else 2.5}" fill="none"/>')
        return "".join(circles)

    def _middles_of(self, targets: Iterable[Target]) -> list[int]:
        return sorted({self._middles[target.page] for target in targets if target.page in self._middles})

    def _description(self, coverage: Coverage, uses: Mapping[str, int]) -> str:
        sentences = []
        if coverage.first:
            label = self._labels[f"{coverage.first_role}_in"]
            sentences.append(f"{label} {self._titles[coverage.first.page]}.")
        if uses:
            text = self._labels["strip_text"].replace("{uses}", str(sum(uses.values())))
            text = text.replace("{n}", str(len(uses))).replace("{total}", str(len(self._corpus.chapters)))
            sentences.append(text.replace("{chapter}", self._titles[max(uses, key=uses.__getitem__)]))
        return " ".join(sentences)


def bar_names(corpus: Corpus, chapters: Iterable[str]) -> dict[int, str]:
    """By its x, the name of each bar of these chapters: its chapter, or its first and last. `strips.js` shows them."""
    sharing = groupby(chapters, key=_middles(corpus).__getitem__)
    return {x: name_with_part(corpus, list(pages)) for x, pages in sharing}


def name_with_part(corpus: Corpus, pages: Sequence[str]) -> str:
    """The first and last title, each after that of its part, as many a chapter is called "Introduction"."""
    ends = dict.fromkeys((pages[0], pages[-1]))
    names = []
    for part, inside in groupby(ends, key=lambda page: corpus.site.parts.get(page, ())[-1:]):
        titles = " – ".join(corpus.title(Target(page)) for page in inside)
        names.append(" › ".join(dict.fromkeys((*part, titles))))
    return " – ".join(names)


def _middles(corpus: Corpus) -> dict[str, int]:
    """The x of each chapter's bar."""
    chapters = len(corpus.chapters)
    bars = min(chapters, _MOST_BARS)
    return {page: int((at * bars // chapters + 0.5) * _WIDTH / bars) for page, at in corpus.position.items()}


@lru_cache(maxsize=2**10)
def _height(uses: int, most: int) -> int:
    """A bar's height. It grows with the square root of the uses, so that one use still shows beside a hundred."""
    return max(_LOWEST_BAR, round(_TALLEST_BAR * sqrt(uses / most)))
