"""A Jupyter notebook's Markdown, with the places that it has in the notebook's file."""

import json
import re
from bisect import bisect_right
from collections.abc import Iterator
from pathlib import Path

from glossgen.findings import Place
from glossgen.text.source import Source, Span, span_of_file

NOTEBOOK_SUFFIX = ".ipynb"

_JSON_TOKEN = re.compile(r'(?P<string>"(?:[^"\\]++|\\.)*+")(?P<colon>\s*:)?|(?P<opening>[\[{])|[\]}]')
# Within a JSON string: an escaped surrogate pair, any other escape, or a run of characters that stand for themselves.
_PIECE = re.compile(r"\\u[dD][89abAB]\w\w\\u\w{4}|\\u\w{4}|\\.|[^\\]+")
# In a Jupytext script: from a `# %%` that does not open Markdown, up to the next cell.
_SCRIPT_CODE_CELL = re.compile(r"^# ?%%(?![^\n]*\[(?:markdown|md)\]).*?(?=^# ?%%|\Z)", re.M | re.S)


class NotebookSource(Source):
    """The text of a notebook's Markdown cells. Its places are those in the JSON file, where an editor can go."""

    __slots__ = ("_file", "_file_starts", "_text_starts")

    def __init__(self, file: Source) -> None:
        """Raises `ValueError` if a string in the file is not JSON."""
        self._file = file
        self._file_starts = [0]
        self._text_starts = [0]
        texts = []
        length = 0
        for file_start, text in _markdown_pieces(file):
            self._file_starts.append(file_start)
            self._text_starts.append(length)
            texts.append(text)
            length += len(text)
        super().__init__(file.name, "".join(texts))

    def place(self, offset: int) -> Place:
        """The line and column, in the file, of an offset in the Markdown."""
        return self._file.place(_translated(offset, self._text_starts, self._file_starts))

    def offset(self, place: Place) -> int:
        """The offset in the Markdown of a line and column in the file."""
        return _translated(self._file.offset(place), self._file_starts, self._text_starts)

    def in_file(self, span: Span) -> Span:
        """The stretch of the file that holds a stretch of the Markdown."""
        start = _translated(span.start, self._text_starts, self._file_starts)
        end = _translated(span.end, self._text_starts, self._file_starts)
        return Span(self._file, start, end)


def span_of_page(path: Path, name: str) -> Span:
    """A page's Markdown, to point into. It is empty if it cannot be read."""
    file = span_of_file(path, name)
    if path.suffix == ".py":
        return Source(name, _SCRIPT_CODE_CELL.sub(_blank, file.raw)).whole
    if path.suffix != NOTEBOOK_SUFFIX:
        return file
    try:
        return NotebookSource(file.source).whole
    except ValueError:
        return Source(name, "").whole


def _blank(cell: re.Match[str]) -> str:
    return re.sub(".", " ", cell[0])


def _translated(offset: int, starts: list[int], other_starts: list[int]) -> int:
    """An offset in one text as an offset in another, given where each piece starts in both."""
    piece = bisect_right(starts, offset) - 1
    return other_starts[piece] + offset - starts[piece]


def _markdown_pieces(file: Source) -> Iterator[tuple[int, str]]:
    """The Markdown in pieces, each with its offset in the file. A blank line ends each cell."""
    for strings in _markdown_cells(file):
        for string in strings:
            for piece in _PIECE.finditer(file.text, string.start + 1, string.end - 1):
                yield piece.start(), json.loads(f'"{piece[0]}"').replace("\r", "")
        if strings:
            yield strings[-1].end - 1, "\n\n"


def _markdown_cells(file: Source) -> Iterator[list[Span]]:
    """The JSON strings that make up each Markdown cell. The `json` module would not tell where they are."""
    keys: list[str] = []
    strings: list[Span] = []
    is_markdown = False
    for token in _JSON_TOKEN.finditer(file.text):
        if token["opening"]:
            keys.append("")
        elif token["colon"]:
            keys[-1:] = [json.loads(token["string"])]
        elif token["string"]:
            if keys[:3] == ["cells", "", "source"]:
                strings.append(Span(file, *token.span()))
            elif keys == ["cells", "", "cell_type"]:
                is_markdown = json.loads(token["string"]) == "markdown"
        else:
            del keys[-1:]
            if keys == ["cells", ""]:
                yield strings if is_markdown else []
                strings = []
