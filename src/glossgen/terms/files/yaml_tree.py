"""YAML as a tree of text with positions. Nothing is typed: `no`, `null` and `1.10` stay as written."""

import re
from functools import lru_cache
from typing import Any

import yaml
from msgspec import Struct

from glossgen.findings import Refusal
from glossgen.terms.files.yaml_errors import explain
from glossgen.text.source import Source, Span

MAX_DEPTH = 32
MAX_VALUES = 250_000
MAX_ALIASED_CHARACTERS = 16 * 2**20
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)

_TOO_DEEP = f"The nesting passes the limit of {MAX_DEPTH} levels."
_MERGE_MARKER = re.compile(r"^(?:<{7}|>{7})(?: |$)", re.M)
_KEY_GAP = re.compile(r"[\s-]+")
# A node's anchor and tag, with the space and the comments that part them from its content.
_MARKERS = re.compile(r"(?:[&!][^\s,\]}]*(?:\s+(?:#.*)?)*)*")
_TEXT_TAG = "tag:yaml.org,2002:str"


class Scalar(Struct):
    """A single text value."""

    span: Span
    text: str
    style: str
    """How the value is written: its quote, `|` or `>`, or nothing."""
    marker: str = ""
    """A tag or an unused anchor, which YAML took off the front of the text."""


class Alias(Scalar, kw_only=True):
    """`*name` at its own place, in a tree that is read to be edited."""

    target: "Node"


def content_start(span: Span) -> int:
    """Where the node at a span starts, after any anchor and tag."""
    markers = _MARKERS.match(span.source.text, span.start, span.end)
    return markers.end() if markers else span.start


class _Collection(Struct):
    span: Span

    @property
    def is_in_brackets(self) -> bool:
        return self.span.source.text.startswith(("[", "{"), content_start(self.span))


class Items(_Collection):
    """A list."""

    items: list["Node"]


class Pairs(_Collection):
    """A mapping, with any repeated keys."""

    pairs: list[tuple["Node", "Node"]]


Node = Scalar | Items | Pairs


def parse_yaml(source: Source, *, keep_aliases: bool = False) -> list[Node]:
    """The documents in a file. Raises `Refusal` for broken YAML and for input past a limit.

    An alias is the very node of its anchor, or with `keep_aliases` an `Alias`.
    """
    if ("<<<" in source.text or ">>>" in source.text) and (conflict := _MERGE_MARKER.search(source.text)):
        advice = "Keep one side and delete the <<<<<<<, ======= and >>>>>>> lines."
        raise Refusal(
            source.place(conflict.start()), "merge-conflict", f"This is a git merge conflict marker. {advice}"
        )
    try:
        return _Composer(source, keep_aliases).documents()
    except yaml.YAMLError as error:
        if "nesting depth" in str(error):  # libyaml reads ahead, so its own limit can come before ours
            raise Refusal(source.place(0), "limit", _TOO_DEEP) from None
        offset, message = explain(error, source)
        raise Refusal(source.place(offset), "yaml-syntax", message) from None


@lru_cache(maxsize=256)
def key_name(key: str) -> str:
    """The key in its standard spelling: `See also` and `see-also` become `see_also`."""
    return _KEY_GAP.sub("_", key.strip().lower())


def pair_of(node: Node, name: str) -> tuple[Scalar, Node] | None:
    """A mapping's first key of this name, with its value."""
    if isinstance(node, Pairs):
        for key, value in node.pairs:
            if isinstance(key, Scalar) and key_name(key.text) == name:
                return key, value
    return None


def value_of(node: Node, name: str) -> Node | None:
    """The value of a mapping's first key of this name."""
    pair = pair_of(node, name)
    return pair[1] if pair else None


def items_of(node: Node) -> list[Node]:
    """The items of a list. One value alone is fine wherever a list is expected."""
    return node.items if isinstance(node, Items) else [node]


def plain(node: Node) -> Any:
    """The node as lists, dicts and text."""
    if isinstance(node, Scalar):
        return node.text
    if isinstance(node, Items):
        return list(map(plain, node.items))
    return {key.text: plain(value) for key, value in node.pairs if isinstance(key, Scalar)}


class _Composer:
    """Builds the tree from parser events, because PyYAML's own composer has no limits and crashes on deep input."""

    def __init__(self, source: Source, keep_aliases: bool) -> None:
        self._source = source
        self._keep_aliases = keep_aliases
        self._next_event = LOADER(source.text).get_event
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        """Each anchor's node, with the numbers of values and of characters in it."""
        self._values = 0
        self._characters = 0

    def documents(self) -> list[Node]:
        documents = []
        while not isinstance(event := self._next_event(), yaml.StreamEndEvent):
            if isinstance(event, yaml.NodeEvent):
                documents.append(self._node(event, 1))
        return documents

    def _node(self, event: yaml.NodeEvent, depth: int) -> Node:
        span = self._span(event, event)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor or "", span)
        values_before = self._values
        characters_before = self._characters
        self._values += 1
        if self._values > MAX_VALUES:
            raise Refusal(
                span.place, "limit", f"The file holds more than the limit of {MAX_VALUES:,} values. Split it."
            )
        node = self._scalar(event, span) if isinstance(event, yaml.ScalarEvent) else self._collection(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = node, self._values - values_before, self._characters - characters_before
        return node

    def _scalar(self, event: yaml.ScalarEvent, span: Span) -> Node:
        self._characters += len(event.value)
        scalar = Scalar(span, event.value, event.style or "")
        if event.anchor or event.tag not in (None, _TEXT_TAG):
            scalar.marker = span.raw.split()[0]
        return scalar

    def _collection(self, start: yaml.NodeEvent, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise Refusal(self._span(start, start).place, "limit", _TOO_DEEP)
        children = []
        while isinstance(event := self._next_event(), yaml.NodeEvent):
            children.append(self._node(event, depth + 1))
        span = self._span(start, event)
        if isinstance(start, yaml.SequenceStartEvent):
            return Items(span, children)
        return Pairs(span, list(zip(children[::2], children[1::2], strict=True)))

    def _alias(self, anchor: str, span: Span) -> Node:
        if anchor not in self._anchors:
            message = f"YAML reads '*{anchor}' as an alias, and nothing defines it. Put the text in single quotes."
            raise Refusal(span.place, "yaml-syntax", message)
        node, values, characters = self._anchors[anchor]
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_ALIASED_CHARACTERS:
            limit = f"{MAX_VALUES:,} values or {MAX_ALIASED_CHARACTERS >> 20} MB"
            raise Refusal(span.place, "limit", f"YAML aliases expand this file past the limit of {limit}.")
        if isinstance(node, Scalar):
            node.marker = ""
        return Alias(span, span.raw, "", target=node) if self._keep_aliases else node

    def _span(self, first: yaml.Event, last: yaml.Event) -> Span:
        assert first.start_mark and last.end_mark
        return Span(self._source, first.start_mark.index, last.end_mark.index)
