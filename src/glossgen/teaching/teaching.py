"""Which section teaches each term, how sure that is, and which others explain it."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from operator import attrgetter, itemgetter

from msgspec import Struct

from glossgen.site.sitemap import Target
from glossgen.teaching.chances import Contender, chances, contenders_for
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.overviews import Overviews
from glossgen.teaching.sign_reader import SignReader
from glossgen.teaching.signs import PageSigns, SectionSigns
from glossgen.terms.model import Term

_CLEAR = 0.4
"""The chance from which a page is said to introduce a term. `benchmarks/teaching.py` says how often that is right."""
_LEAD = 1.5
"""How many times as likely as the runner-up that page must also be."""
_LIKELY = 0.2
"""The chance from which a page that dwells on a term is said to explain it, though none is said to introduce it."""
_MOST_CHOICES = 4

# What a section gains over its own strength, in choosing between the sections of a page.
_LINK = 4.0
_OPENING_UNDER_A_TITLE = 3.0
_OPENING_OF_ITS_OWN_PAGE = 6.0

_FEWEST_USES_TO_EXPLAIN = 3
_MOST_EXPLAINING = 5


class Choice(Struct, frozen=True):
    """A page that may teach a term, at its best section."""

    page: PageSigns
    section: SectionSigns
    chance: float


class Teaching(Struct, frozen=True):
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
        return max(sections, key=attrgetter("strength"), default=None)


def work_out_teaching(corpus: Corpus) -> dict[Term, Teaching]:
    """Work out where each term is taught, for every term of which the chapters show any sign."""
    signs = SignReader(corpus).read()
    overviews = Overviews(corpus, signs)
    return {term: _teaching(term, pages, overviews) for term, pages in signs.items()}


def _teaching(term: Term, pages: Sequence[PageSigns], overviews: Overviews) -> Teaching:
    contenders = list(contenders_for(term, pages, overviews))
    if not contenders:
        return Teaching(pages=pages)
    by_chance = sorted(zip(chances(contenders), contenders, strict=True), key=itemgetter(0), reverse=True)
    choices = [_choice(contender, chance) for chance, contender in by_chance[:_MOST_CHOICES]]
    explaining = (section for _, contender in by_chance for section in _explaining(contender.page, overviews))
    discussed = list(islice(explaining, _MOST_EXPLAINING))
    taught = likely = None
    if _is_clear(choices):
        taught = choices[0].section
    elif choices[0].chance >= _LIKELY and _goes_into_it(choices[0].page):
        likely = choices[0].section
    return Teaching(choices, taught, likely, discussed, pages)


def _is_clear(choices: Sequence[Choice]) -> bool:
    """Whether the best choice is likely enough and well ahead, or is named after the term and has no rival."""
    if len(choices) == 1 and choices[0].page.is_named:
        return True
    runner_up = choices[1].chance if len(choices) > 1 else 0
    return choices[0].chance >= max(_CLEAR, _LEAD * runner_up)


def _choice(contender: Contender, chance: float) -> Choice:
    page = contender.page
    sections = page.sections
    if page.is_subject:  # the whole page is about it, so only a plain sign points further down than its start
        sections = [sections[0], *filter(_is_marked_as_its_place, sections[1:])]
    return Choice(page, max(sections, key=partial(_section_score, page)), chance)


def _is_marked_as_its_place(section: SectionSigns) -> bool:
    return section.is_subject or section.is_in_bold or section.is_linked


def _goes_into_it(page: PageSigns) -> bool:
    if page.is_subject or page.linking_pages > 1 or any(section.is_subject for section in page.sections):
        return True
    is_defined = any(section.is_stressed or section.has_defining_phrase for section in page.sections)
    return (page.is_titled or is_defined) and page.uses >= _FEWEST_USES_TO_EXPLAIN


def _explaining(page: PageSigns, overviews: Overviews) -> list[SectionSigns]:
    """The page's sections that dwell on the term, the strongest first."""
    if page.uses <= 1:
        return []
    sections = [section for section in page.sections if _dwells_on_it(page, section)]
    sections = [section for section in sections if not overviews.holds(page, section)]
    return sorted(sections, key=partial(_section_score, page), reverse=True)


def _dwells_on_it(page: PageSigns, section: SectionSigns) -> bool:
    if section.is_subject or (page.is_subject and section.target.section == page.page.opening):
        return section.uses > 1
    return section.uses >= _FEWEST_USES_TO_EXPLAIN and (section.claims or section.is_named)


def _section_score(page: PageSigns, section: SectionSigns) -> float:
    score = section.strength
    if section.target.section == page.page.opening:
        score += _OPENING_OF_ITS_OWN_PAGE if page.is_subject else _OPENING_UNDER_A_TITLE * page.title
    return score + _LINK * section.is_linked
