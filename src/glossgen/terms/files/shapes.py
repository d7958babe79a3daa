"""The shapes that a file may have, and the terms, categories and concepts in it."""

from collections.abc import Iterator
from typing import Any

from glossgen.findings import Finding, fails
from glossgen.terms.files.records import RecordReader
from glossgen.terms.files.yaml_tree import Items, Node, Pairs, Scalar, items_of, parse_yaml, value_of
from glossgen.terms.model import Category, Concept, Status, Term, keys_of
from glossgen.text.names import is_id, slug
from glossgen.text.paths import stem_of
from glossgen.text.source import Source, Span

_SHARED_KEYS = {"category": keys_of(Term)["category"]}


def read_terms(source: Source, findings: list[Finding]) -> Iterator[Term]:
    """Read the terms of a file.

    Each document is one term, a list of terms, or a mapping with `terms:` and a `category:` that they share.
    """
    documents = _documents(source)
    for document in documents:
        listed = value_of(document, "terms")
        shared: tuple[str, ...] = ()
        stem = ""
        if isinstance(document, Pairs) and listed:
            others = Pairs(document.span, [pair for pair in document.pairs if pair[1] is not listed])
            shared = RecordReader(document, Term, findings).read(others, _SHARED_KEYS).get("category", ())
        elif isinstance(document, Pairs) and len(documents) == 1:
            stem = stem_of(source.name)
        for node in _mappings(listed or document, "term", findings):
            if term := _term(node, stem, shared, findings):
                yield term


def _term(node: Pairs, stem: str, shared: tuple[str, ...], findings: list[Finding]) -> Term | None:
    reader = RecordReader(node, Term, findings)
    earlier = len(findings)
    values = reader.read(node, keys_of(Term))
    # A misspelt or malformed key has its own finding; saying that it is also missing adds nothing.
    if not fails(findings[earlier:]):
        findings += _missing_keys(values, reader.spans)
    if "term" not in values:
        return None

    def checked(anchor: str, path: str) -> str:
        """The anchor if it is a valid id, or else its slug, with a finding.

        A preview goes on after an error, and ids are printed in places that take no escaping.
        """
        if is_id(anchor):
            return anchor
        message = f"An id holds only letters, digits and - _ . : + ~, so '{anchor}' is none. Try '{slug(anchor)}'."
        findings.append(reader.spans[path].place.finding("bad-value", message))
        return slug(anchor)

    if "id" in values:
        values["id"] = checked(values["id"], "id")
    else:
        values["id"] = stem if is_id(stem) else slug(stem or values["term"])
    former_ids = enumerate(values.get("former_ids", ()))
    values["former_ids"] = tuple(checked(old, f"former_ids.{index}") for index, old in former_ids)
    values["category"] = tuple(dict.fromkeys((*shared, *values.get("category", ()))))
    return Term(spans=reader.spans, **values)


def _missing_keys(values: dict[str, Any], spans: dict[str, Span]) -> Iterator[Finding]:
    if "term" not in values:
        yield spans[""].place.finding("missing-key", "This entry has no name. Add 'term: <name>'.")
    elif values.keys().isdisjoint(("definition", "see", "abbreviation")) and values.get("status") != Status.DRAFT:
        advice = "Add 'definition', point elsewhere with 'see', or set 'status: draft'."
        yield spans["term"].place.finding("missing-key", f"'{values['term']}' has no definition. {advice}")


def read_categories(source: Source, findings: list[Finding]) -> Iterator[Category]:
    """The rows of `_categories.yml`."""
    for values in _rows(source, Category, "categories", findings):
        yield Category(**values)


def read_concepts(source: Source, findings: list[Finding]) -> Iterator[Concept]:
    """The rows of `_concepts.yml`."""
    for values in _rows(source, Concept, "concepts", findings):
        concept = Concept(**values)
        if not concept.chapters:
            message = f"'{concept.concept}' points nowhere. Add 'chapters: [page.md#section]'."
            findings.append(concept.span("concept").place.finding("missing-key", message))
        yield concept


def _rows(
    source: Source, record: type[Category | Concept], plural: str, findings: list[Finding]
) -> Iterator[dict[str, Any]]:
    keys = keys_of(record)
    main_key, second_key, *_ = keys
    for document in _documents(source):
        rows = _as_rows(value_of(document, plural) or document, main_key, second_key)
        for node in _mappings(rows, main_key, findings):
            reader = RecordReader(node, record, findings)
            values = reader.read(node, keys)
            if main_key in values:
                yield values | {"spans": reader.spans}
            else:
                findings.append(node.span.place.finding("missing-key", f"This row needs '{main_key}: <name>'."))


def _as_rows(node: Node, main_key: str, second_key: str) -> Items:
    """Accept bare names, `name:` for the main key, and a mapping from each name to its other keys or its second."""
    key = Scalar(node.span, main_key, "'")
    if not isinstance(node, Pairs) or value_of(node, main_key) or value_of(node, "name"):
        return Items(node.span, [_as_row(row, key) for row in items_of(node)])
    rows: list[Node] = []
    for name, rest in node.pairs:
        if not isinstance(rest, Pairs):
            rest = Pairs(rest.span, [(Scalar(rest.span, second_key, "'"), rest)])
        rows.append(Pairs(name.span, [(key, name), *rest.pairs]))
    return Items(node.span, rows)


def _as_row(row: Node, main_key: Scalar) -> Node:
    if isinstance(row, Scalar) and row.text:
        return Pairs(row.span, [(main_key, row)])
    if isinstance(row, Pairs):
        name = value_of(row, "name")
        return Pairs(row.span, [(main_key if value is name else key, value) for key, value in row.pairs])
    return row


def _documents(source: Source) -> list[Node]:
    return [document for document in parse_yaml(source) if not _is_empty(document)]


def _is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text


def _mappings(node: Node, main_key: str, findings: list[Finding]) -> Iterator[Pairs]:
    for item in items_of(node):
        if isinstance(item, Pairs):
            yield item
        elif not _is_empty(item):
            message = f"Expected keys such as '{main_key}: <name>' here, each with a space after its colon."
            findings.append(item.span.place.finding("bad-value", message))
