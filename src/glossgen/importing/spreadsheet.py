"""CSV, TSV and xlsx files."""

import csv
import io
import re
import zipfile
from datetime import datetime, time
from pathlib import Path

from glossgen.findings import GlossgenError, Place
from glossgen.importing.columns import key_of, read_rows
from glossgen.importing.harvest import Harvest
from glossgen.source import MAX_FILE_BYTES, Source

Rows = list[tuple[Place, list[str]]]

_HEADER_WITHIN = 30
_MAX_UNPACKED = 8 * MAX_FILE_BYTES
_NO_HEADER = "has no header row. Add one that names the columns, such as Term and Definition"


def read_csv(source: Source, harvest: Harvest) -> None:
    start = Source(source.name, source.text[:100_000])
    delimiter = max(",;\t|", key=lambda each: _header(_rows(start, each, strict=False))[0])
    if not _read_sheet(_rows(source, delimiter, strict=True), harvest):
        raise GlossgenError(f"{source.name} {_NO_HEADER}.")


def _rows(source: Source, delimiter: str, *, strict: bool) -> Rows:
    csv.field_size_limit(MAX_FILE_BYTES)
    reader = csv.reader(io.StringIO(source.text), delimiter=delimiter, strict=strict, skipinitialspace=True)
    rows: Rows = []
    line = 1
    try:
        for cells in reader:
            # The apostrophe is how an export keeps a spreadsheet from running the cell.
            rows.append((Place(source.name, line), [re.sub(r"^'(?=[=+\-@])", "", cell.strip()) for cell in cells]))
            line = reader.line_num + 1
    except csv.Error:
        if delimiter == "\t":  # tab-separated files often quote nothing
            lines = enumerate(source.text.split("\n"), 1)
            return [(Place(source.name, n), [cell.strip() for cell in text.split("\t")]) for n, text in lines]
        message = "A quote in this row is not closed at the end of its cell. Write a quote inside a cell twice."
        raise GlossgenError(f"{source.name}:{line}: {message}") from None
    return rows


def _header(rows: Rows) -> tuple[int, int]:
    """How many known column names the likeliest header row has, and which row it is."""
    scores = [
        (len({key_of(cell) for cell in cells} - {""}) if sum(map(bool, cells)) > 1 else 0, -index)
        for index, (_, cells) in enumerate(rows[:_HEADER_WITHIN])
    ]
    known, index = max(scores, default=(0, 0))
    return known, -index


def _read_sheet(rows: Rows, harvest: Harvest, *, has_rivals: bool = False) -> bool:
    known, at = _header(rows)
    # A term called "Source" does not make its row a header, and a workbook's change log is not its glossary.
    names_names = known and {"term", "abbreviation"} & set(map(key_of, rows[at][1]))
    follows_data = any(sum(map(bool, cells)) > 1 for _, cells in rows[:at])
    if not known or (known == 1 and follows_data) or (has_rivals and not names_names):
        return False
    for place, cells in rows[:at]:
        if any(cells) and not cells[0].lower().startswith("sep="):
            harvest.note(place, f"Not imported, as it stands above the header: {' '.join(filter(None, cells))[:80]}")
    width = len(rows[at][1])
    used = [i for i in range(width) if any(len(cells) > i and cells[i] for _, cells in rows[at:])]
    header, *body = ((place, [cells[i] for i in used if i < len(cells)] + cells[width:]) for place, cells in rows[at:])
    read_rows(header[1], body, harvest)
    return True


def read_xlsx(path: Path, harvest: Harvest) -> None:
    try:
        from openpyxl import load_workbook
    except ImportError:
        raise GlossgenError(
            "Reading xlsx needs the extra glossgen[xlsx]. Install it, or save the sheet as CSV."
        ) from None
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
                raise GlossgenError(f"{path} unpacks to more than the limit of {_MAX_UNPACKED >> 20} MB.")
        sheets = {}
        for sheet in load_workbook(io.BytesIO(path.read_bytes()), read_only=True, data_only=True):
            if sheet.sheet_state != "visible":
                harvest.note(Place(f"{path}[{sheet.title}]"), "Not imported: this sheet is hidden.")
                continue
            sheet.reset_dimensions()
            sheets[f"{path}[{sheet.title}]"] = [list(map(_cell_text, row)) for row in sheet.iter_rows(values_only=True)]
    except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError):
        raise GlossgenError(f"{path} is not an xlsx workbook. Save it again as xlsx or CSV.") from None
    for name, cells in sheets.items():
        if not _read_sheet(
            [(Place(name, line), row) for line, row in enumerate(cells, 1)], harvest, has_rivals=len(sheets) > 1
        ) and any(map(any, cells)):
            harvest.note(Place(name), f"Not imported: this sheet {_NO_HEADER}.")


def _cell_text(value: object) -> str:
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    return "" if value is None else str(value).replace("_x000D_", "").strip()
