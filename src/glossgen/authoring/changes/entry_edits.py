"""The edits that give an entry other values, and that leave the values which it gives up below it as a comment."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from glossgen.authoring.changes.change import EditSpan
from glossgen.authoring.changes.comments import comments_within
from glossgen.authoring.changes.yaml_edits import (
    add_to_list,
    end_of_line,
    extent_of,
    indent_of,
    leaving,
    mapping_at,
    remove_pair,
    set_key,
)
from glossgen.terms.files.writer import to_yaml
from glossgen.terms.files.yaml_tree import Pairs, key_name, pair_of, value_of
from glossgen.text.source import Span


def set_values(entry: Span, old: Mapping[str, Any], new: Mapping[str, Any]) -> Iterator[EditSpan]:
    """The edits after which the mapping at `entry` has the `new` values in place of the `old`."""
    mapping = mapping_at(entry)
    for key in {**new, **old}:
        before, after = old.get(key), new.get(key)
        node = value_of(mapping, key_name(key))
        if before == after:
            continue
        if after is None:
            yield from without_key(entry, key)
        elif isinstance(after, Mapping) and isinstance(node, Pairs):
            yield from set_values(node.span, before or {}, after)
        elif before and isinstance(after, list | tuple) and list(after[: len(before)]) == list(before):
            yield add_to_list(entry, key, after[len(before) :])
        else:
            yield set_key(entry, key, after)


def without_key(entry: Span, key: str, spent_comment: str = "") -> Iterator[EditSpan]:
    """The edit that removes a key, if it is there, and leaves what the user noted on its line."""
    mapping = mapping_at(entry)
    if pair := pair_of(mapping, key):
        removal = remove_pair(mapping, *pair)
        notes = [comment for comment in comments_within(removal.span) if comment.raw != spent_comment]
        yield leaving(removal, notes, indent_of(mapping))


def note_below(entry: Span, heading: str, values: Mapping[str, Any], notes: Sequence[str] = ()) -> Iterator[EditSpan]:
    """The edit that puts some values and comments below an entry, if there are any."""
    if not (values or notes):
        return
    comments = [f"# {line}".rstrip() for line in (heading, *to_yaml(values).splitlines())]
    lines = [*comments, *notes]
    end = extent_of(entry).end
    if end < end_of_line(entry.source.text, end):  # a list in brackets goes on
        lines.append("")
    text = "".join(f"\n{indent_of_entry(entry)}{line}" for line in lines)
    yield EditSpan(Span(entry.source, end, end), text, depth=-1)  # after any new key


def indent_of_entry(entry: Span) -> str:
    """As many spaces as stand before an entry's first key, or before its brace."""
    mapping = mapping_at(entry)
    return " " * (entry.place.column - 1) if mapping.is_in_brackets else indent_of(mapping)
