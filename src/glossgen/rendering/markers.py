"""What a chapter's markers show: its key terms, one definition, one category's table, or the abbreviations."""

from collections.abc import Sequence

from markupsafe import Markup, escape
from msgspec import Struct

from glossgen.findings import Finding, GlossgenError
from glossgen.linking.analysis import TextAnalysis
from glossgen.linking.expansion import short_and_long
from glossgen.markup.markers import Marker, markers_in
from glossgen.rendering import views
from glossgen.rendering.entries import Entries
from glossgen.rendering.introductions import ENTRIES_PLACE
from glossgen.rendering.templates import Templates
from glossgen.text.abbreviations import abbreviates
from glossgen.text.names import fold, slug
from glossgen.text.spelling import did_you_mean
from glossgen.text.splicing import Splice

_KEY_TERMS = "key-terms"
KEY_TERMS_PLACE = "<!--glossgen-key-terms-->"


class _BadMarker(GlossgenError):
    pass


class Expansion(Struct, frozen=True):
    """The changes that expand one page's markers, and a finding for each that names nothing."""

    splices: Sequence[Splice]
    findings: Sequence[Finding]
    key_terms_at: int | None


class Markers(Struct, frozen=True):
    """Expands markers as soon as their page is linked. Key terms get only a place, which is filled later."""

    entries: Entries
    templates: Templates

    def expand(self, page: str, analysis: TextAnalysis, *, always_key_terms: bool) -> Expansion:
        """Expand a page's markers. With `always_key_terms`, a page that does not ask for them gets them at its end."""
        html = analysis.prose.html
        markers = markers_in(analysis.prose)
        splices = []
        findings = []
        for marker in markers:
            try:
                shown = self._render(marker, page)
            except _BadMarker as problem:
                place = analysis.source_map.place_after(marker.start, html[marker.start : marker.end])
                findings.append(place.finding("bad-marker", str(problem)))
                shown = ""
            splices.append(Splice(marker.start, marker.end, shown))
        key_terms_at = next((marker.start for marker in markers if marker.kind == _KEY_TERMS), None)
        if always_key_terms and key_terms_at is None:
            key_terms_at = len(html)
            splices.append(Splice(len(html), len(html), "\n" + KEY_TERMS_PLACE))
        return Expansion(splices, findings, key_terms_at)

    def _render(self, marker: Marker, page: str) -> str:
        if marker.kind == _KEY_TERMS:
            return KEY_TERMS_PLACE
        if marker.kind == "term":
            return self._definition(marker.name, page)
        if marker.kind == "category":
            return self._table(marker.name)
        if marker.kind == "abbreviations":
            return self.templates.render("abbreviations.html", rows=_abbreviations(self.entries))
        if marker.kind == "entries":
            layout = self.entries.layout
            if page in layout.plans:
                return ENTRIES_PLACE
            raise _BadMarker(f"'entries' works only on a page at the glossary's address, such as {layout.index_page}.")
        known = "'key-terms', 'term <name>', 'category <name>', 'abbreviations' or 'entries'"
        raise _BadMarker(f"'{marker.kind}' is not a marker. Use {known}.")

    def _definition(self, name: str, page: str) -> str:
        glossary = self.entries.glossary
        terms = glossary.lookup(name, page)
        if len(terms) > 1:
            raise _BadMarker(f"'{name}' names several terms. Use one id: {', '.join(term.id for term in terms)}.")
        if not terms and glossary.with_drafts and glossary.with_drafts.lookup(name, page):
            return ""
        if not terms:
            raise _BadMarker(f"No term is called '{name}'.{glossary.suggest(name)}")
        entry = self.entries.entry(glossary.destination(terms[0]))
        return self.templates.render("embed.html", entry=entry)

    def _table(self, name: str) -> str:
        categories = self.entries.layout.categories
        for group in categories:
            if fold(name) in map(fold, (group.name, group.title, group.anchor)):
                return self.templates.render("table.html", table=self.entries.table(group))
        everything = self.entries.glossary.with_drafts
        if everything and slug(name) in map(slug, everything.by_category):  # it has only drafts so far
            return ""
        hint = did_you_mean(name, [group.title for group in categories])
        raise _BadMarker(f"No category is called '{name}'.{hint}")


def _abbreviations(entries: Entries) -> list[views.Abbreviation]:
    """Every abbreviation of the glossary, sorted by the short form."""
    glossary = entries.glossary
    rows = {}
    for term in entries.layout.terms:
        destination = glossary.destination(term)
        points_to_its_long_form = not term.abbreviation and abbreviates(term.name, destination.name)
        short, long = (term.name, destination.name) if points_to_its_long_form else short_and_long(term)
        if long:
            link = Markup(entries.addresses.entry_link(destination, escape(long)))
            rows[short, destination] = views.Abbreviation(short, link, entries.entry(destination))
    return sorted(rows.values(), key=lambda row: entries.layout.alphabet.key(row.short))
