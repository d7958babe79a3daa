"""JSON or YAML with keys of its own, which are read as a spreadsheet's column names are."""

import json
from collections.abc import Iterator
from typing import Any

from glossgen.exchange.importers.columns import ITEM_END, Row, key_of, read_rows
from glossgen.exchange.importers.harvest import Harvest
from glossgen.exchange.importers.origin import Origin
from glossgen.findings import GlossgenError, Place
from glossgen.termfiles.yaml_tree import parse_yaml, plain
from glossgen.text.abbreviations import split_humps
from glossgen.text.source import Source

_Record = dict[str, Any]
_DEEPEST = 4


def load_json(source: Source) -> Any:
    """Raises `GlossgenError`, with the place of the mistake."""
    try:
        return json.loads(source.text)
    except json.JSONDecodeError as error:
        raise GlossgenError(f"{source.name}:{error.lineno}:{error.colno}: This is not JSON: {error.msg}.") from None
    except RecursionError:
        raise GlossgenError(f"{source.name}: The JSON is nested too deeply.") from None


def load_yaml(source: Source) -> Any:
    """Every value is text. Several documents are one list."""
    documents = list(map(plain, parse_yaml(source)))
    return documents[0] if len(documents) == 1 else documents


def read_keyed(data: Any, origin: Origin) -> Harvest:
    """The records may be a list or a mapping by name, under a wrapping key, or in groups."""
    harvest = Harvest()
    records = [dict(_flattened(record)) for record in _records(data, origin)]
    own_keys = list(dict.fromkeys(key for record in records for key in record))
    header = [split_humps(name).replace("_", " ").lstrip("@").capitalize() for name in origin.mapped(own_keys)]
    if not {"term", "abbreviation"}.intersection(map(key_of, header)):
        if records:
            harvest.hint = (
                f"No key is the name. It has {', '.join(own_keys[:8])}; say which, as in --map {own_keys[0]}=term."
            )
        return harvest
    rows = []
    offset = 0
    for record in records:
        offset = max(origin.source.text.find(next(iter(record.values()), "")[:30], offset), offset)
        place = Place(origin.source.name, origin.source.place(offset).line)
        rows.append(Row(place, [record.get(key, "") for key in own_keys]))
    read_rows(header, rows, harvest)
    return harvest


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
    if nested := [record for item in items for record in _records(item, origin, depth + 1) if isinstance(item, list)]:
        return nested
    if isinstance(data, dict) and len(data) > 1 and all(isinstance(item, str) for item in items) and depth < 2:
        return [{"term": key, "definition": text} for key, text in data.items()]
    groups = [item for item in items if isinstance(item, dict)]
    if isinstance(data, list) and all(list(map(type, item.values())) == [str] for item in groups):
        return [{"term": key, "definition": text} for item in groups for key, text in item.items()]
    inner = [record for item in groups for record in _records(item, origin, depth + 1 + isinstance(data, list))]
    return inner or (groups if isinstance(data, list) else [])


def _named(key: str, record: _Record, origin: Origin) -> _Record:
    """The key of a mapping is the id if its record has a name, and else the name."""
    keys = set(map(key_of, origin.mapped(list(record))))
    return {"id" if "term" in keys else "term": key} | record


def _flattened(record: _Record, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in record.items():
        if isinstance(value, dict) and not prefix:
            yield from _flattened(value, f"{key} ")
        elif isinstance(value, list):
            yield prefix + key, "".join(_text(item) + ITEM_END for item in value)
        elif key not in ("@type", "@context"):
            yield prefix + key, _text(value)


def _text(value: Any) -> str:
    if isinstance(value, dict | list):
        return " ".join(map(_text, value.values() if isinstance(value, dict) else value))
    if isinstance(value, bool):
        return str(value).lower()
    return "" if value is None else str(value).strip()
