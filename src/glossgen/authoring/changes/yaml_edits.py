"""Changes to YAML as edits of its text, in the style of what is there."""

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import TypeGuard

from glossgen.authoring.changes.change import ChangeRefused, EditSpan
from glossgen.authoring.changes.comments import comments_within
from glossgen.terms.files.writer import in_brackets, scalar, to_yaml
from glossgen.terms.files.yaml_tree import (
    Alias,
    Items,
    Node,
    Pairs,
    Scalar,
    content_start,
    pair_of,
    parse_yaml,
    value_of,
)
from glossgen.text.names import one_line
from glossgen.text.source import Source, Span

Value = str | bool | Sequence[str] | Mapping[str, "Value"]

# The comma after an item in brackets, with the space that follows unless a comment needs it.
_COMMA = re.compile(r"(?:\s|#.*)*+(?P<comma>,(?:\s*+(?!#))?)")
_REST_OF_LINE = re.compile(r"[ \t]*(?:#.*)?$", re.M)


def set_key(entry: Span, key: str, value: Value) -> EditSpan:
    """The edit that sets a key of the mapping at `entry`. One that is there keeps its place; a new one goes last."""
    mapping = mapping_at(entry)
    written = _written(key, value, inline=mapping.is_in_brackets)
    if pair := pair_of(mapping, key):
        return replace_pair(mapping, *pair, written)
    return append_to(mapping, written)


def replace_pair(mapping: Pairs, key: Scalar, value: Node, written: str) -> EditSpan:
    """Put `key: value` lines in the place of a mapping's pair. The comments within that follow them."""
    span = Span(key.span.source, key.span.start, content_end(value))
    indent = indent_of(mapping)
    comments = [each.raw for each in comments_within(span)]
    if mapping.is_in_brackets:
        return EditSpan(span, written + "".join(f"  {comment}\n{indent}" for comment in comments))
    # A comment after the old value must stay on the first line, or it would become part of a block of text.
    line_end = end_of_line(span.source.text, span.end)
    first, *others = written.split("\n")
    text = first + span.source.text[span.end : line_end] + _indented([*others, *comments], indent)
    return EditSpan(Span(span.source, span.start, line_end), text)


def add_to_list(entry: Span, key: str, items: Sequence[str]) -> EditSpan:
    """The edit that adds items to a key's list. The key may be missing, or have one value alone.

    The items that are there keep their style and their comments. A borrowed list is written out.
    """
    mapping = mapping_at(entry)
    value = value_of(mapping, key)
    new_items = [scalar(item, in_brackets=True) for item in items]
    if isinstance(value, Items) and value.is_in_brackets:
        return append_to(value, ", ".join(new_items))
    if isinstance(value, Items):
        return append_to(value, "\n- ".join(map(scalar, items)))
    if is_plain_text(value):  # a list can take its place, so that the comments around it stay where they are
        markers = value.span.raw[: content_start(value.span) - value.span.start]
        old_item = markers + scalar(value.text, in_brackets=True)
        return EditSpan(value.span, f"[{', '.join([old_item, *new_items])}]")
    borrowed = _texts(_merged_value(mapping, key))
    return set_key(entry, key, [*borrowed, *items])


def is_plain_text(node: Node | None) -> TypeGuard[Scalar]:
    """Whether a node is a text of its own, and no alias or block."""
    return isinstance(node, Scalar) and not isinstance(node, Alias) and bool(node.text) and node.style not in ("|", ">")


def _merged_value(node: Node, name: str) -> Node | None:
    """The value that a mapping has for a key, itself or through `<<`."""
    if isinstance(node, Alias):
        return _merged_value(node.target, name)
    if isinstance(node, Items):
        return next(filter(None, (_merged_value(each, name) for each in node.items)), None)
    merged = value_of(node, "<<")
    return value_of(node, name) or (merged and _merged_value(merged, name))


def _texts(node: Node | None) -> list[str]:
    if isinstance(node, Alias):
        return _texts(node.target)
    if isinstance(node, Items):
        return [text for item in node.items for text in _texts(item)]
    return [node.text] if isinstance(node, Scalar) and node.text else []


def remove_pair(mapping: Pairs, key: Scalar, value: Node) -> EditSpan:
    """The edit that removes a mapping's pair, with its line or its comma."""
    source = mapping.span.source
    span = Span(key.span.source, key.span.start, content_end(value))
    index = next(number for number, (each, _) in enumerate(mapping.pairs) if each is key)
    line_start = source.text.rfind("\n", 0, span.start) + 1
    if not mapping.is_in_brackets and not source.text[line_start : span.start].strip():
        # The line break before it goes, as a new key may be put in at the one after it.
        start, end = line_start - 1, end_of_line(source.text, span.end)
        if line_start == 0:
            start, end = 0, min(end + 1, len(source.text))
    elif index + 1 < len(mapping.pairs):
        start, end = span.start, mapping.pairs[index + 1][0].span.start
    elif index > 0:
        start, end = content_end(mapping.pairs[index - 1][1]), span.end
    else:
        start, end = span.start, span.end
    return EditSpan(Span(source, start, end), "")


