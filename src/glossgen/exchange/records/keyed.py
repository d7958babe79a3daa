"""JSON or YAML with keys of its own, which are read as a spreadsheet's column names are."""

import json
from collections import Counter
from collections.abc import Iterator
from functools import partial
from typing import Any

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages.cleaning import LETTERS
from glossgen.exchange.records.columns import ITEM_END, Row, key_of, read_rows
from glossgen.exchange.tally import Tally
from glossgen.findings import GlossgenError, Place
from glossgen.terms.files.yaml_tree import parse_yaml, plain
from glossgen.text.abbreviations import split_humps
from glossgen.text.source import Source

_Record = dict[str, Any]
_DEEPEST = 4
_LINKED_DATA_KEYS = ("@type", "@context")


def load_json(source: Source) -> Any:
    """Parse a JSON source. Raises `GlossgenError`, with the place of the mistake."""
    try:
        return json.loads(source.text, object_pairs_hook=partial(_without_repeats, source))
    except json.JSONDecodeError as error:
        raise GlossgenError(f"{source.name}:{error.lineno}:{error.colno}: This is not JSON: {error.msg}.") from None
    except RecursionError:
        raise GlossgenError(f"{source.name}: The JSON is nested too deeply.") from None


def _without_repeats(source: Source, pairs: list[tuple[str, Any]]) -> _Record:
    """Build a JSON object, and refuse two values under one key, of which `json` would keep only the last."""
    values: _Record = {}
    for key, value in pairs:
        if values.setdefault(key, value) != value:
            raise GlossgenError(f"{source.name}: One object has the key '{key}' twice. Rename or remove one.")
    return values


def load_yaml(source: Source) -> Any:
    """Parse a YAML source, with every value as text. Several documents are one list."""
    documents = list(map(plain, parse_yaml(source)))
    return documents[0] if len(documents) == 1 else documents


def read_keyed(data: Any, origin: Origin) -> Extraction:
    """Read entries from parsed JSON or YAML.

    The records may be a list or a mapping by name, under a wrapping key, or in groups.
    """
    extraction = Extraction([])
    found = _records(data, origin)
    records = [dict(_flattened(record)) for record in found]
    own_keys = list(dict.fromkeys(key for record in records for key in record))
    header = [split_humps(name).replace("_", " ").lstrip("@").capitalize() for name in origin.mapped(own_keys)]
    if not {"term", "abbreviation"}.intersection(map(key_of, header)):
        if records:
            extraction.hint = (
                f"No key is the name. It has {', '.join(own_keys[:8])}; say which, as in --map {own_keys[0]}=term."
            )
        return extraction
    rows = []
    offset = 0
    for record in records:
        offset = max(origin.source.text.find(next(iter(record.values()), "")[:30], offset), offset)
        place = Place(origin.source.name, origin.source.place(offset).line)
        rows.append(Row(place, [record.get(key, "") for key in own_keys]))
    read_rows(header, rows, extraction, mapped=origin.columns.values())
    _note_values_outside(found, data, origin.source, extraction)
    return extraction


def _note_values_outside(records: list[_Record], data: Any, source: Source, extraction: Extraction) -> None:
    outside = Tally()
    for text in Counter(_leaves(data)) - Counter(_leaves(records)):
        if text and not LETTERS.fullmatch(text):
            place = source.place(max(source.text.find(text[:30]), 0))
            outside.add(place, "Not imported, as it is in no entry", text)
    extraction.notes += outside.notes()


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        value = [item for key, item in value.items() if key not in _LINKED_DATA_KEYS]
    if isinstance(value, list):
        for item in value:
            yield from _leaves(item)
    else:
        yield _text(value)


def _is_an_entry(value: Any, origin: Origin) -> bool:
    if not isinstance(value, dict):
        return False
    texts = [key for key, item in value.items() if isinstance(item, str)]
    keys = {key_of(split_humps(name)) for name in origin.mapped(texts)}
    holds_entries = any(
        isinstance(item, list) and any(_is_an_entry(each, origin) for each in item) for item in value.values()
    )
    return not keys.isdisjoint(("definition", "expansion")) and not holds_entries


def _records(data: Any, origin: Origin, depth: int = 0) -> list[_Record]:
    if depth > _DEEPEST or not isinstance(data, list | dict):
        return []
    items = data if isinstance(data, list) else list(data.values())
    if any(_is_an_entry(item, origin) for item in items):
        if isinstance(data, list):
            return [item for item in data if isinstance(item, dict)]
        return [_named(key, item, origin) for key, item in data.items() if isinstance(item, dict)]
    if nested := _records_of_groups(data, list, origin, depth + 1):
        return nested
    if isinstance(data, dict) and len(data) > 1 and all(isinstance(item, str) for item in items) and depth < 2:
        return [{"term": key, "definition": text} for key, text in data.items()]
    groups = [item for item in items if isinstance(item, dict)]
    if isinstance(data, list) and all(list(map(type, item.values())) == [str] for item in groups):
        return [{"term": key, "definition": text} for item in groups for key, text in item.items()]
    inner = _records_of_groups(data, dict, origin, depth + 1 + isinstance(data, list))
    return inner or (groups if isinstance(data, list) else [])


def _records_of_groups(data: list[Any] | _Record, kind: type, origin: Origin, depth: int) -> list[_Record]:
    """The records nested in the data's lists or mappings.

    Where several keys have entries under them, each that is no letter of an index is a category.
    """
    pairs = data.items() if isinstance(data, dict) else [("", item) for item in data]
    groups = [(key, _records(item, origin, depth)) for key, item in pairs if isinstance(item, kind)]
    are_several = sum(bool(records) for _, records in groups) > 1
    return [
        _in_category(key, record) if are_several and key and not LETTERS.fullmatch(key) else record
        for key, records in groups
        for record in records
    ]


def _in_category(category: str, record: _Record) -> _Record:
    has_its_own = "category" in map(key_of, record)
    return record | {"group" if has_its_own else "category": category}


def _named(key: str, record: _Record, origin: Origin) -> _Record:
    """Add a mapping's key to its record: as the id if the record has a name, and else as the name."""
    keys = set(map(key_of, origin.mapped(list(record))))
    return {"id" if "term" in keys else "term": key} | record


def _flattened(record: _Record, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict) and not prefix:
            yield from _flattened(value, f"{key} ")
        elif isinstance(value, list):
            yield prefix + key, "".join(_text(item) + ITEM_END for item in value)
        elif key not in _LINKED_DATA_KEYS:
            yield prefix + key, _text(value)


def _text(value: Any) -> str:
    if isinstance(value, dict | list):
        return " ".join(map(_text, value.values() if isinstance(value, dict) else value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value).strip()
