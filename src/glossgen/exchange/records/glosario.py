"""Glosario's YAML: a list of slugs, each with a term and definition per language."""

from typing import Any

from glossgen.exchange.extraction import Draft, Extraction, record_from
from glossgen.findings import GlossgenError, Place
from glossgen.terms.files.yaml_tree import Items, Node, Pairs, items_of, parse_yaml, plain
from glossgen.terms.model import LANGUAGE_CODE, Term
from glossgen.text.names import one_line
from glossgen.text.source import Source

_KEYS = {"term": "term", "acronym": "abbreviation", "def": "definition"}


def read_glosario(source: Source) -> Extraction:
    """Read a Glosario file. English is the source language, and the others become translations."""
    extraction = Extraction([])
    items = [item for document in parse_yaml(source) if isinstance(document, Items) for item in document.items]
    if not any(isinstance(item, Pairs) and "slug" in plain(item) for item in items):
        message = f"{source.name} is not a Glosario list of '- slug:' entries. Term files of our own need no import."
        raise GlossgenError(message)
    for item in items:
        _read_item(item, extraction)
    return extraction


def _read_item(item: Node, extraction: Extraction) -> None:
    languages: dict[str, dict[str, str]] = {}
    slug = ""
    related: list[str] = []
    pairs = item.pairs if isinstance(item, Pairs) else []
    for key_node, node in pairs:
        key = str(plain(key_node))
        value = plain(node)
        if key == "slug":
            slug = str(value)
        elif key == "ref":
            related += [str(name) for name in map(plain, items_of(node)) if name]
        elif isinstance(value, dict) and LANGUAGE_CODE.fullmatch(key) and key not in (*_KEYS, *languages):
            languages[key] = _texts(value, key_node.span.place, extraction)
        else:
            extraction.note(
                key_node.span.place, f"Not imported: '{key}' is repeated or is no language code: {_words(value)}"
            )
    named = [code for code in ("en", *languages) if "term" in languages.get(code, ())]
    if not named:
        extraction.note(item.span.place, "This entry has no English term, so it was not imported.")
        return
    if named[0] != "en":
        extraction.note(item.span.place, f"This entry has no English term, so its '{named[0]}' text is the main one.")
    values = {**languages.pop(named[0]), "see_also": related, "translations": languages}
    extraction.drafts.append(Draft(item.span.place, record_from(Term, values), slug))


def _words(value: object) -> str:
    if isinstance(value, dict):
        return one_line(" ".join(map(str, value.values())))
    return one_line(str(value))


def _texts(given: dict[str, Any], place: Place, extraction: Extraction) -> dict[str, str]:
    usable = {key: value.strip() for key, value in given.items() if key in _KEYS and isinstance(value, str)}
    for key in given.keys() - usable.keys():
        extraction.note(place, f"Not imported: '{key}: {given[key]}'")
    return {ours: usable[theirs] for theirs, ours in _KEYS.items() if usable.get(theirs)}
