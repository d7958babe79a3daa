"""The file or folder that is imported."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from glossgen.exchange.importers.harvest import Harvest
from glossgen.findings import GlossgenError, Place, Refusal
from glossgen.text.source import Source, decode_source, read_source


@dataclass(frozen=True)
class Origin:
    """It is read as text only if a reader asks."""

    path: Path
    encoding: str | None
    harvest: Harvest

    @cached_property
    def source(self) -> Source:
        """The text, in the given encoding, or else as Unicode, or else as Windows-1252."""
        try:
            source = read_source(self.path, str(self.path))
        except Refusal as refusal:
            return self._in_another_encoding(refusal)
        return self._decoded(self.encoding) if self.encoding else source

    def _in_another_encoding(self, refusal: Refusal) -> Source:
        finding = refusal.finding
        if self.encoding and finding.code != "limit":
            return self._decoded(self.encoding)
        if not finding.message.startswith("Byte"):
            raise refusal
        message = "This is not UTF-8, so it was read as Windows-1252. If letters look wrong, give --encoding."
        self.harvest.note(Place(finding.file, finding.line), message)
        return self._decoded("cp1252")

    def _decoded(self, encoding: str) -> Source:
        try:
            return decode_source(self.path.read_bytes().decode(encoding).encode(), str(self.path))
        except (LookupError, UnicodeError):
            message = f"{self.path} cannot be read as {self.encoding or 'UTF-8'}. Give its encoding with --encoding."
            raise GlossgenError(message) from None
