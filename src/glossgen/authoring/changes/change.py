"""What a command wants done to a user's files. Only a plan does it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz.distance import Postfix, Prefix

from glossgen.text.source import Source, Span
from glossgen.text.splicing import Splice, spliced

Value = str | bool | Sequence[str] | Mapping[str, "Value"]


@dataclass(frozen=True)
class EditSpan:
    """Put text in the place of a span. Its `\\n` become the file's own line endings."""

    span: Span
    text: str
    depth: int = 0
    """The edit's nesting depth, which orders several insertions at one place.

    The deepest goes first: a list's new item before its mapping's new key.
    """


@dataclass(frozen=True)
class SetKey:
    """Give a key a value in the YAML mapping at `entry`, in the place of any that it has."""

    entry: Span
    key: str
    value: Value


@dataclass(frozen=True)
class AddToList:
    """Add items to a key's list in the YAML mapping at `entry`. The key may be missing, or have one value alone."""

    entry: Span
    key: str
    items: Sequence[str]


@dataclass(frozen=True)
class CreateFile:
    """Write a new file, or replace one that holds exactly `replaces`."""

    path: Path
    text: str
    replaces: bytes | None = None


@dataclass(frozen=True)
class MoveFile:
    """Give a file another name, after any edits to it."""

    path: Path
    to: Path


@dataclass(frozen=True)
class DeleteFile:
    """Delete a file."""

    path: Path


Change = EditSpan | SetKey | AddToList | CreateFile | MoveFile | DeleteFile


def edited(source: Source, edits: Iterable[EditSpan]) -> Source:
    """A file's text as some edits would leave it."""
    splices = [Splice(edit.span.start, edit.span.end, edit.text) for edit in edits]
    return Source(source.name, spliced(source.text, splices))


def difference(source: Source, changed: str) -> EditSpan:
    """One edit that makes a file's text the changed one."""
    start = Prefix.similarity(source.text, changed)
    kept_at_the_end = Postfix.similarity(source.text[start:], changed[start:])
    span = Span(source, start, len(source.text) - kept_at_the_end)
    return EditSpan(span, changed[start : len(changed) - kept_at_the_end])
