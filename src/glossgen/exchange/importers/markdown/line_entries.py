"""Entries written as lines of Markdown: definition lists, `Term — text`, tables, folds and abbreviations."""

import re
from collections.abc import Sequence, Set
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from itertools import islice, takewhile
from textwrap import dedent
from typing import NamedTuple

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.importers.markdown.openings import Opening, opening_of
from glossgen.exchange.importers.markdown.page import Line
from glossgen.exchange.pages.asides import ABBREVIATION
from glossgen.exchange.pages.cleaning import ICON, plain_name
from glossgen.exchange.records.columns import Row, key_of, read_rows
from glossgen.findings import Place
from glossgen.terms.model import Term
from glossgen.text.stems import UNSPACED

FOLD = re.compile(r"""(?:!!!|\?\?\?\+?) *(?:[\w-]+ +)*"(?P<name>.+)" *""")
"""An admonition with a title, open or closed."""

_DEFINITION = re.compile(r" {0,3}:[ \t]+")
_ONE_INDENT = re.compile(r"^(?: {1,4}|\t)")
_TABLE_RULE = re.compile(r" *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$")
# Up to a bar that is not escaped, in code or in a reference.
_CELL = re.compile(r"(?:\\.|`[^`]*`|\[\[[^\]]*\]\]|[^|])*\|")
_WORD = re.compile(rf"[{UNSPACED}]{{1,2}}|[^\s{UNSPACED}]+")
_LOOKS_OF_A_CELL = re.compile(r" \{(?::| ?\.)[^{}#]*\}$")  # an attribute list, which only a cell can take
_MOST_NAMES = 6
_INDENT_OF_CODE = 4


class Style(Enum):
    """A way to write an entry."""

    DEFINITION_LIST = auto()
    LINE = auto()
    TABLE = auto()
    ABBREVIATION = auto()
    FOLD = auto()
    COLON = auto()
    """A `LINE` written as `Name: text`. Running text has that too often for it to be tried beside the others."""
    TREE = auto()
    """A `LINE` as a bullet within another's, which is then the broader term."""


USUAL_STYLES = frozenset((Style.DEFINITION_LIST, Style.LINE, Style.TABLE))


class Form(NamedTuple):
    """What an entry looks like on the page."""

    style: Style
    is_marked: bool = True
    """Whether markup shows that it is an entry.

    False for a name that is not in bold, and for a table that seems to define nothing.
    """


class Table(NamedTuple):
    """A Markdown table. `end` is the position of the line after it."""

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

    extraction: Extraction = field(default_factory=lambda: Extraction([]))
    forms: dict[Draft, Form] = field(default_factory=dict)
    columns: list[str] = field(default_factory=list)
    other: list[Line] = field(default_factory=list)
    """The lines that are in no entry."""

    @property
    def drafts(self) -> list[Draft]:
        """The entries."""
        return self.extraction.drafts

    def extend_last_entry(self) -> None:
        """Give the last entry the text below it, as its readers do. A table's row has no text below it."""
        if not self.drafts or self.forms[self.drafts[-1]].style in (Style.TABLE, Style.ABBREVIATION):
            return
        draft = self.drafts[-1]
        below = [line for line in self.other if line.place.line > draft.last_line]
        if any(line.says_something for line in below):
            text = "\n".join(line.text for line in below).strip("\n")
            draft.entry = replace(draft.entry, definition=f"{draft.entry.definition}\n\n{text}")
            draft.last_line = below[-1].place.line
            del self.other[-len(below) :]


def read_body(lines: Sequence[Line], styles: Set[Style], outside: Set[Place] = frozenset()) -> Body:
    """Find the entries that are written in these styles. The lines `outside` are in none."""
    return _BodyReader(lines, styles, outside).read()


