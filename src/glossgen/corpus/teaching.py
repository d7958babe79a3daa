"""Which section teaches each term, and which others explain it: the signs, weighed."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import compress
from math import log

from glossgen.corpus.corpus import Corpus
from glossgen.corpus.overviews import Overviews
from glossgen.corpus.signs import PageSigns, SectionSigns, SignReader
from glossgen.glossary.model import Term
from glossgen.site.sitemap import Target

# `benchmarks/teaching.py` measures these weights. Its figures move little when any one is halved or doubled.
_TITLE = 3.0
_HEADING = 2.5
_STRESS = 3.0
_PHRASE = 2.5
_RESEMBLANCE = 7.0
_LOG_OF_USES = 0.8
_LINK = 4.0
_LINK_WITH_NO_USE = 1.5
_FIRST_TO_USE = 0.5
_SHARE_KEPT_BY_AN_OVERVIEW = 0.25

_ENOUGH_TO_TEACH = 1.0
_ENOUGH_TO_EXPLAIN = 1.9
_FEWEST_USES_TO_EXPLAIN = 3
_MOST_EXPLAINING = 5


@dataclass(frozen=True, slots=True)
class Teaching:
    """What the chapters themselves say of where a term is taught."""

    taught: SectionSigns | None = None
    """The section that teaches the term, or None if the evidence is weak."""
    discussed: Sequence[SectionSigns] = ()
    """The sections that go into it, the strongest first."""
    pages: Sequence[PageSigns] = ()

    def best_within(self, target: Target) -> SectionSigns | None:
        """The signs of a section, or of a page's strongest."""
        sections = [section for page in self.pages if page.page.path == target.page for section in page.sections]
        if target.section:
            sections = [section for section in sections if section.target == target]
        return max(sections, key=lambda section: sum(_weighed(section)), default=None)


def work_out_teaching(corpus: Corpus) -> dict[Term, Teaching]:
    """Work out where each term is taught, for every term of which the chapters show any sign."""
    signs = SignReader(corpus).read()
    scales = _Scales(Overviews(corpus, signs))
    return {term: Teaching(scales.taught(pages), scales.discussed(pages), pages) for term, pages in signs.items()}


class _Scales:
    def __init__(self, overviews: Overviews) -> None:
        self._overviews = overviews

    def taught(self, pages: Sequence[PageSigns]) -> SectionSigns | None:
        """The best section of the best page, since a page may spread its teaching over several."""
        scores = list(map(self._page_score, pages))
        if max(scores) < _ENOUGH_TO_TEACH:
            return None
        is_chapter = [any(section.target not in self._overviews for section in page.sections) for page in pages]
        if any(score >= _ENOUGH_TO_TEACH for score in compress(scores, is_chapter)):
            # An overview is the place only for a term that nothing else teaches.
            pages, scores = list(compress(pages, is_chapter)), list(compress(scores, is_chapter))
            scores[next((index for index, page in enumerate(pages) if page.uses), 0)] += _FIRST_TO_USE
        best = pages[scores.index(max(scores))]
        return max(best.sections, key=partial(self._section_score, best))

    def discussed(self, pages: Sequence[PageSigns]) -> list[SectionSigns]:
        scored = []
        for page in pages:
            for section in page.sections:
                score = self._section_score(page, section)
                if score >= _ENOUGH_TO_EXPLAIN and self._dwells_on_it(page, section):
                    scored.append((score, section))
        scored.sort(key=lambda pair: -pair[0])
        return [section for _, section in scored[:_MOST_EXPLAINING]]

    def _dwells_on_it(self, page: PageSigns, section: SectionSigns) -> bool:
        if section.target in self._overviews:
            return False
        if section.is_named or (page.is_titled and section.target.section == page.page.opening):
            return section.uses > 1
        return section.uses >= _FEWEST_USES_TO_EXPLAIN

    def _share(self, section: SectionSigns) -> float:
        return _SHARE_KEPT_BY_AN_OVERVIEW if section.target in self._overviews else 1.0

    def _page_score(self, page: PageSigns) -> float:
        """How strongly a page teaches the term. Each sign counts once, where it is strongest."""
        shares = list(map(self._share, page.sections))
        weighed = [
            [share * sign for sign in _weighed(section)] for share, section in zip(shares, page.sections, strict=True)
        ]
        score = sum(map(max, zip(*weighed, strict=True)))
        score += max(shares) * _weighed_uses(page.uses)
        score += _TITLE * page.title
        return score + page.link * (_LINK if page.uses else _LINK_WITH_NO_USE)

    def _section_score(self, page: PageSigns, section: SectionSigns) -> float:
        score = sum(_weighed(section)) + _weighed_uses(section.uses)
        if section.target.section == page.page.opening:
            score += _HEADING * page.title
        score *= self._share(section)
        if section.is_linked:
            score += _LINK
        return score


def _weighed(section: SectionSigns) -> tuple[float, ...]:
    return (
        _HEADING * section.heading,
        _STRESS * section.stress,
        _PHRASE * section.phrase,
        _RESEMBLANCE * section.resemblance,
    )


def _weighed_uses(uses: int) -> float:
    return _LOG_OF_USES * log(max(uses, 1))
