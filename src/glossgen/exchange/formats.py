"""Every format that is read or written. The commands' choices come from this table."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path

from glossgen.exchange.exporters import anki, markdown, own_json, skos, spreadsheet, tbx, vale, words
from glossgen.exchange.exporters.export import Export
from glossgen.exchange.extraction import Extraction
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages import asciidoc, html, myst, restructured_text, text
from glossgen.exchange.pages import markdown as markdown_page
from glossgen.exchange.pages.blocks import Page
from glossgen.exchange.pages.openings import Style
from glossgen.exchange.pages.reading import read_entries
from glossgen.exchange.records.folder import read_folder
from glossgen.exchange.records.glosario import read_glosario
from glossgen.exchange.records.keyed import read_keyed
from glossgen.exchange.records.own_json import is_our_export, read_export
from glossgen.exchange.records.spreadsheet import read_csv, read_xlsx
from glossgen.exchange.records.tbx import read_tbx
from glossgen.exchange.records.tree import load_json, load_yaml
from glossgen.exchange.unread_formats import root_element
from glossgen.findings import GlossgenError

Reader = Callable[[Origin], Extraction]


@dataclass(frozen=True, kw_only=True)
class Format:
    """How one format is recognised, read and written."""

    read: Reader | None = None
    read_from: tuple[str, ...] = ()
    """The file endings that mean this format."""
    has_signature: Callable[[str], object] | None = None
    """Whether a text plainly has this format, whatever its file's ending."""
    is_opened: Callable[[str], object] | None = None
    """Whether a text starts as this format does, and so is not pasted text."""
    write: Callable[[Export], str] | None = None
    written_as: str = ""
    """The ending of a file that asks for this format."""
    marks_drafts: bool = True
    """Whether its writer can mark a draft. If not, it leaves drafts out."""


def _page(read: Callable[[Origin], Page], *styles: Style) -> Reader:
    """The reader of a page format. With `styles`, the user has said what the entries look like."""
    return lambda origin: read_entries(read(origin), origin, set(styles))


def _require(library: str, extra: str) -> None:
    if not find_spec(library):
        raise GlossgenError(f"This format needs the extra '{extra}': pip install \"path/to/glossgen[{extra}]\".")


def _latex(origin: Origin) -> Extraction:
    _require("pylatexenc", "latex")
    from glossgen.exchange.records.latex_glossary import read_latex

    return read_latex(origin.source)


def _skos(origin: Origin) -> Extraction:
    _require("rdflib", "skos")
    from glossgen.exchange.records.skos import read_skos

    return read_skos(origin.source, origin.language)


def _json(origin: Origin) -> Extraction:
    data = load_json(origin.source)
    return read_export(data) if is_our_export(data) else read_keyed(data, origin)


