"""Glosario's YAML: a list of slugs, each with a term and definition per language."""

from typing import Any

from glossgen.exchange.extraction import Draft, Extraction, Passage, record_from
from glossgen.exchange.records.tree import cell_of, keep_what_yaml_drops, leaves, load_yaml, members
from glossgen.findings import GlossgenError
from glossgen.terms.files.yaml_tree import Node, Pairs, items_of, value_of
from glossgen.terms.model import LANGUAGE_CODE, Term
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
    for item in items:
        _read_item(item, extraction)
    keep_what_yaml_drops(data, extraction.drafts, extraction)
    return extraction


def _read_item(item: Node, extraction: Extraction) -> None:
    languages: dict[str, dict[str, Any]] = {}
    slug = ""
    related: list[str] = []
    for key, node in members(item):
        if key.text == "slug":
            slug = cell_of(node)
        elif key.text == "ref":
            related += filter(None, map(cell_of, items_of(node)))
        elif isinstance(node, Pairs) and LANGUAGE_CODE.fullmatch(key.text) and key.text not in (*_KEYS, *languages):
            texts = {name.text: cell_of(value) for name, value in members(node)}
            languages[key.text] = {ours: texts[theirs] for theirs, ours in _KEYS.items() if texts.get(theirs)}
        else:
            message = f"Not imported: '{key.text}' is repeated or is no language code: {cell_of(node)}"
            extraction.note(key.span.place, message)
    named = [code for code in ("en", *languages) if "term" in languages.get(code, ())]
    if not named:
        extraction.note(item.span.place, "This entry has no English term, so it was not imported.")
        return
    if named[0] != "en":
        extraction.note(item.span.place, f"This entry has no English term, so its '{named[0]}' text is the main one.")
    values = {**languages.pop(named[0]), "see_also": related, "translations": languages}
    extraction.drafts.append(Draft(item.span.place, record_from(Term, values), slug))
