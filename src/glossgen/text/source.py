"""A text file, and positions in it."""

import codecs
import re
from bisect import bisect_right
from dataclasses import dataclass
from pathlib import Path

from glossgen.findings import Place, Refusal

MAX_FILE_BYTES = 16 * 2**20

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_NEWLINE = re.compile("\n")


class Source:
    """A file's text with no byte order mark and only `\\n` line endings, under the name that findings give it."""

    __slots__ = ("_line_starts", "name", "text")

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self._line_starts: list[int] = []

    def _lines(self) -> list[int]:
        if not self._line_starts:
            self._line_starts = [0, *(newline.end() for newline in _NEWLINE.finditer(self.text))]
        return self._line_starts

    def place(self, offset: int) -> Place:
        """The line and column of an offset."""
        line = bisect_right(self._lines(), offset)
        return Place(self.name, line, offset - self._lines()[line - 1] + 1)

    def offset(self, place: Place) -> int:
        """The offset of a line and column."""
        return self._lines()[place.line - 1] + place.column - 1

    @property
    def whole(self) -> "Span":
        """All of the text."""
        return Span(self, 0, len(self.text))


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of a file."""

    source: Source
    start: int
    end: int

    @property
    def place(self) -> Place:
        """Where it starts."""
        return self.source.place(self.start)

    @property
    def raw(self) -> str:
        """Its text as written."""
        return self.source.text[self.start : self.end]

    def within(self, start: int, end: int) -> "Span":
        """A part of it, by offsets in `raw`."""
        return Span(self.source, self.start + start, self.start + end)


def encoding_of(data: bytes) -> str:
    """The codec named by a byte order mark, else UTF-8. Decoding with it keeps the mark."""
    for mark, codec in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return codec
    return "utf-8"


def read_source(path: Path, name: str) -> Source:
    """Read and decode a text file. Raises `Refusal` if the file is not text, cannot be read or is too large."""
    return decode_source(read_bytes(path, name), name)


def read_bytes(path: Path, name: str) -> bytes:
    """Read a file's bytes. Raises `Refusal` if the file cannot be read or is too large."""
    try:
        if not path.is_file():
            raise Refusal(Place(name), "unreadable-file", "This is not a regular file.")
        with path.open("rb") as file:
            data = file.read(min(path.stat().st_size, MAX_FILE_BYTES) + 1)
    except OSError as error:
        raise Refusal(Place(name), "unreadable-file", f"Cannot read the file: {error.strerror}.") from None
    _check_size(data, name)
    return data


def _check_size(data: bytes, name: str) -> None:
    if len(data) > MAX_FILE_BYTES:
        message = f"The file is larger than the limit of {MAX_FILE_BYTES >> 20} MB. Split it into several."
        raise Refusal(Place(name), "limit", message)


def span_of_file(path: Path, name: str) -> Span:
    """A file to point into. It is empty if it cannot be read, as for a page that a plugin made up."""
    try:
        return read_source(path, name).whole
    except Refusal:
        return Source(name, "").whole


def decode_source(data: bytes, name: str) -> Source:
    """Decode a file's bytes as text. Raises `Refusal` if the bytes are not text or are too many."""
    _check_size(data, name)
    encoding = encoding_of(data)
    if encoding == "utf-8" and b"\0" in data:
        message = "This is a binary file, or UTF-16 with no byte order mark. Save it as UTF-8 text."
        raise Refusal(Place(name), "unreadable-file", message)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        message = f"Byte 0x{data[error.start]:02X} is not {encoding.upper()} text. Save the file in the UTF-8 encoding."
        raise Refusal(Source(name, before).place(len(before)), "unreadable-file", message) from None
    return Source(name, text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n"))