FORMATS = {
    "tbx": Format(
        read=lambda origin: read_tbx(origin.source, origin.language),
        read_from=(".tbx",),
        has_signature=lambda text: root_element(text) in ("martif", "tbx"),
        write=tbx.write,
        written_as=".tbx",
    ),
    "tbx-2019": Format(write=tbx.write_2019),
    "myst": Format(read=_page(markdown_page.read, Style.TERM), has_signature=myst.DIRECTIVE.search),
    "sphinx": Format(
        read=_page(restructured_text.read),
        read_from=(".rst",),
        has_signature=restructured_text.DIRECTIVE.search,
        is_opened=re.compile(r"\s*\.\. +(?:_.+:|[\w-]+::)").match,  # a label or a directive
    ),
    "latex": Format(
        read=_latex,
        read_from=(".tex", ".sty", ".ltx"),
        has_signature=re.compile(r"^[ \t]*\\(?:(?:long)?newglossaryentry|newacronym|newabbreviation)\b", re.M).search,
        is_opened=re.compile(r"(?:\s|%.*)*+\\(?:[a-z]{3,}\*?[{\[]|make\w*glossaries)").match,  # after any comments
    ),
    "skos": Format(
        read=_skos,
        read_from=(".ttl", ".rdf", ".nt", ".skos"),
        has_signature=re.compile(r"w3\.org/2004/02/skos/core#").search,
        write=skos.write,
        written_as=".ttl",
    ),
    "json": Format(
        read=_json,
        read_from=(".json",),
        has_signature=re.compile(r"\s*(?:\{|\[\s*\{)").match,
        write=own_json.write,
        written_as=".json",
    ),
    "glosario": Format(
        read=lambda origin: read_glosario(origin.source),
        has_signature=re.compile(r"^- slug:.*\n(?: .*\n)*? +[a-z]{2}:", re.M).search,
    ),
    "yaml": Format(read=lambda origin: read_keyed(load_yaml(origin.source), origin), read_from=(".yml", ".yaml")),
    "csv": Format(
        read=read_csv,
        read_from=(".csv", ".tsv"),
        # Within the first 5,000 characters, a line that opens with a usual header and a separator.
        has_signature=re.compile(r'(?s:.){0,5000}?^"?(?:term|acronym|name|abbreviation)"?[\t,;]', re.I | re.M).match,
        write=spreadsheet.write,
        written_as=".csv",
    ),
    "tsv": Format(read=read_csv),
    "xlsx": Format(read=read_xlsx, read_from=(".xlsx",)),
    "asciidoc": Format(
        read=_page(asciidoc.read),
        read_from=(".adoc", ".asciidoc"),
        has_signature=re.compile(r"^\[glossary\]$|\A= \S", re.M).search,
    ),
    "markdown": Format(
        read=_page(markdown_page.read),
        read_from=(".md", ".markdown", ".mdx", ".qmd", ".rmd", ".mkd", ".mdown"),
        is_opened=re.compile(r"\s*(?:#{1,6} +\w|(?:---|\+\+\+)\n\w+ ?[:=]|<!--)").match,  # also by front matter
        write=markdown.write,
        written_as=".md",
    ),
    "html": Format(
        read=lambda origin: _page(markdown_page.read if origin.path.suffix.lower() == ".md" else html.read)(origin),
        read_from=(".html", ".htm", ".xhtml"),
        has_signature=re.compile(r"<(?:dl|html)[\s>]", re.I).search,
        is_opened=re.compile(
            r"\s*<(?:!doctype|head|body|main|article|section|div|table|h[1-6]|[uo]l|p)[\s>]", re.I
        ).match,
    ),
    "text": Format(read=_page(text.read)),
    "headings": Format(read=_page(markdown_page.read, Style.HEADING)),
    "deflist": Format(read=_page(markdown_page.read, Style.NAME)),
    "lines": Format(read=_page(markdown_page.read, Style.BOLD, Style.BOLD_LINE, Style.DASH, Style.COLON)),
    "tables": Format(read=_page(markdown_page.read, Style.ROW)),
    "abbr": Format(read=_page(markdown_page.read, Style.ABBREVIATION)),
    "ezglossary": Format(read=_page(markdown_page.read, Style.NAME)),
    "folder": Format(read=read_folder),
    "anki": Format(write=anki.write, written_as=".txt", marks_drafts=False),
    "words": Format(write=words.write, written_as=".dic", marks_drafts=False),
    "vale": Format(write=vale.write, marks_drafts=False),
}
READERS = {name: each.read for name, each in FORMATS.items() if each.read}
WRITERS = {name: each.write for name, each in FORMATS.items() if each.write}


def format_to_write(path: Path) -> str:
    """The format that a file's folder or ending asks for."""
    if vale.is_a_word_list(path):
        return "vale"
    by_ending = {each.written_as: name for name, each in FORMATS.items() if each.written_as}
    if name := by_ending.get(path.suffix.lower()):
        return name
    raise GlossgenError(f"Give --format, or end the file's name in one of {', '.join(by_ending)}.")
