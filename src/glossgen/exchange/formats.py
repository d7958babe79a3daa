"""Every format that is read or written. The commands' choices come from this table."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from glossgen.exchange.exporters import anki, markdown, own_json, skos, spreadsheet
from glossgen.exchange.exporters.export import Export
from glossgen.exchange.importers import sphinx
from glossgen.exchange.importers.folder import read_folder
from glossgen.exchange.importers.glosario import read_glosario
from glossgen.exchange.importers.harvest import Harvest
from glossgen.exchange.importers.markdown_file import read_headings, read_lines, read_markdown
from glossgen.exchange.importers.origin import Origin
from glossgen.exchange.importers.own_json import read_json
from glossgen.exchange.importers.spreadsheet import read_csv, read_xlsx
from glossgen.findings import GlossgenError

_JSON_OBJECT = re.compile(r"\A\s*\{")
_GLOSARIO_SLUG = re.compile(r"^- slug:", re.M)
# Within the first 5,000 characters, a line that opens with a usual header and a separator.
_CSV_HEADER = re.compile(r'\A(?s:.){0,5000}?^"?(?:term|acronym|name|abbreviation)"?[\t,;]', re.I | re.M)


@dataclass(frozen=True, kw_only=True)
class Format:
    """How one format is recognised, read and written."""

    read: Callable[[Origin, Harvest], None] | None = None
    read_from: tuple[str, ...] = ()
    """The file endings that mean it."""
    telltale: re.Pattern[str] | None = None
    """What gives it away in a file with another ending. The first format that fits is taken."""
    write: Callable[[Export], str] | None = None
    written_as: str = ""


FORMATS = {
    "markdown": Format(read=read_markdown, read_from=(".md",), write=markdown.write, written_as=".md"),
    "headings": Format(read=read_headings),
    "deflist": Format(read=read_lines),
    "lines": Format(read=read_lines),
    "tables": Format(read=read_lines),
    "abbr": Format(read=read_lines),
    "ezglossary": Format(read=read_lines),
    "folder": Format(read=read_folder),
    "sphinx": Format(read=sphinx.read_sphinx, read_from=(".rst",), telltale=sphinx.DIRECTIVE),
    "json": Format(
        read=read_json, read_from=(".json",), telltale=_JSON_OBJECT, write=own_json.write, written_as=".json"
    ),
    "glosario": Format(read=read_glosario, read_from=(".yml", ".yaml"), telltale=_GLOSARIO_SLUG),
    "csv": Format(
        read=read_csv, read_from=(".csv", ".tsv"), telltale=_CSV_HEADER, write=spreadsheet.write, written_as=".csv"
    ),
    "tsv": Format(read=read_csv),
    "xlsx": Format(read=read_xlsx, read_from=(".xlsx",)),
    "skos": Format(write=skos.write, written_as=".ttl"),
    "anki": Format(write=anki.write, written_as=".txt"),
}
READERS = {name: each.read for name, each in FORMATS.items() if each.read}
WRITERS = {name: each.write for name, each in FORMATS.items() if each.write}


def read_any(path: Path, given: str | None, encoding: str | None) -> tuple[Harvest, str]:
    """What a file or folder holds, and the name of its format."""
    if given and path.is_dir() != (given == "folder"):
        kind = "a folder" if path.is_dir() else "a file"
        raise GlossgenError(f"{path} is {kind}, so it cannot be read as '{given}'.")
    harvest = Harvest()
    origin = Origin(path, encoding, harvest)
    name = given or _detected(origin)
    READERS[name](origin, harvest)
    return harvest, name


def _detected(origin: Origin) -> str:
    if origin.path.is_dir():
        return "folder"
    for name, each in FORMATS.items():
        if origin.path.suffix.lower() in each.read_from:
            return name
    for name, each in FORMATS.items():
        if each.telltale and each.telltale.search(origin.source.text):
            return name
    return "markdown"


def format_to_write(path: Path) -> str:
    """The format that a file's ending asks for."""
    by_ending = {each.written_as: name for name, each in FORMATS.items() if each.write}
    if name := by_ending.get(path.suffix.lower()):
        return name
    raise GlossgenError(f"Give --format, or end the file's name in one of {', '.join(by_ending)}.")
