"""The glossary from A to Z."""

from msgspec.structs import replace

from glossgen.rendering import views
from glossgen.rendering.contents import Contents
from glossgen.rendering.layout import Layout
from glossgen.rendering.plans import PagePlan, Row, View, entry_bytes
from glossgen.rendering.views import Link
from glossgen.site.sitemap import Target
from glossgen.terms.model import Term

_MOST_TERMS_ON_ONE_PAGE = 500
_CHAPTERS_ON_AN_ENTRY = 4


def plans(layout: Layout) -> list[PagePlan]:
    """One page, or a page for each letter."""
    is_long = len(layout.terms) > _MOST_TERMS_ON_ONE_PAGE
    groups = (replace(each, rows=[row for row in each.rows if isinstance(row.record, Term)]) for each in layout.letters)
    return layout.by_letter(View.INDEX, [each for each in groups if each.rows], entry_bytes, split=is_long)


def content(site: Contents, plan: PagePlan, most: int) -> views.Variables:
    """The variables of `index.html`."""
    letters = [views.Letter(group, [_index_row(site, row) for row in group.rows]) for group in plan.groups]
    return {
        "groups": letters,
        "overview": site.letter_pages(plan),
        "lists_names": site.lists_names,
        "categories": site.layout.named_categories,
    }


def _index_row(site: Contents, row: Row) -> views.PointerRow | views.EntryRow:
    term = row.term
    if term is None:
        return views.PointerRow(row.name, site.entries.link(row.record))
    others = _other_chapters(site, term)
    shown = others[:_CHAPTERS_ON_AN_ENTRY]
    more = None
    if len(others) > len(shown) and term.id in site.layout.concept_homes:
        label = site.entries.labels["more"].replace("{n}", str(len(others) - len(shown)))
        more = Link(label, site.url(site.layout.concept_homes[term.id], term.id))
    return views.EntryRow(
        entry=site.entry(term),
        introduced=site.places.first(term),
        used_in=[Link(site.places.link(Target(each.page)).title, site.places.link(each).url) for each in shown],
        more=more,
    )


def _other_chapters(site: Contents, term: Term) -> list[Target]:
    """One section of each chapter that has the term, but for the chapter of its first place."""
    coverage = site.places.references.coverage(term)
    sections: dict[str, Target] = {}
    for target in (*coverage.explained, *site.corpus.sections_using(term)):
        sections.setdefault(target.page, target)
    if coverage.first:
        sections.pop(coverage.first.page, None)
    return sorted(sections.values(), key=lambda target: site.corpus.position.get(target.page, 0))
