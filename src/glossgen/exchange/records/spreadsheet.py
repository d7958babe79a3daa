"""CSV, TSV and xlsx files."""

import csv
import io
import re
import zipfile
from collections.abc import Sequence
from datetime import datetime, time
from pathlib import Path
from typing import NamedTuple

from glossgen.exchange.extraction import Extraction, GuideRow
from glossgen.exchange.origin import Origin
from glossgen.exchange.records.columns import HEADERS_OF_OUR_EXPORT, Row, is_guide, key_of, read_rows
from glossgen.findings import GlossgenError, Place
from glossgen.text.source import MAX_FILE_BYTES, Source

_DELIMITERS = ",;\t|"
_SAMPLE_CHARACTERS = 100_000
_HEADER_WITHIN = 30
_MAX_UNPACKED = 8 * MAX_FILE_BYTES
_NO_HEADER = "has no header row. Add one that names the columns, such as Term and Definition, or give --map"
_GUARDED_FORMULA = ("'=", "'+", "'-", "'@")
_CLOSING_FENCE = ["```"]  # of a table that was copied from a Markdown page

# What a workbook may have beside its values: the part of the archive that shows it, and a pattern for that part's text.
_BESIDE_VALUES = {
    "hyperlinks": ("xl/worksheets/", re.compile(rb"<hyperlink ")),
    "comments": ("xl/comments", re.compile(rb"<comment ")),
    "pictures": ("xl/media/", re.compile(rb"")),
    "formulas with no saved result": ("xl/worksheets/", re.compile(rb"</f><v ?/>|</f><v></v>|</f></c>")),
}


class _Header(NamedTuple):
    known_columns: int
    position: int


def read_csv(origin: Origin) -> Extraction:
    """Read a CSV or TSV file. The delimiter is the one under which a header shows best."""
    extraction = Extraction([])
    source = origin.source
    sample = Source(source.name, source.text[:_SAMPLE_CHARACTERS])
    headers = {each: _likeliest_header(_rows(sample, each, strict=False), origin) for each in _DELIMITERS}
    delimiter = max(headers, key=lambda each: headers[each].known_columns)
    if not _read_sheet(_rows(source, delimiter, strict=True), origin, extraction):
        raise GlossgenError(f"{source.name} {_NO_HEADER}.")
    return extraction


def _rows(source: Source, delimiter: str, *, strict: bool) -> list[Row]:
    csv.field_size_limit(MAX_FILE_BYTES)
    text = _without_spaces_after_quotes(source.text, delimiter)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=strict, skipinitialspace=True)
    rows = []
    line = 1
    try:
        for cells in reader:
            rows.append(Row(Place(source.name, line), list(map(_unguarded, cells))))
            line = reader.line_num + 1
    except csv.Error:
        if delimiter == "\t":
            return _unquoted_rows(source)
        message = "A quote in this row is not closed at the end of its cell. Write a quote inside a cell twice."
        raise GlossgenError(f"{source.name}:{line}: {message}") from None
    # Two stray quotes in a file that quotes nothing would make one cell of all the rows between them.
    has_swallowed_rows = any("\t" in cell.partition("\n")[2] for row in rows for cell in row.cells)
    return _unquoted_rows(source) if delimiter == "\t" and has_swallowed_rows else rows


def _without_spaces_after_quotes(text: str, delimiter: str) -> str:
    """Remove spaces between a closing quote and the delimiter, which people type and `csv` does not allow."""
    edge = re.escape(delimiter)
    # Every quoted cell matches, with or without spaces, so that no match can start inside one.
    quoted_cell = rf'(?<![^\n{edge}])(?P<cell> *+"(?:[^"]|"")*+")[^\S\n{edge}]*+(?![^\n{edge}])'
    return re.sub(quoted_cell, r"\g<cell>", text)


def _unguarded(cell: str) -> str:
    """A cell without the apostrophe that an export puts before what a spreadsheet would run."""
    cell = cell.strip()
    return cell[1:] if cell.startswith(_GUARDED_FORMULA) else cell


def _unquoted_rows(source: Source) -> list[Row]:
    """Split a source at its tabs, with no regard for quotes. Tab-separated files often quote nothing."""
    lines = enumerate(source.text.split("\n"), 1)
    return [Row(Place(source.name, number), list(map(str.strip, line.split("\t")))) for number, line in lines]


