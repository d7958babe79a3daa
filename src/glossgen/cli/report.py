"""Findings as text for people, and as annotations for GitHub."""

import os
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path

import click

from glossgen.cli.common import printable
from glossgen.findings import Finding, Refusal
from glossgen.paths import relative_name
from glossgen.source import read_source

NOTES_OF_A_KIND = 10
_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_WIDTH = 100
# These are about a file as a whole, which may be a link to a private one.
_NOT_QUOTED = ("unreadable-file", "ignored-file", "file-name-clash")
# GitHub shows this many annotations of each severity for one step, and drops the rest without a word.
_MOST_ANNOTATIONS = 10


def as_text(findings: Sequence[Finding], root: Path, *, all_notes: bool = False) -> Iterator[str]:
    @cache
    def lines_of(file: str) -> list[str]:
        try:
            return read_source(root / file, file).text.split("\n")
        except Refusal:
            return []

    notes: Counter[str] = Counter()
    # Errors come last, where the eye is when the command ends.
    for finding in sorted(findings, key=lambda finding: -list(_COLOURS).index(finding.severity)):
        notes[finding.code] += finding.severity == "note"
        if notes[finding.code] > NOTES_OF_A_KIND and not all_notes:
            continue
        colour = _COLOURS[finding.severity]
        place = click.style(printable(f"{finding.file}:{finding.line}:{finding.column}:"), bold=True)
        kind = click.style(f"{finding.severity}[{finding.code}]:", fg=colour, bold=True)
        yield f"{place} {kind} {printable(finding.message)}"
        if finding.code not in _NOT_QUOTED:
            for line in lines_of(finding.file)[finding.line - 1 : finding.line]:
                yield from _excerpt(line, finding, colour)
    for code, count in notes.items():
        if count > NOTES_OF_A_KIND and not all_notes:
            yield f"{count - NOTES_OF_A_KIND} more of note[{code}]; --all-notes lists them."
    counts = Counter(finding.severity for finding in findings)
    tally = [f"{counts[kind]} {kind}{'s' * (counts[kind] != 1)}" for kind in _COLOURS if counts[kind]]
    yield ", ".join(tally) + "." if tally else "No problems found."


def _excerpt(line: str, finding: Finding, colour: str) -> Iterator[str]:
    start = max(finding.column - 1 - _WIDTH * 2 // 3, 0) if len(line) > _WIDTH else 0
    shown = printable(line[start : start + _WIDTH])
    before = shown[: finding.column - 1 - start]
    cells = sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in before)
    yield f"{finding.line:>5} | {shown}{'…' * (len(line) > start + _WIDTH)}"
    yield f"{'':>5} | {' ' * cells}{click.style('^', fg=colour, bold=True)}"


def as_annotations(findings: Sequence[Finding], root: Path) -> Iterator[str]:
    """Past GitHub's limit, the last annotation counts the rest, and those go to the log as plain lines."""
    for severity, level in (("error", "error"), ("warning", "warning"), ("note", "notice")):
        alike = [finding for finding in findings if finding.severity == severity]
        shown = len(alike) if len(alike) <= _MOST_ANNOTATIONS else _MOST_ANNOTATIONS - 1
        for finding in alike[:shown]:
            yield _annotation(level, finding, root)
        if rest := alike[shown:]:
            yield f"::{level} title=glossgen::{len(rest)} more {severity}s are listed in this step's log."
            # The runner obeys a line that starts with `::` or holds `##[`.
            yield from ("- " + printable(str(finding)).replace("##[", "## [") for finding in rest)


def _annotation(level: str, finding: Finding, root: Path) -> str:
    top = os.environ.get("GITHUB_WORKSPACE") or Path.cwd()
    file = _escaped(relative_name(root / finding.file, top), "%\r\n:,")
    message = _escaped(finding.message, "%\r\n")
    return f"::{level} file={file},line={finding.line},col={finding.column},title={finding.code}::{message}"


def _escaped(text: str, characters: str) -> str:
    return re.sub(f"[{characters}]", lambda match: f"%{ord(match[0]):02X}", text)
