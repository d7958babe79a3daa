"""Terms and places as the templates see them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby

from markupsafe import Markup, escape

from glossgen.linking.linker import Linker
from glossgen.model import Category, Concept, Term
from glossgen.names import fold, slug
from glossgen.reading.validation import SUMMARY_COLUMNS
from glossgen.rendering.definitions import Definitions, unwrapped
from glossgen.rendering.layout import Group, Layout
from glossgen.sitemap import SiteMap, Target


@dataclass(frozen=True, slots=True)
class Link:
    title: str
    url: str

    def __html__(self) -> str:
        return f'<a href="{escape(self.url)}">{escape(self.title)}</a>'


@dataclass(frozen=True, slots=True)
class Location:
    """A chapter, and some of its sections."""

    chapter: Link
    sections: list[Link]


class Entry:
    """One term for a template. What takes work is worked out when asked for, as most templates need little."""

    def __init__(self, term: Term, entries: "Entries") -> None:
        self._term = term
        self._entries = entries
        self._glossary = entries.linker.glossary
        texts = entries.definitions.texts(term)
        self.id, self.term, self.title, self.abbreviation = term.id, term.term, term.title, term.abbreviation
        self.aliases, self.avoid, self.status = term.aliases, term.avoid, term.status
        self.former_ids = [old for old in term.former_ids if old != term.id]
        self.untranslated = "definition" in term.fallback
        self.definition, self.summary, self.fields, self.source = (
            texts.definition,
            texts.summary,
            texts.fields,
            texts.source,
        )
        if not self.summary and term.abbreviation and not term.see:
            self.summary = Markup("<p>{}</p>").format(term.term)

    @property
    def url(self) -> str:
        return self._entries.linker.url(self._term)

    @property
    def link(self) -> Markup:
        return self._entries.link(self._term)

    @property
    def see(self) -> Markup:
        term, linker = self._term, self._entries.linker
        if not term.see:
            return Markup()
        if (destination := self._glossary.destination(term)) is not term:
            return self._entries.link(destination)
        pages = linker.site.resolve(term.see)
        return Markup(linker.page_link(pages[0])) if pages else escape(term.see)

    @property
    def see_also(self) -> list[Markup]:
        related = dict.fromkeys(
            self._glossary.destination(t) for t in map(self._glossary.find, self._term.see_also) if t
        )
        return [self._entries.link(other) for other in related if other is not self._term]

    @property
    def contrast(self) -> list[Markup]:
        return [self._entries.link(other) for other in self._glossary.contrasts.get(self.id, ())]

    @property
    def categories(self) -> list[Link]:
        homes = filter(None, (self._entries.layout.category_homes.get(fold(name)) for name in self._term.category))
        return [Link(group.title, self._entries.linker.site.url(Target(page, group.anchor))) for page, group in homes]

    @property
    def edit_url(self) -> str:
        return self._entries.edit_url(self._term.span().source.name)


@dataclass(frozen=True, slots=True)
class Table:
    columns: list[str]
    rows: list[tuple[Entry, list[Markup]]]


@dataclass(frozen=True)
class Entries:
    linker: Linker
    layout: Layout
    definitions: Definitions
    edit_url: Callable[[str], str]

    def entry(self, term: Term) -> Entry:
        return Entry(term, self)

    def link(self, record: Term | Concept) -> Markup:
        if isinstance(record, Concept):
            return escape(record.concept)
        return Markup(f"<a {self.linker.attributes(record)}>{escape(record.term)}</a>")

    def table(self, group: Group, definition_label: str) -> Table:
        columns = _columns(group.category)
        entries = [self.entry(row.record) for row in group.rows if isinstance(row.record, Term)]
        rows = [(entry, [_cell(entry, column) for column in columns or ["summary"]]) for entry in entries]
        return Table(columns or [definition_label], rows)


def _columns(category: Category | None) -> list[str]:
    return [column for column in category.columns if fold(column) != "term"] if category else []


def _cell(entry: Entry, column: str) -> Markup:
    key = fold(column)
    for label, value in entry.fields.items():
        if fold(label) == key:
            return value
    if key in SUMMARY_COLUMNS:
        return unwrapped(entry.summary) or entry.see
    return escape({"abbreviation": entry.abbreviation, "aliases": ", ".join(entry.aliases)}.get(key, ""))


def locations(site: SiteMap, targets: Iterable[Target]) -> list[Location]:
    found = []
    for page, run in groupby(targets, key=lambda target: target.page):
        sections = [Link(site.title(target), site.url(target)) for target in run if site.is_subsection(target)]
        found.append(Location(Link(site.title(Target(page)), site.url(Target(page))), sections))
    return found


def concept_anchor(record: Term | Concept) -> str:
    return record.id if isinstance(record, Term) else f"topic:{slug(record.concept)}"
