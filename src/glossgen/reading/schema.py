"""The JSON Schema of a term file, for editors. It is made from the keys that validation uses."""

import json
from dataclasses import fields
from typing import Any

from glossgen.model import STATUSES, Kind, Term, keys_of, translated_keys_of

SCHEMA_FILE = "term.schema.json"

# An editor's YAML parser types `no`, `null` and `1.10`, which glossgen reads as text.
_TEXT = {"type": ["string", "number", "boolean", "null"]}
_TEXTS = {"anyOf": [_TEXT, {"type": "array", "items": _TEXT}]}
_ABOUT = {key.name: key.metadata.get("about") for key in fields(Term)}
_SHAPES: dict[Kind, dict[str, Any]] = {
    Kind.LINE: _TEXT,
    Kind.MARKDOWN: _TEXT,
    Kind.LINES: _TEXTS,
    Kind.FLAG: {"enum": [True, False, "yes", "no", "on", "off"]},
    Kind.STATUS: {"enum": list(STATUSES)},
    Kind.FIELDS: {"type": "object", "additionalProperties": _TEXTS},
}


def term_file_schema() -> str:
    keys = {key: {"description": _ABOUT[key], **_SHAPES.get(kind, {})} for key, kind in keys_of(Term).items()}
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
