"""A text file, and positions in it."""

import codecs
import json
import re
from bisect import bisect_right
from pathlib import Path
from stat import S_ISREG

from msgspec import Struct

from glossgen.findings import Place, Refusal

MAX_FILE_BYTES = 16 * 2**20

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


class Span(Struct, frozen=True, gc=False):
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


def read_source(path: Path, name: str) -> Source:
    """Read and decode a text file. Raises `Refusal` if the file is not text, cannot be read or is too large."""
    return decode_source(read_bytes(path, name), name)


def read_bytes(path: Path, name: str) -> bytes:
    """Read a file's bytes. Raises `Refusal` if the file cannot be read or is too large."""
    try:
        status = path.stat()
        if not S_ISREG(status.st_mode):
            raise Refusal(Place(name), "unreadable-file", "This is not a regular file.")
        with path.open("rb") as file:
            data = file.read(min(status.st_size, MAX_FILE_BYTES) + 1)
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
    text = decoded(data, name)
    if "\0" in text:
        raise Refusal(Place(name), "unreadable-file", "This is a binary file, not text.")
    return Source(name, text.replace("\r\n", "\n").replace("\r", "\n"))


def decoded(data: bytes, name: str) -> str:
    """A file's text, with its own line endings and no byte order mark. Raises `Refusal` if the bytes are not text."""
    encoding = json.detect_encoding(data)  # YAML has the same encodings as JSON, and tells them apart in the same way
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        before = error.object[: error.start].decode(encoding, "replace")
        problem = f"Byte 0x{error.object[error.start]:02X} is not {error.encoding.upper()} text."
        message = f"{problem} Unless this is a binary file, save it in the UTF-8 encoding."
        raise Refusal(Source(name, before).place(len(before)), "unreadable-file", message) from None


def encoded_like(original: bytes, text: str) -> bytes:
    """A file's new text, in the encoding and with the byte order mark that the file has."""
    encoding = json.detect_encoding(original)
    if encoding in ("utf-16", "utf-32"):  # these codecs read either byte order, but write only the machine's
        order = "le" if original.startswith(codecs.BOM_LE) else "be"
        return f"\ufeff{text}".encode(f"{encoding}-{order}")
    return text.encode(encoding)
