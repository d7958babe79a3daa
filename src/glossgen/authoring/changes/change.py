"""What a command wants done to a user's files. Only a plan does it."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from rapidfuzz.distance import Postfix, Prefix

from glossgen.findings import GlossgenError, Place
from glossgen.terms.model import Term
from glossgen.text.source import Source, Span
from glossgen.text.splicing import Splice, spliced


class ChangeRefused(GlossgenError):
    """The error for a command that was used rightly but whose plan is not safe.

    None of the plan is applied.
    """

    exit_status = 1

    def __init__(self, reason: str, place: Place | None = None, outcome: str = "Nothing was changed.") -> None:
        self.reason = f"{place}: {reason}" if place else reason
        super().__init__(f"{self.reason} {outcome}")


@dataclass(frozen=True)
class EditSpan:
    """Put text in the place of a span. Its `\\n` become the file's own line endings."""

    span: Span
    text: str
    depth: int = 0
    """The edit's nesting depth, which orders several insertions at one place.

    The deepest goes first: a list's new item before its mapping's new key.
    """

    def is_within(self, stretch: Span) -> bool:
        """Whether the edit starts in a stretch of a file."""
        return self.span.source is stretch.source and stretch.start <= self.span.start < stretch.end


@dataclass(frozen=True)
class CreateFile:
    """Write a new file, or replace one that holds exactly `replaces`."""

    path: Path
    text: str
    replaces: bytes | None = None
    term: Term | None = None
    """The term that the file is meant to add to the glossary."""


@dataclass(frozen=True)
class MoveFile:
    """Give a file another name, after any edits to it."""

    path: Path
    to: Path


@dataclass(frozen=True)
class DeleteFile:
    """Delete a file."""

    path: Path


Change = EditSpan | CreateFile | MoveFile | DeleteFile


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
