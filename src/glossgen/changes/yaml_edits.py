"""Changes to YAML as edits of its text, in the style of what is there."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from glossgen.changes.change import AddToList, EditSpan, RemoveKey, SetKey, Value
from glossgen.findings import GlossgenError
from glossgen.termfiles.writer import in_brackets, scalar, to_yaml
from glossgen.termfiles.yaml_tree import Items, Node, Pairs, Scalar, pair_of, parse_yaml
from glossgen.text.names import one_line
from glossgen.text.source import Source, Span

_DASH = re.compile(r"^(?P<indent> *)-(?= |$)", re.M)
_LINE_WITH_CONTENT = re.compile(r"^ *[^\s#]", re.M)


def set_key(change: SetKey) -> EditSpan:
    """A key that is there keeps its place, and a new one goes last."""
    mapping = mapping_at(change.entry)
    written = _written(change.key, change.value, inline=mapping.is_in_brackets)
    pair = pair_of(mapping, change.key)
    if pair is None:
        return append_to(mapping, written)
    span = _span_of(*pair)
    if mapping.is_in_brackets:
        return EditSpan(span, written)
    # A comment after the old value must stay on the first line, or it would become part of a block of text.
    line_end = _line_end(span.source.text, span.end)
    first, *others = written.splitlines()
    text = first + span.source.text[span.end : line_end] + _indented(others, _indent_of(mapping))
    return EditSpan(Span(span.source, span.start, line_end), text)


def add_to_list(change: AddToList) -> EditSpan:
    """The items that are there keep their style and their comments."""
    pair = pair_of(mapping_at(change.entry), change.key)
    if pair is None:
        return set_key(SetKey(change.entry, change.key, change.items))
    key, value = pair
    _refuse_alias(key, value)
    if not isinstance(value, Items):
        alone = [value.text] if isinstance(value, Scalar) and value.text else []
        return set_key(SetKey(change.entry, change.key, [*alone, *change.items]))
    written = [scalar(item, in_brackets=value.is_in_brackets) for item in change.items]
    return append_to(value, ", ".join(written) if value.is_in_brackets else "\n- ".join(written))


def remove_key(change: RemoveKey) -> EditSpan | None:
    """The key goes with its line, or with its comma."""
    mapping = mapping_at(change.entry)
    pair = pair_of(mapping, change.key)
    if pair is None:
        return None
    source = mapping.span.source
    span = _span_of(*pair)
    index = next(number for number, (key, _) in enumerate(mapping.pairs) if key is pair[0])
    line_start = source.text.rfind("\n", 0, span.start) + 1
    if not mapping.is_in_brackets and not source.text[line_start : span.start].strip():
        # The line break before it goes, as a new key may be put in at the one after it.
        start, end = line_start - 1, _line_end(source.text, span.end)
        if line_start == 0:
            start, end = 0, min(end + 1, len(source.text))
    elif index + 1 < len(mapping.pairs):
        start, end = span.start, mapping.pairs[index + 1][0].span.start
    elif index > 0:
        start, end = _content_end(mapping.pairs[index - 1][1]), span.end
    else:
        start, end = span.start, span.end
    return EditSpan(Span(source, start, end), "")


def remove_item(items: Items, item: Node) -> EditSpan:
    """The item goes with its lines, or with its comma. The list must have another."""
    source = items.span.source
    index = next(number for number, each in enumerate(items.items) if each is item)
    if not items.is_in_brackets:
        start = source.text.rfind("\n", 0, source.text.rfind("-", 0, item.span.start))
        return EditSpan(Span(source, start, _line_end(source.text, _content_end(item))), "")
    if index + 1 < len(items.items):
        return EditSpan(Span(source, item.span.start, items.items[index + 1].span.start), "")
    return EditSpan(Span(source, _content_end(items.items[index - 1]), _content_end(item)), "")


def set_scalar(span: Span, text: str) -> EditSpan:
    """Replace a one-line value with an id, keeping any quotes."""
    if span.raw.startswith(("'", '"')):
        return EditSpan(span, span.raw[0] + text + span.raw[0])
    return set_value(span, scalar(text, in_brackets=True))


def set_value(span: Span, written: str) -> EditSpan:
    """Replace a value with some YAML. An empty one has no space after its colon yet."""
    return EditSpan(span, written if span.raw else f" {written}")


def append_to(collection: Items | Pairs, written: str) -> EditSpan:
    """Add an item to a list, or `key: value` lines to a mapping."""
    span = collection.span
    values = _values(collection)
    if collection.is_in_brackets and values:
        return _insertion(span.source, values[-1].span.end, f", {written}")
    if collection.is_in_brackets:
        return _insertion(span.source, span.start + 1, written)
    if isinstance(collection, Items):
        written = f"- {written}"
    # An alias has its anchor's position, so the last line with more than a comment counts too.
    last_line = max((line.end() for line in _LINE_WITH_CONTENT.finditer(span.raw)), default=0)
    end = _line_end(span.source.text, max(_content_end(collection), span.start + last_line))
    return _insertion(span.source, end, _indented(written.splitlines(), _indent_of(collection)))


def mapping_at(entry: Span) -> Pairs:
    """The YAML mapping that a record was read from."""
    if mapping := _find_mapping(_parsed(entry.source), entry.start):
        return mapping
    raise GlossgenError(f"{entry.place}: There is no YAML mapping here to change.")


@lru_cache(maxsize=1)
def _parsed(source: Source) -> list[Node]:
    """A file's changes come together."""
    return parse_yaml(source)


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
        return lines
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


def _span_of(key: Scalar, value: Node) -> Span:
    _refuse_alias(key, value)
    return Span(key.span.source, key.span.start, _content_end(value))


def _refuse_alias(key: Scalar, value: Node) -> None:
    if value.span.start < key.span.end:
        raise GlossgenError(f"{key.span.place}: '{key.text}' is a YAML alias. Write its value out, and run this again.")


def _values(collection: Items | Pairs) -> list[Node]:
    if isinstance(collection, Items):
        return collection.items
    return [value for _, value in collection.pairs]


def _content_end(node: Node) -> int:
    """A block's own span runs on over the blank lines and comments that follow it."""
    if isinstance(node, Scalar) or node.is_in_brackets:
        return node.span.start + len(node.span.raw.rstrip())
    return _content_end(_values(node)[-1])


def _indent_of(collection: Items | Pairs) -> str:
    text = collection.span.source.text
    if isinstance(collection, Items):
        dash = _DASH.search(text, text.rfind("\n", 0, collection.span.start) + 1)
        return dash["indent"] if dash else ""
    first_key = collection.pairs[0][0].span.start
    return " " * (first_key - text.rfind("\n", 0, first_key) - 1)


def _indented(lines: Iterable[str], indent: str) -> str:
    return "".join(f"\n{indent}{line}" if line else "\n" for line in lines)


def _line_end(text: str, offset: int) -> int:
    end = text.find("\n", offset)
    return len(text) if end < 0 else end


def _insertion(source: Source, offset: int, text: str) -> EditSpan:
    return EditSpan(Span(source, offset, offset), text)
