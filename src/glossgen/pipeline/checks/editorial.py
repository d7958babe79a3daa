"""Editorial checks: how the glossary and the chapters fit together."""

import re
from collections.abc import Callable, Container, Iterator

from glossgen.findings import Finding, Place
from glossgen.linking.mentions import Mention, Wording
from glossgen.markup.html_tokens import plain_text
from glossgen.pipeline.checks.similarity import gist, near_duplicates
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import stated_chapters
from glossgen.terms.drafts import QUOTED
from glossgen.terms.files.validation import how_to_merge
from glossgen.terms.model import Status, Term

_EMPTY_WORDS = frozenset("a an the is are of to this it that see term means refers for".split())
_WORD = re.compile(r"\w+")
_LONGEST_CIRCULAR_DEFINITION = 200
_FEWEST_WORDS_OF_A_DEFINITION = 2
_WORDS_OF_AN_OPENING = 8
_SHARE_OF_A_GLOSSARY_PAGE = 0.2
_MANY_DEFINITIONS = 25

_Remarks = Iterator[tuple[Place, str]]


def editorial_findings(corpus: Corpus, wanted: Container[str]) -> Iterator[Finding]:
    """Run the checks whose codes are wanted."""
    for code, check in _CHECKS.items():
        if code in wanted:
            for place, message in check(corpus):
                yield place.finding(code, message)


def _unused(corpus: Corpus) -> _Remarks:
    in_definitions = {
        term_id for link_summary in corpus.definitions.link_summaries for term_id in link_summary.used_ids
    }
    for term in corpus.glossary.terms:
        if corpus.sections_using(term) or term.id in in_definitions or term.see or term.status is Status.DEPRECATED:
            continue
        hint = "If chapters call it something else, add an alias." if term.autolink else "Only [[references]] count."
        yield term.span("term").place, f"No chapter or definition uses '{term.term}'. {hint}"


def _used_early(corpus: Corpus) -> _Remarks:
    for term in corpus.glossary.terms:
        stated = stated_chapters(term, corpus.site)
        used = corpus.sections_using(term)
        if stated and used and corpus.position[used[0].page] < corpus.position.get(stated[0].page, -1):
            message = f"'{term.term}' is used here, before {stated[0].page} introduces it."
            yield corpus.first_place(used[0], term), message


def _avoided(corpus: Corpus) -> _Remarks:
    for page in corpus.chapters:
        reported = set()
        for use in page.analysis.avoided:
            words = use.mention.words
            if words not in reported:
                reported.add(words)
                yield page.analysis.place_of(use.mention), f"Write '{use.term.name}', not '{words}'."


def _deprecated(corpus: Corpus) -> _Remarks:
    for page in corpus.chapters:
        reported = set()
        for use in page.analysis.uses:
            term = use.named
            if term.status is not Status.DEPRECATED or term in reported or use.mention.wording is Wording.EMBED:
                continue
            reported.add(term)
            if all(target.page != page.path for target in stated_chapters(term, corpus.site)):
                advice = f" Write '{use.term.name}'." if term.see else ""
                yield page.analysis.place_of(use.mention), f"'{term.term}' is deprecated.{advice}"


def _near_duplicates(corpus: Corpus) -> _Remarks:
    for one, other in near_duplicates(corpus.glossary):
        message = f"'{other.term}' is very like '{one.term}' at {one.span('term').place}."
        fix = f"{how_to_merge(corpus.glossary, other, one)} If not, list one under the other's 'contrast'."
        yield other.span("term").place, f"{message} {fix}"


def _circular(corpus: Corpus) -> _Remarks:
    for term in corpus.glossary.terms:
        if len(term.definition) >= _LONGEST_CIRCULAR_DEFINITION:
            continue
        said = {gist(word) for word in _WORD.findall(term.definition.lower()) if word not in _EMPTY_WORDS}
        named = {gist(word) for word in _WORD.findall(f"{term.name} {term.abbreviation}")}
        if said and said <= named:
            yield term.span("definition").place, f"This only repeats the name. Say what '{term.name}' is."


def _silent_chapters(corpus: Corpus) -> _Remarks:
    for term in corpus.glossary.terms:
        for index, text in enumerate(term.chapters):
            target = corpus.site.resolve_one(text)
            if target is None or target.page not in corpus.pages or corpus.lacks_section(target):
                continue
            if not _mentions(corpus, target, term):
                yield term.span(f"chapters.{index}").place, f"{target} never mentions '{term.name}'."


def _old_glossary_pages(corpus: Corpus) -> _Remarks:
    openings = {}
    for term, texts in corpus.definitions.texts.items():
        if len(words := _WORD.findall(plain_text(texts.summary).lower())) >= _FEWEST_WORDS_OF_A_DEFINITION:
            openings[term.id] = " ".join(words[:_WORDS_OF_AN_OPENING])
    fewest = max(min(len(openings) // 2, _MANY_DEFINITIONS), 2)
    for page in corpus.pages.values():
        # An entry opens its block, where a chapter would have a sentence around the name.
        opening = {use.term for use in page.analysis.uses if _opens_its_block(use.mention)}
        named = {term.id for term in opening if not _may_quote(term, page.path, corpus)} & openings.keys()
        if len(named) < fewest:
            continue
        text = " ".join(_WORD.findall(plain_text(page.analysis.prose.html).lower()))
        copied = [corpus.glossary.by_id[term_id] for term_id in named if openings[term_id] in text]
        repeated = len(copied)
        # A chapter from which definitions were drafted has much else to say.
        copied_words = sum(len(term.definition.split()) for term in copied)
        fills_the_page = copied_words >= _SHARE_OF_A_GLOSSARY_PAGE * page.word_count
        if repeated >= max(fewest, len(named) / 2) and fills_the_page:
            place = page.analysis.source_map.span.place
            message = f"This page repeats {repeated} of the glossary's definitions."
            yield (
                place,
                f"{message} If it is the old glossary, 'glossgen import {place.file} --replace' takes them out.",
            )


def _may_quote(term: Term, page: str, corpus: Corpus) -> bool:
    """Whether the definition may have been taken from a page that is meant to keep it: the term's own chapter."""
    return term.source == QUOTED or any(target.page == page for target in stated_chapters(term, corpus.site))


def _opens_its_block(mention: Mention) -> bool:
    block_start, _ = mention.prose.block_around(mention.start, mention.end)
    return not _WORD.search(mention.prose.text, block_start, mention.start)


def _mentions(corpus: Corpus, target: Target, term: Term) -> bool:
    page = corpus.pages[target.page]
    if not term.autolink:  # its plain name counts as no use, so anywhere on the page will do
        return term.id in page.uses or any(map(page.has_words, term.names))
    sections = page.uses.get(corpus.glossary.destination(term).id, {})
    if not corpus.is_subsection(target):
        return bool(sections)
    return any(section in sections for section in page.section_with_parts(target.section))


_CHECKS: dict[str, Callable[[Corpus], _Remarks]] = {
    "unused-term": _unused,
    "used-before-introduced": _used_early,
    "avoided-name": _avoided,
    "deprecated-term": _deprecated,
    "near-duplicate": _near_duplicates,
    "circular-definition": _circular,
    "old-glossary-page": _old_glossary_pages,
    "chapter-lacks-term": _silent_chapters,
}
