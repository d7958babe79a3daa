"""Which section teaches each term, how sure that is, and which others explain it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from math import log, log1p

from glossgen.corpus.chances import chances, evidence_for
from glossgen.corpus.corpus import Corpus
from glossgen.corpus.overviews import Overviews
from glossgen.corpus.signs import PageSigns, SectionSigns, SignReader
from glossgen.glossary.model import Term
from glossgen.site.sitemap import Target

_CLEAR = 0.5
"""The chance from which a page is said to introduce a term. `benchmarks/teaching.py` says how often that is right."""
_LIKELY = 0.2
"""The chance from which a page that dwells on a term is said to explain it, though none is said to introduce it."""
_MOST_CHOICES = 4

# What each sign counts for in choosing between the sections of a page.
_SUBJECT = 3.0
_HEADING = 1.0
_STRESS = 3.0
_PHRASE = 2.5
_RESEMBLANCE = 7.0
_LOG_OF_USES = 0.8
_LINK = 4.0
_OPENING_OF_ITS_OWN_PAGE = 6.0

_ENOUGH_TO_TEACH = 1.0
_FEWEST_USES_TO_EXPLAIN = 3
_MOST_EXPLAINING = 5


@dataclass(frozen=True, slots=True)
class Choice:
    """A page that may teach a term, at its best section."""

    page: PageSigns
    section: SectionSigns
    chance: float


@dataclass(frozen=True, slots=True)
class Teaching:
    """What the chapters themselves say of where a term is taught."""

    choices: Sequence[Choice] = ()
    """The few likeliest places, the best first. A page that only mentions the term is none."""
    taught: SectionSigns | None = None
    """The section that teaches the term, if the evidence is clear."""
    likely: SectionSigns | None = None
    """Failing that, the best section, if it does go into the term."""
    discussed: Sequence[SectionSigns] = ()
    """The sections that go into it, the strongest first."""
    pages: Sequence[PageSigns] = ()

    def best_within(self, target: Target) -> SectionSigns | None:
        """The signs of a section, or of a page's strongest."""
        sections = [section for page in self.pages if page.page.path == target.page for section in page.sections]
        if target.section:
            sections = [section for section in sections if section.target == target]
        return max(sections, key=_own_strength, default=None)


def work_out_teaching(corpus: Corpus) -> dict[Term, Teaching]:
    """Work out where each term is taught, for every term of which the chapters show any sign."""
    signs = SignReader(corpus).read()
    overviews = Overviews(corpus, signs)
    return {term: _teaching(term, pages, overviews) for term, pages in signs.items()}


def _teaching(term: Term, pages: Sequence[PageSigns], overviews: Overviews) -> Teaching:
    by_chance = sorted(
        zip(chances(list(evidence_for(term, pages, overviews))), pages, strict=True), key=lambda pair: -pair[0]
    )
    choices = list(islice(_choices(by_chance, overviews), _MOST_CHOICES))
    explaining = (section for _, page in by_chance for section in _explaining(page, overviews))
    discussed = list(islice(explaining, _MOST_EXPLAINING))
    taught = likely = None
    if choices and choices[0].chance >= _CLEAR:
        taught = choices[0].section
    elif choices and choices[0].chance >= _LIKELY and _goes_into_it(choices[0].page):
        likely = choices[0].section
    return Teaching(choices, taught, likely, discussed, pages)


def _choices(by_chance: Sequence[tuple[float, PageSigns]], overviews: Overviews) -> Iterator[Choice]:
    for chance, page in by_chance:
        score = partial(_section_score, overviews, page)
        section = max(page.sections, key=score)
        if page.link or page.linking_pages or page.is_titled or score(section) >= _ENOUGH_TO_TEACH:
            yield Choice(page, section, chance)


def _goes_into_it(page: PageSigns) -> bool:
    is_headed = page.is_subject or any(section.is_subject for section in page.sections)
    return is_headed or page.claims or page.linking_pages > 1


def _explaining(page: PageSigns, overviews: Overviews) -> list[SectionSigns]:
    """The page's sections that dwell on the term, the strongest first."""
    sections = [section for section in page.sections if _dwells_on_it(page, section)]
    sections = [section for section in sections if not overviews.holds(page, section)]
    return sorted(sections, key=partial(_section_score, overviews, page), reverse=True)


def _dwells_on_it(page: PageSigns, section: SectionSigns) -> bool:
    if section.is_subject or (page.is_subject and section.target.section == page.page.opening):
        return section.uses > 1
    return section.uses >= _FEWEST_USES_TO_EXPLAIN and (section.claims or section.is_named)


def _section_score(overviews: Overviews, page: PageSigns, section: SectionSigns) -> float:
    score = _own_strength(section) + _LOG_OF_USES * log(max(section.uses, 1))
    if section.target.section == page.page.opening:
        score += _OPENING_OF_ITS_OWN_PAGE if page.is_subject else _SUBJECT * page.title
    score *= overviews.share(page, section)
    return score + _LINK * section.is_linked + log1p(section.linking_pages)


def _own_strength(section: SectionSigns) -> float:
    heading = _SUBJECT if section.is_subject else _HEADING * section.heading
    return heading + _STRESS * section.stress + _PHRASE * section.phrase + _RESEMBLANCE * section.resemblance
