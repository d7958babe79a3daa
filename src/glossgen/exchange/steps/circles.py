"""Circles that an import would make in a relation, which are broken so that the term files pass `check`."""

from collections import defaultdict
from collections.abc import Iterator, Set
from dataclasses import replace
from itertools import pairwise
from typing import Any

from glossgen.exchange.steps.links import Links
from glossgen.terms.hierarchy import first_circle
from glossgen.terms.lookups import Glossary
from glossgen.terms.relations import names_under


def break_circles(links: Links) -> None:
    """Break the circles of `see`, `broader` and `needs`. The first pointer of a circle keeps its `see` as text."""
    drafts = {draft.entry.id: draft for draft in links.extraction.drafts}
    while circle := first_circle({term_id: [draft.entry.see] for term_id, draft in drafts.items()}):
        draft = drafts[circle[0]]
        draft.entry = replace(draft.entry, see="", definition=f"See [[{draft.entry.see}]].")
        links.extraction.note(draft.place, "'see' led in a circle, so this one stayed text.")
    glossary = Glossary(tuple(drafts[term.id].entry if term.id in drafts else term for term in links.glossary.terms))
    for key in ("broader", "needs"):
        for term_id, name in _closing_circles(key, glossary, drafts.keys()):
            draft = drafts[term_id]
            kept: Any = tuple(each for each in getattr(draft.entry, key) if each != name)
            draft.entry = replace(draft.entry, **{key: kept})
            links.extraction.note(draft.place, f"'{name}' was left out of '{key}': it leads in a circle.")


def _closing_circles(key: str, glossary: Glossary, imported: Set[str]) -> Iterator[tuple[str, str]]:
    """An imported term's id and a name under its key, for each circle. One may pass pointers and existing terms."""
    names: dict[str, dict[str, list[str]]] = defaultdict(dict)  # by the ids of the term and of where they lead
    for term in glossary.terms:
        for name in names_under(term, key):
            for other in glossary.destinations_of([name]):
                names[term.id].setdefault(other.id, []).append(name)
    while circle := first_circle(names):
        term_id, other_id = max(pairwise(circle), key=lambda step: step[0] in imported)
        for name in names[term_id].pop(other_id):
            if term_id in imported:
                yield term_id, name
