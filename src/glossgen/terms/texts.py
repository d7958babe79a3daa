"""The Markdown values of a record, in every language, whichever keys hold them."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from glossgen.terms.model import Category, Concept, Key, Kind, Record, Term, keys_of, values_of

_Record = TypeVar("_Record", bound=Record)
_MARKDOWN_KEYS: dict[type[Record], list[str]] = {
    record: [name for name, key in keys_of(record).items() if key.kind in (Kind.MARKDOWN, Kind.FIELDS)]
    for record in (Term, Category, Concept)
}


def markdown_texts(record: Record) -> Iterator[str]:
    """Each Markdown value."""
    names = _MARKDOWN_KEYS[type(record)]
    values = [getattr(record, name) for name in names]
    values += [translation.get(name) for translation in record.translations.values() for name in names]
    for value in filter(None, values):
        yield from [value] if isinstance(value, str) else value.values()


def holds_markdown(record: Record, path: str) -> bool:
    """Whether one of the record's `spans` is that of a Markdown value."""
    if path.startswith("translations."):
        path = path.split(".", 2)[-1]
    return path.partition(".")[0] in _MARKDOWN_KEYS[type(record)]


def with_markdown_changed(
    record: _Record, change: Callable[[str], str], change_translation: Callable[[str], str] | None = None
) -> _Record:
    """A copy with `change` made to each Markdown value. Translations may have a change of their own."""
    keys = keys_of(type(record))
    translations = {
        code: {**values, **_changed(values, keys, change_translation or change)}
        for code, values in record.translations.items()
    }
    return replace(record, translations=translations, **_changed(values_of(record), keys, change))


def _changed(values: Mapping[str, Any], keys: Mapping[str, Key], change: Callable[[str], str]) -> dict[str, Any]:
    changed: dict[str, Any] = {}
    for name, value in values.items():
        if value and keys[name].kind is Kind.MARKDOWN:
            changed[name] = change(value)
        elif value and keys[name].kind is Kind.FIELDS:
            changed[name] = {label: change(text) for label, text in value.items()}
    return changed
