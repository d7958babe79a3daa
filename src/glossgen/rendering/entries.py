"""Builds the entries, links and tables that templates are given."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from markupsafe import Markup, escape
from msgspec import Struct

from glossgen.linking.addresses import Addresses
from glossgen.linking.definitions import Definitions
from glossgen.markup.blocks import unwrapped
from glossgen.rendering.layout import Layout
from glossgen.rendering.plans import Group
from glossgen.rendering.views import Entry, Link, Table
from glossgen.site.forges import at_line
from glossgen.site.sitemap import Target
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import SUMMARY_COLUMNS, Concept, Status, Term
from glossgen.text.names import fold, is_web_address

_NOTHING = Markup()


class Entries(Struct, frozen=True, dict=True):
    """Builds the template data for terms: all that can be shown before any chapter is read."""

    glossary: Glossary
    addresses: Addresses
    layout: Layout
    definitions: Definitions
    labels: Mapping[str, str]
    edit_url: Callable[[str], str]

    def entry(self, term: Term) -> Entry:
        """One term for a template."""
        texts = self.definitions.texts[term]
        return Entry(
            id=term.id,
            term=term.term,
            title=term.title,
            display=Markup(texts.name),
            abbreviation=term.abbreviation,
            aliases=term.aliases,
            avoid=term.avoid,
            status=term.status,
            former_ids=[old for old in term.former_ids if old != term.id],
            untranslated="definition" in term.fallback,
            definition=Markup(texts.definition),
            summary=self.summary(term),
            fields={label: Markup(html) for label, html in texts.fields.items()},
            source=Markup(texts.source) if texts.source else _NOTHING,
            url=self.addresses.entry_url(term),
            link=self._links[term],
            see=self.see(term),
            see_also=self._links_to(term.see_also, but_for=term),
            contrast=list(map(self.link, self.glossary.contrasts.get(term.id, ()))),
            broader=self._links_to(term.broader),
            narrower=list(map(self.link, self.glossary.narrower.get(term.id, ()))),
            categories=self._categories(term) if term.category else [],
            edit_url=self._edit_url(term),
            page_url=self.term_page_url(term),
            plural=term.plural,
            elsewhere=self._own_link(term) if term.link else _NOTHING,
        )

    def _links_to(self, names: Sequence[str], but_for: Term | None = None) -> list[Markup]:
        if not names:
            return []
        return [self._links[other] for other in self.glossary.destinations_of(names) if other is not but_for]

    def _own_link(self, term: Term) -> Markup:
        if is_web_address(term.link):
            host = term.link.split("/")[2].rpartition("@")[2]
            return Markup(Link(host, term.link))
        target = self.addresses.site.resolve_one(term.link)
        return Markup(self.addresses.page_link(target)) if target else _NOTHING

    def _edit_url(self, term: Term) -> str:
        span = term.span()
        url = self.edit_url(span.source.name)
        return at_line(url, span.place.line) if url and span.source.name in self._files_of_many else url

    @cached_property
    def _files_of_many(self) -> set[str]:
        counts = Counter(term.span().source.name for term in self.glossary.terms)
        return {name for name, count in counts.items() if count > 1}

    def term_page_url(self, term: Term) -> str:
        """The URL of a term's own page. Empty unless terms have pages of their own."""
        page = self.layout.term_pages.get(term.id)
        return self.addresses.site.url(Target(page)) if page else ""

    def marked_link(self, record: Term | Concept) -> Markup:
        """The record's link, with a badge after it if it is a draft."""
        if isinstance(record, Term) and record.status is Status.DRAFT:
            return self.link(record) + Markup(' <span class="glossgen-status">{}</span>').format(self.labels["draft"])
        return self.link(record)

    def title(self, term: Term) -> str:
        """A term's name as plain text, for a place that can show no badge. A draft says that it is one."""
        return f"{term.title} ({self.labels['draft']})" if term.status is Status.DRAFT else term.title

    def summary(self, term: Term) -> Markup:
        """A term's summary as HTML. An abbreviation with no definition is explained by its long name."""
        summary = Markup(self.definitions.texts[term].summary)
        if not summary and term.abbreviation and not term.see:
            return Markup("<p>{}</p>").format(term.term)
        return summary

    def link(self, record: Term | Concept) -> Markup:
        """A term link, or the plain name of a concept that has no entry."""
        if isinstance(record, Concept):
            return escape(record.concept)
        return self._links[record]

    @cached_property
    def _links(self) -> dict[Term, Markup]:
        return {
            term: Markup(self.addresses.entry_link(term, self.definitions.texts[term].name))
            for term in self.glossary.terms
        }

    def see(self, term: Term) -> Markup:
        """A link to where a pointer leads."""
        if not term.see:
            return _NOTHING
        destination = self.glossary.destination(term)
        if destination is not term:
            return self.link(destination)
        if pages := self.addresses.site.resolve(term.see):
            return Markup(self.addresses.page_link(pages[0]))
        return escape(term.see)

    def table(self, group: Group) -> Table:
        """A category's table. With no columns of its own it shows the summaries."""
        declared = group.category.columns if group.category else ()
        columns = [column for column in declared if fold(column) != "term"]
        keys = list(map(fold, columns)) or ["summary"]
        rows = [(entry, _cells(entry, keys)) for entry in map(self.entry, group.terms)]
        return Table(columns or [self.labels["definition"]], rows)

    def _categories(self, term: Term) -> list[Link]:
        return [
            Link(home.group.title, self.addresses.site.url(Target(home.page, home.group.anchor)))
            for home in self.layout.homes_of_categories(term)
        ]


def _cells(entry: Entry, keys: Iterable[str]) -> list[Markup]:
    fields = {fold(label): value for label, value in reversed(list(entry.fields.items()))}
    return [fields[key] if key in fields else _standard_cell(entry, key) for key in keys]


def _standard_cell(entry: Entry, key: str) -> Markup:
    if key in SUMMARY_COLUMNS:
        return Markup(unwrapped(str(entry.summary))) or entry.see
    if key == "abbreviation":
        return escape(entry.abbreviation)
    if key == "aliases":
        return escape(", ".join(entry.aliases))
    return _NOTHING
