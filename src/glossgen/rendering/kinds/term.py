"""A page per term: its entry, the sentences that use it, and a picture of its neighbours."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from glossgen.linking.mentions import Mention
from glossgen.markup.quoting import is_a_lead_in, quotable_html, quotable_text
from glossgen.rendering.contents import Contents
from glossgen.rendering.layout import Layout
from glossgen.rendering.places import Places
from glossgen.rendering.plans import Extra, Group, PagePlan, Row, View
from glossgen.rendering.views import Neighbour, Quotation, Variables
from glossgen.site.sitemap import ROOT, Target
from glossgen.teaching.page import Page
from glossgen.terms.files.writer import stem_for
from glossgen.terms.model import Status, Term
from glossgen.text.paths import same_name_key

_MOST_QUOTATIONS = 20
_ROOM_FOR_QUOTATIONS = 8000
_BYTES_OF_A_PLACE = 250
_MOST_OF_A_RELATION = 6
# In a script element, only these could end it or open a comment.
_INERT_IN_A_SCRIPT = str.maketrans({"<": "\\u003c", ">": "\\u003e", "&": "\\u0026"})


def plans(layout: Layout) -> Iterator[PagePlan]:
    """A page for each term, if the site asks for that. It is at the addresses of the former ids too."""
    if not layout.project.options.term_pages:
        return
    terms = layout.glossary.terms
    current = [(term.id, term) for term in terms]
    former = [(old, term) for term in terms for old in term.former_ids if old != term.id]
    taken: set[str] = set()
    for term_id, term in current + former:
        folder = stem_for(term_id)
        while same_name_key(folder) in taken:  # on Windows and macOS, FLOPS and FLOPs are one folder
            folder += "-2"
        taken.add(same_name_key(folder))
        yield PagePlan(layout.path(f"terms/{folder}/index.md"), Extra.TERM, [Group("", "", [Row.of(term)])])


def content(site: Contents, plan: PagePlan, most: int) -> Variables:
    """The variables of `term.html`."""
    [term] = plan.terms
    destination = site.corpus.glossary.destination(term)
    sections = site.corpus.sections_using(destination)
    quotations = list(_quotations(destination, sections, site.places))
    return {
        "entry": site.entry(term),
        "introduced": site.places.first(term),
        "neighbours": list(_neighbours(term, site)),
        "quotations": quotations,
        "left_out": len(sections) - len(quotations),
    }


def _quotations(term: Term, sections: Sequence[Target], places: Places) -> Iterator[Quotation]:
    """Quote a sentence from each section that uses the term, until the page is full. None is quoted twice."""
    size = 0
    quoted: set[Markup] = set()
    for section in sections[:_MOST_QUOTATIONS]:
        mentions = [use.mention for use in places.corpus.uses_in(section, term)]
        page = places.corpus.pages[section.page]
        sentences = (_quoted(each, page) for each in mentions if each.in_sentence and page.may_quote(each.start))
        sentence = next((each for each in sentences if each and each not in quoted), Markup())
        quoted.add(sentence)
        size += len(sentence.encode()) + _BYTES_OF_A_PLACE
        if size > _ROOM_FOR_QUOTATIONS:
            return
        yield Quotation(sentence, places.locations([section])[0])


def _quoted(mention: Mention, page: Page) -> Markup:
    """The mention's sentence. Empty if it is too long, or cannot stand alone."""
    start, end = mention.prose.sentence_bounds(mention.start, mention.end, reach=_ROOM_FOR_QUOTATIONS)
    html = quotable_html(page.quotable(start, end))
    if len(html) >= _ROOM_FOR_QUOTATIONS // 2 or is_a_lead_in(html, mention.prose.html, end):
        return Markup()
    return Markup(html)


def _neighbours(term: Term, site: Contents) -> Iterator[Neighbour]:
    glossary = site.corpus.glossary
    relations = {
        "broader": glossary.destinations_of(term.broader),
        "narrower": glossary.narrower.get(term.id, ()),
        "contrast": glossary.contrasts.get(term.id, ()),
        "see_also": glossary.destinations_of(term.see_also),
        "in_definition": glossary.destinations_of(site.corpus.definitions.used_in_definition.get(term, ())),
    }
    shown = {term}
    for relation, others in relations.items():
        fresh = [other for other in others if other not in shown][:_MOST_OF_A_RELATION]
        shown.update(fresh)
        for other in fresh:
            yield Neighbour(relation, site.entries.labels[relation], other.term, site.entries.term_page_url(other))


def structured_data(site: Contents, plan: PagePlan) -> Markup:
    """schema.org's `DefinedTerm` for search engines, if the page has entries and the site's terms have pages.

    Addresses are given only if the site has one.
    """
    terms = [term for term in plan.terms if term.status is not Status.DRAFT]  # a search engine would show no mark
    if not (site.project.options.term_pages and terms and plan.view in (View.INDEX, Extra.TERM)):
        return Markup()
    entries = site.entries
    site_url = site.project.site_url

    def address(url: str) -> str | None:
        return site_url.rstrip("/") + "/" + url.removeprefix(ROOT) if site_url else None

    def defined(term: Term) -> dict[str, Any]:
        values = {
            "@type": "DefinedTerm",
            "name": term.term,
            "termCode": term.id,
            "alternateName": list(term.names[1:]),
            "description": quotable_text(entries.summary(term)),
            "url": address(entries.term_page_url(term)),
        }
        return {key: value for key, value in values.items() if value}

    glossary = {"@type": "DefinedTermSet", "name": entries.labels["glossary"]}
    if url := address(site.url(site.layout.index_page)):
        glossary["url"] = url
    data: dict[str, Any] = {**glossary, "hasDefinedTerm": list(map(defined, terms))}
    if plan.view is Extra.TERM:
        data = {**defined(terms[0]), "inDefinedTermSet": glossary}
    written = json.dumps({"@context": "https://schema.org", **data}, ensure_ascii=False)
    return Markup(f'<script type="application/ld+json">{written.translate(_INERT_IN_A_SCRIPT)}</script>')
