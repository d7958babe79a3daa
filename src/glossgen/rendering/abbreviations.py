"""The list of short and long forms that the marker `abbreviations` shows."""

from markupsafe import Markup, escape

from glossgen.linking.expansion import short_and_long
from glossgen.rendering import views
from glossgen.rendering.entries import Entries
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.abbreviations import abbreviates


def abbreviations(entries: Entries) -> views.Abbreviations:
    """Every abbreviation of the glossary, sorted by the short form."""
    glossary = entries.glossary
    rows = {}
    for term in entries.layout.terms:
        short, long = _forms(term, glossary)
        destination = glossary.destination(term)
        if long:
            link = Markup(entries.addresses.entry_link(destination, escape(long)))
            rows[short, destination] = views.Abbreviation(short, link, entries.entry(destination))
    return views.Abbreviations(sorted(rows.values(), key=lambda row: entries.layout.alphabet.key(row.short)))


def _forms(term: Term, glossary: Glossary) -> tuple[str, str]:
    """A term's short and long form. An entry that is only an abbreviation may point to its long form."""
    destination = glossary.destination(term)
    if not term.abbreviation and abbreviates(term.name, destination.name):
        return term.name, destination.name
    return short_and_long(term)
