"""Problems as values: what is wrong, where, and how much it matters."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# GitHub's runner obeys a line that starts with `::` after any white space, or that holds `##[` anywhere.
_WORKFLOW_COMMAND = re.compile(r"^\s*(?=::)|##(?=\[)")
_COMMAND_ONCE_WRAPPED = re.compile(r"(?<=\s)::")


class Severity(StrEnum):
    """How much a finding matters. `OFF` is for a site's settings: such findings are dropped."""

    OFF = "off"
    NOTE = "note"
    WARNING = "warning"
    ERROR = "error"

    @property
    def gravity(self) -> int:
        """The severity as a number. Higher is worse."""
        return list(Severity).index(self)


# Every code and its default severity. Codes are public: add to them, never rename one.
SEVERITIES = {
    "unreadable-file": Severity.ERROR,
    "limit": Severity.ERROR,
    "yaml-syntax": Severity.ERROR,
    "merge-conflict": Severity.ERROR,
    "unknown-key": Severity.ERROR,
    "duplicate-key": Severity.ERROR,
    "missing-key": Severity.ERROR,
    "bad-value": Severity.ERROR,
    "duplicate-id": Severity.ERROR,
    "duplicate-name": Severity.ERROR,
    "unknown-term": Severity.ERROR,
    "unknown-page": Severity.ERROR,
    "unknown-section": Severity.ERROR,
    "see-cycle": Severity.ERROR,
    "broader-cycle": Severity.ERROR,
    "needs-cycle": Severity.ERROR,
    "template": Severity.ERROR,
    "yaml-comment": Severity.WARNING,
    "yaml-escape": Severity.WARNING,
    "yaml-marker": Severity.WARNING,
    "yaml-folding": Severity.WARNING,
    "smart-quotes": Severity.WARNING,
    "shared-name": Severity.WARNING,
    "file-name-clash": Severity.WARNING,
    "ignored-file": Severity.WARNING,
    "other-file": Severity.NOTE,
    "unknown-category": Severity.WARNING,
    "unknown-column": Severity.WARNING,
    "undefined-reference": Severity.WARNING,
    "ambiguous-reference": Severity.WARNING,
    "bad-marker": Severity.WARNING,
    "bad-page-option": Severity.WARNING,
    "unknown-tag": Severity.WARNING,
    "unsafe-markup": Severity.WARNING,
    "bad-maths": Severity.WARNING,
    "broken-link": Severity.WARNING,
    "overrides-nothing": Severity.WARNING,
    "empty-source": Severity.WARNING,
    "untrusted-extension": Severity.NOTE,
    "unknown-branch": Severity.NOTE,
    "no-terms": Severity.NOTE,
    "yaml-comma": Severity.NOTE,
    "empty-scope": Severity.NOTE,
    "sort-order": Severity.NOTE,
    "untranslated": Severity.NOTE,
    "old-glossary-page": Severity.NOTE,
    "markup-in-name": Severity.NOTE,
    "unlinked-sense": Severity.NOTE,
    "dead-glossary-link": Severity.NOTE,
    "unused-term": Severity.NOTE,
    "used-before-introduced": Severity.NOTE,
    "avoided-name": Severity.NOTE,
    "deprecated-term": Severity.NOTE,
    "near-duplicate": Severity.NOTE,
    "circular-definition": Severity.NOTE,
    "chapter-lacks-term": Severity.NOTE,
}


def printable(text: str) -> str:
    """The text as one line, with nothing left in it that a terminal or a CI runner would obey."""
    return _WORKFLOW_COMMAND.sub(r"\g<0>\\", _CONTROL.sub("\ufffd", text.replace("\t", " ")))


def _loggable(line: str) -> str:
    """A printable line that stays so when MkDocs wraps it, which may bring any word to the front."""
    return _COMMAND_ONCE_WRAPPED.sub(r"\\::", printable(line))


class GlossgenError(Exception):
    """The base of all our errors: work cannot go on, and the message is meant for the user."""

    def __str__(self) -> str:
        return "\n".join(map(_loggable, super().__str__().splitlines()))


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """A line and column of a file."""

    file: str
    line: int = 1
    column: int = 1

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def finding(self, code: str, message: str) -> "Finding":
        """A finding here, with its code's default severity."""
        return Finding(self.file, self.line, self.column, SEVERITIES[code].value, code, message)


@dataclass(frozen=True, slots=True, order=True)
class Finding:
    """One problem. `file` is relative to the folder of `mkdocs.yml`; `line` and `column` count from 1."""

    file: str
    line: int
    column: int
    severity: str
    """The value of a `Severity`: plain text, since programs are given findings and may store them in any form."""
    code: str
    message: str

    def __str__(self) -> str:
        return _loggable(f"{self.file}:{self.line}:{self.column}: {self.severity}[{self.code}]: {self.message}")


class Refusal(GlossgenError):
    """The error raised when a file or value cannot be read any further."""

    def __init__(self, place: Place, code: str, message: str) -> None:
        self.finding = place.finding(code, message)
        super().__init__(str(self.finding))


def graded(findings: Iterable[Finding], levels: Mapping[str, Severity]) -> Iterator[Finding]:
    """Apply a site's own severities, dropping what it turned off."""
    for finding in findings:
        level = levels.get(finding.code, SEVERITIES[finding.code])
        if level is not Severity.OFF:
            yield replace(finding, severity=level.value)


def fails(findings: Iterable[Finding], *, strict: bool = False) -> bool:
    """Whether there is an error or, when `strict`, a warning."""
    failing = {Severity.ERROR, Severity.WARNING} if strict else {Severity.ERROR}
    return any(finding.severity in failing for finding in findings)
