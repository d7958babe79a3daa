"""Pairs a source's entries with the terms that the project has."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.steps.identities import id_for, numbered_ids, numbered_names, release_shared_names
from glossgen.exchange.steps.tooltips import is_tooltip, pair_tooltips
from glossgen.site.project import Project
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.names import fold, one_line, spelling

_NUMBER = re.compile(r" \((\d+)\)$| (\d+)(?=\)$)")


def pair_with_existing(extraction: Extraction, existing: Glossary, project: Project, *, keeps_anchors: bool) -> None:
    """Give each draft that is an existing term that term's id, and keep the others clear of those.

    A draft that was found by its name alone gets the term's spelling of it.
    """
    own = Glossary(tuple(term for term in existing.terms if not project.shared_source_of(term)))
    pair_tooltips(extraction, own)
    _pair_by_name(extraction, own)
    _pair_by_id(extraction, own)
    for draft in extraction.drafts:
        if draft.counterpart:
            _take_id(draft, draft.counterpart.id, existing, keeps_anchor=keeps_anchors)
    _free_ids(extraction, existing)
    _free_names(extraction, existing)
    release_shared_names(extraction, unpaired_terms(extraction, existing))


def unpaired_terms(extraction: Extraction, glossary: Glossary) -> Glossary:
    """The terms that no entry of the source is."""
    paired = {draft.counterpart for draft in extraction.drafts}
    return Glossary(tuple(term for term in glossary.terms if term not in paired))


def only_adds(extraction: Extraction) -> bool:
    """Whether a source has a part of what its terms say: their translations, or their tooltips."""
    return extraction.lists_abbreviations or any(draft.entry.translations for draft in extraction.drafts)


def _unpaired(extraction: Extraction) -> list[Draft]:
    return [draft for draft in extraction.drafts if not draft.counterpart]


def _pair_by_name(extraction: Extraction, own: Glossary) -> None:
    """Pair namesakes, the likeliest first, and else in their order."""
    namesakes = _by_name(unpaired_terms(extraction, own).terms)
    candidates = {draft: _candidates(draft, namesakes) for draft in _unpaired(extraction)}
    # An id that the source states is for no other entry to take.
    stated = {draft.entry.id: draft for draft in candidates if draft.stated_id}
    pairs = [(draft, term) for draft in candidates for term in candidates[draft] if stated.get(term.id, draft) is draft]
    taken = set()
    for draft, term in sorted(pairs, key=lambda pair: _likeness(*pair), reverse=True):
        if draft.counterpart or term in taken:
            continue
        draft.counterpart = term
        taken.add(term)
        draft.has_namesakes = len(candidates[draft]) > 1 and draft.stated_id != term.id
        if not (extraction.exported_as and draft.stated_id == term.id):
            draft.entry = replace(draft.entry, term=term.term)


def _pair_by_id(extraction: Extraction, own: Glossary) -> None:
    """Pair what has another name now. An id that is made from a name counts only for a whole glossary."""
    trusts_any_id = not (only_adds(extraction) or extraction.exported_as)
    free = {term.id: term for term in unpaired_terms(extraction, own).terms if not is_tooltip(term)}
    for draft in _unpaired(extraction):
        draft.counterpart = free.pop(draft.entry.id if trusts_any_id else draft.stated_id, None)


def _by_name(terms: Sequence[Term]) -> dict[str, list[Term]]:
    """The terms by folded name. `Cell (2)` is also a later `Cell`, if there is a first."""
    found: dict[str, list[Term]] = defaultdict(list)
    for term in sorted(terms, key=_number):
        found[fold(term.term)].append(term)
        if _number(term) and (first := found.get(fold(_NUMBER.sub("", term.term)))):
            first.append(term)
    return found


def _number(term: Term) -> int:
    found = _NUMBER.search(term.term)
    return int(found[1] or found[2]) if found else 0


def _written_name(draft: Draft) -> str:
    return draft.renamed_from or draft.entry.term


def _candidates(draft: Draft, namesakes: dict[str, list[Term]]) -> list[Term]:
    is_numbered = not draft.renamed_from or _number(draft.entry)
    names = [_written_name(draft), draft.entry.term] if is_numbered else [draft.entry.term]
    terms = dict.fromkeys(term for name in names for term in namesakes.get(fold(name), ()))
    return [term for term in terms if _may_be(draft.entry, term)]


def _may_be(entry: Term, term: Term) -> bool:
    case_counts = entry.keeps_case(entry.name) or term.keeps_case(term.name)
    if case_counts and spelling(entry.name) != spelling(term.name):
        return False
    return entry.scope == term.scope or entry.id == term.id


def _likeness(draft: Draft, term: Term) -> tuple[bool, ...]:
    """The signs that an entry is this one of its namesakes, the surest first."""
    translated = {(code, values.get("term")) for code, values in term.translations.items()}
    return (
        draft.stated_id == term.id,
        bool(term.definition) and one_line(draft.entry.definition) == one_line(term.definition),
        any((code, values.get("term")) in translated for code, values in draft.entry.translations.items()),
        _written_name(draft) in (term.term, _NUMBER.sub("", term.term)),
    )


def _take_id(draft: Draft, term_id: str, existing: Glossary, *, keeps_anchor: bool = False) -> None:
    """Change a draft's id. Its former ids are then those that no other term has."""
    entry = draft.entry
    former_ids = [entry.id, *entry.former_ids] if keeps_anchor and draft.anchor else entry.former_ids
    free = [old for old in former_ids if old != term_id and existing.by_id.get(old) in (None, draft.counterpart)]
    draft.entry = replace(entry, id=term_id, former_ids=tuple(free))


def _free_ids(extraction: Extraction, existing: Glossary) -> None:
    """Renumber a new entry's id if it is another term's."""
    taken = {*existing.by_id, *(draft.entry.id for draft in extraction.drafts)}
    for draft in _unpaired(extraction):
        free = draft.entry.id
        if holder := existing.by_id.get(free):
            free = next(each for each in numbered_ids(id_for(draft.entry.name)) if each not in taken)
            taken.add(free)
            if draft.stated_id:
                extraction.note(draft.place, f"'{holder.term}' has the id '{draft.entry.id}', so this is '{free}'.")
        _take_id(draft, free, existing)


def _free_names(extraction: Extraction, existing: Glossary) -> None:
    """Renumber a new entry whose name has gone to one of its namesakes."""
    paired = {fold(draft.entry.term) for draft in extraction.drafts if draft.counterpart}
    taken = {fold(term.term) for term in (*existing.terms, *(draft.entry for draft in extraction.drafts))}
    for draft in _unpaired(extraction):
        if fold(draft.entry.term) in paired and not draft.entry.keeps_case(draft.entry.name):
            written = replace(draft.entry, term=_written_name(draft))
            free = next(name for name in numbered_names(written) if fold(name) not in taken)
            extraction.note(draft.place, f"The project has '{draft.entry.term}' already, so this one is '{free}'.")
            draft.entry = replace(draft.entry, term=free)
            taken.add(fold(free))
