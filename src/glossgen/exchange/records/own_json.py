"""Our own JSON export, or a published `glossary.json`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from glossgen.exchange.extraction import Draft, Extraction, record_from
from glossgen.findings import Place
from glossgen.rendering.glossary_json import FORMAT
from glossgen.terms.model import Category, Concept, Key, Kind, Record, Term, keys_of, translated_keys_of
from glossgen.text.source import Source

_LISTS = ("terms", "categories", "concepts")
_MADE_BY_A_BUILD = ("url", "used_in", "introduced")
_Record = TypeVar("_Record", bound=Record)


def read_export(data: dict[str, Any], source: Source) -> Extraction:
    """Read our own JSON export, keeping the text as it is."""
    extraction = Extraction([], is_verbatim=True, exported_as="json")
    last_line = source.text.count("\n") + 1
    reader = _RowReader(Place(source.name), extraction)
    for line, row in enumerate(data.get("terms", []), 2):  # an export has one term a line
        reader = _RowReader(Place(source.name, min(line, last_line)), extraction)
        if term := reader.record(row, Term):
            extraction.drafts.append(Draft(reader.place, replace(term, id=""), term.id))
    extraction.categories += filter(None, (reader.record(row, Category) for row in data.get("categories", [])))
    extraction.concepts += filter(None, (reader.record(row, Concept) for row in data.get("concepts", [])))
    return extraction


def is_our_export(data: Any) -> bool:
    """Whether a JSON document is one that we wrote."""
    is_marked = isinstance(data, dict) and data.get("format") == FORMAT
    return is_marked and all(isinstance(data.get(key, []), list) for key in _LISTS)


@dataclass(frozen=True)
class _RowReader:
    place: Place
    extraction: Extraction

    def record(self, row: object, kind: type[_Record]) -> _Record | None:
        keys = keys_of(kind)
        values = self._values(row, keys, kind)
        main_key, *_ = keys
        if main_key not in values:
            self.extraction.note(self.place, f"Not imported, for want of a name: {str(row)[:80]}")
            return None
        return record_from(kind, values)

    def _values(self, row: object, keys: Mapping[str, Key], kind: type[Record]) -> dict[str, Any]:
        if not isinstance(row, dict):
            return {}
        values = {}
        for name, value in row.items():
            key = keys.get(name)
            if name in _MADE_BY_A_BUILD or value in (None, "", [], {}):
                continue
            if key is None or not _fits(value, key.kind):
                self.extraction.note(self.place, f"Not imported: '{name}': {str(value)[:80]}")
            elif key.kind is Kind.TRANSLATIONS:
                values[name] = {
                    code: self._values(texts, translated_keys_of(kind), kind) for code, texts in value.items()
                }
            else:
                values[name] = value
        return values


def _fits(value: object, kind: Kind) -> bool:
    match kind:
        case Kind.LINES:
            return isinstance(value, list) and all(isinstance(item, str) for item in value)
        case Kind.FIELDS:
            return isinstance(value, dict) and all(isinstance(item, str) for item in value.values())
        case Kind.TRANSLATIONS:
            return isinstance(value, dict)
        case Kind.FLAG:
            return isinstance(value, bool)
        case _:
            return isinstance(value, str)
