"""JSON or YAML with keys of its own, which are read as a spreadsheet's column names are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.origin import Origin
from glossgen.exchange.prose.cleaning import LETTERS
from glossgen.exchange.records.cells import ITEM_END
from glossgen.exchange.records.columns import Columns, Layout, Row, key_of
from glossgen.exchange.records.tree import cell_of, is_null, keep_what_yaml_drops, members, passages
from glossgen.findings import GlossgenError, Place
from glossgen.terms.files.yaml_tree import Items, Node, Pairs, Scalar, items_of

_DEEPEST = 4


class _Record(NamedTuple):
    place: Place
    cells: dict[str, str]


def read_keyed(data: Node, origin: Origin) -> Extraction:
    """Read entries from parsed JSON or YAML.

    The records may be a list or a mapping by name, under a wrapping key, or in groups.
    """
    records = _records(data, origin)
    extraction = Extraction([each for each in passages(data) if not LETTERS.fullmatch(each.text)])
    header = list(dict.fromkeys(name for record in records for name in record.cells))
    rows = [Row(record.place, [record.cells.get(name, "") for name in header]) for record in records]
    Columns(header, rows, origin.columns, Layout.RECORDS).read(rows, extraction)
    keep_what_yaml_drops(data, extraction.drafts, extraction)
    return extraction


def _records(node: Node, origin: Origin, depth: int = 0) -> list[_Record]:
    if depth > _DEEPEST:
        return []
    is_list = isinstance(node, Items)
    inside = _without_repeats(node)
    mappings = [(key, item) for key, item in inside if isinstance(item, Pairs)]
    are_named = any(name.text.lower() == "term" for _, item in mappings for name, _ in members(item))
    are_defined = any(_is_an_entry(item, origin) for _, item in mappings)
    are_records = are_named or are_defined or _are_alike([item for _, item in mappings])
    keys = {key.text for key, _ in mappings if key.text}
    own = [_record(key, item, origin, keys) for key, item in mappings]
    # A file's header can look like one entry, beside the list of them.
    if most := max(_records_of_groups(node, Items, origin, depth + 1), own if are_records else [], key=len):
        return most
    if not is_list and len(inside) > 1 and all(isinstance(item, Scalar) for _, item in inside) and depth < 2:
        return _definitions_by_name(node)
    if is_list and all([type(value) for _, value in members(item)] == [Scalar] for _, item in mappings):
        return [record for _, item in mappings for record in _definitions_by_name(item)]
    return _records_of_groups(node, Pairs, origin, depth + 1 + is_list) or (own if is_list else [])


def _are_alike(mappings: Sequence[Pairs]) -> bool:
    """Whether several flat mappings share a key, as records do and groups of names do not."""
    values = [item for mapping in mappings for _, value in members(mapping) for item in items_of(value)]
    keys = [{key.text for key, _ in members(mapping)} for mapping in mappings]
    return len(keys) > 1 and bool(set.intersection(*keys)) and all(isinstance(value, Scalar) for value in values)


def _without_repeats(node: Node) -> list[tuple[Scalar, Node]]:
    """A node's members. Two values under one key are refused, since other programs see only the last."""
    seen: dict[str, str] = {}
    for key, value in members(node) if isinstance(node, Pairs) else ():
        if key.text in seen and seen[key.text] != cell_of(value):
            place = key.span.place
            raise GlossgenError(f"{place}: One object has the key '{key.text}' twice. Rename or remove one.")
        seen[key.text] = cell_of(value)
    return members(node)


def _is_an_entry(node: Node, origin: Origin) -> bool:
    names = [key.text for key, value in members(node) if isinstance(value, Scalar)]
    lists = [value.items for _, value in members(node) if isinstance(value, Items)]
    holds_entries = any(_is_an_entry(item, origin) for items in lists for item in items)
    return not holds_entries and not {"definition", "expansion"}.isdisjoint(map(key_of, origin.mapped(names)))


def _definitions_by_name(node: Node) -> list[_Record]:
    return [_Record(key.span.place, {"term": key.text, "definition": cell_of(text)}) for key, text in members(node)]


def _records_of_groups(node: Node, kind: type[Node], origin: Origin, depth: int) -> list[_Record]:
    """The records nested in a node's lists or mappings.

    Where several keys have entries under them, each that is no letter of an index is a category.
    """
    groups = [(key.text, _records(item, origin, depth)) for key, item in members(node) if isinstance(item, kind)]
    are_several = sum(bool(records) for _, records in groups) > 1
    for name, records in groups:
        for record in records if are_several and name and not LETTERS.fullmatch(name) else ():
            has_its_own = "category" in map(key_of, record.cells)
            record.cells["group" if has_its_own else "category"] = name
    return [record for _, records in groups for record in records]


def _record(key: Scalar, mapping: Pairs, origin: Origin, keys: set[str]) -> _Record:
    """A mapping as a record. The key that it is under is its id if it has a name, and else its name."""
    cells = dict(_cells(mapping, origin))
    names = cells.get("term", "").strip(ITEM_END).split(ITEM_END)
    if keys.issuperset(names) and key.text not in names and not _is_an_entry(mapping, origin):
        cells["see_also" if names[1:] else "see"] = cells.pop("term")  # as in `AP: {term: Acquisition plan}`
    if key.text:
        has_a_name = "term" in map(key_of, origin.mapped(list(cells)))
        cells = {"id" if has_a_name else "term": key.text} | cells
    return _Record(key.span.place, cells)


def _cells(mapping: Pairs, origin: Origin, prefix: str = "") -> Iterator[tuple[str, str]]:
    for key, value in _without_repeats(mapping):
        if isinstance(value, Pairs) and not prefix:
            yield from _cells(value, origin, f"{key.text} ")
        elif not is_null(value, *origin.mapped([key.text])):
            yield prefix + key.text, cell_of(value)
