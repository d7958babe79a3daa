"""Glosario's YAML: a list of slugs, each with a term and definition per language."""

from typing import Any

from glossgen.findings import GlossgenError, Place
from glossgen.importing.harvest import Entry, Harvest
from glossgen.importing.plain_yaml import plain
from glossgen.model import LANGUAGE_CODE
from glossgen.reading.yaml_tree import Items, Pairs, parse_yaml
from glossgen.source import Source

_KEYS = {"term": "term", "acronym": "abbreviation", "def": "definition"}


def read_glosario(source: Source, harvest: Harvest) -> None:
    items = [item for document in parse_yaml(source) if isinstance(document, Items) for item in document.items]
    if not any(isinstance(item, Pairs) and "slug" in plain(item) for item in items):
        raise GlossgenError(
            f"{source.name} is not a Glosario list of '- slug:' entries. Term files of our own need no import."
        )
    for item in items:
        languages: dict[str, dict[str, Any]] = {}
        slug, related = "", []
        for key_node, node in item.pairs if isinstance(item, Pairs) else ():
            key, value, place = str(plain(key_node)), plain(node), key_node.span.place
            if key == "slug":
                slug = str(value)
            elif key == "ref":
                related += [str(name) for name in (value if isinstance(value, list) else [value]) if name]
            elif isinstance(value, dict) and LANGUAGE_CODE.fullmatch(key) and key not in (*_KEYS, *languages):
                languages[key] = _texts(value, place, harvest)
            else:
                words = " ".join(map(str, value.values())) if isinstance(value, dict) else str(value)
                harvest.note(
                    place, f"Not imported: '{key}' is repeated or is no language code: {' '.join(words.split())}"
                )
        named = [code for code in sorted(languages, key="en".__ne__) if "term" in languages[code]]
        if named:
            values = {**languages.pop(named[0]), "see_also": related, "translations": languages}
            harvest.entries.append(Entry(item.span.place, values, slug))
        if named[:1] != ["en"]:
            outcome = f"its '{named[0]}' text is the main one" if named else "it was not imported"
            harvest.note(item.span.place, f"This entry has no English term, so {outcome}.")


def _texts(given: dict[str, Any], place: Place, harvest: Harvest) -> dict[str, Any]:
    for key in given:
        if key not in _KEYS or not isinstance(given[key], str):
            harvest.note(place, f"Not imported: '{key}: {given[key]}'")
    return {
        ours: given[key].strip()
        for key, ours in _KEYS.items()
        if isinstance(given.get(key), str) and given[key].strip()
    }
