"""Which format a source has, and what its reader finds in it."""

import re
from dataclasses import dataclass

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.formats import FORMATS, READERS
from glossgen.exchange.origin import Origin
from glossgen.exchange.prose.cleaning import LETTERS
from glossgen.exchange.records.folder import markdown_files
from glossgen.exchange.unread_formats import unread_format
from glossgen.findings import GlossgenError, Place, Refusal

# These take a folder as the pages of one glossary.
_FOR_PAGES = ("markdown", "headings", "deflist", "lines", "tables", "abbr", "ezglossary")
_MARKDOWN_STRUCTURE = re.compile(r"^(?:#+ |##\w|\*\*|[-*] |\||: |\*\[)", re.M)


@dataclass(frozen=True)
class Reading:
    """A source read as one format."""

    format: str
    extraction: Extraction


def read(origin: Origin, given: str | None) -> Reading:
    """Read a source as the format that the user gives, or else as the one that it shows."""
    is_folder = origin.path.is_dir()
    if given and is_folder != (given == "folder") and not (is_folder and given in _FOR_PAGES):
        kind = "a folder" if is_folder else "a file"
        raise GlossgenError(f"{origin.path} is {kind}, so it cannot be read as '{given}'.")
    name = given or (_format_of_a_folder(origin) if is_folder else _format_of_a_file(origin))
    try:
        extraction = READERS[name](origin)
    except RecursionError:
        raise Refusal(Place(str(origin.path)), "limit", "This is nested too deeply to be read.") from None
    if unknown := [column for column in origin.columns if column not in extraction.headers]:
        known = f"It has: {'; '.join(sorted(extraction.headers))}" if extraction.headers else "It has no columns"
        raise GlossgenError(f"--map names '{unknown[0]}', which is no column of {origin.path}. {known}.")
    if origin.names and extraction.drafts and not extraction.names:
        raise GlossgenError(f"--names is for pages and text. Read as {name}, {origin.path} says what its entries are.")
    extraction.notes += origin.notes
    return Reading(name, extraction)


def _format_of_a_folder(origin: Origin) -> str:
    """A folder has a page per letter, or else one per term."""
    stems = [path.stem.removeprefix("letter-").removeprefix("glossary-") for path in markdown_files(origin.path)]
    return "markdown" if 2 * sum(bool(LETTERS.fullmatch(stem)) for stem in stems) > len(stems) else "folder"


def _format_of_a_file(origin: Origin) -> str:
    """A file's ending decides, unless many formats go by it."""
    by_ending = next((name for name, each in FORMATS.items() if origin.path.suffix.lower() in each.read_from), "")
    if by_ending:
        within = {"markdown": ("myst", "sphinx"), "yaml": ("glosario",)}.get(by_ending, ())
        return next((name for name in within if _has_signature(origin, name)), by_ending)
    if unread := unread_format(origin):
        advice = "Save the glossary as CSV, Markdown or HTML, and import that."
        raise Refusal(Place(str(origin.path)), "unreadable-file", f"There is no reader for this {unread}. {advice}")
    text = origin.source.text
    by_signature = [name for name in FORMATS if _has_signature(origin, name)]
    opened = [name for name, each in FORMATS.items() if each.is_opened and each.is_opened(text)]
    return next(iter([*by_signature, *opened]), "markdown" if _has_markup(text) else "text")


def _has_signature(origin: Origin, name: str) -> bool:
    test = FORMATS[name].has_signature
    return bool(test and test(origin.source.text))


def _has_markup(text: str) -> bool:
    """Whether a tenth of the lines start with Markdown's signs. In pasted text, only code has them."""
    return 10 * len(_MARKDOWN_STRUCTURE.findall(text)) >= len(list(filter(None, text.split("\n"))))
