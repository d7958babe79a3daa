"""One YAML mapping as the checked values of a term, category or concept."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from glossgen.findings import Finding
from glossgen.terms.files.markdown_limits import past_limit
from glossgen.terms.files.yaml_errors import QUOTE_IT
from glossgen.terms.files.yaml_traps import list_traps, traps
from glossgen.terms.files.yaml_tree import Items, Node, Pairs, Scalar, items_of, key_name
from glossgen.terms.model import (
    LANGUAGE_CODE,
    ONCE_A_PAGE,
    Key,
    Kind,
    Record,
    Status,
    translated_keys_of,
    with_abbreviation_split,
)
from glossgen.text.names import one_line
from glossgen.text.source import Span
from glossgen.text.spelling import did_you_mean

MAX_LINE = 300
MAX_TEXT = 100_000

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_FLAGS_OR_PAGE = {**_FLAGS, ONCE_A_PAGE: ONCE_A_PAGE}
_STATUSES = {status.value: status for status in Status}
_USUAL_MISTAKES = {
    "name": "term", "title": "term", "def": "definition", "description": "definition", "meaning": "definition",
    "acronym": "abbreviation", "abbr": "abbreviation", "synonyms": "aliases", "aka": "aliases", "slug": "id",
    "related": "see_also", "tags": "category", "categories": "category",
    "prerequisites": "needs", "requires": "needs", "depends_on": "needs", "read_first": "needs",
}  # fmt: skip
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f]")
# A lone line break between two lines of text, the second of which is no table row.
_FOLDED_GAP = re.compile(r"(?<=\S)\n(?=[^\s|])")


class RecordReader:
    """Reads the values of one record, noting where each stands and what is wrong."""

    def __init__(self, node: Node, record: type[Record], findings: list[Finding]) -> None:
        self.spans: dict[str, Span] = {"": node.span}
        self._record = record
        self._findings = findings

    def read(self, node: Pairs, keys: Mapping[str, Key], prefix: str = "") -> dict[str, Any]:
        """The values that are given and not empty. `prefix` is the path of a nested mapping."""
        values: dict[str, Any] = {}
        for key, given in self._pairs(node):
            name = key_name(key.text)
            if name not in keys:
                self._unknown_key(key, given, keys)
                continue
            value = self._value(prefix + name, keys[name].kind, given)
            if value or value is False:
                values[name] = value
        return with_abbreviation_split(values)

    def _pairs(self, node: Pairs) -> Iterator[tuple[Scalar, Node]]:
        """Each key once, followed by those that `<<` merges in."""
        seen: dict[str, Scalar] = {}
        merged: list[Node] = []
        for key, value in node.pairs:
            if not isinstance(key, Scalar):
                self._report(key, "bad-value", f"A key must be plain text. {QUOTE_IT}")
            elif key.text == "<<":
                merged += items_of(value)
            elif (first := seen.setdefault(key_name(key.text), key)) is not key:
                self._duplicate_key(key, first)
            else:
                yield key, value
        for other in merged:
            if not isinstance(other, Pairs):
                self._report(other, "bad-value", "'<<' merges a mapping of keys, and this is not one.")
                continue
            for key, value in self._pairs(other):
                if seen.setdefault(key_name(key.text), key) is key:
                    yield key, value

    def _duplicate_key(self, key: Scalar, first: Scalar) -> None:
        advice = "Keep one."
        if key_name(key.text) == "term":
            advice = "Keep one; to list several terms, start each with '- '."
        self._report(key, "duplicate-key", f"'{key.text}' is already given at {first.span.place}. {advice}")

    def _unknown_key(self, key: Scalar, value: Node, keys: Mapping[str, Key]) -> None:
        name = key_name(key.text)
        if hint := did_you_mean(_USUAL_MISTAKES.get(name, name), keys):
            advice = hint.strip()
        elif not value.span.raw:
            advice = f"If it belongs to the text before it: {QUOTE_IT}"
        elif "fields" in keys:
            advice = "Put values of your own under 'fields'."
        else:
            advice = f"Use {', '.join(keys)}."
        self._report(key, "unknown-key", f"'{key.text[:60]}' is not a known key. {advice}")

    def _value(self, path: str, kind: Kind, node: Node) -> object:
        match kind:
            case Kind.LINE:
                return self._line(path, node)
            case Kind.LINES:
                return self._lines(path, node)
            case Kind.MARKDOWN:
                return self._markdown(path, node)
            case Kind.FLAG:
                return self._choice(path, node, _FLAGS, "true or false")
            case Kind.FLAG_OR_PAGE:
                return self._choice(path, node, _FLAGS_OR_PAGE, "true, false or page")
            case Kind.STATUS:
                return self._choice(path, node, _STATUSES, ", ".join(_STATUSES))
            case Kind.FIELDS:
                return self._fields(path, node)
            case Kind.TRANSLATIONS:
                return self._translations(node)

    def _translations(self, node: Node) -> dict[str, dict[str, Any]]:
        if not isinstance(node, Pairs):
            if node.span.raw:
                self._report(node, "bad-value", "'translations' takes indented language codes, such as 'es:'.")
            return {}
        translations = {}
        for key, texts in self._pairs(node):
            code = key.text
            if not LANGUAGE_CODE.fullmatch(code):
                self._report(key, "bad-value", f"'{code[:60]}' is not a language code such as 'es' or 'pt-BR'.")
            elif isinstance(texts, Pairs):
                self.spans[f"translations.{code}"] = texts.span
                translations[code] = self.read(texts, translated_keys_of(self._record), f"translations.{code}.")
            elif texts.span.raw:
                self._report(texts, "bad-value", f"'{code}' takes indented keys, such as 'term:' and 'definition:'.")
        return translations

    def _text(self, path: str, node: Node, *, prose: bool) -> str:
        self.spans[path] = node.span
        if not isinstance(node, Scalar):
            key = path.rstrip(".0123456789")
            found = "a list" if isinstance(node, Items) else "'key: value' pairs"
            self._report(node, "bad-value", f"'{key}' takes text, but YAML reads this as {found}. {QUOTE_IT}")
            return ""
        limit = MAX_TEXT if prose else MAX_LINE
        if len(node.text) > limit:
            self._report(node, "limit", f"This text is longer than the limit of {limit:,} characters.")
            return ""
        self._findings += traps(node, prose=prose)
        return _CONTROL.sub("", node.text)

    def _line(self, path: str, node: Node) -> str:
        leaves = _flattened(node)
        if len(leaves) == 1:  # `see: [[Name]]` is a nested list to YAML, but its meaning is plain
            node = leaves[0]
        return one_line(self._text(path, node, prose=False))

    def _markdown(self, path: str, node: Node) -> str:
        text = self._text(path, node, prose=True).strip()
        if isinstance(node, Scalar) and node.style in ("", ">") and "```" not in text:
            # Folding leaves one line break of the blank line between paragraphs, and Markdown needs both.
            text = _FOLDED_GAP.sub("\n\n", text)
        if problem := past_limit(text):
            self._report(node, "limit", problem)
            return ""
        return text

    def _lines(self, path: str, node: Node) -> tuple[str, ...]:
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
        fields: dict[str, str] = {}
        for group in _flattened(node):
            if isinstance(group, Pairs):
                fields.update(self._labelled(path, group))
            elif group.span.raw:
                self._report(group, "bad-value", f"'{path}' takes indented 'Label: text' lines.")
        return {label: text for label, text in fields.items() if text}

    def _labelled(self, path: str, group: Pairs) -> Iterator[tuple[str, str]]:
        for key, value in self._pairs(group):
            label = self._line(f"{path}.", key)
            if group.is_in_brackets and not value.span.raw:
                self._report(key, "bad-value", f"A comma ends a value between braces. {QUOTE_IT}")
            if isinstance(value, Items) and not value.span.raw.startswith("[["):
                yield label, ", ".join(self._lines(f"{path}.{label}", value))
            else:
                yield label, self._markdown(f"{path}.{label}", value)

    def _report(self, node: Node, code: str, message: str) -> None:
        self._findings.append(node.span.place.finding(code, message))


def _flattened(node: Node) -> list[Node]:
    if not isinstance(node, Items):
        return [node]
    return [leaf for item in node.items for leaf in _flattened(item)]
