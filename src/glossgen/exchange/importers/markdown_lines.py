"""Entries written as lines of Markdown: definition lists, `Term — text`, tables and abbreviations."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import islice, takewhile
from textwrap import dedent
from typing import NamedTuple

from glossgen.exchange.importers.columns import Row, read_rows
from glossgen.exchange.importers.harvest import Draft, Harvest
from glossgen.exchange.importers.judging import filed
from glossgen.exchange.importers.markdown_page import Line
from glossgen.glossary.model import Term

_BULLET = r"(?:[-*+] +|\d+\. +)?"
_ANCHOR_TAG = r"(?:<(?:a|span) [^>]*>(?:</(?:a|span)>)? *)?"
# Bold, maybe with an anchor before it, and with `{attributes}` or a (bracket) after it.
_BOLD_NAME = rf"{_ANCHOR_TAG}\[?(?:\*\*|__)[^\n]{{1,250}}?(?:\*\*|__)(?:\]\([^)]*\))?(?:\{{[^}}]*\}})?(?: \([^)]*\))?"
# A dash, colon or comma; a space before a capital or after `:**`; or the end of the line.
_AFTER_BOLD = r" *[—–:：,] *|\. +| +-{1,3} +| +(?=[A-Z(])|(?<=[:.]\*\*) +| *(?:<br ?/?>|\\)? *$"
_BOLD = re.compile(rf"{_BULLET}(?P<name>{_BOLD_NAME})(?:{_AFTER_BOLD})(?P<text>.*)")
_DASHED = re.compile(rf"{_BULLET}(?P<name>[^\s|>#][^\n]{{0,80}}?)(?: *— *| +(?:–|-{{1,3}}) +)(?P<text>.+)")
_COLON = re.compile(rf"{_BULLET}(?P<name>[^\s|>#][^:\n]{{0,60}}?)(?:: +|：)(?P<text>\S.*)")
# A bullet with a name and a colon, and then a line break.
_NAME_ABOVE = re.compile(r"[-*+] +(?P<name>[^\s|>#][^:\n]{0,60}?):(?:\\| *<br ?/?>)? *(?P<text>)")
_ABBREVIATION = re.compile(r"\*\[(?P<name>[^\]]+)\] ?: *(?P<text>.*)")
_DEFINITION = re.compile(r" {0,3}:[ \t]+")
_ONE_INDENT = re.compile(r"^(?: {1,4}|\t)")
_BLANK_LINES = re.compile(r"\n{3,}")
_TABLE_RULE = re.compile(r" *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$")
# Up to a bar that is not escaped, in code or in a reference.
_CELL = re.compile(r"(?:\\.|`[^`]*`|\[\[[^\]]*\]\]|[^|])*\|")
# A bold label that belongs to the definition above it.
_PART_OF_A_DEFINITION = re.compile(
    r"(?i)[-*+ ]*\*\*(?:examples?|notes?|see also|related|analogy|synonyms?|source|usage)(?::\*\*|\*\*:)"
)
_TAG = re.compile(r"<[^>]*>")
_NOT_A_LETTER = re.compile(r"<[^>]*>|\W|_")
_SENTENCE_END = re.compile(r"\w{4}\. ")
_BULLETS = ("- ", "* ", "+ ")
_MOST_WORDS_IN_A_NAME = 10
_MOST_NAMES = 6


class Style(Enum):
    """A way to write an entry."""

    DEFINITION_LIST = auto()
    LINE = auto()
    TABLE = auto()
    ABBREVIATION = auto()
    COLON = auto()
    """`Name: text`, which running text has too often for it to be tried beside the others."""


EVERY_STYLE = frozenset(Style) - {Style.COLON}


class Table(NamedTuple):
    """`end` is the position of the line after it."""

    header: list[str]
    rows: list[Row]
    end: int


def table_at(lines: Sequence[Line], at: int) -> Table | None:
    """The table that starts at a line. Unlike CommonMark's, Python-Markdown's may have a bar in a cell's code."""
    if lines[at].is_code or at + 1 >= len(lines) or not _TABLE_RULE.match(lines[at + 1].text):
        return None
    body = list(takewhile(lambda line: "|" in line.text, islice(lines, at + 2, None)))
    return Table(_cells(lines[at].text), [Row(line.place, _cells(line.text)) for line in body], at + 2 + len(body))


@dataclass
class Body:
    """The entries in the lines under one heading."""

    harvest: Harvest = field(default_factory=Harvest)
    columns: list[str] = field(default_factory=list)
    other: list[Line] = field(default_factory=list)
    """The lines that are in no entry."""

    @property
    def drafts(self) -> list[Draft]:
        """The entries."""
        return self.harvest.drafts


def read_body(lines: Sequence[Line], styles: Set[Style]) -> Body:
    """Find the entries that are written in these styles."""
    return _BodyReader(lines, styles).read()


