"""JSON and YAML as one tree, whose values are text as it was written: `1.10`, `010` and `no` stay so."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from glossgen.exchange.extraction import Draft, Extraction, Markup, Passage
from glossgen.exchange.records.cells import ITEM_END, KINDS
from glossgen.exchange.records.columns import key_of
from glossgen.findings import GlossgenError, Place, Refusal
from glossgen.terms.files.yaml_traps import traps
from glossgen.terms.files.yaml_tree import MAX_DEPTH, Items, Node, Pairs, Scalar, parse_yaml
from glossgen.terms.model import Kind
from glossgen.text.source import Source, Span

TOO_DEEP = f"The nesting passes the limit of {MAX_DEPTH} levels."
_JSON_TOKEN = re.compile(r'"(?:[^"\\]++|\\.)*+"|[\[\]{}]|[^\s,:\[\]{}]+')
_COMMENT = re.compile(r"#+ ?(?P<text>.*)")
_TRAPS_THAT_DROP_TEXT = ("yaml-comment", "yaml-marker", "yaml-escape")
_LINKED_DATA_KEYS = ("@type", "@context")


def load_json(source: Source) -> Node:
    """Parse a JSON source. Raises `GlossgenError`, with the place of the mistake."""
    try:
        json.loads(source.text, parse_int=str)
    except json.JSONDecodeError as error:
        raise GlossgenError(f"{source.name}:{error.lineno}:{error.colno}: This is not JSON: {error.msg}.") from None
    except RecursionError:
        raise Refusal(Place(source.name), "limit", TOO_DEEP) from None
    tokens = (Span(source, *token.span()) for token in _JSON_TOKEN.finditer(source.text))
    return _json_node(next(tokens), tokens, 1)


def _json_node(first: Span, tokens: Iterator[Span], depth: int) -> Node:
    if first.raw.startswith('"'):
        return Scalar(first, json.loads(first.raw), '"')
    if first.raw not in "[{":
        return Scalar(first, "" if first.raw == "null" else first.raw, "")
    if depth > MAX_DEPTH:
        raise Refusal(first.place, "limit", TOO_DEEP)
    children = [_json_node(token, tokens, depth + 1) for token in takewhile(lambda each: each.raw not in "]}", tokens)]
    if first.raw == "[":
        return Items(first, children)
    return Pairs(first, list(zip(children[::2], children[1::2], strict=True)))


def load_yaml(source: Source) -> Node:
    """Parse a YAML source. Several documents are one list."""
    documents = parse_yaml(source)
    return documents[0] if len(documents) == 1 else Items(source.whole, documents)


def members(node: Node) -> list[tuple[Scalar, Node]]:
    """What a mapping or a list holds, each with its key. An item's key is empty."""
    if isinstance(node, Items):
        return [(Scalar(item.span, "", ""), item) for item in node.items]
    pairs = node.pairs if isinstance(node, Pairs) else []
    return [(key, value) for key, value in pairs if isinstance(key, Scalar) and key.text not in _LINKED_DATA_KEYS]


def leaves(node: Node, key: str = "") -> Iterator[tuple[str, Scalar]]:
    """Each single value, with the nearest key above it."""
    if isinstance(node, Scalar):
        yield key, node
    for inner, value in members(node):
        yield from leaves(value, inner.text or key)


def cell_of(node: Node) -> str:
    """A value as a table's cell."""
    if isinstance(node, Items):
        return "".join(cell_of(item).replace(ITEM_END, " ").strip() + ITEM_END for item in node.items)
    return " ".join(leaf.text.strip() for _, leaf in leaves(node))


def is_null(node: Node, name: str) -> bool:
    """Whether YAML's word for no value stands under a key. As a name it is a word, since programmers define it."""
    return node.span.raw in ("null", "~") and key_of(name) not in ("term", "id")


def passages(node: Node) -> list[Passage]:
    """All the values of a tree, for the proof."""
    return [
        Passage(leaf.span.place, leaf.text, Markup.MARKDOWN if _holds_prose(key) else Markup.NONE)
        for key, leaf in leaves(node)
        if leaf.text and not is_null(leaf, key)
    ]


def _holds_prose(key: str) -> bool:
    return KINDS.get(key_of(key), Kind.MARKDOWN) is Kind.MARKDOWN


def keep_what_yaml_drops(node: Node, drafts: Sequence[Draft], extraction: Extraction) -> None:
    """Report the text that YAML cut from a value, and give each comment to the entry that it is in or above."""
    for key, leaf in leaves(node):
        for trap in traps(leaf, prose=_holds_prose(key)):
            if trap.code in _TRAPS_THAT_DROP_TEXT:
                extraction.note(Place(trap.file, trap.line), trap.message)
    first_lines = [draft.place.line for draft in drafts]
    for line, text in _comments(node) if drafts else ():
        drafts[max(bisect_right(first_lines, line) - 1, 0)].comments.append(text)


def _comments(node: Node) -> Iterator[tuple[int, str]]:
    """Each comment, with the line that it is about: its own if it follows a value, and else the next with one."""
    source = node.span.source
    edges = [(0, 0), *sorted(_extents(node)), (len(source.text), 0)]
    for (_, start), (end, _) in pairwise(edges):
        for comment in _COMMENT.finditer(source.text, start, end):
            line_start = source.text.rfind("\n", 0, comment.start()) + 1
            yield source.place(comment.start() if line_start < start else end).line, comment["text"]


def _extents(node: Node) -> Iterator[tuple[int, int]]:
    if isinstance(node, Scalar):
        yield node.span.start, node.span.end
        return
    for child in node.items if isinstance(node, Items) else [each for pair in node.pairs for each in pair]:
        yield from _extents(child)
