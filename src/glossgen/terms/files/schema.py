"""The JSON Schema of a term file, for editors. It is made from the keys that validation uses."""

import json
from typing import Any

from glossgen.terms.model import ONCE_A_PAGE, Kind, Status, Term, keys_of, translated_keys_of

SCHEMA_FILE = "term.schema.json"

# An editor's YAML parser types `no`, `null` and `1.10`, which glossgen reads as text.
_TEXT = {"type": ["string", "number", "boolean", "null"]}
_TEXTS = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}
_FLAGS = [True, False, "yes", "no", "on", "off"]
_SHAPES: dict[Kind, dict[str, Any]] = {
    Kind.LINE: _TEXT,
    Kind.MARKDOWN: _TEXT,
    Kind.LINES: _TEXTS,
    Kind.FLAG: {"enum": _FLAGS},
    Kind.FLAG_OR_PAGE: {"enum": [*_FLAGS, ONCE_A_PAGE]},
    Kind.STATUS: {"enum": list(Status)},
    Kind.FIELDS: {"type": "object", "additionalProperties": _TEXTS},
}


def term_file_schema() -> str:
    """The text of the schema file."""
    keys = {name: {"description": key.about, **_SHAPES.get(key.kind, {})} for name, key in keys_of(Term).items()}
    translation = {
        "type": "object",
        "properties": {key: keys[key] for key in translated_keys_of(Term)},
        "additionalProperties": False,
    }
    keys["translations"] |= {"type": "object", "additionalProperties": translation}
    draft = {"required": ["status"], "properties": {"status": {"const": "draft"}}}
    bracketed = {"properties": {"term": {"type": "string", "pattern": r"\)$"}}}
    term = {
        "type": "object",
        "properties": keys,
        "additionalProperties": False,
        "required": ["term"],
        "anyOf": [*({"required": [key]} for key in ("definition", "see", "abbreviation")), draft, bracketed],
    }
    terms = {"type": "array", "items": {"$ref": "#/definitions/term"}}
    group = {
        "type": "object",
        "properties": {"terms": terms, "category": keys["category"]},
        "additionalProperties": False,
        "required": ["terms"],
    }
    schema = {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "glossgen term file",
        "anyOf": [{"$ref": "#/definitions/term"}, terms, group],
        "definitions": {"term": term},
    }
    return json.dumps(schema, indent=2) + "\n"
