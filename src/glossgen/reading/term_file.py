"""The shapes that a file may have, and the terms, categories and concepts in it."""

from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any

from glossgen.findings import Finding
from glossgen.model import Category, Concept, Kind, Term, keys_of
from glossgen.names import is_id, slug
from glossgen.reading.records import RecordReader, key_name
from glossgen.reading.yaml_tree import Items, Node, Pairs, Scalar, parse_yaml
from glossgen.source import Source


def read_terms(source: Source, findings: list[Finding]) -> Iterator[Term]:
    documents = _documents(source)
    for document in documents:
        listed = value_of(document, "terms")
        shared: dict[str, Any] = {}
        if isinstance(document, Pairs) and listed:
            others = Pairs(document.span, [pair for pair in document.pairs if pair[1] is not listed])
            shared = RecordReader(document, Term, findings).read(others, {"category": Kind.LINES})
        alone = len(documents) == 1 and isinstance(document, Pairs) and not listed
        stem = PurePosixPath(source.name).stem if alone else ""
        for node in _mappings(listed or document, "term", findings):
            if term := _term(node, stem, shared.get("category", ()), findings):
                yield term


def _term(node: Pairs, stem: str, shared: tuple[str, ...], findings: list[Finding]) -> Term | None:
    reader = RecordReader(node, Term, findings)
    earlier = len(findings)
    values = reader.read(node, keys_of(Term))
    # A misspelt or malformed key has its own finding; saying that it is also missing adds nothing.
    explained = any(finding.severity == "error" for finding in findings[earlier:])
    if "term" not in values:
        if not explained:
            findings.append(node.span.place.finding("missing-key", "This entry has no name. Add 'term: <name>'."))
        return None
    name = values["term"]
    if not (explained or values.keys() & {"definition", "see", "abbreviation"} or values.get("status") == "draft"):
        message = f"'{name}' has no definition. Add 'definition', point elsewhere with 'see', or set 'status: draft'."
        findings.append(reader.spans["term"].place.finding("missing-key", message))
    values["category"] = tuple(dict.fromkeys((*shared, *values.get("category", ()))))
    values.setdefault("id", stem if is_id(stem) else slug(stem or name))
    anchors = {"id": values["id"]} | {f"former_ids.{i}": old for i, old in enumerate(values.get("former_ids", ()))}
    for path, anchor in anchors.items():
        if not is_id(anchor):
            message = f"An id holds only letters, digits and - _ . : + ~, so '{anchor}' is none. Try '{slug(anchor)}'."
            findings.append(reader.spans.get(path, node.span).place.finding("bad-value", message))
    # A preview goes on after an error, and ids are printed in places that take no escaping.
    values["id"] = values["id"] if is_id(values["id"]) else slug(values["id"])
    values["former_ids"] = tuple(old if is_id(old) else slug(old) for old in values.get("former_ids", ()))
    return Term(spans=reader.spans, **values)


def read_categories(source: Source, findings: list[Finding]) -> Iterator[Category]:
    for reader, values in _rows(source, Category, "categories", findings):
        yield Category(spans=reader.spans, **values)


def read_concepts(source: Source, findings: list[Finding]) -> Iterator[Concept]:
    for reader, values in _rows(source, Concept, "concepts", findings):
        if "chapters" not in values:
            message = f"'{values['concept']}' points nowhere. Add 'chapters: [page.md#section]'."
            findings.append(reader.spans["concept"].place.finding("missing-key", message))
        yield Concept(spans=reader.spans, **values)


def _rows(
    source: Source, record: type[Category | Concept], plural: str, findings: list[Finding]
) -> Iterator[tuple[RecordReader, dict[str, Any]]]:
    keys = keys_of(record)
    main_key = next(iter(keys))
    for document in _documents(source):
        for node in _mappings(_as_rows(value_of(document, plural) or document, main_key), main_key, findings):
            reader = RecordReader(node, record, findings)
            values = reader.read(node, keys)
            if main_key in values:
                yield reader, values
            else:
                findings.append(node.span.place.finding("missing-key", f"This row needs '{main_key}: <name>'."))


def _as_rows(node: Node, main_key: str) -> Node:
    """Accept bare names, `name:` for the main key, and a mapping from each name to its other keys."""
    key = Scalar(node.span, main_key, "'")
    if isinstance(node, Pairs) and not (value_of(node, main_key) or value_of(node, "name")):
        short = "chapters" if main_key == "concept" else "description"
        rest = [v.pairs if isinstance(v, Pairs) else [(Scalar(v.span, short, "'"), v)] for _, v in node.pairs]
        return Items(node.span, [Pairs(k.span, [(key, k), *r]) for (k, _), r in zip(node.pairs, rest, strict=True)])
    rows: list[Node] = []
    for row in node.items if isinstance(node, Items) else [node]:
        if isinstance(row, Pairs):
            name = value_of(row, "name")
            row = Pairs(row.span, [(key if value is name else k, value) for k, value in row.pairs])
        rows.append(Pairs(row.span, [(key, row)]) if isinstance(row, Scalar) and row.text else row)
    return Items(node.span, rows)


def _documents(source: Source) -> list[Node]:
    return [document for document in parse_yaml(source) if not _is_empty(document)]


def _is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


def value_of(node: Node, name: str) -> Node | None:
    pairs = node.pairs if isinstance(node, Pairs) else []
    return next((value for key, value in pairs if isinstance(key, Scalar) and key_name(key.text) == name), None)


def _mappings(node: Node, main_key: str, findings: list[Finding]) -> Iterator[Pairs]:
    for item in node.items if isinstance(node, Items) else [node]:
        if isinstance(item, Pairs):
            yield item
        elif not _is_empty(item):
            message = f"Expected keys such as '{main_key}: <name>' here, each with a space after its colon."
            findings.append(item.span.place.finding("bad-value", message))
