"""Our own JSON export, or a published `glossary.json`."""

import json
from collections.abc import Mapping
from typing import Any

from glossgen.findings import GlossgenError, Place
from glossgen.importing.harvest import Entry, Harvest
from glossgen.model import Category, Concept, Kind, Record, Term, keys_of, translated_keys_of
from glossgen.rendering.glossary_json import FORMAT
from glossgen.source import Source

_DEFAULTS = {"autolink": True, "status": "published"}


def read_json(source: Source, harvest: Harvest) -> None:
    try:
        data = json.loads(source.text)
    except json.JSONDecodeError as error:
        raise GlossgenError(f"{source.name}:{error.lineno}:{error.colno}: This is not JSON: {error.msg}.") from None
    except RecursionError:
        raise GlossgenError(f"{source.name}: The JSON is nested too deeply.") from None
    lists = [data.get(key, []) for key in ("terms", "categories", "concepts")] if isinstance(data, dict) else [None]
    if not all(isinstance(each, list) for each in lists) or data.get("format") != FORMAT:
        raise GlossgenError(f'{source.name} is not a glossgen export, which starts {{"format": {FORMAT}, "terms": [')
    harvest.verbatim = True
    place = Place(source.name)
    for number, row in enumerate(data.get("terms", []), 2):
        place = Place(source.name, min(number, source.text.count("\n") + 1))  # an export has one term a line
        if values := _record(row, Term, place, harvest):
            harvest.entries.append(Entry(place, values, values.pop("id", "")))
    harvest.categories += filter(None, (_record(row, Category, place, harvest) for row in data.get("categories", [])))
    harvest.concepts += filter(None, (_record(row, Concept, place, harvest) for row in data.get("concepts", [])))


def _record(row: Any, record: type[Record], place: Place, harvest: Harvest) -> dict[str, Any]:
    values = _values(row, keys_of(record), record, place, harvest)
    if record.__name__.lower() not in values:
        harvest.note(place, f"Not imported, for want of a name: {str(row)[:80]}")
        return {}
    return values


def _values(row: Any, keys: Mapping[str, Kind], record: type[Record], place: Place, harvest: Harvest) -> dict[str, Any]:
    values = {}
    for key, value in row.items() if isinstance(row, dict) else ():
        if key in ("url", "used_in") or value in (None, "", [], {}) or _DEFAULTS.get(key) == value:
            continue
        if keys.get(key) is Kind.TRANSLATIONS and isinstance(value, dict):
            inner = translated_keys_of(record)
            values[key] = {code: _values(texts, inner, record, place, harvest) for code, texts in value.items()}
        elif key in keys and _fits(value, keys[key]):
            values[key] = value
        else:
            harvest.note(place, f"Not imported: '{key}': {str(value)[:80]}")
    return values


def _fits(value: object, kind: Kind) -> bool:
    if kind is Kind.LINES:
        return isinstance(value, list) and all(isinstance(item, str) for item in value)
    if kind is Kind.FIELDS:
        return isinstance(value, dict) and all(isinstance(item, str) for item in value.values())
    return kind is not Kind.TRANSLATIONS and isinstance(value, bool if kind is Kind.FLAG else str)
