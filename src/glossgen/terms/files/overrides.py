"""Entries and rows that take the place of those of a shared glossary."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from posixpath import dirname
from typing import TypeVar

from glossgen.findings import Finding
from glossgen.terms.model import Record, Term
from glossgen.text.names import fold

_Row = TypeVar("_Row", bound=Record)


def with_overrides(terms: list[Term], findings: list[Finding]) -> list[Term]:
    """The terms with their overrides applied.

    An entry with `overrides` replaces the one of its id or its name, and keeps that one's anchors alive.
    """
    overriding = [term for term in terms if term.overrides]
    if not overriding:
        return terms
    others = {term: None for term in terms if not term.overrides}
    by_name = {fold(term.term): term for term in others}
    by_id = {term.id: term for term in others}
    for term in overriding:
        shared = by_id.get(term.id) or by_name.get(fold(term.term))
        if shared is None or shared not in others:
            message = f"No other entry has the id '{term.id}' or this name, so there is nothing to override."
            findings.append(term.span("overrides").place.finding("overrides-nothing", message))
            others[term] = None
            continue
        del others[shared]
        anchors = dict.fromkeys((*term.former_ids, shared.id, *shared.former_ids))
        others[replace(term, former_ids=tuple(anchor for anchor in anchors if anchor != term.id))] = None
    return list(others)


def last_of_each(rows: Sequence[_Row], name_of: Callable[[_Row], str]) -> tuple[_Row, ...]:
    """The rows, less those that a later folder describes again.

    A repeat within one folder is kept, and is still an error.
    """
    folders = {fold(name_of(row)): dirname(row.span().source.name) for row in rows}
    return tuple(row for row in rows if folders[fold(name_of(row))] == dirname(row.span().source.name))
