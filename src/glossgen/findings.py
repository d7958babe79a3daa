"""Problems as values: what is wrong, where, and how much it matters."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

# Every code and its default severity. Codes are public: add to them, never rename one.
SEVERITIES = {
    "unreadable-file": "error",
    "limit": "error",
    "yaml-syntax": "error",
    "merge-conflict": "error",
    "unknown-key": "error",
    "duplicate-key": "error",
    "missing-key": "error",
    "bad-value": "error",
    "duplicate-id": "error",
    "duplicate-name": "error",
    "unknown-term": "error",
    "unknown-page": "error",
    "unknown-section": "error",
    "see-cycle": "error",
    "template": "error",
    "yaml-comment": "warning",
    "yaml-escape": "warning",
    "yaml-marker": "warning",
    "yaml-folding": "warning",
    "smart-quotes": "warning",
    "shared-name": "warning",
    "file-name-clash": "warning",
    "ignored-file": "warning",
    "unknown-category": "warning",
    "unknown-column": "warning",
    "undefined-reference": "warning",
    "ambiguous-reference": "warning",
    "bad-marker": "warning",
    "bad-page-option": "warning",
    "unknown-tag": "warning",
    "unsafe-markup": "warning",
    "bad-maths": "warning",
    "broken-link": "warning",
    "untrusted-extension": "note",
    "no-terms": "note",
    "yaml-comma": "note",
    "empty-scope": "note",
    "sort-order": "note",
    "untranslated": "note",
    "unlinked-sense": "note",
    "dead-glossary-link": "note",
    "unused-term": "note",
    "used-before-introduced": "note",
    "avoided-name": "note",
    "deprecated-term": "note",
    "near-duplicate": "note",
    "circular-definition": "note",
    "chapter-lacks-term": "note",
}
LEVELS = ("off", "note", "warning", "error")


class GlossgenError(Exception):
    """Work cannot go on; the message is meant for the user."""


@dataclass(frozen=True, slots=True, order=True)
class Place:
    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def finding(self, code: str, message: str) -> "Finding":
        return Finding(self.file, self.line, self.column, SEVERITIES[code], code, message)


@dataclass(frozen=True, slots=True, order=True)
class Finding:
    """One problem. `file` is relative to the folder of `mkdocs.yml`; `line` and `column` count from 1."""

    file: str
    line: int
    column: int
    severity: str
    code: str
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}[{self.code}]: {self.message}"


class Refusal(Exception):
    """One file or value cannot be read any further."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(str(finding))
        self.finding = finding


def graded(findings: Iterable[Finding], levels: Mapping[str, str]) -> Iterator[Finding]:
    """Apply a site's own severities, dropping what it turned off."""
    for finding in findings:
        level = levels.get(finding.code, finding.severity)
        if level != "off":
            yield replace(finding, severity=level)


def fails(findings: Iterable[Finding], *, strict: bool = False) -> bool:
    return any(f.severity == "error" or (strict and f.severity == "warning") for f in findings)
