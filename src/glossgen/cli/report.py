"""Findings as text for people, and as annotations for GitHub."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import click

from glossgen.findings import Finding, Severity, printable
from glossgen.text.english import counted
from glossgen.text.paths import relative_name
from glossgen.text.source import span_of_file

NOTES_OF_A_KIND = 10

_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}
_WIDTH = 100
# These are about a file as a whole, which may be a link to a private one.
_NOT_QUOTED = ("unreadable-file", "ignored-file", "file-name-clash")
_GITHUB_LEVELS = {Severity.ERROR: "error", Severity.WARNING: "warning", Severity.NOTE: "notice"}
# GitHub shows this many annotations of each severity for one step, and drops the rest without a word.
_MOST_ANNOTATIONS = 10
_MESSAGE_ESCAPES = str.maketrans({"%": "%25"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def as_text(findings: Sequence[Finding], root: Path, *, all_notes: bool = False) -> Iterator[str]:
    """Format each finding with its source line. Errors come last, where the eye is when the command ends."""

    @cache
    def lines_of(file: str) -> list[str]:
        text = span_of_file(root / file, file).raw
        return text.split("\n") if text else []

    notes: Counter[str] = Counter()
    for finding in sorted(findings, key=lambda finding: Severity(finding.severity).gravity):
        if finding.severity == Severity.NOTE and not all_notes:
            notes[finding.code] += 1
            if notes[finding.code] > NOTES_OF_A_KIND:
                continue
        yield _headline(finding)
        if finding.code not in _NOT_QUOTED and finding.line <= len(lines := lines_of(finding.file)):
            yield from _excerpt(lines[finding.line - 1], finding)
    for code, count in notes.items():
        if count > NOTES_OF_A_KIND:
            yield f"{count - NOTES_OF_A_KIND} more of note[{code}]; --all-notes lists them."
    yield _tally(findings)


def _styled(text: str, finding: Finding) -> str:
    return click.style(text, fg=_COLOURS[Severity(finding.severity)], bold=True)


def _headline(finding: Finding) -> str:
    place = click.style(printable(f"{finding.file}:{finding.line}:{finding.column}:"), bold=True)
    kind = _styled(f"{finding.severity}[{finding.code}]:", finding)
    return f"{place} {kind} {printable(finding.message)}"


def _excerpt(line: str, finding: Finding) -> Iterator[str]:
    column = finding.column - 1
    start = max(column - _WIDTH * 2 // 3, 0) if len(line) > _WIDTH else 0
    indent = " " * sum(map(_cells, printable(line[start:column])))
    more = "…" if len(line) > start + _WIDTH else ""
    yield printable(f"{finding.line:>5} | {line[start : start + _WIDTH]}{more}")
    yield f"{'':>5} | {indent}{_styled('^', finding)}"


def _cells(character: str) -> int:
    """How many cells a character takes in a terminal."""
    if unicodedata.combining(character):
        return 0
    return 2 if unicodedata.east_asian_width(character) in "WF" else 1


def _tally(findings: Sequence[Finding]) -> str:
    if not findings:
        return "No problems found."
    counts = Counter(finding.severity for finding in findings)
    return ", ".join(counted(counts[severity], severity) for severity in _COLOURS if counts[severity]) + "."


def as_annotations(findings: Sequence[Finding], root: Path) -> Iterator[str]:
    """Format findings as GitHub annotations.

    Past GitHub's limit, the last annotation counts the rest, and those go to the log as plain lines.
    """
    for severity, level in _GITHUB_LEVELS.items():
        alike = [finding for finding in findings if finding.severity == severity]
        shown = len(alike) if len(alike) <= _MOST_ANNOTATIONS else _MOST_ANNOTATIONS - 1
        for finding in alike[:shown]:
            yield _annotation(level, finding, root)
        if rest := alike[shown:]:
            yield f"::{level} title=glossgen::{len(rest)} more {severity}s are listed in this step's log."
        for finding in rest:
            yield f"- {finding}"


def _annotation(level: str, finding: Finding, root: Path) -> str:
    top = os.environ.get("GITHUB_WORKSPACE") or Path.cwd()
    file = printable(relative_name(root / finding.file, top)).translate(_PROPERTY_ESCAPES)
    message = printable(finding.message).translate(_MESSAGE_ESCAPES)
    return f"::{level} file={file},line={finding.line},col={finding.column},title={finding.code}::{message}"
