"""Builds the search index that the script loads. `records.d.ts` describes the same records."""

import re
from collections.abc import Mapping, Sequence

from markupsafe import escape
from msgspec import Struct, json

from glossgen.markup.html_tokens import plain_text
from glossgen.markup.pictures import without_outside_pictures
from glossgen.markup.theme_safety import anchor_for
from glossgen.rendering.contents import Contents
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


class _Record(Struct, omit_defaults=True, gc=False):
    """A term, or a topic, which has only an anchor, a title and a place."""

    anchor: str
    title: str
    names: list[str] | None = None
    page: int | None = None
    summary: str | None = None
    place: int | None = None
    mark: str | None = None
    badges: list[str] | None = None
    avoid: Sequence[str] | None = None
    categories: list[int] | None = None
    rest: str | None = None
    taught: str | None = None


def search_index(site: Contents) -> list[bytes]:
    """The search index as pieces of JSON in UTF-8. It is never joined, since it may be many megabytes."""
    pages = {page: number for number, page in enumerate(dict.fromkeys(site.layout.homes.values()))}
    places: dict[str, int] = {}

    def placed(record: _Record, concept: Term | Concept) -> _Record:
        """Add the concept's first place, for the filter's rows from other letters. Each place is listed once."""
        for first in site.places.first(concept) if site.layout.parts(View.CONCEPTS) else ():
            links = " › ".join(link.__html__() for link in (first.chapter, *first.sections))
            record.place = places.setdefault(_PLACE.format(escape(first.role), links), len(places))
            record.mark = first.mark
        return record

    glossary = site.corpus.glossary
    terms = (placed(_record(term, site, pages), glossary.destination(term)) for term in site.layout.terms)
    records = [b"," + json.encode(record) for record in terms]
    records[:1] = [first.removeprefix(b",") for first in records[:1]]
    others = {
        "pages": [site.corpus.site.urls[page] for page in pages],
        "words": search_words(site.corpus.language),
        "topics": [placed(_Record(concept_anchor(topic), topic.concept), topic) for topic in glossary.concepts],
        "places": list(map(portable, places)),
    }
    return [json.encode(others).removesuffix(b"}"), b',"terms":[', *records, b"]}"]


def empty_index(site: Contents) -> bytes:
    """A search index that finds nothing."""
    words = search_words(site.corpus.language)
    return json.encode({"pages": [], "words": words, "topics": [], "places": [], "terms": []})


def _record(term: Term, site: Contents, page_numbers: Mapping[str, int]) -> _Record:
    entries = site.entries
    destination = entries.glossary.destination(term)
    texts = entries.definitions.texts[destination]
    summary = site.with_titles(texts.summary or str(entries.see(destination)))
    record = _Record(
        anchor=anchor_for(term.id),
        title=term.title if destination is term else f"{term.title} › {destination.term}",
        names=list(dict.fromkeys(filter(None, (*term.names, term.term, term.title, term.plural)))),
        page=page_numbers[entries.layout.homes[term.id]],
        summary=portable(without_links(summary)),
        avoid=term.avoid or None,
        taught=_teaching_sentences(term, site.places.references) or None,
    )
    if badges := _badges(term, destination):
        record.badges = [entries.labels[badge] for badge in badges]
    if homes := entries.layout.homes_of_categories(destination):
        record.categories = [home.group.number for home in homes]
    if others := [html for html in (texts.definition, *texts.fields.values()) if html and html != texts.summary]:
        record.rest = plain_text(site.with_titles(" ".join(others))).removeprefix(plain_text(summary))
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


def without_links(html: str) -> str:
    """A definition's HTML, with its links as plain words."""
    return _LINK_TAG.sub("", html)


def portable(html: str) -> str:
    """HTML that the script can show on any page. It turns `~/` into the site's address."""
    return without_outside_pictures(html).replace(f'="{ROOT}', '="~/').strip()
