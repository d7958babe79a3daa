"""The evidence that a place teaches a term, in words."""

from collections.abc import Iterator

from glossgen.teaching.corpus import Corpus
from glossgen.teaching.signs import PageSigns, SectionSigns
from glossgen.teaching.teaching import Choice
from glossgen.terms.model import Term
from glossgen.text.english import counted


def address_of(choice: Choice, corpus: Corpus) -> str:
    """The place as the key `chapters` would give it."""
    return str(corpus.as_shown(choice.section.target))


def signs_in_words(term: Term, choice: Choice, corpus: Corpus) -> str:
    """All that speaks for the place, and against it, on one line."""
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