class _BodyReader:
    """Each method for a style reads what starts at a line, and returns the line after it, or nothing."""

    def __init__(self, lines: Sequence[Line], styles: Set[Style]) -> None:
        self._lines = lines
        self._body = Body()
        self._takes_colons = Style.COLON in styles
        readers = {
            Style.ABBREVIATION: self._abbreviation,
            Style.TABLE: self._table,
            Style.DEFINITION_LIST: self._definition_list,
            Style.LINE: self._name_and_text,
        }
        self._readers = [reader for style, reader in readers.items() if style in styles]

    def read(self) -> Body:
        at = 0
        while at < len(self._lines):
            if end := self._entries(at):
                self._body.harvest.take(self._lines[at].place, self._lines[end - 1].place.line)
                at = end
            else:
                self._body.other.append(self._lines[at])
                at += 1
        return self._body

    def _entries(self, at: int) -> int | None:
        if self._lines[at].is_blank or self._lines[at].is_code:
            return None
        return next(filter(None, (reader(at) for reader in self._readers)), None)

    def _text(self, at: int) -> str:
        """Past the end, lines are empty."""
        return self._lines[at].text if at < len(self._lines) else ""

    def _add(self, at: int, name: str, definition: str, aliases: Sequence[str] = ()) -> None:
        term = Term(term=name, definition=definition.strip(), aliases=tuple(aliases))
        self._body.harvest.drafts.append(Draft(self._lines[at].place, term))

    def _abbreviation(self, at: int) -> int | None:
        found = _ABBREVIATION.match(self._text(at))
        if not found:
            return None
        self._add(at, found["name"], found["text"])
        return at + 1

    def _table(self, at: int) -> int | None:
        table = table_at(self._lines, at)
        if not table:
            return None
        columns = read_rows(table.header, table.rows, self._body.harvest)
        self._body.columns += [column for column in columns if column not in self._body.columns]
        return table.end

    def _definition_list(self, at: int) -> int | None:
        names = [line.text.strip() for line in takewhile(_may_be_a_name, self._lines[at : at + _MOST_NAMES])]
        start = at + len(names)
        if not self._text(start).strip():
            start += 1
        if not names or not _DEFINITION.match(self._text(start)):
            return None
        end = start + 1
        while end < len(self._lines) and self._continues_definition(end):
            end += 1
        text = "\n".join(_unindented(line.text) for line in self._lines[start:end])
        self._add(at, names[0], _BLANK_LINES.sub("\n\n", text), names[1:])
        return end

    def _continues_definition(self, at: int) -> bool:
        line = self._lines[at]
        if line.is_blank or line.text[0] in " \t" or _DEFINITION.match(line.text):
            return True
        if self._lines[at - 1].is_blank or _ABBREVIATION.match(line.text):
            return False
        # An unindented line goes on with the paragraph, unless it names the next definition.
        unindented = takewhile(lambda following: following.text[:1].strip(), self._lines[at + 1 : at + 3])
        return not any(_DEFINITION.match(following.text) for following in unindented)

    def _name_and_text(self, at: int) -> int | None:
        opening = _opening(self._text(at), self._takes_colons)
        if not opening:
            return None
        end = at + 1
        while end < len(self._lines) and not self._starts_another(end, opening):
            end += 1
        rest = dedent("\n".join(line.text for line in self._lines[at + 1 : end]))
        first = "" if opening["text"] == "\\" else opening["text"]
        self._add(at, opening["name"], f"{first}\n{rest}")
        return end

    def _starts_another(self, at: int, current: re.Match[str]) -> bool:
        line = self._lines[at]
        if line.is_code or line.is_blank or line.text[0] in " \t":
            return False
        following = self._text(at + 1)
        if _ABBREVIATION.match(line.text) or _TABLE_RULE.match(following) or _DEFINITION.match(following):
            return True
        opening = _opening(line.text, self._takes_colons)
        is_list_in_the_definition = line.text.startswith(_BULLETS) and not current.string.startswith(_BULLETS)
        if not opening or is_list_in_the_definition:
            return False
        is_the_next_bullet = line.text.startswith(_BULLETS) and current.string.startswith(_BULLETS)
        if opening.re is _BOLD or is_the_next_bullet or opening["text"].startswith(("See ", "see ")):
            return True
        return _looks_like_the_next(opening, current, line_before=self._text(at - 1).strip())


def _may_be_a_name(line: Line) -> bool:
    return not line.is_blank and not _DEFINITION.match(line.text)


def _unindented(text: str) -> str:
    if colon := _DEFINITION.match(text):
        return "\n" + text[colon.end() :]
    return _ONE_INDENT.sub("", text)


def _cells(row: str) -> list[str]:
    row = row.strip().removeprefix("|")
    if not row.endswith("\\|"):
        row = row.removesuffix("|")
    return [cell.removesuffix("|").strip().replace("\\|", "|") for cell in _CELL.findall(row + " |")]


def _opening(text: str, takes_colons: bool) -> re.Match[str] | None:
    """The name and the first line of an entry, if the line looks like one."""
    if _PART_OF_A_DEFINITION.match(text):
        return None
    if bold := _BOLD.match(text):
        return bold
    dashed = _NAME_ABOVE.fullmatch(text) or _DASHED.match(text)
    if takes_colons and (colon := _COLON.match(text)) and not (dashed and dashed.end("name") < colon.end("name")):
        dashed = colon
    if not dashed:
        return None
    name = _TAG.sub("", dashed["name"])
    if len(name.split()) > _MOST_WORDS_IN_A_NAME or _SENTENCE_END.search(name):
        return None
    return dashed


def _looks_like_the_next(opening: re.Match[str], current: re.Match[str], line_before: str) -> bool:
    """A dash also turns up in running text, so a plain name must look like the next one in the list."""
    initial = _NOT_A_LETTER.sub("", opening["name"])[:1]
    last_initial = _NOT_A_LETTER.sub("", current["name"])[:1]
    if current.re is _BOLD:
        return not line_before and initial.lower() == last_initial.lower()
    comes_next = initial == last_initial and filed(current["name"]) < filed(opening["name"])
    if not line_before or line_before.endswith((".", "!", "?")) or comes_next:
        return True
    is_wrapped_sentence = initial.islower() and last_initial.isupper()
    return line_before == current.string.strip() and not is_wrapped_sentence
