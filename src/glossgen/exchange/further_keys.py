"""The keys that a format has no place of its own for. They go out and come back as labelled texts."""

from collections.abc import Collection
from typing import Any

from glossgen.terms.model import Key, Kind, Reach, Term, keys_of


def further_keys(reach: Reach, placed: Collection[str]) -> dict[str, Key]:
    """The keys that an export of this reach must have, less those that it has `placed` in its own way."""
    return {name: key for name, key in keys_of(Term).items() if key.reach >= reach and name not in placed}


def label_of(name: str) -> str:
    """A key's name as a label."""
    return name.replace("_", " ").capitalize()


def texts_of(key: Key, value: Any) -> list[str]:
    """A value as one text, or one for each item. A value that is not stated has none."""
    if value is None or value == key.default:
        return []
    if key.kind is Kind.LINES:
        return list(value)
    return [str(value).lower() if key.kind is Kind.FLAG else value]


def add_text(values: dict[str, Any], name: str, text: str) -> None:
    """Put one of the `texts_of` a value back under its key."""
    kind = keys_of(Term)[name].kind
    if kind is Kind.LINES:
        values[name] = list(dict.fromkeys([*values.get(name, ()), text]))
    else:
        values[name] = text == "true" if kind is Kind.FLAG else text
