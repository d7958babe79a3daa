"""Pairs the entries of a source that has translations, or is our export, with the terms of the project."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.steps.identities import id_for, numbered_ids, numbered_names
from glossgen.site.project import Project
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.names import fold, one_line, spelling

_NUMBER = re.compile(r" \((\d+)\)$| (\d+)(?=\)$)")


def pair_with_existing(extraction: Extraction, existing: Glossary, project: Project) -> None:
    """Give each draft that is an existing term that term's id, and keep the others clear of those.

    A draft that was found by its name alone gets the term's spelling of it.
    """
    if not (extraction.exported_as or any(draft.entry.translations for draft in extraction.drafts)):
        return
    own = {term.id: term for term in existing.terms if not _is_shared(term, project)}
    namesakes = _by_name(list(own.values()))

    free = set(existing.by_id)
    # An id that the source states is for no other entry to take.
    stated = {draft.entry.id: draft for draft in extraction.drafts if draft.stated_id}
    for is_likely in _SIGNS:
        for draft in extraction.drafts:
            if draft.counterpart:
                continue
            terms = [term for term in _candidates(draft, namesakes) if stated.get(term.id, draft) is draft]
            draft.counterpart = next((term for term in terms if term.id in free and is_likely(draft, term)), None)
            if draft.counterpart:
                free.remove(draft.counterpart.id)
    for draft in extraction.drafts:
        term = draft.counterpart
        if not term and draft.stated_id in own and draft.stated_id in free:
            draft.counterpart = own[draft.stated_id]  # under a new name
            free.remove(draft.stated_id)
        elif term and not (extraction.exported_as and draft.stated_id == term.id):
            draft.has_namesakes = len(_candidates(draft, namesakes)) > 1 and draft.stated_id != term.id
            draft.entry = replace(draft.entry, id=term.id, term=term.term)
    _free_ids(extraction, existing)
    _free_names(extraction, existing)


def _is_shared(term: Term, project: Project) -> bool:
    return any(source.holds(term.span().source.name) for source in project.shared_sources)


def _by_name(terms: Sequence[Term]) -> dict[str, list[Term]]:
    """The terms by folded name. `Cell (2)` is also a later `Cell`, if there is a first."""
    found: dict[str, list[Term]] = defaultdict(list)
    for term in sorted(terms, key=_number):
        found[fold(term.term)].append(term)
        if _number(term) and (first := found.get(fold(_unnumbered(term)))):
            first.append(term)
    return found


def _number(term: Term) -> int:
    found = _NUMBER.search(term.term)
    return int(found[1] or found[2]) if found else 0


def _unnumbered(term: Term) -> str:
    return _NUMBER.sub("", term.term)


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


def _has_its_id(draft: Draft, term: Term) -> bool:
    return draft.stated_id == term.id


def _has_its_definition(draft: Draft, term: Term) -> bool:
    return bool(term.definition) and one_line(draft.entry.definition) == one_line(term.definition)


def _has_its_translation(draft: Draft, term: Term) -> bool:
    names = {(code, values.get("term")) for code, values in term.translations.items()}
    return any((code, values.get("term")) in names for code, values in draft.entry.translations.items())


def _has_its_spelling(draft: Draft, term: Term) -> bool:
    return _written_name(draft) in (term.term, _unnumbered(term))


# The surest sign first. The last pairs what is left in its order.
_SIGNS: tuple[Callable[[Draft, Term], bool], ...] = (
    _has_its_id,
    _has_its_definition,
    lambda draft, term: _has_its_translation(draft, term) and _has_its_spelling(draft, term),
    _has_its_translation,
    _has_its_spelling,
    lambda _draft, _term: True,
)


def _unpaired(extraction: Extraction) -> Iterator[Draft]:
    return (draft for draft in extraction.drafts if not draft.counterpart)


def _free_ids(extraction: Extraction, existing: Glossary) -> None:
    """Renumber an id that was made from a name, if it is another term's."""
    taken = {*existing.by_id, *(draft.entry.id for draft in extraction.drafts)}
    for draft in _unpaired(extraction):
        if not draft.stated_id and draft.entry.id in existing.by_id:
            free = next(each for each in numbered_ids(id_for(draft.entry.name)) if each not in taken)
            draft.entry = replace(draft.entry, id=free)
            taken.add(free)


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