class _BodyReader:
    """Reads the entries in the lines under one heading.

    Each method for a style reads what starts at a line, and returns the line after it, or nothing.
    """

    def __init__(self, lines: Sequence[Line], styles: Set[Style], outside: Set[Place]) -> None:
        self._lines = lines
        self._styles = styles
        self._outside = outside
        self._body = Body()
        self._wider: list[Opening] = []
        readers = {
            Style.ABBREVIATION: self._abbreviation,
            Style.FOLD: self._fold,
            Style.TABLE: self._table,
            Style.DEFINITION_LIST: self._definition_list,
            Style.LINE: self._name_and_text,
        }
        self._readers = [reader for style, reader in readers.items() if style in styles]

    def read(self) -> Body:
        at = 0
        while at < len(self._lines):
            if end := self._entries(at):
                self._body.extraction.take(self._lines[at].place, self._lines[end - 1].place.line)
                at = end
            else:
                self._body.other.append(self._lines[at])
                at += 1
        return self._body

    def _entries(self, at: int) -> int | None:
        line = self._lines[at]
        if line.is_blank or line.is_code or line.place in self._outside:
            return None
        return next(filter(None, (reader(at) for reader in self._readers)), None)

    def _text(self, at: int) -> str:
        """The text of a line. Past the end, lines are empty."""
        return self._lines[at].text if at < len(self._lines) else ""

    def _is_within(self, at: int) -> bool:
        return at < len(self._lines) and self._lines[at].place not in self._outside

    def _add(self, at: int, end: int, form: Form, term: Term) -> None:
        self._body.extend_last_entry()
        term = replace(term, definition=term.definition.strip())
        draft = Draft(self._lines[at].place, term, last_line=self._lines[end - 1].place.line)
        self._body.drafts.append(draft)
        self._body.forms[draft] = form

    def _abbreviation(self, at: int) -> int | None:
        found = ABBREVIATION.match(self._text(at))
        if not found:
            return None
        self._add(at, at + 1, Form(Style.ABBREVIATION), Term(term=found["name"], definition=found["text"]))
        return at + 1

    def _fold(self, at: int) -> int | None:
        found = FOLD.fullmatch(self._text(at))
        if not found:
            return None
        end = at + 1
        while self._is_within(end) and not self._text(end)[:1].strip():
            end += 1
        text = dedent("\n".join(line.text for line in self._lines[at + 1 : end]))
        self._add(at, end, Form(Style.FOLD), Term(term=found["name"], definition=text))
        return end

    def _table(self, at: int) -> int | None:
        table = table_at(self._lines, at)
        if not table:
            return None
        body = self._body
        earlier = len(body.drafts)
        columns = read_rows(table.header, table.rows, body.extraction)
        body.columns += [column for column in columns if column not in body.columns]
        form = Form(Style.TABLE, is_marked=_defines_terms(table))
        for draft in body.drafts[earlier:]:
            draft.last_line = draft.place.line
            body.forms[draft] = form
        return table.end

    def _definition_list(self, at: int) -> int | None:
        names = [line.text.strip() for line in takewhile(_may_be_a_name, self._lines[at : at + _MOST_NAMES])]
        start = at + len(names)
        if not self._text(start).strip():
            start += 1
        if not names or not _DEFINITION.match(self._text(start)):
            return None
        end = start + 1
        while self._is_within(end) and self._continues_definition(end):
            end += 1
        text = definition_text(self._lines[start:end])
        self._add(at, end, Form(Style.DEFINITION_LIST), Term(term=names[0], aliases=tuple(names[1:]), definition=text))
        return end

    def _continues_definition(self, at: int) -> bool:
        line = self._lines[at]
        if line.is_blank or line.indent or line.is_code or _DEFINITION.match(line.text):
            return not (line.is_code and not line.indent and self._opens_a_fence(at))
        if self._lines[at - 1].is_blank or ABBREVIATION.match(line.text):
            return False
        # An unindented line goes on with the paragraph, unless it names the next definition.
        unindented = takewhile(lambda following: following.text[:1].strip(), self._lines[at + 1 : at + 3])
        return not any(_DEFINITION.match(following.text) for following in unindented)

    def _opens_a_fence(self, at: int) -> bool:
        return not self._lines[at - 1].is_code

    def _opening(self, at: int) -> Opening | None:
        return opening_of(self._lines[at], takes_colons=Style.COLON in self._styles)

    def _name_and_text(self, at: int) -> int | None:
        opening = self._opening(at)
        if not opening:
            return None
        self._wider = [each for each in self._wider if _is_further_in(opening, each)]
        if opening.line.indent >= _INDENT_OF_CODE and not self._wider:
            return None
        end = at + 1
        while self._is_within(end) and not self._starts_another(end, opening):
            end += 1
        rest = _without_indent(self._lines[at + 1 : end], opening)
        if len(plain_name(opening.name)) == 1 and not (opening.text or rest.strip()):  # a letter of the index
            self._body.extraction.rewritten.append(opening.name)
            return end
        broader = tuple(plain_name(each.name) for each in self._wider[-1:])
        term = Term(term=opening.name, definition=f"{opening.text}\n{rest}", broader=broader)
        self._add(at, end, Form(Style.LINE, opening.is_bold), term)
        if Style.TREE in self._styles:
            self._wider.append(opening)
        return end

    def _starts_another(self, at: int, current: Opening) -> bool:
        line = self._lines[at]
        if line.is_code or line.is_blank:
            return False
        if not line.indent and self._starts_another_style(at):
            return True
        opening = self._opening(at)
        if not opening:
            return False
        if _is_further_in(opening, current):
            return Style.TREE in self._styles and current.may_hold(opening)
        return opening.follows(current, line_before=self._text(at - 1).strip())

    def _starts_another_style(self, at: int) -> bool:
        signs = {
            Style.ABBREVIATION: ABBREVIATION.match(self._text(at)),
            Style.TABLE: _TABLE_RULE.match(self._text(at + 1)),
            Style.DEFINITION_LIST: _DEFINITION.match(self._text(at + 1)),
        }
        return any(sign for style, sign in signs.items() if style in self._styles)


