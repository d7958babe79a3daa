"""Every format that is read or written. The commands' choices come from this table."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path

from glossgen.exchange.exporters import anki, markdown, own_json, skos, spreadsheet, tbx, vale, words
from glossgen.exchange.exporters.export import Export
from glossgen.exchange.extraction import Extraction, Markup, Passage
from glossgen.exchange.importers.formats import readers
from glossgen.exchange.importers.formats.unread_formats import unread_format
from glossgen.exchange.importers.judging import Verdict, judge, note_doubts
from glossgen.exchange.importers.markdown.line_entries import Style
from glossgen.exchange.origin import Origin
from glossgen.findings import GlossgenError, Place

_MERIT_OF_AN_EARLIER_READING = 0.15


@dataclass(frozen=True, kw_only=True)
class Format:
    """How one format is recognised, read and written."""

    read: Callable[[Origin], Iterable[Extraction]] | None = None
    """The format's reader. It gives each reading that the format allows, the likeliest first."""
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


FORMATS = {
    "tbx": Format(
        read=readers.tbx, read_from=(".tbx",), has_signature=readers.has_tbx, write=tbx.write, written_as=".tbx"
    ),
    "tbx-2019": Format(write=tbx.write_2019),
    "myst": Format(read=readers.myst, has_signature=readers.has_myst),
    "sphinx": Format(
        read=readers.sphinx, read_from=(".rst",), has_signature=readers.has_sphinx, is_opened=readers.opens_as_sphinx
    ),
    "latex": Format(
        read=readers.latex,
        read_from=(".tex", ".sty", ".ltx"),
        has_signature=readers.has_latex,
        is_opened=readers.opens_as_latex,
    ),
    "skos": Format(
        read=readers.skos,
        read_from=(".ttl", ".rdf", ".nt", ".skos"),
        has_signature=readers.has_skos,
        write=skos.write,
        written_as=".ttl",
    ),
    "json": Format(
        read=readers.json,
        read_from=(".json",),
        has_signature=readers.has_json,
        write=own_json.write,
        written_as=".json",
    ),
    "glosario": Format(read=readers.glosario, has_signature=readers.has_glosario),
    "yaml": Format(read=readers.yaml, read_from=(".yml", ".yaml")),
    "csv": Format(
        read=readers.csv,
        read_from=(".csv", ".tsv"),
        has_signature=readers.has_csv,
        write=spreadsheet.write,
        written_as=".csv",
    ),
    "tsv": Format(read=readers.csv),
    "xlsx": Format(read=readers.xlsx, read_from=(".xlsx",)),
    "asciidoc": Format(read=readers.asciidoc, read_from=(".adoc", ".asciidoc"), has_signature=readers.has_asciidoc),
    "markdown": Format(
        read=readers.markdown,
        read_from=(".md", ".markdown", ".mdx", ".qmd", ".rmd", ".mkd", ".mdown"),
        is_opened=readers.opens_as_markdown,
        write=markdown.write,
        written_as=".md",
    ),
    "html": Format(
        read=readers.html,
        read_from=(".html", ".htm", ".xhtml"),
        has_signature=readers.has_html,
        is_opened=readers.opens_as_html,
    ),
    "text": Format(read=readers.text),
    "headings": Format(read=readers.headings),
    "deflist": Format(read=readers.in_styles(Style.DEFINITION_LIST)),
    "lines": Format(read=readers.lines),
    "tables": Format(read=readers.in_styles(Style.TABLE)),
    "abbr": Format(read=readers.in_styles(Style.ABBREVIATION)),
    "ezglossary": Format(read=readers.in_styles(Style.DEFINITION_LIST)),
    "folder": Format(read=readers.folder),
    "anki": Format(write=anki.write, written_as=".txt", marks_drafts=False),
    "words": Format(write=words.write, written_as=".dic", marks_drafts=False),
    "vale": Format(write=vale.write, marks_drafts=False),
}
READERS = {name: each.read for name, each in FORMATS.items() if each.read}
WRITERS = {name: each.write for name, each in FORMATS.items() if each.write}
# These take a folder as the pages of one glossary.
_FOR_PAGES = ("markdown", "headings", "deflist", "lines", "tables", "abbr", "ezglossary")
_WORTH_A_TRY = ("headings", "deflist", "lines", "tables", "text")


