"""The reading paths. `path_view.js` draws them; the page itself lists each term's needs, for readers without it."""

from glossgen.rendering.contents import Contents
from glossgen.rendering.layout import Layout
from glossgen.rendering.path_data import terms_on_paths
from glossgen.rendering.plans import Extra, PagePlan
from glossgen.rendering.views import Link, PathRow, Variables
from glossgen.terms.model import Term

STYLE = "assets/path.css"

_MOST_ROWS = 1000


def plans(layout: Layout) -> list[PagePlan]:
    """The one page that shows any term's path."""
    return [PagePlan(layout.path_page, Extra.PATH)]


def content(site: Contents, plan: PagePlan, most: int) -> Variables:
    """The variables of `path.html`. Every id is an anchor there, so that a link to a path passes a link checker."""
    needs = terms_on_paths(site)
    listed = needs if len(needs) <= _MOST_ROWS else {}
    links = {term: Link(site.entries.title(term), f"#{term.id}") for term in listed}

    def row(term: Term) -> PathRow:
        place = site.places.prerequisites.place(term)
        section = site.places.link(place) if place else None
        return PathRow(term.id, links[term].title, section, [links[need] for need in needs[term]])

    listed_ids = {term.id for term in listed}
    return {
        "rows": list(map(row, listed)),
        "other_ids": [each for each in site.corpus.glossary.by_id if each not in listed_ids],
    }
