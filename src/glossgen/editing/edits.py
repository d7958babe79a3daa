"""Small changes to a user's file that leave every other byte, line endings and encoding included, as it was."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import dataclass

from glossgen.reading.yaml_tree import Items, Node, Pairs, Scalar
from glossgen.source import encoding_of

_DASH = re.compile(r"^( *)-(?= |$)", re.M)


@dataclass(frozen=True, order=True)
class Edit:
    """Offsets are those of `Source.text`, which has no byte order mark and only `\\n` line endings."""

    start: int
    end: int
    text: str


def apply_edits(data: bytes, edits: Iterable[Edit]) -> bytes:
    encoding = encoding_of(data)
    text = data.decode(encoding)
    mark = int(text.startswith("\ufeff"))
    doubled = [match.start() - index - mark for index, match in enumerate(re.finditer("\r\n", text))]
    newline = found[0] if (found := re.search("\r\n?|\n", text)) else "\n"
    for edit in sorted(set(edits), reverse=True):
        start, end = (offset + mark + bisect_left(doubled, offset) for offset in (edit.start, edit.end))
        text = text[:start] + edit.text.replace("\n", newline) + text[end:]
    return text.encode(encoding)


def indent_at(text: str, offset: int) -> str:
    return " " * (offset - text.rfind("\n", 0, offset) - 1)


def _last_scalar_end(node: Node) -> int:
    if isinstance(node, Scalar) or node.span.raw.startswith(("[", "{")):
        return node.span.start + len(node.span.raw.rstrip())
    return _last_scalar_end(node.items[-1] if isinstance(node, Items) else node.pairs[-1][1])


def add_to(collection: Items | Pairs, entry: str) -> Edit:
    """Append an item to a list, or `key: value` lines to a mapping, in the collection's own style."""
    text, raw = collection.span.source.text, collection.span.raw
    last = collection.items[-1:] if isinstance(collection, Items) else [value for _, value in collection.pairs[-1:]]
    if raw.startswith(("[", "{")):
        at = last[0].span.end if last else collection.span.start + 1
        return Edit(at, at, f", {entry}" if last else entry)
    if isinstance(collection, Items):
        dash = _DASH.search(text, text.rfind("\n", 0, collection.span.start) + 1)
        indent, entry = dash[1] if dash else "", f"- {entry}"
    else:
        indent = indent_at(text, collection.pairs[0][0].span.start)
    # An alias has its anchor's position, so the last line with more than a comment counts too.
    last_line = max((line.end() for line in re.finditer(r"^ *[^\s#]", raw, re.M)), default=0)
    line_end = text.find("\n", max(_last_scalar_end(collection), collection.span.start + last_line))
    at = len(text) if line_end < 0 else line_end
    return Edit(at, at, "".join(f"\n{indent}{line}" for line in entry.splitlines()))


def mapping_at(nodes: Iterable[Node], start: int) -> Pairs | None:
    """The innermost mapping that starts at an offset."""
    for node in nodes:
        if not isinstance(node, Scalar) and node.span.start <= start < node.span.end:
            children = node.items if isinstance(node, Items) else [value for _, value in node.pairs]
            if isinstance(node, Pairs) and node.span.start == start:
                return node
            if found := mapping_at(children, start):
                return found
    return None
