"""Builds the search index that the script loads. `records.d.ts` describes the same records."""

import re
from collections.abc import Mapping
from typing import NotRequired, TypedDict

from markupsafe import escape
from msgspec import json

from glossgen.markup.html_tokens import plain_text
from glossgen.markup.pictures import without_outside_pictures
from glossgen.markup.theme_safety import anchor_for
from glossgen.rendering.pages import Pages
from glossgen.rendering.plans import View, concept_anchor
from glossgen.rendering.search_words import search_words
from glossgen.site.sitemap import ROOT
from glossgen.teaching.coverage import CrossReferences
from glossgen.teaching.page import Page
from glossgen.terms.model import Concept, Status, Term
from glossgen.text.sentences import sentences_of

_LINK_TAG = re.compile(r"</?a\b[^>]*>")  # it meets only what `Addresses` and the sanitiser write
_STOPS = tuple(".!?。…")
_MOST_SECTIONS_QUOTED = 2
_LONGEST_QUOTATION = 400
# As in a row of `concepts.html`. The empty element takes the strip's column.
_PLACE = '<i></i><div class="glossgen-places"><dl class="glossgen-roles simple"><dt>{}</dt><dd>{}</dd></dl></div>'


class _Concept(TypedDict):
    anchor: str
    title: str
    place: NotRequired[int]
    mark: NotRequired[str]


class _Record(_Concept):
    names: list[str]
    page: int
    summary: str
    badges: NotRequired[list[str]]
    avoid: NotRequired[list[str]]
    categories: NotRequired[list[int]]
    rest: NotRequired[str]
    taught: NotRequired[str]


class _FirstPlaces:
    """Numbers the places where concepts are introduced, for the filter's rows from other letters.

    A section introduces many concepts, so each place is listed once.
    """

    def __init__(self, pages: Pages) -> None:
        self._places = pages.contents.places
        self._is_split = bool(pages.contents.layout.parts(View.CONCEPTS))
        self.numbers: dict[str, int] = {}

    def add(self, concept: _Concept, record: Term | Concept) -> None:
        """Give a concept the place of this record, if the filter may need it."""
        for first in self._places.first(record) if self._is_split else ():
            links = " › ".join(link.__html__() for link in (first.chapter, *first.sections))
            html = _PLACE.format(escape(first.role), links)
            concept["place"] = self.numbers.setdefault(html, len(self.numbers))
            concept["mark"] = first.mark


def search_index(pages: Pages) -> list[bytes]:
    """The search index as pieces of JSON in UTF-8. It is never joined, since it may be many megabytes."""
    layout = pages.contents.layout
    corpus = pages.contents.corpus
    numbers = {page: number for number, page in enumerate(dict.fromkeys(layout.homes.values()))}
    places = _FirstPlaces(pages)
    records = [b"," + json.encode(_record(term, pages, numbers, places)) for term in layout.terms]
    records[:1] = [first.removeprefix(b",") for first in records[:1]]
    topics = [_topic(topic, places) for topic in corpus.glossary.concepts]
    others = {
        "pages": [corpus.site.urls[page] for page in numbers],
        "words": search_words(corpus.language),
        "topics": topics,
        "places": list(map(portable, places.numbers)),
    }
    return [json.encode(others).removesuffix(b"}"), b',"terms":[', *records, b"]}"]


def empty_index(pages: Pages) -> bytes:
    """A search index that finds nothing."""
    words = search_words(pages.contents.corpus.language)
    return json.encode({"pages": [], "words": words, "topics": [], "places": [], "terms": []})


def _topic(topic: Concept, places: _FirstPlaces) -> _Concept:
    concept = _Concept(anchor=concept_anchor(topic), title=topic.concept)
    places.add(concept, topic)
    return concept


def _record(term: Term, pages: Pages, page_numbers: Mapping[str, int], places: _FirstPlaces) -> _Record:
    entries = pages.contents.entries
    destination = entries.glossary.destination(term)
    texts = entries.definitions.texts[destination]
    summary = pages.with_titles(texts.summary or str(entries.see(destination)))
    record = _Record(
        anchor=anchor_for(term.id),
        title=term.title if destination is term else f"{term.title} › {destination.term}",
        names=list(dict.fromkeys(filter(None, (*term.names, term.term, term.title, term.plural)))),
        page=page_numbers[entries.layout.homes[term.id]],
        summary=portable(_LINK_TAG.sub("", summary)),
    )
    places.add(record, destination)
    if badges := _badges(term, destination):
        record["badges"] = [entries.labels[badge] for badge in badges]
    if term.avoid:
        record["avoid"] = list(term.avoid)
    if homes := entries.layout.homes_of_categories(destination):
        record["categories"] = [home.group.number for home in homes]
    if others := [html for html in (texts.definition, *texts.fields.values()) if html and html != texts.summary]:
        record["rest"] = plain_text(pages.with_titles(" ".join(others))).removeprefix(plain_text(summary))
    if taught := _teaching_sentences(term, pages.contents.places.references):
        record["taught"] = taught
    return record


def _badges(term: Term, destination: Term) -> list[str]:
    badges: list[str] = [] if term.status is Status.PUBLISHED else [term.status]
    if "definition" in destination.fallback:
        badges.append("untranslated")
    return badges


def _teaching_sentences(term: Term, references: CrossReferences) -> str:
    """Quotations from the sections that teach a term, for the search to match.

    A chapter often explains a term in other words than its definition, and readers remember those.
    """
    coverage = references.coverage(term)
    sentences = []
    for target in filter(None, (coverage.introduced, *coverage.explained[: _MOST_SECTIONS_QUOTED - 1])):
        signs = references.teaching(term).best_within(target)
        page = references.corpus.pages.get(target.page)
        if page and signs and signs.uses and page.may_quote(signs.start):
            before, after = _paragraph_halves(page, signs.start)
            lead_in = sentences_of(before)[-1]
            quoted = f"{_shortened(lead_in)} {_shortened(after)}".strip()
            # Without a stop, the script would show it as one sentence with the next.
            sentences.append(quoted if quoted.endswith(_STOPS) else f"{quoted} …")
    return " ".join(dict.fromkeys(sentences))


def _paragraph_halves(page: Page, offset: int) -> tuple[str, str]:
    """What may be quoted of a paragraph before the sentence at an offset, and from that sentence on."""
    prose = page.analysis.prose
    first, last = prose.block_around(offset, offset + 1)
    middle, _ = prose.sentence_bounds(offset, offset + 1)
    after = plain_text(page.quotable(middle, last))
    if not after:  # it is the definition itself, embedded, so the words around it must do
        after = plain_text(page.quotable(*prose.section_around(offset)))
    return plain_text(page.quotable(first, middle)), after


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST_QUOTATION:
        return text
    return text[:_LONGEST_QUOTATION].rpartition(" ")[0] + " …"


def portable(html: str) -> str:
    """HTML that the script can show on any page. It turns `~/` into the site's address."""
    return without_outside_pictures(html).replace(f'="{ROOT}', '="~/').strip()
