"""Which reader a source needs."""

import re
from pathlib import Path

from glossgen.findings import GlossgenError, Place, Refusal
from glossgen.importing.folder import read_folder
from glossgen.importing.glosario import read_glosario
from glossgen.importing.harvest import Harvest
from glossgen.importing.markdown_file import read_markdown
from glossgen.importing.own_json import read_json
from glossgen.importing.sphinx import DIRECTIVE, read_sphinx
from glossgen.importing.spreadsheet import read_csv, read_xlsx
from glossgen.source import Source, decode_source, read_source

_BY_SUFFIX = {
    ".csv": "csv",
    ".tsv": "csv",
    ".json": "json",
    ".yml": "glosario",
    ".yaml": "glosario",
    ".rst": "sphinx",
    ".md": "markdown",
}
_READERS = {"csv": read_csv, "tsv": read_csv, "json": read_json, "glosario": read_glosario, "sphinx": read_sphinx}


def read_any(path: Path, given: str | None, encoding: str | None) -> tuple[Harvest, str]:
    """What the source holds, and the name of its format."""
    harvest = Harvest()
    if given and path.is_dir() != (given == "folder"):
        raise GlossgenError(
            f"{path} is {'a folder' if path.is_dir() else 'a file'}, so it cannot be read as '{given}'."
        )
    if path.is_dir():
        read_folder(path, harvest)
        return harvest, "folder"
    if given == "xlsx" or (not given and path.suffix.lower() == ".xlsx"):
        read_xlsx(path, harvest)
        return harvest, "xlsx"
    source = _decoded(path, encoding, harvest)
    name = given or _BY_SUFFIX.get(path.suffix.lower()) or _by_content(source.text)
    if name in _READERS:
        _READERS[name](source, harvest)
    else:
        read_markdown(source, harvest, "" if name == "markdown" else "headings" if name == "headings" else "lines")
    return harvest, name


def _decoded(path: Path, encoding: str | None, harvest: Harvest) -> Source:
    try:
        source = read_source(path, str(path))
        if not encoding:
            return source
    except Refusal as refusal:
        if refusal.finding.code == "limit" or not (encoding or refusal.finding.message.startswith("Byte")):
            raise
        if not encoding:
            message = "This is not UTF-8, so it was read as Windows-1252. If letters look wrong, give --encoding."
            harvest.note(Place(str(path), refusal.finding.line), message)
    try:
        return decode_source(path.read_bytes().decode(encoding or "cp1252").encode(), str(path))
    except (LookupError, UnicodeError):
        raise GlossgenError(
            f"{path} cannot be read as {encoding or 'UTF-8'}. Give its encoding with --encoding."
        ) from None


def _by_content(text: str) -> str:
    if DIRECTIVE.search(text):
        return "sphinx"
    if text.lstrip().startswith("{"):
        return "json"
    if re.search(r"^- slug:", text, re.M):
        return "glosario"
    return "csv" if re.search(r'(?im)^"?(term|acronym|name|abbreviation)"?[\t,;]', text[:5000]) else "markdown"
