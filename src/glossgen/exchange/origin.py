"""The file or folder that is imported."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

import chardet

from glossgen.exchange.extraction import Note
from glossgen.findings import GlossgenError, Place, Refusal
from glossgen.text.names import fold
from glossgen.text.source import MAX_FILE_BYTES, Source, decode_source, read_bytes


@dataclass(frozen=True)
class Origin:
    """The file or folder to import, with the options for reading it. It is read as text only if a reader asks."""

    path: Path
    encoding: str | None = None
    language: str = "en"
    """The site's language, which a source with several languages should take as its main one."""
    columns: Mapping[str, str] = field(default_factory=dict)
    """The keys that the user has given to the source's own column names, which are folded."""
    names: Source | None = None
    """The user's list of the entries' names."""
    notes: list[Note] = field(default_factory=list)
    """The notes that hold for every reading."""
    text: str | None = None
    """A text to read in the place of the file's."""

    def within(self, path: Path) -> "Origin":
        """The origin for one file of the folder."""
        return replace(self, path=path)

    def mapped(self, header: Sequence[str]) -> list[str]:
        """The column names, with the user's keys in the place of those that have one."""
        return [self.columns.get(fold(name), name) for name in header]

    @cached_property
    def source(self) -> Source:
        """The text, in the given encoding or else the likeliest."""
        name = str(self.path)
        if self.text is not None:
            return decode_source(self.text.encode(errors="replace"), name)
        data = read_bytes(self.path, name)
        encoding = self.encoding or _detected(data)
        if not encoding:
            raise Refusal(Place(name), "unreadable-file", "This is a binary file, not text.")
        try:
            text = data.decode(encoding)
        except (LookupError, UnicodeError):
            raise GlossgenError(f"{name} cannot be read as {encoding}. Give its encoding with --encoding.") from None
        if not self.encoding and not data.isascii() and not encoding.lower().startswith("utf-8"):
            self.notes.append(
                Note(Place(name), f"This was read as {encoding}. If letters look wrong, give --encoding.")
            )
        return decode_source(text.encode(errors="replace"), name)


def _detected(data: bytes) -> str | None:
    era = chardet.EncodingEra.MODERN_WEB  # on a short file, the code pages of DOS and the Mac win by chance
    return chardet.detect(data, encoding_era=era, max_bytes=MAX_FILE_BYTES, prefer_superset=True)["encoding"]
