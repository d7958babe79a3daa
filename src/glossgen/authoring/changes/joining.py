"""The values of the one entry that two make. Where they differ and cannot be joined, those of the kept one hold."""

from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from glossgen.authoring.changes.new_term import own_credit
from glossgen.terms.languages import language_tag
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Kind, Status, Term, is_none, keys_of, stated_values
from glossgen.terms.relations import RELATIONS, are_names
from glossgen.text.abbreviations import abbreviates
from glossgen.text.inflection import plurals
from glossgen.text.lexicon import KNOWN, per_million
from glossgen.text.names import fold, keeps_case, spelling, split_qualifier

OF_A_NAME = ("display", "plural", "sort_as")
"""The keys that are right for only one name."""
_OF_A_DEFINITION = ("definition", "summary", "source", "see")
_LISTS = [name for name, key in keys_of(Term).items() if key.kind is Kind.LINES]

Values = dict[str, Any]


class Joined(NamedTuple):
    """An entry's values, and those that found no place in it."""

    values: Values
    dropped: Values


def join(kept: Term, old: Term, glossary: Glossary) -> Joined:
    """Join two terms of a glossary."""
    ours, theirs = (_without_relations_to({kept.id, old.id}, term, glossary) for term in (kept, old))
    theirs["former_ids"] = [anchor for anchor in (*old.former_ids, theirs.pop("id")) if anchor != kept.id]
    theirs["avoid"] = new_names(old.avoid, kept.names)
    if old.status is Status.DRAFT:
        theirs |= {"status": "", "source": own_credit(old)}
    if kept.autolink and not old.autolink:
        theirs = _not_linking(theirs, ours)
    if fold(old.name) != fold(kept.name):
        del theirs["term"]
        theirs["aliases"] = [as_an_alias(old, kept.term), *old.aliases]
    for key in RELATIONS:
        if key in _LISTS and are_names(key, theirs.get(key, ())):
            known = set(map(glossary.find, ours.get(key, ())))
            theirs[key] = [name for name in theirs.get(key, ()) if glossary.find(name) not in known - {None}]
    return _join(ours, stated(theirs))


def as_an_alias(old: Term, new_name: str) -> str:
    """A term's name for another's aliases. An everyday word keeps its qualifier, or it would link in every sense."""
    is_unguarded = old.qualifier and not split_qualifier(new_name)[1] and per_million(old.name) >= KNOWN
    return old.term if is_unguarded else old.name


def _not_linking(theirs: Mapping[str, Any], ours: Mapping[str, Any]) -> Values:
    """The values of a term with `autolink: false`, with its names as `skip_phrases` in every language."""
    names = new_names(_names(theirs), _names(ours))
    phrases = [*theirs.get("skip_phrases", ()), *(form for name in names for form in (name, *plurals(name)))]
    own = ours.get("translations", {})
    languages = theirs.get("translations", {}).items()
    translations = {code: _not_linking(values, own.get(code, {})) for code, values in languages}
    return stated({**theirs, "skip_phrases": phrases, "translations": translations})


def stated(values: Mapping[str, Any]) -> Values:
    """The values that are not empty."""
    return {key: value for key, value in values.items() if value not in ("", [], {})}


def _names(values: Mapping[str, Any]) -> list[str]:
    return [_name(values), *values.get("aliases", ()), values.get("abbreviation", ""), values.get("plural", "")]


def new_names(names: Iterable[str], known: Iterable[str]) -> list[str]:
    """The names that match something which the known ones do not."""
    found: list[str] = []
    for name in filter(None, names):
        if not any(_covers(other, name) for other in (*known, *found)):
            found.append(name)
    return found


def _covers(known: str, name: str) -> bool:
    return spelling(known) == spelling(name) if keeps_case(known) else fold(known) == fold(name)


def _without_relations_to(ids: set[str], term: Term, glossary: Glossary) -> Values:
    """A term's values, less the names by which one of the two refers to the other."""

    def is_another(name: str) -> bool:
        found = glossary.find(name)
        return found is None or found.id not in ids

    values = stated_values(term)
    for key in values.keys() & RELATIONS:
        if key == "see":
            values[key] = term.see if is_another(term.see) else ""
        elif are_names(key, values[key]):
            values[key] = list(filter(is_another, values[key]))
    return stated(values)


def _join(ours: Mapping[str, Any], theirs: Values) -> Joined:
    """Join the keys of two entries, or of their translations into one language."""
    values = dict(ours)
    for key in _keys_to_take(ours, theirs):
        if key in theirs and key not in values:
            values[key] = theirs.pop(key)
    aliases = new_names(_names(theirs), _names(values))
    theirs = {key: value for key, value in theirs.items() if key not in ("term", "abbreviation", "plural")}
    theirs["aliases"] = aliases
    for key in _LISTS:
        if _can_be_joined(key, ours, theirs.get(key, ())):
            own = () if _says_none(key, ours.get(key, ())) else ours.get(key, ())
            values[key] = list(dict.fromkeys((*own, *theirs.pop(key))))
    if "fields" in theirs:
        values["fields"], theirs["fields"] = _join_fields(ours.get("fields", {}), theirs["fields"])
    if "translations" in theirs:
        values["translations"], theirs["translations"] = _join_languages(
            ours.get("translations", {}), theirs["translations"]
        )
    dropped = {key: value for key, value in theirs.items() if value not in ([], {}, values.get(key))}
    return Joined(values, dropped)


def _name(values: Mapping[str, Any]) -> str:
    return split_qualifier(values.get("term", ""))[0]


def _keys_to_take(ours: Mapping[str, Any], theirs: Mapping[str, Any]) -> list[str]:
    """The keys with one value that the kept entry may take from the other, if it lacks them."""
    keys = []
    if "term" not in ours or fold(_name(ours)) == fold(_name(theirs)):
        keys += ["term", "abbreviation", *OF_A_NAME]
    elif abbreviates(theirs.get("abbreviation", ""), _name(ours)):
        keys.append("abbreviation")
    if "definition" not in ours and "see" not in ours:
        keys += _OF_A_DEFINITION
    return keys


def _can_be_joined(key: str, ours: Mapping[str, Any], items: list[str]) -> bool:
    if key == "scope" and key not in ours:  # it applies everywhere already
        return False
    return bool(items) and not _says_none(key, items)


def _says_none(key: str, items: list[str]) -> bool:
    return key in ("needs", "chapters") and is_none(items)


def _join_fields(ours: Mapping[str, str], theirs: Mapping[str, str]) -> Joined:
    texts = {fold(label): text for label, text in ours.items()}
    taken = {label: text for label, text in theirs.items() if fold(label) not in texts}
    dropped = {label: text for label, text in theirs.items() if texts.get(fold(label), text) != text}
    return Joined({**ours, **taken}, dropped)


def _join_languages(ours: Mapping[str, Values], theirs: Mapping[str, Values]) -> Joined:
    codes = {language_tag(code): code for code in ours}
    values = dict(ours)
    dropped = {}
    for their_code, translation in theirs.items():
        code = codes.get(language_tag(their_code), their_code)
        joined = _join(ours[code], dict(translation)) if code in ours else Joined(translation, {})
        values[code] = joined.values
        if joined.dropped:
            dropped[code] = joined.dropped
    return Joined(values, dropped)
