"""Glosario's YAML: a list of slugs, each with a term and definition per language."""

from glossgen.exchange.extraction import Extraction, Passage
from glossgen.exchange.records.multilingual import Entry, Fact, add_drafts
from glossgen.exchange.records.tree import cell_of, keep_what_yaml_drops, leaves, load_yaml, members
from glossgen.findings import GlossgenError
from glossgen.terms.files.yaml_tree import Node, Pairs, items_of, value_of
from glossgen.terms.model import LANGUAGE_CODE
from glossgen.text.source import Source

_KEYS = {"term": "term", "acronym": "abbreviation", "def": "definition"}


def read_glosario(source: Source) -> Extraction:
    """Read a Glosario file. English is the source language, and the others become translations."""
    data = load_yaml(source)
    items = [item for document in items_of(data) for item in items_of(document)]
    if not any(value_of(item, "slug") for item in items):
        message = f"{source.name} is not a Glosario list of '- slug:' entries. Term files of our own need no import."
        raise GlossgenError(message)
    # As written, not as rendered: the proof has the translations only as the term files write them.
    extraction = Extraction([Passage(leaf.span.place, leaf.text) for _, leaf in leaves(data)])
    add_drafts(extraction, [_entry(item, extraction) for item in items], "en")
    keep_what_yaml_drops(data, extraction.drafts, extraction)
    return extraction


def _entry(item: Node, extraction: Extraction) -> Entry:
    entry = Entry(item.span.place, "", [])
    for key, node in members(item):
        is_a_new_language = LANGUAGE_CODE.fullmatch(key.text) and key.text not in (*_KEYS, *entry.texts("term"))
        if key.text == "slug":
            entry.id = cell_of(node)
        elif key.text == "ref":
            entry.facts += [Fact("see_also", cell_of(slug)) for slug in items_of(node)]
        elif isinstance(node, Pairs) and is_a_new_language:
            texts = {name.text: cell_of(value) for name, value in members(node)}
            entry.facts += [Fact(ours, texts.get(theirs, ""), key.text) for theirs, ours in _KEYS.items()]
        else:
            message = f"Not imported: '{key.text}' is repeated or is no language code: {cell_of(node)}"
            extraction.note(key.span.place, message)
    return entry