def remove_item(items: Items, item: Node) -> list[EditSpan]:
    """The edits that remove a list's item: with its lines, or with the comma after it or else the one before."""
    source = items.span.source
    if not items.is_in_brackets:
        start = source.text.rfind(f"\n{indent_of(items)}-", 0, item.span.start)
        end = end_of_line(source.text, content_end(item))
        return [EditSpan(Span(source, start, end) if start >= 0 else Span(source, 0, end + 1), "")]
    index = next(number for number, each in enumerate(items.items) if each is item)
    edits = [EditSpan(item.span, "")]
    comma = _COMMA.match(source.text, item.span.end)
    if index and not comma:
        comma = _COMMA.match(source.text, items.items[index - 1].span.end)
    if comma:
        edits.append(EditSpan(Span(source, *comma.span("comma")), ""))
    return edits


def leaving(removal: EditSpan, comments: Sequence[Span], indent: str) -> EditSpan:
    """A removal that leaves some of its comments behind, each on a line of its own."""
    span = removal.span
    text = span.source.text
    if not comments:
        return removal
    lines = [comment.raw for comment in comments]
    touches_a_value = span.start > 0 and not text[span.start - 1].isspace()
    needs_a_new_line = touches_a_value or span.raw.startswith("\n")
    kept = _indented(lines, indent) if needs_a_new_line else f"\n{indent}".join(lines)
    if span.end < end_of_line(text, span.end):  # what follows keeps its column
        kept += "\n" + " " * (span.end - text.rfind("\n", 0, span.end) - 1)
    return EditSpan(span, kept)


def set_scalar(span: Span, text: str) -> EditSpan:
    """Replace a one-line value with an id, keeping any anchor and any quotes."""
    span = Span(span.source, content_start(span), span.end)
    if span.raw.startswith(("'", '"')):
        return EditSpan(span, span.raw[0] + text + span.raw[0])
    return EditSpan(span, scalar(text, in_brackets=True))


def append_to(collection: Items | Pairs, written: str) -> EditSpan:
    """Add an item to a list, or `key: value` lines to a mapping."""
    span = collection.span
    values = _values(collection)
    if not collection.is_in_brackets:
        lines = f"- {written}" if isinstance(collection, Items) else written
        offset = end_of_line(span.source.text, content_end(collection))
        text = _indented(lines.split("\n"), indent_of(collection))
    elif values:
        offset = values[-1].span.end
        text = f", {written}"
    else:
        offset = content_start(span) + 1
        text = written
    # Of the collections that end at one place, the innermost starts last.
    return EditSpan(Span(span.source, offset, offset), text, depth=span.start)


def mapping_at(entry: Span) -> Pairs:
    """The YAML mapping that a record was read from, with each alias in it as an `Alias`."""
    if mapping := _find_mapping(_parsed(entry.source), entry.start):
        return mapping
    raise ChangeRefused("There is no YAML mapping here to change.", entry.place)


@lru_cache(maxsize=1)
def _parsed(source: Source) -> list[Node]:
    """Parse a file, keeping its aliases. Only the last is cached, as a file's changes come together."""
    return parse_yaml(source, keep_aliases=True)


def _find_mapping(nodes: Iterable[Node], start: int) -> Pairs | None:
    for node in nodes:
        if isinstance(node, Scalar) or not node.span.start <= start < node.span.end:
            continue
        if isinstance(node, Pairs) and node.span.start == start:
            return node
        if found := _find_mapping(_values(node), start):
            return found
    return None


def _written(key: str, value: Value, *, inline: bool) -> str:
    if not inline and (lines := to_yaml({key: value})):
        return lines.removesuffix("\n")
    return f"{scalar(key, in_brackets=True)}: {_inline(value)}"


def _inline(value: Value) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, Mapping):
        return "{" + ", ".join(_written(label, text, inline=True) for label, text in value.items()) + "}"
    if not isinstance(value, str):
        return in_brackets(value)
    if value == one_line(value):
        return scalar(value, in_brackets=True)
    return json.dumps(value, ensure_ascii=False)  # only double quotes can hold a line break on one line


def _values(collection: Items | Pairs) -> list[Node]:
    if isinstance(collection, Items):
        return collection.items
    return [value for _, value in collection.pairs]


def extent_of(entry: Span) -> Span:
    """An entry from its first key to its last value, with any comment on that line.

    The comments above and below are not its own: they may be a licence, or another entry that is commented out.
    """
    end = content_end(mapping_at(entry))
    rest = _REST_OF_LINE.match(entry.source.text, end)
    return Span(entry.source, entry.start, rest.end() if rest else end)


def content_end(node: Node) -> int:
    """The offset at which a node's content ends.

    A block's own span runs on over the blank lines and comments that follow it.
    """
    if isinstance(node, Scalar) or node.is_in_brackets:
        return node.span.start + len(node.span.raw.rstrip())
    return content_end(_values(node)[-1])


def indent_of(collection: Items | Pairs) -> str:
    """A collection's indent: as many spaces as stand before its first dash or key."""
    start = content_start(collection.span) if isinstance(collection, Items) else collection.pairs[0][0].span.start
    return " " * (start - collection.span.source.text.rfind("\n", 0, start) - 1)


def _indented(lines: Iterable[str], indent: str) -> str:
    return "".join(f"\n{indent}{line}" if line else "\n" for line in lines)


def end_of_line(text: str, offset: int) -> int:
    """Where the line at an offset ends, before its line break."""
    end = text.find("\n", offset)
    return len(text) if end < 0 else end
