"""The evidence that a place teaches a term, in words."""

from collections.abc import Iterator

from glossgen.teaching.corpus import Corpus
from glossgen.teaching.grounds import Ground
from glossgen.teaching.signs import PageSigns, SectionSigns
from glossgen.teaching.teaching import Choice
from glossgen.terms.model import Term
from glossgen.text.english import counted

_GROUNDS = {
    Ground.DEFINED: "a sentence defines it",
    Ground.MARKED: "a sentence has it in bold or italics",
    Ground.TITLE: "the page's title is about it",
    Ground.LINK: "the authors link here for it",
    Ground.HEADING_AND_SUBJECT: "the heading and a sentence are about it",
    Ground.DESCRIBED: "a sentence about it has words of its definition",
    Ground.HEADING: "only the heading is about it",
    Ground.IN_THE_TITLE: "only a longer title has its name, which is too little to introduce it",
    Ground.RESEMBLING: "a sentence only resembles its definition, which is too little to introduce it",
    None: "none, so it only mentions the term",
}


def address_of(choice: Choice, corpus: Corpus) -> str:
    """The place as the key `chapters` would give it."""
    return str(corpus.as_shown(choice.section.target))


def ground_in_words(choice: Choice) -> str:
    """What a reader would find in the section to show that it teaches the term."""
    return f"Grounds: {_GROUNDS[choice.ground]}"


def signs_in_words(term: Term, choice: Choice, corpus: Corpus) -> str:
    """All that ranks the place, up or down, on one line."""
    page = choice.page
    total = sum(len(corpus.uses_in(section, term)) for section in corpus.sections_using(term))
    signs = [*_of_the_page(page), *_of_the_section(choice.section), f"the page has {page.uses} of its {total} uses"]
    against = ", and ".join(_against(page))
    return "; ".join(signs) + (f"; but {against}" if against else "")


def quotation(choice: Choice) -> Iterator[str]:
    """The sentence that does most for the term there, with its place, if there is one."""
    analysis = choice.page.page.analysis
    for mention in analysis.mentions:
        if mention.start == choice.section.start:
            yield f"{analysis.place_of(mention)}: {mention.sentence}"


def _of_the_page(page: PageSigns) -> Iterator[str]:
    if page.is_subject:
        yield "the page is named after it"
    elif page.is_titled:
        yield "the title has its name"
    if page.linking_pages:
        yield f"{counted(page.linking_pages, 'page')} linking here by its name"
    if page.link:
        yield "its definition links here"
    if page.kind.is_among_concepts:
        yield "the page is among the site's concepts"


def _of_the_section(section: SectionSigns) -> Iterator[str]:
    if section.is_named or section.is_subject:
        yield "the heading has its name"
    if section.is_stressed:
        yield "the name is in bold" if section.is_in_bold else "the name is in italics"
    if section.has_defining_phrase:
        yield "a phrase defines it"
    if section.is_like_the_definition:
        yield "a sentence is close to its definition"


def _against(page: PageSigns) -> Iterator[str]:
    if page.kind.is_aside:
        yield "the page stands beside the main text"
    if page.kind.is_for_look_up:
        yield "the page is among references"
