"""The values that templates are given. Sites keep copies of our templates, so every name that one has used stays."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any

from markupsafe import Markup, escape
from msgspec import Struct

from glossgen.rendering.plans import Group
from glossgen.terms.model import Status, Term

Variables = dict[str, Any]
"""A template's variables, by name."""


class Link(Struct, frozen=True, gc=False):
    """A title and a URL, which prints as an `<a>`."""

    title: str
    url: str

    def __html__(self) -> str:
        return _anchor(self.url, self.title)


class Signpost(Link, frozen=True, gc=False):
    """On a split view's own page, a link to an anchor in one of its parts."""

    anchor: str


@lru_cache(maxsize=2**12)
def _anchor(url: str, title: str) -> str:
    return f'<a href="{escape(url)}">{escape(title)}</a>'


class Location(Struct, frozen=True, gc=False):
    """A chapter, and some of its sections."""

    chapter: Link
    sections: list[Link]


class FirstPlace(Location, frozen=True, gc=False):
    """Where a concept is introduced or, with weaker evidence, explained or first mentioned."""

    role: str
    """The label "Introduced", "Explained" or "First mentioned"."""
    label: str
    """The role's label as it goes before the place: "Introduced in"."""
    strip: Markup
    mark: str
    """The `data-mark` value for links to places, which gets the term marked where they land."""
    explained: list[Location]
    """The other places that dwell on it."""


class Entry(Struct, frozen=True, gc=False, kw_only=True):
    """One term."""

    id: str
    term: str
    title: str
    display: Markup
    """The name as it is shown."""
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
    broader: list[Markup]
    narrower: list[Markup]
    categories: list[Link]
    edit_url: str
    page_url: str
    """The URL of the term's own page, if terms have them."""
    plural: str
    elsewhere: Markup
    """A link to the page or address under the term's key `link`, if it has one."""
    read_first: Sequence[Markup] = ()
    """Links to the terms to understand first. Only an entry, a term page and a popover are given them."""
    path_url: str = ""
    """The URL of the term's reading path, if it has anything to read first."""


class Table(Struct, frozen=True, gc=False):
    """One category's terms, each with its cells."""

    columns: list[str]
    rows: list[tuple[Entry, list[Markup]]]


class PointerRow(Struct, frozen=True, gc=False):
    """An abbreviation under its own letter."""

    abbreviation: str
    link: Markup


class EntryRow(Struct, frozen=True, gc=False):
    """An entry with its chapters. Templates tell it from a pointer by its empty `abbreviation`."""

    entry: Entry
    introduced: list[FirstPlace]
    used_in: list[Link]
    more: Link | None
    abbreviation: str = ""


class ConceptRow(Struct, frozen=True, gc=False):
    """A concept with its chapters, or another name that points to such a row."""

    anchor: str
    name: str
    link: Markup
    see: Link | None = None
    abbreviation: str = ""
    former_ids: Sequence[str] = ()
    introduced: Sequence[FirstPlace] = ()
    explained: Sequence[Location] = ()
    mentioned: Sequence[Location] = ()
    other_places: int = 0
    """How many sections explain or mention it."""
    left_out: int = 0


class Letter(Struct, frozen=True, gc=False):
    """The rows under one letter."""

    group: Group
    rows: Sequence[PointerRow | EntryRow | ConceptRow]


class LetterPage(Struct, frozen=True, gc=False):
    """One page of a view that is split by letter, as its overview lists it."""

    group: Group
    link: Link
    terms: list[Term]
    anchors: dict[str, str]
    """Each with the name of its term or topic, or with none if the overview does not show it."""


class Chapter(Struct, frozen=True, gc=False):
    """A chapter with its concepts. Those that it introduces are by section."""

    anchor: str
    link: Link
    introduced: list[tuple[Link, list[Markup]]]
    explained: list[Markup]
    mentioned: list[Markup]
    """Links to the concepts that it mentions, including those that it is the first to mention."""
    other_roles: list[tuple[str, list[Markup]]]
    """Each other role's label with its concepts: explained, first mentioned and mentioned."""
    builds_on: list[Markup]
    definitions: list[tuple[Markup, Markup]]
    """The name and summary of each term that it teaches."""
    left_out: int


class ChapterLine(Struct, frozen=True, gc=False):
    """A chapter on the own page of a split view, with the names of the concepts that it teaches."""

    link: Signpost
    names: list[str]


class Part(Struct, frozen=True, gc=False):
    """A part of the navigation, with its chapters and inner parts. The outermost has no title."""

    title: str
    anchor: str
    runs: "list[Part | list[Chapter | ChapterLine]]"
    """Its inner parts, and the runs of chapters between them, in reading order."""


class CategoryTable(Struct, frozen=True, gc=False):
    """A category, or the part of one that fits a page."""

    number: int
    anchor: str
    title: str
    description: Markup
    table: Table


class CategoryLine(Signpost, frozen=True, gc=False):
    """A category on the own page of a split view, with the names of its first terms."""

    names: list[str]
    left_out: int


class Abbreviation(Struct, frozen=True, gc=False):
    """A short form, with its long form as a link to the entry."""

    short: str
    link: Markup
    entry: Entry


class Neighbour(Struct, frozen=True, gc=False):
    """A related term, in the picture on a term's page."""

    relation: str
    label: str
    name: str
    url: str


class PathRow(Struct, frozen=True, gc=False):
    """A term on the page of reading paths, as it is without the script."""

    id: str
    name: str
    place: Link | None
    needs: list[Link]
    """Links to the rows of the terms that it directly needs."""


class Quotation(Struct, frozen=True, gc=False):
    """A section that uses a term, with its sentence. That is empty if only a heading or a table has the term."""

    sentence: Markup
    place: Location
