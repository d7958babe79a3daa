"""Markdown tables as blocks. Unlike CommonMark's, Python-Markdown's may have a bar in a cell's code."""

import re
from collections.abc import Sequence
from itertools import islice, takewhile

from glossgen.exchange.pages.blocks import Block, Kind, Line, Stretch
from glossgen.exchange.records.columns import NAME_KEYS, key_of

_TABLE_RULE = re.compile(r" *\|? *:?-+:? *(\| *:?-+:? *)+\|? *$")
# Up to a bar that is not escaped, in code or in a reference.
_CELL = re.compile(r"(?:\\.|`[^`]*`|\[\[[^\]]*\]\]|[^|])*\|")
_LOOKS_OF_A_CELL = re.compile(r" \{(?::| ?\.)[^{}#]*\}$")  # an attribute list, which only a cell can take
_MOST_WORDS_IN_A_HEADER = 5


def table_at(lines: Sequence[Line], at: int) -> Stretch | None:
    """The table that starts at a line. Its header may prove to be a row, or its first row the header."""
    if at + 1 >= len(lines) or not _TABLE_RULE.match(lines[at + 1].text):
        return None
    body = takewhile(lambda line: "|" in line.text, islice(lines, at + 2, None))
    header, *rows = (_row(line) for line in (lines[at], *body))
    header.markdown += f"{lines[at + 1].text}\n"
    end = at + 2 + len(rows)
    if rows and not any(header.cells) and has_terms(rows[0]):
        first = rows.pop(0)
        header.cells, header.markdown = first.cells, f"{first.markdown}{lines[at + 1].text}\n"
    elif has_prose(header.cells) and not any(map(key_of, header.cells)):
        rows.insert(0, header)
        header = Block(Kind.HEADER, header.place, cells=[""] * len(header.cells))
    header.kind, header.is_fresh = Kind.HEADER, True
    for row in rows:
        row.header = header
    return Stretch([header, *rows], end)


def has_terms(header: Block | None) -> bool:
    """Whether a table's header names a column of terms, and one more that a term has."""
    keys = set(filter(None, map(key_of, header.cells if header else ())))
    return len(keys) > 1 and not keys.isdisjoint(NAME_KEYS)


def has_prose(cells: Sequence[str]) -> bool:
    """Whether a row says more than a header would."""
    return any(len(cell.split()) > _MOST_WORDS_IN_A_HEADER or (" " in cell and cell.endswith(".")) for cell in cells)


def _row(line: Line) -> Block:
    return Block(Kind.ROW, line.place, f"{line.text}\n", line.text, is_fresh=False, cells=_cells(line.text))


def _cells(row: str) -> list[str]:
    row = row.strip().removeprefix("|")
    if not row.endswith("\\|"):
        row = row.removesuffix("|")
    cells = [cell.removesuffix("|").strip().replace("\\|", "|") for cell in _CELL.findall(row + " |")]
    return [_LOOKS_OF_A_CELL.sub("", cell) for cell in cells]
