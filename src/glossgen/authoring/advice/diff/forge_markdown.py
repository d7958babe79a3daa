"""Markdown for GitHub and GitLab, in which users' text stays text."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from glossgen.text.names import one_line

_BACKTICKS = re.compile("`+")
# What Markdown acts on, and what a forge turns into a notification, a link or an emoji: `@name`, `#1`, `!1`, `:x:`.
_ACTIVE = re.compile(r"[\\`*_\[\]{}<>&~$@#|!%:]|www\.")


class Row(NamedTuple):
    """One item of a list, as Markdown."""

    subject: str
    remark: str = ""

    def __str__(self) -> str:
        return f"{self.subject}: {self.remark}" if self.remark else self.subject


def code(text: str) -> str:
    """A text as a code span that it cannot close."""
    text = one_line(text)
    if "`" not in text:
        return f"`{text}`"
    ticks = "`" * (_longest_backticks(text) + 1)
    return f"{ticks} {text} {ticks}"


def plain(name: str) -> str:
    """A name as it is, or as code if anything in it would be acted on."""
    return code(name) if _ACTIVE.search(name) else one_line(name)


def bold(name: str) -> str:
    """A name in bold."""
    return f"**{plain(name)}**"


def fenced(lines: Sequence[str], language: str) -> list[str]:
    """Some lines in a fence that none of them can close."""
    fence = "`" * max(3, _longest_backticks("\n".join(lines)) + 1)
    return [fence + language, *lines, fence]


def folded(title: str, lines: Sequence[str]) -> list[str]:
    """Some lines under a title that opens them. Markdown is not read in the title, so it must be our own words."""
    return [f"<details><summary>{title}</summary>", "", *lines, "", "</details>"]


def clipped(text: str, length: int) -> str:
    """The start of a text, in whole words if it has spaces."""
    if len(text) <= length:
        return text
    gap = text.rfind(" ", length // 2, length + 1)
    return text[: gap if gap > 0 else length] + "…"


def listed(items: Sequence[str], most: int) -> str:
    """The first items, and the number of the others."""
    shown = ", ".join(items[:most])
    return f"{shown} and {len(items) - most:,} more" if len(items) > most else shown


def grouped(rows: Iterable[Row]) -> list[str]:
    """A list in which rows with the same remark share a line."""
    subjects = defaultdict(list)
    for row in rows:
        subjects[row.remark].append(row.subject)
    lines = []
    for remark, group in subjects.items():
        if remark and len(group) > 1:
            lines.append(f"- {remark}, for each of {len(group):,}: {', '.join(group)}")
        else:
            lines.append(f"- {Row(', '.join(group), remark)}")
    return lines


def _longest_backticks(text: str) -> int:
    return max(map(len, _BACKTICKS.findall(text)), default=0)
