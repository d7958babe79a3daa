"""Our own JSON export, or a published `glossary.json`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TypeVar

from glossgen.exchange.extraction import Draft, Extraction, Passage
from glossgen.exchange.records.tree import cell_of, leaves, members
from glossgen.findings import Finding, GlossgenError, Place
from glossgen.rendering.glossary_json import FORMAT
from glossgen.terms.files.records import RecordReader
from glossgen.terms.files.yaml_tree import Items, Node, Pairs, value_of
from glossgen.terms.model import Category, Concept, Record, Status, Term, keys_of

_LISTS = ("terms", "categories", "concepts")
_MADE_BY_A_BUILD = ("url", "used_in", "introduced", "read_first")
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
    """Each row as a term file's would be read. A key that we lack is reported, and a bad value is an error."""
    main_key, *_ = keys_of(kind)
    for row in rows.items if isinstance(rows, Items) else ():
        place = row.span.place
        authored = Pairs(row.span, [(key, value) for key, value in members(row) if key.text not in _MADE_BY_A_BUILD])
        extraction.shown.append(Passage(place, " ".join(leaf.text for _, leaf in leaves(authored))))
        findings: list[Finding] = []
        values = RecordReader(row, kind, findings).read(authored, keys_of(kind))
        for finding in findings:
            if finding.code in ("bad-value", "duplicate-key", "limit"):
                raise GlossgenError(f"{finding.file}:{finding.line}: {finding.message}")
            if finding.code == "unknown-key":
                extraction.note(place, f"Not imported: {finding.message}")
        if main_key in values:
            yield place, kind(**values)
        else:
            extraction.note(place, f"Not imported, for want of a name: {cell_of(row)[:80]}")
