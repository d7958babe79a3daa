"""Gives imported entries ids and names that do not collide. A duplicate is kept and noted, never dropped."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, count
from typing import Any, NamedTuple

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.steps.defined_names import add_long_names, lift_listed_names
from glossgen.exchange.steps.stubs import join_stubs
from glossgen.exchange.steps.written_names import split_joined_names, split_written_names
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term, with_abbreviation_split
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.names import fold, is_id, one_line, slug, spelling

ABBREVIATION_FIELD = "Abbreviation"
_LONGEST_SLUG = 80
_MARKDOWN_SIGN = re.compile(r"[*_`]")


def settle_identities(extraction: Extraction) -> None:
    """Settle the drafts' ids and names, so that they pass the validator's rules on those."""
    for draft in extraction.drafts:
        if not extraction.is_verbatim:
            split_written_names(draft, extraction)
            lift_listed_names(draft, extraction)
        draft.entry = _with_abbreviations_split(draft.entry)
    if not (extraction.is_verbatim or extraction.exported_as):
        join_stubs(extraction)
    _assign_ids(extraction)
    if not extraction.is_verbatim:
        split_joined_names(extraction)  # after the ids, by which the source's references to a whole name still resolve
    _separate_names(extraction)
    release_shared_names(extraction, Glossary())
    if not extraction.is_verbatim:
        add_long_names(extraction)


def _with_abbreviations_split(term: Term) -> Term:
    def split(values: dict[str, Any]) -> dict[str, Any]:
        return with_abbreviation_split(values | {"term": one_line(values.get("term", ""))})

    names = split({"term": term.term, "abbreviation": term.abbreviation, "aliases": term.aliases})
    return replace(term, translations={code: split(dict(each)) for code, each in term.translations.items()}, **names)


def _assign_ids(extraction: Extraction) -> None:
    """Give each draft a free id. Anchors that can be ids as they are get the first choice."""
    taken: set[str] = set()
    for draft in sorted(extraction.drafts, key=lambda draft: not is_id(draft.anchor)):
        wanted = draft.anchor
        if not is_id(wanted):
            wanted = id_for(draft.anchor or draft.entry.term)
        free = next(each for each in numbered_ids(wanted) if each not in taken)
        if draft.anchor and free != draft.anchor:
            extraction.note(
                draft.place, f"The anchor '{draft.anchor}' is taken or cannot be an id; the id is '{free}'."
            )
        draft.entry = replace(draft.entry, id=free)
        taken.add(free)
    for draft in extraction.drafts:
        former_ids = tuple(old for old in dict.fromkeys(draft.entry.former_ids) if is_id(old) and old not in taken)
        draft.entry = replace(draft.entry, former_ids=former_ids)
        taken.update(former_ids)


def id_for(name: str) -> str:
    """The id that a name gets if it is free."""
    return slug(name)[:_LONGEST_SLUG]


def numbered_ids(term_id: str) -> Iterator[str]:
    """The id, and then the id with ever higher numbers."""
    yield term_id
    for number in count(2):
        yield f"{term_id}-{number}"


class _Sense(NamedTuple):
    """Two names with one sense would be reported as duplicates."""

    name: str
    qualifier: str
    scope: frozenset[str]


def sense(term: Term, name: str) -> _Sense:
    """One of a term's names as it is compared with others."""
    compared = spelling(name) if term.keeps_case(name) else fold(name)
    return _Sense(compared, fold(term.qualifier), frozenset(term.scope))


def _separate_names(extraction: Extraction) -> None:
    """Give a qualifier to each entry that has an earlier one's name."""
    holders: dict[_Sense, Draft] = {}

    def holder(term: Term) -> Draft | None:
        own = sense(term, term.name)
        return holders.get(own) or holders.get(own._replace(name=spelling(term.name)))

    for draft in extraction.drafts:
        if first := holder(draft.entry):
            name = draft.entry.name
            draft.renamed_from = draft.entry.term
            draft.entry = next(term for term in _renamings(draft.entry, first.entry) if not holder(term))
            where = "line" if first.place.file == draft.place.file else first.place.file
            message = (
                f"'{name}' is also at {where} {first.place.line}. Both are kept, this one as '{draft.entry.term}'."
            )
            extraction.note(draft.place, message)
        holders[sense(draft.entry, draft.entry.name)] = draft


def _renamings(term: Term, rival: Term) -> Iterator[Term]:
    """The term with its category as a qualifier, and then with a number."""
    by_category = [f"{term.name} ({name})" for name in term.category[:1] if name not in rival.category]
    for name in chain(by_category, numbered_names(term)):
        if not split_abbreviation(name)[1]:  # it would be read as a name with its abbreviation
            yield replace(term, term=name)


def numbered_names(term: Term) -> Iterator[str]:
    """The name with ever higher numbers in its qualifier."""
    for number in count(2):
        qualifier = f"{term.qualifier} {number}".strip()
        yield f"{term.name} ({qualifier})"


def release_shared_names(extraction: Extraction, others: Glossary) -> None:
    """Turn an abbreviation or alias that another entry or term has into a field, since it would link to neither."""
    holders: dict[_Sense, list[Term]] = defaultdict(list)
    for term in (*(draft.entry for draft in extraction.drafts), *others.terms):
        for name in term.names:
            holders[sense(term, name)].append(term)
    for draft in extraction.drafts:
        entry = draft.entry
        for name in filter(None, (entry.abbreviation, *entry.aliases)):
            rivals = [term for term in holders[sense(entry, name)] if term.id != entry.id]
            may_be_meant = extraction.is_verbatim and any(term.see for term in (entry, *rivals))
            is_kept = draft.counterpart and name in draft.counterpart.names
            if rivals and not (may_be_meant or is_kept):
                draft.entry = _with_name_as_field(draft.entry, name)
                message = f"'{name}' also names the entry '{rivals[0].term}', so here it is only a field."
                extraction.note(draft.place, message)


def _with_name_as_field(term: Term, name: str) -> Term:
    label = "Also called"
    if name == term.abbreviation:
        label = ABBREVIATION_FIELD
        term = replace(term, abbreviation="")
    names = filter(None, (term.fields.get(label), _MARKDOWN_SIGN.sub(r"\\\g<0>", name)))
    aliases = tuple(alias for alias in term.aliases if alias != name)
    return replace(term, aliases=aliases, fields={**term.fields, label: ", ".join(names)})
