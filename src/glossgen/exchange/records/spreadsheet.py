"""CSV, TSV and xlsx files: where the header is, and what lies below it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import islice

from glossgen.exchange.extraction import Extraction, GuideRow, Passage
from glossgen.exchange.origin import Origin
from glossgen.exchange.records.columns import HEADERS_OF_OUR_EXPORT, NAME_KEYS, Columns, Layout, Row, is_guide, key_of
from glossgen.exchange.records.value_kinds import is_a_name, is_a_sentence
from glossgen.findings import GlossgenError, Place
from glossgen.text.names import fold
from glossgen.text.source import MAX_FILE_BYTES, Source

_DELIMITERS = ",;\t|"
_HEADER_WITHIN = 30
_NO_HEADER = "has no header row. Add one that names the columns, such as Term and Definition, or give --map"
_FORMULA_GUARD = re.compile(r"^'(?=[=+@-])")  # which an export puts before what a spreadsheet would run
# Excel's line that names the delimiter, or a fence of the Markdown page that a table was copied from.
_NO_ROW = re.compile(r"(?i)sep=.?|```\w*")


def read_csv(origin: Origin) -> Extraction:
    """Read a CSV or TSV file. The delimiter is the one under which a header shows best."""
    extraction = Extraction([])
    source = origin.source
    headers = {each: _header(list(islice(_rows(source, each), _HEADER_WITHIN)), origin) for each in _DELIMITERS}
    found = [each for each, header in headers.items() if header.cells]
    delimiter = min(found, key=lambda each: (-len(_keys(headers[each], origin)), headers[each].place), default=",")
    try:
        rows = list(_rows(source, delimiter, is_strict=True))
    except GlossgenError:
        if delimiter != "\t":
            raise
        lines = enumerate(source.text.split("\n"), 1)  # a file with tabs often quotes nothing
        rows = [Row(Place(source.name, number), list(map(str.strip, line.split("\t")))) for number, line in lines]
    if not (header := _header(rows, origin)).cells:
        raise GlossgenError(f"{source.name} {_NO_HEADER}.")
    _read_sheet(header, rows, origin, extraction)
    return extraction


def read_xlsx(origin: Origin) -> Extraction:
    """Read what a workbook shows. If some sheets have a column of names, the others are not its glossary."""
    try:
        from glossgen.exchange.records.workbook import visible_sheets
    except ImportError:
        advice = "Install it, or save the sheet as CSV."
        raise GlossgenError(f"Reading xlsx needs the extra glossgen[xlsx]. {advice}") from None
    extraction = Extraction([])
    sheets = visible_sheets(origin.path, extraction)
    headers = {name: _header(rows, origin) for name, rows in sheets.items()}
    with_names = [name for name, header in headers.items() if _keys(header, origin) & NAME_KEYS]
    for name, header in headers.items():
        if header.cells and (name in with_names or not with_names):
            _read_sheet(header, sheets[name], origin, extraction)
        else:
            extraction.note(Place(name), f"Not imported: this sheet {_NO_HEADER}.")
    return extraction


def _keys(row: Row, origin: Origin) -> set[str]:
    return set(filter(None, map(key_of, origin.mapped(row.cells))))


def _header(rows: Sequence[Row], origin: Origin) -> Row:
    """The row that names the most keys, or else the first if it could be a header. It has no cells if none is."""
    wide = [row for row in rows[:_HEADER_WITHIN] if sum(map(bool, row.cells)) > 1]
    none = Row(Place(""), [])
    best = max(wide, key=lambda row: len(_keys(row, origin)), default=none)
    known = len(_keys(best, origin))
    if known:  # a term called "Source" does not make its row a header
        return best if known > 1 or best is wide[0] else none
    are_labels = all(is_a_name(cell) and not is_a_sentence(cell) for cell in best.cells)
    return best if are_labels and len(wide) > 1 else none


def _read_sheet(header: Row, rows: Sequence[Row], origin: Origin, extraction: Extraction) -> None:
    rows = [row for row in rows if any(row.cells) and not _NO_ROW.fullmatch("".join(row.cells))]
    extraction.shown += [Passage(row.place, " ".join(row.cells)) for row in rows]
    body = rows[rows.index(header) + 1 :]
    if HEADERS_OF_OUR_EXPORT.issubset(header.cells):
        extraction.exported_as = "csv"
    if not is_guide(origin.mapped(list(filter(None, header.cells)))):
        Columns(header.cells, body, origin.columns, Layout.SHEET).read(body, extraction)
        return
    extraction.headers.update(map(fold, header.cells))
    extraction.rewritten += header.cells
    margin = header.cells.index(next(filter(None, header.cells)))
    for row in body:
        concept, *places = row.cells[margin:] or [""]
        extraction.guide.append(GuideRow(row.place, concept, list(filter(None, places))))
        extraction.rewritten += places  # each becomes a page's path, or is reported


def _rows(source: Source, delimiter: str, *, is_strict: bool = False) -> Iterator[Row]:
    csv.field_size_limit(MAX_FILE_BYTES)
    text = _without_spaces_after_quotes(source.text, delimiter)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=is_strict, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if is_strict and delimiter == "\t" and any("\t" in cell.partition("\n")[2] for cell in cells):
                raise csv.Error  # two stray quotes have made one cell of the rows between them
            yield Row(Place(source.name, line), [_FORMULA_GUARD.sub("", cell.strip()) for cell in cells])
            line = reader.line_num + 1
    except csv.Error:
        message = "A quote in this row is not closed at the end of its cell. Write a quote inside a cell twice."
        raise GlossgenError(f"{source.name}:{line}: {message}") from None


def _without_spaces_after_quotes(text: str, delimiter: str) -> str:
    """Remove spaces between a closing quote and the delimiter, which people type and `csv` does not allow."""
    edge = re.escape(delimiter)
    # Every quoted cell matches, with or without spaces, so that no match can start inside one.
    quoted_cell = rf'(?<![^\n{edge}])(?P<cell> *+"(?:[^"]|"")*+")[^\S\n{edge}]*+(?![^\n{edge}])'
    return re.sub(quoted_cell, r"\g<cell>", text)
