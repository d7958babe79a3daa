"""A text file, and positions in it."""

import codecs
import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from glossgen.findings import Place, Refusal

MAX_FILE_BYTES = 16 * 2**20
FRONT_MATTER = re.compile(r"\s*(---|\+\+\+)[ \t]*\n(.*?)^\1[ \t]*$\n?", re.S | re.M)

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_CODE = re.compile(r"^[ \t>]*(`{3,}|~{3,})[^`\n]*\n.*?^[ \t>]*\1|(?<!`)(`+)[^`\n]+\2", re.M | re.S)
_NOT_SHOWN = re.compile(r"\A---\n.*?\n---\n|<!--.*?-->", re.S)
_REFERENCE_START = re.compile(r"\[\[([^\[\]|]{1,600}?)(?:\]\]|\\?\|)")
_WORD_CHARACTER = re.compile(r"\w")


class Source:
    __slots__ = ("_line_starts", "name", "text")

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self._line_starts: list[int] | None = None

    def _lines(self) -> list[int]:
        if self._line_starts is None:
            self._line_starts = [0, *(match.end() for match in re.finditer("\n", self.text))]
        return self._line_starts

    def place(self, offset: int) -> Place:
        line = bisect_right(self._lines(), offset)
        return Place(self.name, line, offset - self._lines()[line - 1] + 1)

    def offset(self, place: Place) -> int:
        return self._lines()[place.line - 1] + place.column - 1


@dataclass(frozen=True, slots=True)
class Span:
    source: Source
    start: int
    end: int

    @property
    def place(self) -> Place:
        return self.source.place(self.start)

    @property
    def raw(self) -> str:
        return self.source.text[self.start : self.end]

    def offsets(self, words: str) -> Iterator[int]:
        """Where `words` stand in this span, across line breaks and outside Markdown code."""
        prose = _prose(self)
        pattern = r"\s+".join(map(re.escape, words.split())) + (r"(?!\w)" if words[-1:].isalnum() else "")
        for match in re.finditer(pattern, prose):
            inside_a_word = words[:1].isalnum() and _WORD_CHARACTER.fullmatch(prose[match.start() - 1 : match.start()])
            if not inside_a_word:
                yield self.start + match.start()

    def reference_offsets(self) -> dict[str, list[int]]:
        """Where each `[[reference]]` that a reader would see starts, by its target."""
        offsets = defaultdict(list)
        for match in _REFERENCE_START.finditer(blanked(_NOT_SHOWN, _prose(self))):
            offsets[" ".join(match[1].split())].append(self.start + match.start())
        return offsets

    def find(self, words: str) -> Place:
        """The first place of `words`, or the span's own if an escape or a plugin changed them."""
        return self.source.place(next(self.offsets(words), self.start))


@lru_cache(maxsize=4)
def _prose(span: Span) -> str:
    """A text's findings come together, and each looks for its own words."""
    return blank_code(span.raw)


def whole_span(source: Source) -> Span:
    return Span(source, 0, len(source.text))


def blanked(pattern: re.Pattern[str], text: str) -> str:
    return pattern.sub(lambda match: "\0" * len(match[0]), text)


def blank_code(markdown: str) -> str:
    """The same text, offset for offset, with code blocks and spans made blank."""
    return blanked(_CODE, markdown)


def encoding_of(data: bytes) -> str:
    """The codec named by a byte order mark, else UTF-8. Decoding with it keeps the mark."""
    return next((codec for mark, codec in _BYTE_ORDER_MARKS if data.startswith(mark)), "utf-8")


def read_source(path: Path, name: str) -> Source:
    try:
        if not path.is_file():
            raise Refusal(Place(name).finding("unreadable-file", "This is not a regular file."))
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, MAX_FILE_BYTES) + 1)
    except OSError as error:
        raise Refusal(Place(name).finding("unreadable-file", f"Cannot read the file: {error.strerror}.")) from None
    return decode_source(data, name)


def span_of_file(path: Path, name: str) -> Span:
    """A file to point into. It is empty if it cannot be read, as for a page that a plugin made up."""
    try:
        return whole_span(read_source(path, name))
    except Refusal:
        return whole_span(Source(name, ""))


def decode_source(data: bytes, name: str) -> Source:
    if len(data) > MAX_FILE_BYTES:
        message = f"The file is larger than the limit of {MAX_FILE_BYTES >> 20} MB. Split it into several."
        raise Refusal(Place(name).finding("limit", message))
    encoding = encoding_of(data)
    if encoding == "utf-8" and b"\0" in data:
        message = "This is a binary file, or UTF-16 with no byte order mark. Save it as UTF-8 text."
        raise Refusal(Place(name).finding("unreadable-file", message))
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        message = f"Byte 0x{data[error.start]:02X} is not {encoding.upper()} text. Save the file in the UTF-8 encoding."
        raise Refusal(Source(name, before).place(len(before)).finding("unreadable-file", message)) from None
    return Source(name, text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
