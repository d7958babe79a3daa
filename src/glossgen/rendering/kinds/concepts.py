"""Concept to page: where each concept is taught and used."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from glossgen.rendering import views
from glossgen.rendering.contents import Contents
from glossgen.rendering.layout import Layout
from glossgen.rendering.plans import PagePlan, Row, View, concept_anchor
from glossgen.rendering.views import Link
from glossgen.terms.model import Term

_CONCEPT_BYTES = 1000
_POINTER_BYTES = 100


def plans(layout: Layout) -> list[PagePlan]:
    """One page, or a page for each letter if the glossary has."""
    is_split = bool(layout.parts(View.INDEX))
    return layout.by_letter(View.CONCEPTS, layout.letters, partial(_row_bytes, layout), split=is_split)


def _row_bytes(layout: Layout, row: Row) -> int:
    is_pointer = row.is_abbreviation or (row.term and layout.glossary.destination(row.term) is not row.term)
    return _POINTER_BYTES if is_pointer else _CONCEPT_BYTES


def content(site: Contents, plan: PagePlan, most: int) -> views.Variables:
    """The variables of `concepts.html`."""
    letters = [views.Letter(group, [_concept_row(site, row, most) for row in group.rows]) for group in plan.groups]
    return {
        "groups": letters,
        "overview": list(_overview(site.letter_pages(plan))),
        "lists_names": site.lists_names,
        "categories": site.layout.named_categories,
    }


def _overview(pages: Iterable[views.LetterPage]) -> Iterator[tuple[Link, dict[str, str]]]:
    """Each page with its anchors. A letter that fills several pages has its own anchor on the first."""
    for letter, of_the_letter in groupby(pages, key=lambda page: page.group.anchor):
        for position, page in enumerate(of_the_letter):
            heading = [] if position else [letter]
            abbreviations = [_abbreviation_anchor(row) for row in page.group.rows if row.is_abbreviation]
            yield page.link, page.anchors | dict.fromkeys([*heading, *abbreviations], "")


def _concept_row(site: Contents, row: Row, most: int) -> views.ConceptRow:
    record = row.record
    anchor = concept_anchor(record)
    link = site.entries.marked_link(record)
    term = record if isinstance(record, Term) else None
    if term and row.is_abbreviation:
        return views.ConceptRow(_abbreviation_anchor(row), row.name, link, see=_link_to_row(site, term))
    if term and site.corpus.glossary.destination(term) is not term:
        return views.ConceptRow(anchor, row.name, link, see=_link_to_row(site, term))
    coverage = site.places.references.coverage(record)
    return views.ConceptRow(
        anchor,
        row.name,
        link,
        abbreviation=term.abbreviation if term else "",
        former_ids=[old for old in term.former_ids if old != term.id] if term else (),
        introduced=site.places.first(record),
        explained=site.places.locations(coverage.also_explained),
        mentioned=site.places.locations(coverage.mentioned[:most]),
        other_places=len(coverage.also_explained) + len(coverage.mentioned),
        left_out=len(coverage.mentioned[most:]),
    )


def _link_to_row(site: Contents, term: Term) -> Link:
    destination = site.corpus.glossary.destination(term)
    return Link(destination.term, site.url(site.layout.concept_homes[destination.id], destination.id))


def _abbreviation_anchor(row: Row) -> str:
    return f"abbreviation:{concept_anchor(row.record)}"