def _has_several_cells(row: Row) -> bool:
    return sum(map(bool, row.cells)) > 1


def _likeliest_header(rows: Sequence[Row], origin: Origin) -> _Header:
    best = _Header(0, 0)
    for position, row in enumerate(rows[:_HEADER_WITHIN]):
        known = len(set(filter(None, map(key_of, origin.mapped(row.cells)))))
        if _has_several_cells(row) and known > best.known_columns:
            best = _Header(known, position)
    return best


def _read_sheet(rows: Sequence[Row], origin: Origin, extraction: Extraction, *, has_rivals: bool = False) -> bool:
    """Add a sheet's rows to the extraction. Returns whether the sheet has a header."""
    known, position = _likeliest_header(rows, origin)
    if not known:
        return False
    above = rows[:position]
    # A term called "Source" does not make its row a header, and a workbook's change log is not its glossary.
    if known == 1 and any(map(_has_several_cells, above)):
        return False
    if has_rivals and {"term", "abbreviation"}.isdisjoint(map(key_of, origin.mapped(rows[position].cells))):
        return False
    for row in above:
        if any(row.cells) and not row.cells[0].lower().startswith("sep="):
            extraction.note(row.place, f"Not imported, as it stands above the header: {row.excerpt}")
    header, *body = _without_empty_columns([row for row in rows[position:] if row.cells != _CLOSING_FENCE])
    if HEADERS_OF_OUR_EXPORT.issubset(header.cells):
        extraction.exported_as = "csv"
    if is_guide(header.cells):
        extraction.guide += [
            GuideRow(row.place, row.cells[0], list(filter(None, row.cells[1:]))) for row in body if row.cells
        ]
    else:
        read_rows(origin.mapped(header.cells), body, extraction, is_plain=True, mapped=origin.columns.values())
    return True


def _without_empty_columns(rows: Sequence[Row]) -> list[Row]:
    width = len(rows[0].cells)
    used = {index for row in rows for index, cell in enumerate(row.cells) if cell}
    return [
        Row(row.place, [cell for index, cell in enumerate(row.cells) if index in used or index >= width])
        for row in rows
    ]


def read_xlsx(origin: Origin) -> Extraction:
    """Read every visible sheet of a workbook, as plain values."""
    extraction = Extraction([])
    try:
        _check_unpacked_size(origin.path)
        sheets = _visible_sheets(origin.path, extraction)
        if unread := _beside_values(origin.path):
            extraction.note(Place(str(origin.path)), f"Not imported: the workbook's {', '.join(unread)}.")
    except ImportError:
        advice = "Install it, or save the sheet as CSV."
        raise GlossgenError(f"Reading xlsx needs the extra glossgen[xlsx]. {advice}") from None
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError):
        raise GlossgenError(f"{origin.path} is not an xlsx workbook. Save it again as xlsx or CSV.") from None
    for name, rows in sheets.items():
        has_header = _read_sheet(rows, origin, extraction, has_rivals=len(sheets) > 1)
        if not has_header and any(any(row.cells) for row in rows):
            extraction.note(Place(name), f"Not imported: this sheet {_NO_HEADER}.")
    return extraction


def _check_unpacked_size(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
            raise GlossgenError(f"{path} unpacks to more than the limit of {_MAX_UNPACKED >> 20} MB.")


def _beside_values(path: Path) -> list[str]:
    with zipfile.ZipFile(path) as archive:
        return [
            kind
            for kind, (part, sign) in _BESIDE_VALUES.items()
            if any(sign.search(archive.read(name)) for name in archive.namelist() if name.startswith(part))
        ]


def _visible_sheets(path: Path, extraction: Extraction) -> dict[str, list[Row]]:
    from openpyxl import load_workbook

    sheets = {}
    for sheet in load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True):
        name = f"{path}[{sheet.title}]"
        if sheet.sheet_state != "visible":
            extraction.note(Place(name), "Not imported: this sheet is hidden.")
            continue
        sheet.reset_dimensions()
        rows = enumerate(sheet.iter_rows(values_only=True), 1)
        sheets[name] = [Row(Place(name, line), list(map(_cell_text, values))) for line, values in rows]
    return sheets


def _cell_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return str(value).replace("_x000D_", "").strip()
