"""For each format: what gives it away, and the readings that it allows."""

import re
from collections.abc import Callable, Iterator
from importlib.util import find_spec

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.importers.formats import asciidoc as asciidoc_text
from glossgen.exchange.importers.formats import html_page, pasted
from glossgen.exchange.importers.formats.sphinx import DIRECTIVE, MYST_DIRECTIVE, read_myst, read_sphinx
from glossgen.exchange.importers.formats.unread_formats import root_element
from glossgen.exchange.importers.judging import judge
from glossgen.exchange.importers.markdown import reader as markdown_reader
from glossgen.exchange.importers.markdown.line_entries import Style
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages.cleaning import LETTERS
from glossgen.exchange.records.folder import markdown_files, read_folder
from glossgen.exchange.records.glosario import read_glosario
from glossgen.exchange.records.keyed import load_json, load_yaml, read_keyed
from glossgen.exchange.records.own_json import is_our_export, read_export
from glossgen.exchange.records.spreadsheet import read_csv, read_xlsx
from glossgen.exchange.records.tbx import read_tbx
from glossgen.exchange.tally import Tally
from glossgen.findings import GlossgenError
from glossgen.text.source import Source

Readings = Iterator[Extraction]

has_myst = MYST_DIRECTIVE.search
has_sphinx = DIRECTIVE.search
has_latex = re.compile(r"^[ \t]*\\(?:(?:long)?newglossaryentry|newacronym|newabbreviation)\b", re.M).search
has_skos = re.compile(r"w3\.org/2004/02/skos/core#").search
has_json = re.compile(r"\s*(?:\{|\[\s*\{)").match
has_glosario = re.compile(r"^- slug:.*\n(?: .*\n)*? +[a-z]{2}:", re.M).search
# Within the first 5,000 characters, a line that opens with a usual header and a separator.
has_csv = re.compile(r'(?s:.){0,5000}?^"?(?:term|acronym|name|abbreviation)"?[\t,;]', re.I | re.M).match
has_asciidoc = re.compile(r"^\[glossary\]$|\A= \S", re.M).search
has_html = re.compile(r"<(?:dl|html)[\s>]", re.I).search
opens_as_markdown = re.compile(r"\s*(?:#{1,6} +\w|(?:---|\+\+\+)\n\w+ ?[:=]|<!--)").match  # also by front matter
opens_as_html = re.compile(r"\s*<(?:!doctype|head|body|main|article|section|div|table|h[1-6]|[uo]l|p)[\s>]", re.I).match
opens_as_latex = re.compile(r"(?:\s|%.*)*+\\(?:[a-z]{3,}\*?[{\[]|make\w*glossaries)").match  # after any comments
opens_as_sphinx = re.compile(r"\s*\.\. +(?:_.+:|[\w-]+::)").match  # a label or a directive
_MARKDOWN_STRUCTURE = re.compile(r"^(?:#+ |\*\*|[-*] |\||: |\*\[)", re.M)
# A no-break space that joins no words: beside an ordinary space, or after a bullet or other mark.
_IDLE_NO_BREAK_SPACE = re.compile(r"\xa0(?= )|(?<= )\xa0|(?<=^[-+])\xa0|(?<=[#*:—])\xa0", re.M)


def has_tbx(text: str) -> bool:
    """Whether a text is XML with one of TBX's roots."""
    return root_element(text) in ("martif", "tbx")


def has_markup(origin: Origin) -> bool:
    """Whether a tenth of the lines start with Markdown's signs. In pasted text, only code has them."""
    lines = list(filter(None, origin.source.text.split("\n")))
    return 10 * len(_MARKDOWN_STRUCTURE.findall(origin.source.text)) >= len(lines)


def has_letter_pages(origin: Origin) -> bool:
    """Whether a folder has a page per letter, and not one per term."""
    stems = [path.stem for path in markdown_files(origin.path)]
    letters = [stem for stem in stems if LETTERS.fullmatch(stem.removeprefix("letter-").removeprefix("glossary-"))]
    return 2 * len(letters) > len(stems)


def _pages(origin: Origin) -> list[Source]:
    if origin.path.is_dir():
        return [_page(origin.within(path)) for path in markdown_files(origin.path)]
    return [_page(origin)]


def _page(origin: Origin) -> Source:
    """The source with ordinary spaces where markup needs them, as text copied from a web page has no-break ones."""
    return Source(origin.source.name, _IDLE_NO_BREAK_SPACE.sub(" ", origin.source.text))


def _require(library: str, extra: str) -> None:
    if not find_spec(library):
        raise GlossgenError(f"This format needs the extra '{extra}': pip install \"path/to/glossgen[{extra}]\".")


def markdown(origin: Origin) -> Readings:
    return markdown_reader.readings_of(_pages(origin))


def headings(origin: Origin) -> Readings:
    yield markdown_reader.read_headings(_pages(origin))


def in_styles(*styles: Style) -> Callable[[Origin], Readings]:
    def read(origin: Origin) -> Readings:
        yield markdown_reader.read_styles(_pages(origin), set(styles))

    return read


def lines(origin: Origin) -> Readings:
    yield from in_styles(Style.LINE)(origin)
    yield from in_styles(Style.LINE, Style.COLON)(origin)


def text(origin: Origin) -> Readings:
    yield pasted.read_pasted(origin.source)


def html(origin: Origin) -> Readings:
    is_markdown = origin.path.suffix.lower() in (".md", ".markdown")
    lists = html_page.read_lists(origin.source, is_markdown=is_markdown)
    yield lists
    if not is_markdown and judge(lists).objections:
        yield from markdown_reader.readings_of([html_page.as_markdown(origin.source)])


def asciidoc(origin: Origin) -> Readings:
    tally = Tally()
    page = asciidoc_text.as_markdown(_page(origin), tally)
    for extraction in markdown_reader.readings_of([page]):
        extraction.notes += tally.notes()
        yield extraction


def myst(origin: Origin) -> Readings:
    yield read_myst(origin.source)


def sphinx(origin: Origin) -> Readings:
    yield read_sphinx(origin.source)


def latex(origin: Origin) -> Readings:
    _require("pylatexenc", "latex")
    from glossgen.exchange.records.latex_glossary import read_latex

    yield read_latex(origin.source)


def skos(origin: Origin) -> Readings:
    _require("rdflib", "skos")
    from glossgen.exchange.records.skos import read_skos

    yield read_skos(origin.source, origin.language)


def tbx(origin: Origin) -> Readings:
    yield read_tbx(origin.source, origin.language)


def json(origin: Origin) -> Readings:
    data = load_json(origin.source)
    yield read_export(data, origin.source) if is_our_export(data) else read_keyed(data, origin)


def yaml(origin: Origin) -> Readings:
    yield read_keyed(load_yaml(origin.source), origin)


def glosario(origin: Origin) -> Readings:
    yield read_glosario(origin.source)


def csv(origin: Origin) -> Readings:
    yield read_csv(origin)


def xlsx(origin: Origin) -> Readings:
    yield read_xlsx(origin)


def folder(origin: Origin) -> Readings:
    yield read_folder(origin)
