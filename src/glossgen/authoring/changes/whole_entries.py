"""Reading, replacing and removing the text of a whole entry, in a term file of any shape."""

import re

from glossgen.authoring.changes.change import EditSpan
from glossgen.authoring.changes.yaml_edits import content_end, end_of_line, indent_of, mapping_at, remove_item
from glossgen.terms.files.yaml_tree import Items, parse_yaml, value_of
from glossgen.text.source import Span

_REST_OF_LINE = re.compile(r"[ \t]*(?:#.*)?$", re.M)


def extent_of(entry: Span) -> Span:
    """An entry from its first key to its last value, with any comment on that line.

    The comments above and below are not its own: they may be a licence, or another entry that is commented out.
    """
    end = content_end(mapping_at(entry))
    rest = _REST_OF_LINE.match(entry.source.text, end)
    return Span(entry.source, entry.start, rest.end() if rest else end)


def entry_text(entry: Span) -> str:
    """An entry as it is written, without its indent."""
    return extent_of(entry).raw.replace(f"\n{_indent(entry)}", "\n")


def replace_entry(entry: Span, text: str) -> EditSpan:
    """The edit that puts a text in the place of what `entry_text` gives."""
    extent = extent_of(entry)
    indent = _indent(entry)
    first, *others = text.split("\n")
    written = "\n".join([first, *(line and indent + line for line in others)])
    if "#" in text and extent.end < end_of_line(entry.source.text, extent.end):
        written += f"\n{indent}"  # or a last comment would take in the rest of the line
    return EditSpan(extent, written)


def _indent(entry: Span) -> str:
    mapping = mapping_at(entry)
    return " " * (entry.place.column - 1) if mapping.is_in_brackets else indent_of(mapping)


def remove_entry(entry: Span) -> list[EditSpan]:
    """The edits that remove an entry, with its dash or its comma."""
    for document in parse_yaml(entry.source, keep_aliases=True):
        listed = value_of(document, "terms") or document
        if not isinstance(listed, Items):
            continue
        for item in listed.items:
            if item.span.start == entry.start:
                return remove_item(listed, item)
    return [EditSpan(extent_of(entry), "")]
