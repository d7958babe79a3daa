"""Puts a glossary and its list of `*[X]: text` abbreviations together, whichever is imported first."""

from collections import defaultdict
from dataclasses import replace
from typing import Any

from glossgen.exchange.extraction import Draft, Extraction, record_from
from glossgen.exchange.prose.visible import words_in
from glossgen.exchange.steps.defined_names import long_name_of
from glossgen.exchange.steps.written_names import with_other_names
from glossgen.markup.markdown_text import escaped
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Status, Term, stated_values
from glossgen.terms.texts import markdown_texts
from glossgen.text.names import fold, keeps_case, one_line, spelling


def is_tooltip(term: Term) -> bool:
    """Whether a term of the project says only what its tooltip did. Its comment tells, until the text changes."""
    return f"# {_comment(term)}\n" in term.span().source.text


def _comment(tooltip: Term) -> str:
    return f"Imported from the tooltip: {one_line(_text(tooltip))}"


def _text(tooltip: Term) -> str:
    if tooltip.see:
        return f"See [[{tooltip.see}]]."
    return tooltip.definition or escaped(tooltip.term)


def _completes(draft: Draft, term: Term | None, extraction: Extraction) -> bool:
    """Whether one of the two is a tooltip and the other an entry, so that each has something to give."""
    entry = draft.entry
    is_shown = entry.status is not Status.DRAFT and any((entry.definition, entry.abbreviation, entry.see))
    return bool(term and is_shown and not extraction.exported_as and is_tooltip(term) != extraction.lists_abbreviations)


def pair_tooltips(extraction: Extraction, own: Glossary) -> None:
    """Pair each tooltip with the one term that it is about, or each entry with its tooltip."""
    holders: dict[str, set[Term]] = defaultdict(set)
    for term in own.terms:
        for name in _names(term, is_a_tooltip=is_tooltip(term)):
            holders[name].add(term)
    taken: set[Term] = set()
    for draft in sorted(extraction.drafts, key=lambda draft: draft.entry.id not in own.by_id):
        names = _names(draft.entry, is_a_tooltip=extraction.lists_abbreviations)
        terms = next((holders[name] for name in names if name in holders), set())
        if extraction.lists_abbreviations and len(terms) > 1:  # the sense that says the same, or else the first
            terms = {min(terms, key=lambda term: (not _says(term, _text(draft.entry)), term.id))}
        if len(terms) == 1 and _completes(draft, next(iter(terms)), extraction) and taken.isdisjoint(terms):
            [draft.counterpart] = terms
            if not extraction.lists_abbreviations:  # a term may have several tooltips, but not the other way round
                taken |= terms


def _names(term: Term, *, is_a_tooltip: bool = False) -> list[str]:
    """The names as they are compared. A tooltip's whole text may be one, as in `*[Hz]: Hertz`."""
    names = [*term.names, term.definition.strip(". \n")] if is_a_tooltip else term.names
    return [_compared(name) for name in names if name]


def _compared(name: str) -> str:
    return spelling(name) if keeps_case(name) else fold(name)


def join_tooltips(extraction: Extraction, glossary: Glossary) -> set[Draft]:
    """Make each entry that completes a term the whole of that term. Returns those drafts."""
    completing = {draft for draft in extraction.drafts if _completes(draft, draft.counterpart, extraction)}
    joined: dict[Term, Term] = {}
    for draft in extraction.drafts:
        term = draft.counterpart if draft in completing else None
        if term and extraction.lists_abbreviations:
            extraction.rewritten.append(escaped(draft.entry.term))  # its text may repeat it
            draft.entry = joined[term] = _with_tooltip(joined.get(term, term), draft.entry, glossary)
        elif term:
            draft.entry = _with_tooltip(_with_other_values(draft.entry, term), term, glossary)
        elif extraction.lists_abbreviations:
            if fold(draft.entry.definition) == fold(draft.entry.term):
                extraction.rewritten.append(draft.entry.definition)
                draft.entry = replace(draft.entry, definition="")
            draft.comments.append(_comment(draft.entry))
    return completing


def _with_other_values(entry: Term, tooltip: Term) -> Term:
    """The entry with what the project has added to a tooltip's file."""
    others = replace(tooltip, abbreviation="", aliases=(), definition="", see="")
    if not tooltip.definition:  # it was a draft for lack of a text
        others = replace(others, status=Status.PUBLISHED)
    return record_from(Term, _combined(stated_values(others), stated_values(entry)))


def _combined(old: Any, new: Any) -> Any:
    if isinstance(old, dict):
        return old | {key: _combined(old.get(key), value) for key, value in new.items()}
    return list(dict.fromkeys([*old, *new])) if isinstance(old, list) else new


def _with_tooltip(term: Term, tooltip: Term, glossary: Glossary) -> Term:
    """The term with a tooltip's names, and with its text unless the term says that already."""
    text = _text(tooltip)
    is_about_the_name = fold(tooltip.name) == fold(term.name)
    spelt_out = long_name_of(tooltip)
    names = [name for name in tooltip.names if name != spelt_out]
    if is_about_the_name and spelt_out and not _says(term, spelt_out):  # else it may be another meaning
        names.append(spelt_out)
    term = with_other_names(term, [name for name in names if _is_free(name, term, glossary)])
    if _says(term, text) or _says(glossary.destination(term), text):
        return term
    if is_about_the_name and not (term.summary or term.see):
        return replace(term, summary=text) if term.definition else replace(term, definition=text)
    texts = filter(None, (term.fields.get(tooltip.name), text))
    return replace(term, fields={**term.fields, tooltip.name: "\n\n".join(texts)})


def _is_free(name: str, term: Term, glossary: Glossary) -> bool:
    others = [other for other in glossary.lookup(name) if other.id != term.id]
    return all(_compared(name) not in _names(holder) for holder in (term, *others))


def _says(term: Term, text: str) -> bool:
    return any(_words(text) in _words(own) for own in (term.term, *term.names, *markdown_texts(term)))


def _words(text: str) -> str:
    return f" {' '.join(word for word, _ in words_in(text))} "