@dataclass(frozen=True)
class Reading:
    """A source read as one format."""

    format: str
    verdict: Verdict

    @property
    def extraction(self) -> Extraction:
        """What was read."""
        return self.verdict.extraction


def best_reading(origin: Origin, given: str | None) -> Reading:
    """Read the source in each plausible format, and return the best reading.

    That reading may still have objections. A format that the user gives is the only one tried.
    """
    is_folder = origin.path.is_dir()
    if given and is_folder != (given == "folder") and not (is_folder and given in _FOR_PAGES):
        raise GlossgenError(
            f"{origin.path} is {'a folder' if is_folder else 'a file'}, so it cannot be read as '{given}'."
        )
    if not (given or is_folder or _by_ending(origin)) and (unread := unread_format(origin)):
        return _refusal(unread)
    best = _best_of(origin, [given] if given else _plausible(origin))
    extraction = best.verdict.extraction
    extraction.notes += origin.notes
    if origin.path.is_file() and FORMATS[best.format].read in (readers.markdown, readers.headings, readers.lines):
        extraction.shown = [Passage(Place(origin.source.name), origin.source.text, Markup.MARKDOWN)]
    note_doubts(extraction)
    return best


def _refusal(unread: str) -> Reading:
    hint = f"There is no reader for this {unread}. Save the glossary as CSV, Markdown or HTML, and import that."
    return Reading(unread, judge(Extraction([], hint=hint)))


def _best_of(origin: Origin, names: Iterable[str]) -> Reading:
    readings = [Reading(name, judge(extraction)) for name in names for extraction in READERS[name](origin)]
    convincing = [each for each in readings if not each.verdict.objections]
    best, *others = convincing or readings
    for other in others:
        if other.verdict.merit > best.verdict.merit + _MERIT_OF_AN_EARLIER_READING * bool(convincing):
            best = other
    return best


def _plausible(origin: Origin) -> list[str]:
    """The formats to try for a source. A file's ending decides, unless many formats go by it."""
    if origin.path.is_dir():
        return ["markdown"] if readers.has_letter_pages(origin) else ["folder"]
    by_ending = _by_ending(origin)
    if by_ending == ["markdown"]:
        within = [name for name in ("myst", "sphinx") if _has_signature(origin, name)]
        return within or ["markdown", *(["html"] if _has_signature(origin, "html") else [])]
    if by_ending == ["yaml"] and _has_signature(origin, "glosario"):
        return ["glosario"]
    if by_ending:
        return by_ending
    by_signature = [name for name in FORMATS if _has_signature(origin, name)]
    opened = [name for name, each in FORMATS.items() if each.is_opened and each.is_opened(origin.source.text)]
    return [*by_signature, *opened][:1] or (["markdown", "text"] if readers.has_markup(origin) else ["text"])


def _by_ending(origin: Origin) -> list[str]:
    return [name for name, each in FORMATS.items() if origin.path.suffix.lower() in each.read_from]


def _has_signature(origin: Origin, name: str) -> bool:
    test = FORMATS[name].has_signature
    return bool(test and test(origin.source.text))


def formats_to_try(origin: Origin, tried: str) -> dict[str, int]:
    """The other formats under which a source that was refused is convincing, each with its number of entries."""
    if tried not in (*_FOR_PAGES, "text", "folder"):
        return {}
    names = [name for name in _WORTH_A_TRY if name != tried and (origin.path.is_file() or name in _FOR_PAGES)]
    verdicts = {name: _best_of(origin, [name]).verdict for name in names}
    return {
        name: len(each.extraction.drafts)
        for name, each in verdicts.items()
        if each.extraction.drafts and not each.objections
    }


def format_to_write(path: Path) -> str:
    """The format that a file's folder or ending asks for."""
    if vale.is_a_word_list(path):
        return "vale"
    by_ending = {each.written_as: name for name, each in FORMATS.items() if each.written_as}
    if name := by_ending.get(path.suffix.lower()):
        return name
    raise GlossgenError(f"Give --format, or end the file's name in one of {', '.join(by_ending)}.")
