"""What a command wants done to a user's files. Only a plan does it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from glossgen.text.source import Span

Value = str | bool | Sequence[str] | Mapping[str, str]


@dataclass(frozen=True)
class EditSpan:
    """Put text in the place of a span. Its `\\n` become the file's own line endings."""

    span: Span
    text: str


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
class RemoveKey:
    """Take a key out of the YAML mapping at `entry`, if it is there."""

    entry: Span
    key: str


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


Change = EditSpan | SetKey | AddToList | RemoveKey | CreateFile | MoveFile
