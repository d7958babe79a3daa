"""One YAML mapping as the checked values of a term, category or concept."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from glossgen.findings import Finding
from glossgen.model import LANGUAGE_CODE, STATUSES, Kind, Record, translated_keys_of
from glossgen.names import split_abbreviation
from glossgen.reading.markdown_limits import past_limit
from glossgen.reading.yaml_errors import QUOTE_IT
from glossgen.reading.yaml_traps import list_traps, traps
from glossgen.reading.yaml_tree import Items, Node, Pairs, Scalar
from glossgen.source import Span
from glossgen.spelling import did_you_mean

MAX_LINE = 300
MAX_TEXT = 100_000

_FLAGS = dict.fromkeys(("true", "yes", "on"), True) | dict.fromkeys(("false", "no", "off"), False)
_USUAL_MISTAKES = {
    "name": "term", "title": "term", "def": "definition", "description": "definition", "meaning": "definition",
    "acronym": "abbreviation", "abbr": "abbreviation", "synonyms": "aliases", "aka": "aliases", "slug": "id",
    "related": "see_also", "tags": "category", "categories": "category",
}  # fmt: skip
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")


def key_name(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


class RecordReader:
    """Reads the values of one record, noting where each stands and what is wrong."""

    def __init__(self, node: Node, record: type[Record], findings: list[Finding]) -> None:
        self._record = record
        self.spans: dict[str, Span] = {"": node.span}
        self._findings = findings

    def read(self, node: Pairs, keys: Mapping[str, Kind], prefix: str = "") -> dict[str, Any]:
        values: dict[str, Any] = {}
        for key, value in self.pairs(node):
            name = key_name(key.text)
            if name not in keys:
                self._unknown_key(key, value, keys)
            elif (read := self._value(prefix + name, keys[name], value)) not in (None, "", (), {}):
                values[name] = read
        name, abbreviation = split_abbreviation(values.get("term", ""))
        if abbreviation:
            values["term"] = name
            if values.setdefault("abbreviation", abbreviation) != abbreviation:
                values["aliases"] = (*values.get("aliases", ()), abbreviation)
        return values

    def pairs(self, node: Pairs) -> Iterator[tuple[Scalar, Node]]:
        """Each key once, followed by those that `<<` merges in."""
        seen: dict[str, Scalar] = {}
        merged: list[Node] = []
        for key, value in node.pairs:
            if not isinstance(key, Scalar):
                self._report(key, "bad-value", f"A key must be plain text. {QUOTE_IT}")
            elif key.text == "<<":
                merged += value.items if isinstance(value, Items) else [value]
            elif (first := seen.setdefault(key_name(key.text), key)) is not key:
                message = f"'{key.text}' is already given at {first.span.place}. Keep one"
                several = "; to list several terms, start each with '- '." if key_name(key.text) == "term" else "."
                self._report(key, "duplicate-key", message + several)
            else:
                yield key, value
        for other in merged:
            if isinstance(other, Pairs):
                yield from ((k, v) for k, v in self.pairs(other) if seen.setdefault(key_name(k.text), k) is k)
            else:
                self._report(other, "bad-value", "'<<' merges a mapping of keys, and this is not one.")

    def _unknown_key(self, key: Scalar, value: Node, keys: Mapping[str, Kind]) -> None:
        name = key_name(key.text)
        hint = did_you_mean(_USUAL_MISTAKES.get(name, name), keys)
        if not hint and value.span.start == value.span.end:
            hint = f" If it belongs to the text before it: {QUOTE_IT}"
        elif not hint:
            hint = " Put values of your own under 'fields'." if "fields" in keys else f" Use {', '.join(keys)}."
        self._report(key, "unknown-key", f"'{key.text[:60]}' is not a known key.{hint}")

    def _value(self, path: str, kind: Kind, node: Node) -> object:
        match kind:
            case Kind.LINE:
                return self._line(path, node)
            case Kind.LINES:
                return self.lines(path, node)
            case Kind.MARKDOWN:
                return self._markdown(path, node)
            case Kind.FLAG:
                return self._choice(path, node, _FLAGS, "true or false")
            case Kind.STATUS:
                return self._choice(path, node, {status: status for status in STATUSES}, ", ".join(STATUSES))
            case Kind.FIELDS:
                return self._fields(path, node)
            case Kind.TRANSLATIONS:
                return self._translations(node)

    def _translations(self, node: Node) -> dict[str, dict[str, Any]]:
        translations = {}
        if not isinstance(node, Pairs) and node.span.raw:
            self._report(node, "bad-value", "'translations' takes indented language codes, such as 'es:'.")
        for code, texts in self.pairs(node) if isinstance(node, Pairs) else ():
            if not LANGUAGE_CODE.fullmatch(code.text):
                self._report(code, "bad-value", f"'{code.text[:60]}' is not a language code such as 'es' or 'pt-BR'.")
            elif isinstance(texts, Pairs):
                values = self.read(texts, translated_keys_of(self._record), f"translations.{code.text}.")
                translations[code.text] = values
            elif texts.span.raw:
                self._report(
                    texts, "bad-value", f"'{code.text}' takes indented keys, such as 'term:' and 'definition:'."
                )
        return translations

    def _text(self, path: str, node: Node, *, prose: bool) -> str:
        self.spans[path] = node.span
        if not isinstance(node, Scalar):
            found = "a list" if isinstance(node, Items) else "'key: value' pairs"
            self._report(
                node,
                "bad-value",
                f"'{path.rstrip('.0123456789')}' takes text, but YAML reads this as {found}. {QUOTE_IT}",
            )
            return ""
        limit = MAX_TEXT if prose else MAX_LINE
        if len(node.text) > limit:
            self._report(node, "limit", f"This text is longer than the limit of {limit:,} characters.")
            return ""
        self._findings += traps(node, prose=prose)
        return _CONTROL.sub("", node.text)

    def _line(self, path: str, node: Node) -> str:
        return " ".join(self._text(path, _unbracketed(node), prose=False).split())

    def _markdown(self, path: str, node: Node) -> str:
        text = self._text(path, node, prose=True).strip()
        if isinstance(node, Scalar) and node.style in ("", ">") and "```" not in text:
            # Folding leaves one line break of the blank line between paragraphs, and Markdown needs both.
            text = re.sub(r"(?<=\S)\n(?=[^\s|])", "\n\n", text)
        if problem := past_limit(text):
            self._report(node, "limit", problem)
            return ""
        return text

    def lines(self, path: str, node: Node) -> tuple[str, ...]:
        lines: dict[str, None] = {}
        self._findings += list_traps(node, path)
        for item in _flattened(node):
            if line := self._line(f"{path}.{len(lines)}", item):
                lines[line] = None
        return tuple(lines)

    def _choice(self, path: str, node: Node, choices: Mapping[str, object], expected: str) -> object:
        word = self._line(path, node)
        if word and word.lower() not in choices:
            self._report(node, "bad-value", f"'{path}' must be {expected}, not '{word}'.{did_you_mean(word, choices)}")
        return choices.get(word.lower())

    def _fields(self, path: str, node: Node) -> dict[str, str]:
        fields = {}
        for group in _flattened(node):
            if isinstance(group, Pairs):
                for label, value in self.pairs(group):
                    name = self._line(f"{path}.", label)
                    where = f"{path}.{name}"
                    if group.span.raw.startswith("{") and not value.span.raw:
                        self._report(label, "bad-value", f"A comma ends a value between braces. {QUOTE_IT}")
                    listed = isinstance(value, Items) and not value.span.raw.startswith("[[")
                    fields[name] = ", ".join(self.lines(where, value)) if listed else self._markdown(where, value)
            elif group.span.raw:
                self._report(group, "bad-value", f"'{path}' takes indented 'Label: text' lines.")
        return {label: text for label, text in fields.items() if text}

    def _report(self, node: Node, code: str, message: str) -> None:
        self._findings.append(node.span.place.finding(code, message))


def _flattened(node: Node) -> list[Node]:
    return [leaf for item in node.items for leaf in _flattened(item)] if isinstance(node, Items) else [node]


def _unbracketed(node: Node) -> Node:
    """`see: [[Name]]` is a nested list to YAML, but its meaning is plain."""
    leaves = _flattened(node)
    return leaves[0] if len(leaves) == 1 else node
