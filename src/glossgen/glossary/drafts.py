"""The glossary that a build publishes, which has no draft and nothing that leads to one."""

from collections import defaultdict
from dataclasses import replace

from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Status, Term
from glossgen.text.names import fold


def without_drafts(glossary: Glossary) -> Glossary:
    """The glossary without its drafts, the pointers to them, and the categories that they alone have."""
    left_out = _waiting_for_review(glossary)
    if not left_out:
        return glossary

    def published(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if glossary.find(name) not in left_out)

    def unrelated(term: Term) -> Term:
        return replace(
            term,
            see="" if glossary.find(term.see) in left_out else term.see,
            see_also=published(term.see_also),
            contrast=published(term.contrast),
            broader=published(term.broader),
        )

    emptied = {name for name, members in glossary.by_category.items() if left_out.issuperset(members)}
    return replace(
        glossary,
        terms=tuple(unrelated(term) for term in glossary.terms if term not in left_out),
        categories=tuple(row for row in glossary.categories if fold(row.category) not in emptied),
    )


def _waiting_for_review(glossary: Glossary) -> set[Term]:
    """The drafts, and the entries that say nothing but that a reader should see one."""
    pointers = defaultdict(list)
    for term in glossary.terms:
        if term.see and not term.definition:
            pointers[glossary.find(term.see)].append(term)
    waiting = [term for term in glossary.terms if term.status is Status.DRAFT]
    for term in waiting:
        waiting += pointers.pop(term, ())
    return set(waiting)
