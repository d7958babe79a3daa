"""YAML as a tree of text with positions. Nothing is typed: `no`, `null` and `1.10` stay as written."""

import re
from dataclasses import dataclass, field

import yaml

from glossgen.findings import Refusal
from glossgen.reading.yaml_errors import explain
from glossgen.source import Source, Span

MAX_DEPTH = 32
MAX_VALUES = 250_000
MAX_ALIASED_CHARACTERS = 16 * 2**20

_TOO_DEEP = f"The nesting passes the limit of {MAX_DEPTH} levels."
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_MERGE_MARKER = re.compile(r"^(?:<{7}|>{7})(?: |$)", re.M)


@dataclass(slots=True)
class Scalar:
    span: Span
    text: str
    style: str
    marker: str = ""
    """A tag or an unused anchor, which YAML took off the front of the text."""


@dataclass(slots=True)
class Items:
    span: Span
    items: list["Node"] = field(default_factory=list)


@dataclass(slots=True)
class Pairs:
    span: Span
    pairs: list[tuple["Node", "Node"]] = field(default_factory=list)


Node = Scalar | Items | Pairs


def parse_yaml(source: Source) -> list[Node]:
    """The documents in a file. Raises `Refusal` for broken YAML and for input past a limit."""
    if conflict := _MERGE_MARKER.search(source.text):
        message = (
            "This is a git merge conflict marker. Keep one side and delete the <<<<<<<, ======= and >>>>>>> lines."
        )
        raise Refusal(source.place(conflict.start()).finding("merge-conflict", message))
    try:
        return _Composer(source).documents()
    except yaml.YAMLError as error:
        if "nesting depth" in str(error):  # libyaml reads ahead, so its own limit can come before ours
            raise Refusal(source.place(0).finding("limit", _TOO_DEEP)) from None
        raise Refusal(explain(error, source)) from None


class _Composer:
    """Builds the tree from parser events, because PyYAML's own composer has no limits and crashes on deep input."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._next_event = _LOADER(source.text).get_event
        self._anchors: dict[str, tuple[Node, int, int]] = {}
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
        values, characters = self._values, self._characters
        self._values += 1
        if self._values > MAX_VALUES:
            raise self._past_limit(span, f"The file holds more than the limit of {MAX_VALUES:,} values. Split it.")
        node: Node
        if isinstance(event, yaml.ScalarEvent):
            self._characters += len(event.value)
            dropped = event.anchor or (event.tag and event.tag != "tag:yaml.org,2002:str")
            node = Scalar(span, event.value, event.style or "", span.raw.split()[0] if dropped else "")
        else:
            node = self._collection(event, depth)
        if event.anchor:
            self._anchors[event.anchor] = (node, self._values - values, self._characters - characters)
        return node

    def _collection(self, start: yaml.NodeEvent, depth: int) -> Node:
        if depth > MAX_DEPTH:
            raise self._past_limit(self._span(start, start), _TOO_DEEP)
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
            raise Refusal(span.place.finding("yaml-syntax", message))
        node, values, characters = self._anchors[anchor]
        self._values += values
        self._characters += characters
        if self._values > MAX_VALUES or self._characters > MAX_ALIASED_CHARACTERS:
            limit = f"{MAX_VALUES:,} values or {MAX_ALIASED_CHARACTERS >> 20} MB"
            raise self._past_limit(span, f"YAML aliases expand this file past the limit of {limit}.")
        if isinstance(node, Scalar):
            node.marker = ""
        return node

    def _span(self, first: yaml.Event, last: yaml.Event) -> Span:
        assert first.start_mark and last.end_mark
        return Span(self._source, first.start_mark.index, last.end_mark.index)

    @staticmethod
    def _past_limit(span: Span, message: str) -> Refusal:
        return Refusal(span.place.finding("limit", message))
