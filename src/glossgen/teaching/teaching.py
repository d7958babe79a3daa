"""Which section teaches each term, how sure that is, and which others explain it."""

from collections.abc import Sequence
from math import inf
from operator import attrgetter, itemgetter

from msgspec import Struct

from glossgen.site.sitemap import Target
from glossgen.teaching.chances import chances, contenders_for
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.grounds import Ground, ground_of, keeps_bold_for_terms
from glossgen.teaching.overviews import Overviews
from glossgen.teaching.sign_reader import SignReader
from glossgen.teaching.signs import PageSigns, SectionSigns
from glossgen.terms.model import Term

_SLIGHT = 0.05
_LIKELY = 0.2
_CLEAR = 0.4
_PROBABLE = 0.6
_SURE = 0.75
_CHANCES_NEEDED = {
    Ground.DEFINED: (_CLEAR, _LIKELY),
    Ground.MARKED: (_CLEAR, _LIKELY),
    Ground.TITLE: (_CLEAR, _LIKELY),
    Ground.LINK: (_CLEAR, _LIKELY),
    Ground.HEADING_AND_SUBJECT: (_CLEAR, _LIKELY),
    Ground.DESCRIBED: (_SURE, _LIKELY),
    Ground.HEADING: (_SURE, _LIKELY),
    Ground.IN_THE_TITLE: (inf, _LIKELY),
    Ground.RESEMBLING: (inf, _PROBABLE),
    None: (inf, inf),
}
"""For each ground, the chance that the best page needs to be said to introduce a term, and to explain it.

`benchmarks/teaching.py` says how often that is right.
"""
_RIVAL = 0.15
"""The chance from which another page that could introduce the term leaves it in doubt."""
_IN_THE_SAME_SENSE = 0.15
"""How much any further place must resemble the definition, since no chance vouches for its sense of the name."""
_MOST_CHOICES = 4

# What a section gains over its own strength, in choosing between the sections of a page.
_LINK = 4.0
_OPENING_UNDER_A_TITLE = 3.0
_OPENING_OF_ITS_OWN_PAGE = 6.0

_MOST_EXPLAINING = 5


class Choice(Struct, frozen=True):
    """A page that may teach a term, at its best section."""

    page: PageSigns
    section: SectionSigns
    ground: Ground | None
    chance: float

    @property
    def could_introduce(self) -> bool:
        """Whether its ground would do for that, given the chance."""
        return _CHANCES_NEEDED[self.ground][0] < inf

    @property
    def introduces(self) -> bool:
        """Whether it has the ground and the chance for that, whatever its rivals have."""
        return self.chance >= _CHANCES_NEEDED[self.ground][0]

    @property
    def explains(self) -> bool:
        """The same for saying that it explains the term."""
        return self.chance >= _CHANCES_NEEDED[self.ground][1]


class Teaching(Struct, frozen=True):
    """What the chapters themselves say of where a term is taught."""

    choices: Sequence[Choice] = ()
    """The few likeliest places, the best first. A page that only mentions the term is none."""
    taught: SectionSigns | None = None
    """The section that teaches the term, if the evidence is clear."""
    likely: SectionSigns | None = None
    """Failing that, the best section, if it may be said to explain the term."""
    discussed: Sequence[SectionSigns] = ()
    """The sections that have grounds and come back to the term, the likeliest first."""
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
    overviews = Overviews(corpus)
    trusts_bold = keeps_bold_for_terms(corpus.chapters, signs.values())
    return {term: _teaching(term, pages, overviews, trusts_bold) for term, pages in signs.items()}


def _teaching(term: Term, pages: Sequence[PageSigns], overviews: Overviews, trusts_bold: bool) -> Teaching:
    contenders = list(contenders_for(term, pages, overviews))
    if not contenders:
        return Teaching(pages=pages)
    by_chance = sorted(zip(chances(contenders), contenders, strict=True), key=itemgetter(0), reverse=True)
    places = [_places(contender.page, chance, trusts_bold) for chance, contender in by_chance[:_MOST_CHOICES]]
    best, *others = choices = [of_a_page[0] for of_a_page in places]
    discussed = [each.section for of_a_page in places for each in of_a_page if _explains_too(each, overviews)]
    has_a_rival = any(_leaves_in_doubt(best, other) for other in others)
    taught = best.section if best.introduces and not has_a_rival else None
    likely = best.section if best.explains and not taught else None
    return Teaching(choices, taught, likely, discussed[:_MOST_EXPLAINING], pages)


def _places(page: PageSigns, chance: float, trusts_bold: bool) -> list[Choice]:
    """The page's sections, the best first."""
    places = [
        Choice(page, section, ground_of(page, section, trusts_bold=trusts_bold), chance) for section in page.sections
    ]
    return sorted(places, key=_merit, reverse=True) if len(places) > 1 else places


def _merit(place: Choice) -> tuple[float, ...]:
    """What a section earns comes before how strong its signs are."""
    page, section = place.page, place.section
    is_opening = section.target.section == page.page.opening
    # If the whole page is about the term, only a plain sign points further down than its start.
    is_its_place = page.is_subject and (is_opening or section.is_subject or section.is_in_bold or section.is_linked)
    return place.introduces, place.explains, place.could_introduce, is_its_place, _section_score(page, section)


def _leaves_in_doubt(best: Choice, other: Choice) -> bool:
    """Whether another page is a rival. To a sure page with the term for its title, only another such page is."""
    if best.chance < _SURE and best.ground is not Ground.LINK:  # a link is the authors' own choice among the pages
        return other.chance >= _SLIGHT
    is_a_match = other.page.is_subject_of_the_title or not best.page.is_subject_of_the_title
    return is_a_match and other.could_introduce and other.chance >= _RIVAL


def _explains_too(place: Choice, overviews: Overviews) -> bool:
    section = place.section
    is_in_its_sense = place.introduces or section.resemblance >= _IN_THE_SAME_SENSE
    return place.could_introduce and section.uses > 1 and is_in_its_sense and not overviews.holds(section)


def _section_score(page: PageSigns, section: SectionSigns) -> float:
    score = section.strength
    if section.target.section == page.page.opening:
        score += _OPENING_OF_ITS_OWN_PAGE if page.is_subject else _OPENING_UNDER_A_TITLE * page.title
    return score + _LINK * (section.is_linked or section.linking_pages > 0)
