"""The grounds for saying that a section teaches a term: what a reader who is sent there would find.

Counts and position rank the pages, but they are no grounds.
"""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from glossgen.linking.record import Standing
from glossgen.teaching.page import Page
from glossgen.teaching.signs import STRESS, PageSigns, SectionSigns, SentenceSigns

# How much a sentence must resemble the definition.
_A_LITTLE = 0.1
_MUCH = 0.3
_LEAST_SHARE_OF_BOLD = 0.1
"""Names of terms are most of the bold in a textbook, and a hundredth or two of that in a manual."""


class Ground(Enum):
    """What a section shows of a term, the plainest first."""

    DEFINED = auto()
    """A sentence has the name in a defining phrase."""
    MARKED = auto()
    """A sentence has the name alone in bold, italics or `<dfn>`, to present it and not only to stress it."""
    TITLE = auto()
    LINK = auto()
    HEADING_AND_SUBJECT = auto()
    """The heading is about the term, and so is a sentence."""
    DESCRIBED = auto()
    """The name is the subject of a sentence that has words of the definition."""
    HEADING = auto()
    IN_THE_TITLE = auto()
    """The title has the name among other words, which may make another subject of it: "Tide tables"."""
    RESEMBLING = auto()
    """A sentence is close to the definition, as one that only uses the term may also be."""


def keeps_bold_for_terms(chapters: Iterable[Page], signs: Iterable[Sequence[PageSigns]]) -> bool:
    """Whether bold presents terms on this site. On others it marks buttons, labels and selling points."""
    names = sum(section.is_in_bold for pages in signs for page in pages for section in page.sections)
    bold = sum(STRESS[each.name] >= STRESS["strong"] for page in chapters for each in page.analysis.prose.emphasis)
    return names >= _LEAST_SHARE_OF_BOLD * bold


def ground_of(page: PageSigns, section: SectionSigns, *, trusts_bold: bool) -> Ground | None:
    """The plainest ground that a section has, if any."""
    sentences = [each for each in section.sentences if each.standing >= Standing.PASSING]
    if any(each.standing is Standing.DEFINED for each in sentences):
        return Ground.DEFINED
    if any(_presents(each, trusts_bold) for each in sentences):
        return Ground.MARKED
    pointed_to = _pointed_to(page, section)
    if pointed_to in (Ground.TITLE, Ground.LINK):
        return pointed_to
    subjects = [each for each in sentences if each.standing is Standing.SUBJECT]
    if subjects and section.is_subject:
        return Ground.HEADING_AND_SUBJECT
    if any(_describes(each, page) for each in subjects):
        return Ground.DESCRIBED
    return pointed_to or (Ground.RESEMBLING if any(map(_resembles, section.sentences)) else None)


def _presents(sentence: SentenceSigns, trusts_bold: bool) -> bool:
    if sentence.stress >= STRESS["strong" if trusts_bold else "dfn"]:
        return True
    return sentence.is_stressed and (sentence.standing is Standing.SUBJECT or sentence.resemblance >= _MUCH)


def _resembles(sentence: SentenceSigns) -> bool:
    if sentence.standing >= Standing.PASSING:
        return sentence.resemblance >= (_A_LITTLE if sentence.is_stressed else _MUCH)
    return sentence.standing is Standing.ASIDE and sentence.is_stressed and sentence.resemblance >= _MUCH


def _pointed_to(page: PageSigns, section: SectionSigns) -> Ground | None:
    """The ground that a title, a link or a heading gives a section. An empty one has none."""
    is_opening = section.target.section == page.page.opening
    has_the_name = section.uses or (page.title if is_opening else section.heading)
    # One link may mean another thing of that name, unless the page has a word of the definition.
    is_linked_by_name = section.linking_pages > 1 or (section.linking_pages and page.steady_resemblance)
    if is_opening and page.is_subject_of_the_title:
        ground = Ground.TITLE
    elif section.is_linked or (is_linked_by_name and has_the_name):
        ground = Ground.LINK
    elif section.is_subject:
        ground = Ground.HEADING
    elif is_opening and page.is_titled:
        ground = Ground.IN_THE_TITLE
    else:
        return None
    return ground if page.page.has_text_under(section.target.section) else None


def _describes(subject: SentenceSigns, page: PageSigns) -> bool:
    """Whether a sentence about the term says what it is. Where the page first uses it, a few words show that."""
    return subject.resemblance >= (_A_LITTLE if subject.start == page.first_in_a_sentence else _MUCH)
