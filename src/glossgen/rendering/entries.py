"""Terms and places as the templates see them."""

from collections.abc import Callable, Iterable, Mapping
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


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    term: str
    title: str
    abbreviation: str
    aliases: tuple[str, ...]
    avoid: tuple[str, ...]
    former_ids: tuple[str, ...]
    status: str
    untranslated: bool
    url: str
    link: Markup
    definition: Markup
    summary: Markup
    fields: Mapping[str, Markup]
    source: Markup
    see: Markup
    see_also: list[Markup]
    contrast: list[Markup]
    categories: list[Link]
    edit_url: str


@dataclass(frozen=True, slots=True)
class Table:
    columns: list[str]
    rows: list[tuple[Entry, list[Markup]]]


class Entries:
    def __init__(
        self, linker: Linker, layout: Layout, definitions: Definitions, edit_url: Callable[[str], str]
    ) -> None:
        self._linker = linker
        self._glossary = linker.glossary
        self._layout = layout
        self._edit_url = edit_url
        self.definitions = definitions

    def entry(self, term: Term) -> Entry:
        texts = self.definitions.texts(term)
        related = dict.fromkeys(self._glossary.destination(t) for t in map(self._glossary.find, term.see_also) if t)
        homes = [self._layout.category_homes.get(fold(name)) for name in term.category]
        stand_in = Markup("<p>{}</p>").format(term.term) if term.abbreviation and not term.see else Markup()
        return Entry(
            id=term.id,
            term=term.term,
            title=term.title,
            abbreviation=term.abbreviation,
            aliases=term.aliases,
            avoid=term.avoid,
            former_ids=tuple(old for old in term.former_ids if old != term.id),
            status=term.status,
            untranslated="definition" in term.fallback,
            url=self._linker.url(term),
            link=self.link(term),
            definition=texts.definition,
            summary=texts.summary or stand_in,
            fields=texts.fields,
            source=texts.source,
            see=self._see(term),
            see_also=[self.link(other) for other in related if other is not term],
            contrast=[self.link(other) for other in self._glossary.contrasts.get(term.id, ())],
            categories=[
                Link(group.title, self._linker.site.url(Target(page, group.anchor)))
                for page, group in filter(None, homes)
            ],
            edit_url=self._edit_url(term.span().source.name),
        )

    def link(self, record: Term | Concept) -> Markup:
        if isinstance(record, Concept):
            return escape(record.concept)
        return Markup(f"<a {self._linker.attributes(record)}>{escape(record.term)}</a>")

    def _see(self, term: Term) -> Markup:
        if not term.see:
            return Markup()
        if (destination := self._glossary.destination(term)) is not term:
            return self.link(destination)
        pages = self._linker.site.resolve(term.see)
        return Markup(self._linker.page_link(pages[0])) if pages else escape(term.see)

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
