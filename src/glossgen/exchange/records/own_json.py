"""Our own JSON export, or a published `glossary.json`."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from glossgen.exchange.extraction import Draft, Extraction, Passage, record_from
from glossgen.exchange.records.cells import FLAGS
from glossgen.exchange.records.tree import cell_of, leaves, members
from glossgen.findings import Place
from glossgen.rendering.glossary_json import FORMAT
from glossgen.terms.files.yaml_tree import Items, Node, Pairs, Scalar, plain, value_of
from glossgen.terms.model import Category, Concept, Key, Kind, Record, Status, Term, keys_of, translated_keys_of

_LISTS = ("terms", "categories", "concepts")
_MADE_BY_A_BUILD = ("url", "used_in", "introduced")
_Record = TypeVar("_Record", bound=Record)


def is_our_export(data: Node) -> bool:
    """Whether a JSON document is one that we wrote."""
    mark = value_of(data, "format")
    is_marked = mark is not None and mark.span.raw == str(FORMAT)
    return is_marked and all(isinstance(value, Items) for key, value in members(data) if key.text in _LISTS)


def read_export(data: Node) -> Extraction:
    """Read our own JSON export, keeping the text as it is."""
    extraction = Extraction([], is_verbatim=True, exported_as="json")
    extraction.rewritten += ["true", "false", *Status]
    for place, term in _records(value_of(data, "terms"), Term, extraction):
        extraction.drafts.append(Draft(place, replace(term, id=""), term.id))
    extraction.categories += [row for _, row in _records(value_of(data, "categories"), Category, extraction)]
    extraction.concepts += [row for _, row in _records(value_of(data, "concepts"), Concept, extraction)]
    return extraction


def _records(rows: Node | None, kind: type[_Record], extraction: Extraction) -> Iterator[tuple[Place, _Record]]:
    main_key, *_ = keys_of(kind)
    for row in rows.items if isinstance(rows, Items) else ():
        place = row.span.place
        authored = Pairs(row.span, [(key, value) for key, value in members(row) if key.text not in _MADE_BY_A_BUILD])
        extraction.shown.append(Passage(place, " ".join(leaf.text for _, leaf in leaves(authored))))
        values = _values(authored, keys_of(kind), kind, extraction)
        if main_key in values:
            yield place, record_from(kind, values)
        else:
            extraction.note(place, f"Not imported, for want of a name: {cell_of(row)[:80]}")


def _values(row: Node, keys: Mapping[str, Key], kind: type[Record], extraction: Extraction) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for name, node in members(row):
        key = keys.get(name.text)
        if not (value := plain(node)):
            continue
        if key is None or not _fits(node, key.kind):
            extraction.note(name.span.place, f"Not imported: '{name.text}': {str(value)[:80]}")
        elif key.kind is Kind.TRANSLATIONS:
            keys_there = translated_keys_of(kind)
            values[name.text] = {code.text: _values(each, keys_there, kind, extraction) for code, each in members(node)}
        else:
            values[name.text] = FLAGS[value] if key.kind is Kind.FLAG else value
    return values


def _fits(node: Node, kind: Kind) -> bool:
    is_flat = all(isinstance(value, Scalar) for _, value in members(node))
    match kind:
        case Kind.LINES:
            return isinstance(node, Items) and is_flat
        case Kind.FIELDS:
            return isinstance(node, Pairs) and is_flat
        case Kind.TRANSLATIONS:
            return isinstance(node, Pairs)
        case Kind.FLAG:
            return node.span.raw in FLAGS
        case _:
            return isinstance(node, Scalar)
