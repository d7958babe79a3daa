"""Entries written as lines of Markdown: definition lists, `Term — text`, tables and abbreviations."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from textwrap import dedent

from glossgen.findings import Place
from glossgen.importing.columns import read_rows
from glossgen.importing.harvest import Entry, Harvest

_BULLET = r"(?:[-*+] +|\d+\. +)?"
_ANCHOR = r"(?:<(?:a|span) [^>]*>(?:</(?:a|span)>)? *)?"
_ABBREVIATION = re.compile(r"\*\[([^\]]+)\] ?: *(.*)")
_BOLD = re.compile(
    rf"{_BULLET}({_ANCHOR}(?:\*\*|__)[^\n]{{1,150}}?(?:\*\*|__)(?:\{{[^}}]*\}})?(?: \([^)]*\))?)"
    r"(?: *[—–:：,] *| +--? +| +(?=[A-Z(])|(?<=[:.]\*\*) +| *(?:<br ?/?>)? *$)(.*)"
)
_DASHED = re.compile(rf"{_BULLET}([^\s|>#][^\n]{{0,80}}?)(?: *— *| +(?:–|--?) +)(.+)")
_DEFINITION = re.compile(r" {0,3}:[ \t]+")
_TABLE_RULE = re.compile(r" *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$")
_CELL = re.compile(r"(?:\\.|`[^`]*`|\[\[[^\]]*\]\]|[^|])*\|")
_LABELLED = re.compile(
    r"(?i)[-*+ ]*\*\*(?:examples?|notes?|see also|related|analogy|synonyms?|source|usage)(?::\*\*|\*\*:)"
)
_MOST_WORDS_IN_A_NAME = 10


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
        unindented = takewhile(lambda line: line.text[:1].strip(), lines[end + 1 : end + 3])
        names_next = any(_DEFINITION.match(line.text) for line in unindented)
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


def _start_of_entry(text: str) -> re.Match[str] | None:
    if bold := _BOLD.match(text):
        return bold
    match = _DASHED.match(text)
    name = re.sub(r"<[^>]*>", "", match[1]) if match else ""
    return match if len(name.split()) <= _MOST_WORDS_IN_A_NAME and not re.search(r"\w{4}\. ", name) else None


def _starts_another(lines: Sequence[Line], index: int, current: re.Match[str]) -> bool:
    line, before = lines[index].text, lines[index - 1].text.strip()
    if lines[index].is_code or not line.strip() or line[0] in " \t":
        return False
    if _ABBREVIATION.match(line) or (index + 1 < len(lines) and _TABLE_RULE.match(lines[index + 1].text)):
        return True
    match = _start_of_entry(line)
    is_list = re.match(r"[-*+] ", line) and not re.match(r"[-*+] ", current.string)
    if not match or is_list or _LABELLED.match(line):
        return False
    if match.re is _BOLD or re.match("[Ss]ee ", match[2]):
        return True
    # A dash also turns up in running text, so a plain name must look like the next one in the list.
    name, last_name = (re.sub(r"<[^>]*>|\W|_", "", each[1]) for each in (match, current))
    if current.re is _BOLD:
        return not before and name[:1].lower() == last_name[:1].lower()
    return (
        not before
        or before.endswith((".", "!", "?"))
        or (before == current.string.strip() and not (name[:1].islower() and last_name[:1].isupper()))
    )


def _dashed(lines: Sequence[Line], at: int, body: Body) -> int:
    match = _start_of_entry(lines[at].text)
    if not match or _LABELLED.match(lines[at].text):
        return 0
    end = next((index for index in range(at + 1, len(lines)) if _starts_another(lines, index, match)), len(lines))
    _add(body, lines[at], match[1], match[2] + "\n" + dedent("\n".join(line.text for line in lines[at + 1 : end])))
    return end
