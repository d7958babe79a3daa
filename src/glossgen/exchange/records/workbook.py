"""The cells of an xlsx workbook, as Excel shows them. This needs the extra `xlsx`."""

import io
import re
import zipfile
from collections import defaultdict
from pathlib import Path
from typing import Any

from openpyxl import load_workbook
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.records.cells import Formatted
from glossgen.exchange.records.columns import Row
from glossgen.exchange.records.number_formats import as_shown, in_general_format
from glossgen.exchange.tally import Tally
from glossgen.findings import GlossgenError, Place
from glossgen.markup.markdown_text import escaped
from glossgen.text.source import MAX_FILE_BYTES

_MAX_UNPACKED = 8 * MAX_FILE_BYTES
_MOST_SPANNED_CELLS = 100_000
_SPAN = re.compile(
    rb"""<(?:\w+:)?(?:mergeCell|hyperlink)\s[^<>]*?ref=["']([^"']+)"""
)  # openpyxl makes each of its cells
_RAISED_OR_LOWERED = {"superscript": "sup", "subscript": "sub"}
# What a workbook may have beside its values, with a pattern for the XML that shows it.
_BESIDE_VALUES = {
    "hyperlinks": rb"<hyperlink ",
    "comments": rb"<comment ",
    "pictures": rb'Target="[^"]*/media/',
    "formulas with no saved result": rb"</f>(?:<v ?/>|<v></v>|</c>)",
}


def visible_sheets(path: Path, extraction: Extraction) -> dict[str, list[Row]]:
    """The rows of each sheet that shows some, by the name that notes give it. What is left out is noted."""
    try:
        _check_the_archive(path, extraction)
        book = load_workbook(io.BytesIO(path.read_bytes()), data_only=True, rich_text=True)
    except (zipfile.BadZipFile, LookupError, TypeError, ValueError, SyntaxError):
        raise GlossgenError(f"{path} is not an xlsx workbook. Save it again as xlsx or CSV.") from None
    sheets = {}
    tally = Tally()
    for sheet in book.worksheets:
        name = f"{path}[{sheet.title}]"
        if sheet.sheet_state != "visible":
            extraction.note(Place(name), "Not imported: this sheet is hidden.")
        elif rows := _visible_rows(sheet, name, tally):
            sheets[name] = rows
    extraction.notes += tally.notes()
    return sheets


def _check_the_archive(path: Path, extraction: Extraction) -> None:
    with zipfile.ZipFile(path) as archive:
        if sum(member.file_size for member in archive.infolist()) > _MAX_UNPACKED:
            raise GlossgenError(f"{path} unpacks to more than the limit of {_MAX_UNPACKED >> 20} MB.")
        xml = b"".join(archive.read(name) for name in archive.namelist() if name.endswith((".xml", ".rels")))
    sizes = [CellRange(span.decode()).size for span in _SPAN.findall(xml)]
    if sum(size["rows"] * size["columns"] for size in sizes) > _MOST_SPANNED_CELLS:
        limit = f"the limit of {_MOST_SPANNED_CELLS:,} cells"
        raise GlossgenError(f"{path} merges or links more than {limit}. Unmerge them, or save the sheet as CSV.")
    if unread := [kind for kind, sign in _BESIDE_VALUES.items() if re.search(sign, xml)]:
        extraction.note(Place(str(path)), f"Not imported: the workbook's {', '.join(unread)}.")


def _visible_rows(sheet: Any, name: str, tally: Tally) -> list[Row]:
    hidden = {at for each in sheet.column_dimensions.values() if each.hidden for at in range(each.min, each.max + 1)}
    texts: dict[int, dict[int, str]] = defaultdict(dict)
    # `iter_rows` would make every empty cell up to the last one that has a style, which can be billions.
    for (line, column), cell in sorted(sheet._cells.items()):
        if cell.value is None:
            continue
        place = Place(name, line)
        if column in hidden:
            tally.add(place, "Not imported, as it is hidden", f"column {get_column_letter(column)}")
        elif sheet.row_dimensions[line].hidden:
            tally.add(place, "Not imported, as it is hidden", f"row {line}")
        else:
            texts[line][column] = _text(cell, place, tally)
    for merged in sheet.merged_cells.ranges:  # such a cell stands beside each of its rows
        if text := texts.get(merged.min_row, {}).get(merged.min_col):
            for line in texts.keys() & range(merged.min_row, merged.max_row + 1):
                texts[line][merged.min_col] = text
    columns = sorted({column for row in texts.values() for column in row})
    return [Row(Place(name, line), [row.get(column, "") for column in columns]) for line, row in texts.items()]


def _text(cell: Any, place: Place, tally: Tally) -> str:
    if isinstance(cell.value, CellRichText):
        runs = [(str(run), getattr(run, "font", cell.font)) for run in cell.value]
    elif (shown := as_shown(cell.value, cell.number_format)) is not None:
        runs = [(shown, cell.font)]
    else:
        tally.add(place, "The bare value was taken, without its number format", cell.number_format)
        runs = [(in_general_format(cell.value), cell.font)]
    runs = [(text.replace("_x000D_", ""), font) for text, font in runs]
    plain = "".join(text for text, _ in runs).strip()
    if not (plain and any(_tags(font) for _, font in runs)):
        return plain
    return Formatted(plain, "".join(_markdown(text, font) for text, font in runs).strip())


def _tags(font: Any) -> list[str]:
    """The tags for the formatting that changes what a text says."""
    return list(filter(None, (_RAISED_OR_LOWERED.get(font.vertAlign), "del" if font.strike else "")))


def _markdown(text: str, font: Any) -> str:
    markdown = escaped(text)
    for tag in _tags(font):
        markdown = f"<{tag}>{markdown}</{tag}>"
    return markdown
