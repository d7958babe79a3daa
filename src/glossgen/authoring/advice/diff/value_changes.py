"""How two versions of a record differ as written, in every language."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from glossgen.authoring.advice.diff.pairing import Pairing
from glossgen.markup.references import REFERENCE, split_reference
from glossgen.terms.model import Record, stated_values
from glossgen.terms.relations import RELATIONS
from glossgen.text.names import one_line

Value = str | tuple[str, ...]
"""A text on one line, or a list. Either is empty if the key is not stated."""

_ANCHOR = re.compile(r"#([\w.:+~-]+)")
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n")
# A translation of these says what the original says. Aliases and the like are each language's own.
_SAME_IN_EVERY_LANGUAGE = ("term", "definition", "summary", "fields")


class ValueChange(NamedTuple):
    """One key whose value differs."""

    language: str
    """The code of a translation, or empty for the record's own value."""
    key: str
    """Such as `definition` or `fields.Analogy`."""
    old: Value
    new: Value


def value_changes(old: Record | None, new: Record, pairing: Pairing) -> list[ValueChange]:
    """The values that differ, other than ids. A new layout is no change, nor is a new way to name the same term."""
    before, after = _values(old) if old else {}, _values(new)
    changes = []
    for language, key in after | before:
        was, now = before.get((language, key), ""), after.get((language, key), "")
        if was == now:
            continue
        if key in RELATIONS and _name_the_same_terms(was, now, pairing):
            continue
        if isinstance(was, str) and isinstance(now, str):
            was = _following_the_terms(was, now, pairing)
        if was != now:
            changes.append(ValueChange(language, key, was, now))
    return changes


def all_values(record: Record) -> list[ValueChange]:
    """Each value of a record that readers have not seen before."""
    return [ValueChange(language, key, "", value) for (language, key), value in _values(record).items()]


def translations_left_behind(record: Record, changes: Sequence[ValueChange]) -> dict[str, list[str]]:
    """For each text that was changed, the languages whose translation of it was not."""
    changed = {(change.language, change.key) for change in changes}
    originals = {change.key for change in changes if change.old and not change.language}
    languages = defaultdict(list)
    for language, key in sorted(_values(record).keys() - changed):
        if language and key in originals and key.partition(".")[0] in _SAME_IN_EVERY_LANGUAGE:
            languages[key].append(language)
    return dict(languages)


def _values(record: Record) -> dict[tuple[str, str], Value]:
    stated = stated_values(record)
    own = {key: value for key, value in stated.items() if key not in ("id", "former_ids", "translations")}
    by_language = {"": own, **record.translations}
    return {(language, key): value for language, values in by_language.items() for key, value in _flattened(values)}


def _flattened(values: Mapping[str, Any], prefix: str = "") -> Iterator[tuple[str, Value]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _flattened(value, f"{key}.")
        elif isinstance(value, list | tuple):
            yield key, tuple(value) or ""
        elif isinstance(value, str):
            yield prefix + key, one_line(_PARAGRAPH_BREAK.sub(" ¶ ", value.strip()))
        else:
            yield key, str(value).lower()


def _name_the_same_terms(old: Value, new: Value, pairing: Pairing) -> bool:
    before = [_id_now(name, pairing) or name for name in _as_list(old)]
    after = [term.id if (term := pairing.new.find(name)) else name for name in _as_list(new)]
    return list(dict.fromkeys(before)) == list(dict.fromkeys(after))


def _as_list(value: Value) -> tuple[str, ...]:
    return (value,) if isinstance(value, str) else value


def _id_now(old_name: str, pairing: Pairing) -> str:
    term = pairing.old.find(old_name)
    return pairing.current_id(term) if term else ""


def _following_the_terms(old: str, new: str, pairing: Pairing) -> str:
    """The old text, with its anchors and references as the new text writes them wherever they mean the same."""

    def is_same_term(was: str, now: str) -> bool:
        term = pairing.new.find(now)
        return term is not None and term.id == _id_now(was, pairing)

    def is_same_reference(was: str, now: str) -> bool:
        (old_target, old_label), (new_target, new_label) = split_reference(was), split_reference(now)
        old_name = pairing.old.shown_as_names.get(old_target)
        new_name = pairing.new.shown_as_names.get(new_target)
        old_words = {old_label} if old_label else {old_name or old_target, old_target}
        keeps_words = (new_label or new_name or new_target) in old_words
        follows_the_name = bool(old_name and new_name) and not (old_label or new_label)
        return is_same_term(old_target, new_target) and (keeps_words or follows_the_name)

    old = _with_equals_replaced(_ANCHOR, old, new, is_same_term)
    return _with_equals_replaced(REFERENCE, old, new, is_same_reference)


def _with_equals_replaced(pattern: re.Pattern[str], old: str, new: str, is_same: Callable[[str, str], bool]) -> str:
    """The old text with each match replaced by the new text's match of the same number, if that means the same."""
    counterparts = pattern.finditer(new)

    def replacement(was: re.Match[str]) -> str:
        now = next(counterparts, None)
        return now[0] if now and is_same(was[1], now[1]) else was[0]

    return pattern.sub(replacement, old)
