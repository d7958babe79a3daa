"""What a reader found in a source, before it is tidied."""

from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass, field
from typing import Any

from glossgen.findings import Place


@dataclass(eq=False)
class Entry:
    place: Place
    values: dict[str, Any]
    """Term-file keys, with lists and dicts as values."""
    anchor: str = ""
    """What links in the source call this entry."""

    def texts(self) -> Iterator[tuple[MutableMapping[str, str], str, bool]]:
        """Each Markdown value as its holder and key, and whether it is a translation."""
        for values in (self.values, *self.values.get("translations", {}).values()):
            translated = values is not self.values
            yield from ((values, key, translated) for key in ("definition", "summary", "source") if values.get(key))
            yield from ((values["fields"], label, translated) for label in values.get("fields", {}))


@dataclass
class Harvest:
    entries: list[Entry] = field(default_factory=list)
    categories: list[dict[str, Any]] = field(default_factory=list)
    concepts: list[dict[str, Any]] = field(default_factory=list)
    notes: list[tuple[Place, str]] = field(default_factory=list)
    verbatim: bool = False
    """The text is already ours: repair what would not build, and improve nothing."""

    def note(self, place: Place, message: str) -> None:
        self.notes.append((place, message))
