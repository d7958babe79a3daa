"""What an imported entry's languages add to an existing term, and what replacing a file would drop of them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from glossgen.changes.change import Change, SetKey
from glossgen.changes.guard import KEYS_THAT_NAME_A_TERM, Intent, guarded_plan, values_by_path
from glossgen.changes.yaml_edits import mapping_at
from glossgen.exchange.importers.steps.identities import ABBREVIATION_FIELD
from glossgen.glossary.languages import language_tag
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Record, Status, Term, stated_values
from glossgen.site.project import Project
from glossgen.termfiles.yaml_tree import Pairs, value_of
from glossgen.text.names import one_line

Translations = Mapping[str, Mapping[str, Any]]


def new_languages(entry: Term, term: Term) -> Translations:
    """The entry's translations into the languages that the term lacks."""
    return {code: values for code, values in entry.translations.items() if language_tag(code) not in _by_tag(term)}


def agrees(entry: Term, term: Term, glossary: Glossary) -> bool:
    """Whether the term already says all that the entry does, apart from new languages."""
    known = _by_tag(term)
    shared = {tag: values for tag, values in _by_tag(entry).items() if tag in known}
    return _is_within(shared, known) and _is_within(_own_values(entry, glossary), _own_values(term, glossary))


def differs_only_in_languages(entry: Term, term: Term, glossary: Glossary) -> bool:
    """Whether the two are the same in the source language."""
    return _is_within(_own_values(term, glossary), _own_values(entry, glossary))


def dropped_languages(record: Record, successor: Record | None) -> list[str]:
    """The languages in which a record has a value that its successor lacks."""
    kept = _by_tag(successor) if successor else {}
    return [code for code, values in record.translations.items() if set(values) - set(kept.get(language_tag(code), ()))]


def guarded_additions(project: Project, additions: Mapping[Term, Translations]) -> list[Change]:
    """The changes that add these translations, or `ChangeRefused` if they would do anything else."""
    changes: list[Change] = [change for term, new in additions.items() for change in _additions(term, new)]
    new_values = {term.id: _by_path(term, new) for term, new in additions.items()}
    guarded_plan(project, changes, Intent(new_values=new_values))
    return changes


def _additions(term: Term, new: Translations) -> Sequence[SetKey]:
    written = value_of(mapping_at(term.span()), "translations")
    if isinstance(written, Pairs) and written.pairs:
        return [SetKey(written.span, code, values) for code, values in new.items()]
    return [SetKey(term.span(), "translations", {**term.translations, **new})]  # borrowed ones are written out


def _by_path(term: Term, new: Translations) -> dict[str, Any]:
    values = values_by_path(replace(term, translations=new))
    return {path: value for path, value in values.items() if path.startswith("translations.")}


def _by_tag(record: Record) -> Translations:
    return {language_tag(code): values for code, values in record.translations.items()}


def _own_values(term: Term, glossary: Glossary) -> dict[str, Any]:
    """The values in the source language, with other terms named by their ids."""
    values = stated_values(_with_its_abbreviation(term))
    for key in ("id", "translations"):
        values.pop(key, None)
    if term.status is Status.DRAFT and not term.definition:  # the import's own mark, not the source's
        del values["status"]
    for key in values.keys() & KEYS_THAT_NAME_A_TERM:
        names = [values[key]] if isinstance(values[key], str) else values[key]
        values[key] = [found.id if (found := glossary.find(name)) else name for name in names]
    return values


def _with_its_abbreviation(term: Term) -> Term:
    """The term as its source had it, if an import made a field of an abbreviation that two entries shared."""
    if term.abbreviation:
        return term
    fields = dict(term.fields)
    abbreviation = fields.pop(ABBREVIATION_FIELD, "")
    return replace(term, abbreviation=abbreviation, fields=fields)


def _is_within(part: Any, whole: Any) -> bool:
    if isinstance(part, Mapping):
        return all(key in whole and _is_within(value, whole[key]) for key, value in part.items())
    if isinstance(part, list | tuple):
        return set(part) <= set(whole)
    if isinstance(part, str):
        return one_line(part) == one_line(whole)
    return bool(part == whole)
