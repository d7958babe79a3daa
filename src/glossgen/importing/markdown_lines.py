"""Entries written as lines of Markdown: definition lists, `Term — text`, tables and abbreviations."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from textwrap import dedent

from glossgen.findings import Place
from glossgen.importing.columns import read_rows
from glossgen.importing.harvest import Entry, Harvest

_BULLET = r"(?:[-*+] +|\d+\. +)?"
_ANCHOR = r"(?:<(?:a|span) [^>]*>(?:</(?:a|span)>)? *)?"
_ABBREVIATION = re.compile(r"\*\[([^\]]+)\] ?: *(.*)")
_BOLD = re.compile(
    rf"{_BULLET}({_ANCHOR}(?:\*\*|__)[^\n]{{1,150}}?(?:\*\*|__)(?:\{{[^}}]*\}})?(?: \([^)]*\))?)"
    r"(?: *[—–:] *| +--? +|(?<=[:.]\*\*) +| *(?:<br ?/?>)? *$)(.*)"
)
_DASHED = re.compile(rf"{_BULLET}([^\s|>#][^\n]{{0,80}}?)(?: *— *| +(?:–|--?) +)(.+)")
_DEFINITION = re.compile(r" {0,3}:[ \t]+")
_TABLE_RULE = re.compile(r" *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$")
_CELL = re.compile(r"(?:\\.|`[^`]*`|\[\[[^\]]*\]\]|[^|])*\|")
_MOST_WORDS_IN_A_NAME = 7


@dataclass(frozen=True)
class Line:
    place: Place
    text: str
    is_code: bool = False


@dataclass
class Body:
    """The entries in the lines under one heading."""

    harvest: Harvest = field(default_factory=Harvest)
    columns: list[str] = field(default_factory=list)
    other: list[Line] = field(default_factory=list)


def read_body(lines: Sequence[Line]) -> Body:
    body = Body()
    readers: tuple[Callable[[Sequence[Line], int, Body], int], ...] = (_abbreviation, _table, _definition_list, _dashed)
    at = 0
    while at < len(lines):
        usable = lines[at].text.strip() and not lines[at].is_code
        end = next(filter(None, (read(lines, at, body) for read in readers)), 0) if usable else 0
        if not end:
            body.other.append(lines[at])
        at = end or at + 1
    return body


def _add(body: Body, line: Line, name: str, definition: str) -> None:
    body.harvest.entries.append(Entry(line.place, {"term": name, "definition": definition.strip()}))


def _abbreviation(lines: Sequence[Line], at: int, body: Body) -> int:
    if match := _ABBREVIATION.match(lines[at].text):
        _add(body, lines[at], match[1], match[2])
    return at + 1 if match else 0


def _table(lines: Sequence[Line], at: int, body: Body) -> int:
    if at + 1 >= len(lines) or not _TABLE_RULE.match(lines[at + 1].text):
        return 0
    end = next((i for i in range(at + 2, len(lines)) if "|" not in lines[i].text), len(lines))
    rows = [(line.place, _cells(line.text)) for line in lines[at + 2 : end]]
    body.columns += [c for c in read_rows(_cells(lines[at].text), rows, body.harvest) if c not in body.columns]
    return end


def _cells(row: str) -> list[str]:
    closed = re.sub(r"(?<!\\)\|$", "", row.strip().removeprefix("|")) + " |"
    return [cell[:-1].strip().replace("\\|", "|") for cell in _CELL.findall(closed)]


def _definition_list(lines: Sequence[Line], at: int, body: Body) -> int:
    start = at
    while (
        start < len(lines) and start - at < 6 and lines[start].text.strip() and not _DEFINITION.match(lines[start].text)
    ):
        start += 1
    names = [line.text.strip() for line in lines[at:start]]
    start += start < len(lines) and not lines[start].text.strip()
    if not names or start >= len(lines) or not _DEFINITION.match(lines[start].text):
        return 0
    end = start + 1
    while end < len(lines):
        text = lines[end].text
        names_next = end + 1 < len(lines) and _DEFINITION.match(lines[end + 1].text)
        continues = lines[end - 1].text.strip() and not names_next and not _ABBREVIATION.match(text)
        if text.strip() and not (text[0] in " \t" or _DEFINITION.match(text) or continues):
            break
        end += 1
    text = "\n".join(
        re.sub(
            r"^(?: {1,4}|\t)", "", _DEFINITION.sub("\n", line.text, 1) if _DEFINITION.match(line.text) else line.text
        )
        for line in lines[start:end]
    )
    _add(body, lines[at], names[0], re.sub(r"\n{3,}", "\n\n", text))
    body.harvest.entries[-1].values["aliases"] = names[1:]
    return end


def _start_of_entry(text: str, *, bold_only: bool = False) -> re.Match[str] | None:
    if (bold := _BOLD.match(text)) or bold_only:
        return bold
    match = _DASHED.match(text)
    is_name = match and len(re.sub(r"<[^>]*>", "", match[1]).split()) <= _MOST_WORDS_IN_A_NAME and ". " not in match[1]
    return match if is_name else None


def _dashed(lines: Sequence[Line], at: int, body: Body) -> int:
    match = _start_of_entry(lines[at].text)
    if not match:
        return 0

    def starts_another(index: int) -> bool:
        line, before = lines[index], lines[index - 1].text
        if line.is_code or not line.text.strip() or line.text[0] in " \t":
            return False
        if _ABBREVIATION.match(line.text) or (index + 1 < len(lines) and _TABLE_RULE.match(lines[index + 1].text)):
            return True
        # A list inside a definition is not more entries, and nor is a wrapped line that happens to hold a dash.
        if re.match(r"[-*+] ", line.text) and not re.match(r"[-*+] ", lines[at].text):
            return False
        return bool(
            _start_of_entry(
                line.text,
                bold_only=match.re is _BOLD and bool(before.strip()) and not re.search(r"— *[Ss]ee ", line.text),
            )
        )

    end = next((index for index in range(at + 1, len(lines)) if starts_another(index)), len(lines))
    _add(body, lines[at], match[1], match[2] + "\n" + dedent("\n".join(line.text for line in lines[at + 1 : end])))
    return end
