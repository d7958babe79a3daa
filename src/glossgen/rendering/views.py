"""What templates are given. Sites keep copies of our templates, so every name here stays for ever."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from markupsafe import Markup, escape

from glossgen.glossary.model import Status, Term
from glossgen.rendering.layout import Group, View


@dataclass(frozen=True, slots=True)
class Link:
    """It prints as an `<a>`."""

    title: str
    url: str

    def __html__(self) -> str:
        return f'<a href="{escape(self.url)}">{escape(self.title)}</a>'


@dataclass(frozen=True, slots=True)
class Location:
    """A chapter, and some of its sections."""

    chapter: Link
    sections: list[Link]


@dataclass(frozen=True, slots=True, kw_only=True)
class Entry:
    """One term."""

    id: str
    term: str
    title: str
    abbreviation: str
    aliases: Sequence[str]
    avoid: Sequence[str]
    status: Status
    former_ids: list[str]
    untranslated: bool
    definition: Markup
    summary: Markup
    fields: Mapping[str, Markup]
    source: Markup
    url: str
    link: Markup
    see: Markup
    see_also: list[Markup]
    contrast: list[Markup]
    categories: list[Link]
    edit_url: str


@dataclass(frozen=True, slots=True)
class Table:
    """One category's terms, each with its cells."""

    columns: list[str]
    rows: list[tuple[Entry, list[Markup]]]


@dataclass(frozen=True, slots=True)
class PointerRow:
    """An abbreviation under its own letter."""

    abbreviation: str
    link: Markup


@dataclass(frozen=True, slots=True)
class EntryRow:
    """An entry with its chapters. Templates tell it from a pointer by its empty `abbreviation`."""

    entry: Entry
    introduced: list[Location]
    used_in: list[Link]
    more: Link | None
    abbreviation: str = ""


@dataclass(frozen=True, slots=True)
class ConceptRow:
    """A concept with its chapters."""

    anchor: str
    link: Markup
    introduced: list[Location]
    explained: list[Location]
    mentioned: list[Location]
    left_out: int


@dataclass(frozen=True, slots=True)
class Letter:
    """The rows under one letter."""

    group: Group
    rows: Sequence[PointerRow | EntryRow | ConceptRow]


@dataclass(frozen=True, slots=True)
class LetterPage:
    """One page of a split glossary, as its overview lists it."""

    group: Group
    link: Link
    terms: list[Term]


@dataclass(frozen=True, slots=True)
class Chapter:
    """A chapter with its concepts. Those that it introduces are by section."""

    anchor: str
    link: Link
    introduced: list[tuple[Link, list[Markup]]]
    explained: list[Markup]
    mentioned: list[Markup]
    left_out: int


@dataclass(frozen=True, slots=True)
class CategoryTable:
    """A category, or the part of one that fits a page."""

    number: int
    anchor: str
    title: str
    description: Markup
    table: Table


@dataclass(frozen=True)
class Frame:
    """For `frame.html`, which every generated page extends."""

    view: View
    url: str
    views: Mapping[View, Link]
    bar: list[Link]
    is_overview: bool


@dataclass(frozen=True)
class IndexPage:
    """For `index.html`."""

    groups: list[Letter]
    overview: list[LetterPage]
    lists_names: bool
    categories: list[Group]


@dataclass(frozen=True)
class ConceptsPage:
    """For `concepts.html`."""

    groups: list[Letter]


@dataclass(frozen=True)
class ChaptersPage:
    """For `chapters.html`."""

    chapters: list[Chapter]
    overview: list[Link]


@dataclass(frozen=True)
class CategoriesPage:
    """For `categories.html`."""

    categories: list[CategoryTable]
    overview: list[Link]


@dataclass(frozen=True)
class Popover:
    """For `popover.html`."""

    entry: Entry
    introduced: list[Location]


@dataclass(frozen=True)
class KeyTerms:
    """For `key_terms.html`."""

    entries: list[Entry]


@dataclass(frozen=True)
class EmbeddedEntry:
    """For `embed.html`."""

    entry: Entry


@dataclass(frozen=True)
class EmbeddedTable:
    """For `table.html`."""

    table: Table


PageContent = IndexPage | ConceptsPage | ChaptersPage | CategoriesPage
Variables = Frame | PageContent | Popover | KeyTerms | EmbeddedEntry | EmbeddedTable
