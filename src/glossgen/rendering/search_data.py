"""What the script searches. `records.d.ts` describes the same records."""

import json
import re
from collections.abc import Mapping
from typing import NotRequired, TypedDict

from glossgen.corpus.coverage import CrossReferences
from glossgen.glossary.model import Status, Term
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.pictures import without_outside_pictures
from glossgen.markup.theme_safety import anchor_for
from glossgen.rendering.pages import Pages
from glossgen.rendering.search_words import search_words
from glossgen.site.sitemap import ROOT

_LINK_TAG = re.compile(r"</?a\b[^>]*>")  # it meets only what `Addresses` and the sanitiser write
_SENTENCE_GAP = re.compile(r"(?<=[.!?。]) ")
_MOST_SECTIONS_QUOTED = 2
_LONGEST_QUOTATION = 400

compact_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class _Record(TypedDict):
    anchor: str
    title: str
    names: list[str]
    page: int
    summary: str
    badges: NotRequired[list[str]]
    avoid: NotRequired[list[str]]
    categories: NotRequired[list[int]]
    rest: NotRequired[str]
    taught: NotRequired[str]


def search_index(pages: Pages) -> bytes:
    """As JSON in UTF-8, made record by record since it may be many megabytes."""
    layout = pages.contents.layout
    corpus = pages.contents.corpus
    numbers = {page: number for number, page in enumerate(dict.fromkeys(layout.homes.values()))}
    urls = compact_json([corpus.site.urls[page] for page in numbers])
    words = compact_json(search_words(corpus.language))
    records = b",".join(compact_json(_record(term, pages, numbers)).encode() for term in layout.terms)
    return b'{"pages":%b,"words":%b,"terms":[%b]}' % (urls.encode(), words.encode(), records)


def _record(term: Term, pages: Pages, page_numbers: Mapping[str, int]) -> _Record:
    entries = pages.contents.entries
    destination = entries.glossary.destination(term)
    texts = entries.definitions.texts[destination]
    summary = pages.with_titles(texts.summary or str(entries.see(destination)))
    record = _Record(
        anchor=anchor_for(term.id),
        title=term.title if destination is term else f"{term.title} › {destination.term}",
        names=list(dict.fromkeys((*term.names, term.term, term.title))),
        page=page_numbers[entries.layout.homes[term.id]],
        summary=portable(_LINK_TAG.sub("", summary)),
    )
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
    """A chapter often explains a term in other words than its definition, and readers remember those."""
    coverage = references.coverage(term)
    sentences = []
    for target in filter(None, (coverage.introduced, *coverage.explained[: _MOST_SECTIONS_QUOTED - 1])):
        signs = references.teaching(term).best_within(target)
        if signs and signs.uses:
            prose = references.corpus.pages[target.page].passage.prose
            before, after = prose.paragraph_halves(signs.start)
            if not after:  # it is the definition itself, embedded, so the words around it must do
                after = plain_text(prose.html[slice(*prose.section_around(signs.start))])
            lead_in = _SENTENCE_GAP.split(before)[-1]
            sentences.append(f"{_shortened(lead_in)} {_shortened(after)}".strip())
    return " ".join(dict.fromkeys(sentences))


def _shortened(text: str) -> str:
    if len(text) <= _LONGEST_QUOTATION:
        return text
    return text[:_LONGEST_QUOTATION].rpartition(" ")[0] + " …"


def portable(html: str) -> str:
    """HTML that the script can show on any page. It turns `~/` into the site's address."""
    return without_outside_pictures(html).replace(f'="{ROOT}', '="~/').strip()
