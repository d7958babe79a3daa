"""The chance that each page is the one that teaches a term.

A page's signs are weighed and added. The sums then compete with each other, and with a sum of 0 that stands for "no
page teaches it". So a sign that many pages show, as for a much-used term, gives none of them much of a chance.
"""

from collections.abc import Iterator, Sequence
from math import exp, fsum, log, log1p
from operator import mul
from typing import NamedTuple

from glossgen.teaching.overviews import Overviews
from glossgen.teaching.signs import PageSigns
from glossgen.terms.model import Term

_MORE_THAN_A_MENTION = 1.2
"""The strength that one section must have, unless the page is named after the term or linked for it."""


class Evidence(NamedTuple):
    """How strongly a page shows each sign of teaching a term."""

    title: float
    first_subject: float
    file_name: float
    title_resemblance: float
    heading: float
    stress: float
    bold: float
    phrase: float
    first_use: float
    resemblance: float
    steady_resemblance: float
    linking_pages: float
    definition_link: float
    uses: float
    first_to_use: float
    opens_a_part: float
    among_concepts: float
    for_look_up: float
    aside: float
    length: float
    depth: float
    rivals: float
    all_capitals: float
    any_page: float


# `benchmarks/teaching_weights.py` fits these.
WEIGHTS = Evidence(
    title=1.3,
    first_subject=0.7,
    file_name=1.9,
    title_resemblance=2.2,
    heading=1.1,
    stress=1.4,
    bold=0.9,
    phrase=0.8,
    first_use=1.6,
    resemblance=4.3,
    steady_resemblance=1.4,
    linking_pages=1.8,
    definition_link=5.0,
    uses=0.5,
    first_to_use=1.3,
    opens_a_part=0.3,
    among_concepts=1.6,
    for_look_up=-0.6,
    aside=-0.8,
    length=-0.4,
    depth=-0.6,
    rivals=-1.1,
    all_capitals=-0.9,
    any_page=-1.2,
)


class Contender(NamedTuple):
    """A page that does more than mention a term."""

    page: PageSigns
    evidence: Evidence


def contenders_for(term: Term, pages: Sequence[PageSigns], overviews: Overviews) -> Iterator[Contender]:
    """Those of a term's pages that may teach it. The pages are in reading order."""
    contending = list(filter(_does_more_than_mention, pages))
    if not contending:
        return
    using = (page for page in pages if page.uses)
    first_to_use = next((page for page in using if not overviews.holds_all(page)), None)
    first_subject = next((page for page in pages if page.is_subject), None)
    # An overview is the place only for a term that nothing else teaches.
    no_overviews = [page for page in contending if page.link or not overviews.holds_all(page)]
    for page in no_overviews or contending:
        heading, stress, bold, phrase, resemblance = _strongest(page)
        evidence = Evidence(
            title=page.title,
            first_subject=page is first_subject,
            file_name=page.names_the_file,
            title_resemblance=page.title_resemblance,
            heading=heading,
            stress=stress,
            bold=bold,
            phrase=phrase,
            first_use=page.first_use,
            resemblance=resemblance,
            steady_resemblance=page.steady_resemblance,
            linking_pages=log1p(page.linking_pages),
            definition_link=page.link,
            uses=log1p(page.uses),
            first_to_use=page is first_to_use,
            opens_a_part=page.kind.opens_a_part,
            among_concepts=page.kind.is_among_concepts,
            for_look_up=page.kind.is_for_look_up,
            aside=page.kind.is_aside,
            length=page.kind.length,
            depth=page.kind.depth,
            rivals=log(len(pages)),
            all_capitals=term.name.isupper(),
            any_page=1,
        )
        yield Contender(page, evidence)


def _does_more_than_mention(page: PageSigns) -> bool:
    if page.link or page.linking_pages or page.is_subject or page.is_titled:
        return True
    return any(section.is_named or section.strength >= _MORE_THAN_A_MENTION for section in page.sections)


def _strongest(page: PageSigns) -> Iterator[float]:
    """Each sign of a section where it is strongest, since a page may spread its teaching over several."""
    by_section = [
        (each.heading, min(each.stress, 1), each.is_in_bold, each.phrase, each.resemblance) for each in page.sections
    ]
    return map(max, zip(*by_section, strict=True))


def chances(contenders: Sequence[Contender]) -> list[float]:
    """Each page's chance. What they lack of 1 is the chance that no page teaches the term."""
    odds = [exp(sum(map(mul, WEIGHTS, each.evidence))) for each in contenders]
    total = 1 + fsum(odds)
    return [each / total for each in odds]