def _is_further_in(opening: Opening, other: Opening) -> bool:
    return opening.line.indent > other.line.indent + 1


def _may_be_a_name(line: Line) -> bool:
    return not line.is_blank and not _DEFINITION.match(line.text)


def definition_text(lines: Sequence[Line]) -> str:
    """The text of some lines, less the colons and indentation that make them a definition list's definition."""
    first = next((line.text for line in lines if not line.is_blank), "")
    if not _DEFINITION.match(first):
        return "\n".join(line.text for line in lines)
    return "\n".join(map(_unindented, lines))


def _unindented(line: Line) -> str:
    if not line.is_code and (colon := _DEFINITION.match(line.text)):
        return "\n" + line.text[colon.end() :]
    return _ONE_INDENT.sub("", line.text)


def _without_indent(lines: Sequence[Line], opening: Opening) -> str:
    """The text of the lines under an opening. A list right below it needs a blank line once it is not nested."""
    starts = (at for at in range(1, len(lines)) if lines[at - 1].is_blank and lines[at].text[:1].strip())
    has_left = (at for at, line in enumerate(lines) if line.is_code and line.text[:1].strip())
    end = min(next(starts, len(lines)), next(has_left, len(lines)))  # what follows is outside any bullet
    indents = [line.indent for line in lines[:end] if not line.is_blank]
    if opening.is_bullet:  # its first paragraph may be wrapped with no indent
        indents = list(filter(None, indents))
    margin = re.compile(f"^ {{0,{min(indents, default=0)}}}")
    inside = [margin.sub("", line.text.expandtabs(4) if line.indent else line.text) for line in lines[:end]]
    text = "\n".join([*inside, *(line.text for line in lines[end:])])
    is_nested_list = bool(lines) and lines[0].indent and text.startswith(("- ", "* ", "+ ", "1. "))
    return f"\n{text}" if is_nested_list else text


def _cells(row: str) -> list[str]:
    row = row.strip().removeprefix("|")
    if not row.endswith("\\|"):
        row = row.removesuffix("|")
    cells = [cell.removesuffix("|").strip().replace("\\|", "|") for cell in _CELL.findall(row + " |")]
    return [_LOOKS_OF_A_CELL.sub("", cell) for cell in cells]


def _defines_terms(table: Table) -> bool:
    """Whether a table seems to define terms.

    Whether its names are no icons, and its header names a key or its rows say more than a word or two.
    """
    if not any(map(str.isalnum, "".join(ICON.sub("", row.cells[0]) for row in table.rows))):
        return False
    words = sum(len(_WORD.findall(cell)) for row in table.rows for cell in row.cells[1:])
    return any(map(key_of, table.header)) or words > 2 * len(table.rows)
