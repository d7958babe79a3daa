"""What a reader found in a source, before it is tidied."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

from glossgen.findings import Place
from glossgen.glossary.model import Category, Concept, Record, Status, Term

_Record = TypeVar("_Record", bound=Record)


@dataclass(eq=False)
class Draft:
    """One entry on its way to a term file. Each step of tidying puts a better `entry` in the place of the last."""

    place: Place
    entry: Term
    anchor: str = ""
    """What links in the source call it."""


class Note(NamedTuple):
    """Something for the user to look at."""

    place: Place
    message: str


@dataclass
class Harvest:
    """All that one source gave."""

    drafts: list[Draft] = field(default_factory=list)
    categories: list[Category] = field(default_factory=list)
    concepts: list[Concept] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    is_verbatim: bool = False
    """The text is already ours: repair what would not build, and improve nothing."""

    def note(self, place: Place, message: str) -> None:
        """Add a line to the report."""
        self.notes.append(Note(place, message))


def record_from(kind: type[_Record], values: Mapping[str, Any]) -> _Record:
    """For a reader that learns the keys from its source."""
    typed: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in values.items()}
    if "status" in typed:
        with suppress(ValueError):  # the tidying pass refuses the entry, with the validator's message
            typed["status"] = Status(typed["status"])
    return kind(**typed)
