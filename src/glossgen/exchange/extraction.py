"""What a reader found in a source, before it is tidied."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple, TypeVar

from glossgen.findings import Place
from glossgen.terms.model import Category, Concept, Record, Status, Term
from glossgen.text.source import Source

_Record = TypeVar("_Record", bound=Record)


@dataclass(eq=False)
class Draft:
    """One entry on its way to a term file. Each step of tidying puts a better `entry` in the place of the last."""

    place: Place
    entry: Term
    anchor: str = ""
    """The anchor that links in the source use for the entry."""
    last_line: int = 0
    """The line where the entry ends, if it was read from the lines of a page."""
    plugins_anchor: str = ""
    """The anchor that a glossary plugin gave it, which is in no Markdown."""
    comments: list[str] = field(default_factory=list)
    """Comments for the top of the term file, with what no reader saw of the entry."""
    is_anchor_made_up: bool = False
    """Whether the reader made the anchor from the name, so that another file may give it to another entry."""
    renamed_from: str = ""
    """The name in the source, if another entry has kept it."""
    counterpart: Term | None = None
    """The project's term that this entry is, in a source that has translations or is our export."""
    has_namesakes: bool = False
    """Whether the counterpart is one of several terms with the entry's name."""

    @property
    def stated_id(self) -> str:
        """The id that the source itself gives the entry, if any."""
        return "" if self.is_anchor_made_up else self.anchor


class Note(NamedTuple):
    """Something for the user to look at."""

    place: Place
    message: str


class Markup(Enum):
    """How a passage is written."""

    NONE = auto()
    MARKDOWN = auto()
    HTML = auto()


class Passage(NamedTuple):
    """Some text of the source, from the line on which it starts."""

    place: Place
    text: str
    markup: Markup = Markup.NONE


class ColumnDoubt(NamedTuple):
    """A key that several columns could be, or none. `--map COLUMN=KEY` settles it."""

    place: Place
    key: str
    columns: Sequence[str]
    """The columns to choose from, as the source writes them, the likeliest first."""


class GuideRow(NamedTuple):
    """A concept, and the cells that say where it is taught."""

    place: Place
    concept: str
    places: list[str]


@dataclass
class Extraction:
    """The entries, categories, concepts and notes that were read from one source."""

    shown: list[Passage]
    """All the text that the format shows, taken from the parsed source and not from the drafts. The proof needs it."""
    drafts: list[Draft] = field(default_factory=list)
    column_doubts: list[ColumnDoubt] = field(default_factory=list)
    doubts: list[Note] = field(default_factory=list)
    """Why the drafts may not be the entries. With a doubt of either kind, nothing is written."""
    names: list[str] = field(default_factory=list)
    """The list of names that gives these drafts, if the source is a page."""
    headers: set[str] = field(default_factory=set)
    """The folded names of all columns and keys, which are what `--map` may name."""
    fields_of_needs: set[str] = field(default_factory=set)
    """The labels of the fields that repeat a column of `needs` as it was written, in case it says more than names."""
    lists_abbreviations: bool = False
    """Whether the entries are `*[X]: text` lines, which show as tooltips."""
    categories: list[Category] = field(default_factory=list)
    concepts: list[Concept] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    is_verbatim: bool = False
    """Whether the text is already ours. If so, repair what would not build, and improve nothing."""
    exported_as: str = ""
    """The format of our export, if the source is one."""
    guide: list[GuideRow] = field(default_factory=list)
    guide_lines: set[tuple[str, int]] = field(default_factory=set)
    pages: list[Source] = field(default_factory=list)
    """The Markdown files that the entries are lines of."""
    taken: set[tuple[str, int]] = field(default_factory=set)
    """The lines, by file, that the generated glossary replaces."""
    table_heads: dict[Place, str] = field(default_factory=dict)
    """The header for each row that stays on its page while the row above it goes."""
    left_out: list[Note] = field(default_factory=list)
    """Notes about text that is in no entry. That text is lost unless it stays on its page."""
    rewritten: list[str] = field(default_factory=list)
    """Markdown that is left out on purpose, such as a table's header. The proof does not count it as lost."""

    def leave_out(self, start: Place, last_line: int, opening: str) -> None:
        """Note some text that is in no entry."""
        extent = f" (to line {last_line})" if last_line > start.line else ""
        self.left_out.append(Note(start, f"Not imported, as it is in no entry{extent}: {opening[:60]}"))

    def note(self, place: Place, message: str) -> None:
        """Add a line to the report."""
        self.notes.append(Note(place, message))


def record_from(kind: type[_Record], values: Mapping[str, Any]) -> _Record:
    """Build a record from a mapping of values, for a reader that learns the keys from its source."""
    typed: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in values.items()}
    if "status" in typed:
        with suppress(ValueError):  # the tidying pass refuses the entry, with the validator's message
            typed["status"] = Status(typed["status"])
    return kind(**typed)
