"""Converts the ezglossary plugin's markup in a site's pages to ours."""

import re

from glossgen.markup.markdown_text import substitute
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.names import fold

EZGLOSSARY = "ezglossary"
SUMMARY = re.compile(r"^::: *(?P<section>[\w-]+)(?:\|.*)?\n?", re.M)
"""A line for which the plugin lists a section's terms."""

# `<section:name>` or `<name:>`, maybe with `|label`.
_LINK = re.compile(
    r"<(?:(?P<section>[\w-]*):(?P<name>[^<>|/:@][^<>|@]*)|(?P<plain>[^<>|/:@]+):)(?:\|(?P<label>[^<>]+))?>"
)
_ENTRY = re.compile(r"^[*_`]*[\w-]+:[^\s/].*\n\n?: ", re.M)
_SCHEMES = ("mailto", "tel", "urn", "doi")


def has_entries(markdown: str) -> bool:
    """Whether a page defines terms for the plugin."""
    return bool(_ENTRY.search(markdown))


def with_references(markdown: str, glossary: Glossary) -> str:
    """A page with references for the plugin's links, and without the summaries of sections that are imported."""

    def without_summary(summary: re.Match[str]) -> str:
        is_imported = summary["section"] == "_" or fold(summary["section"]) in glossary.by_category
        return "" if is_imported else summary[0]

    return substitute(SUMMARY, without_summary, with_links_as_references(markdown, glossary))


def with_links_as_references(markdown: str, glossary: Glossary) -> str:
    """A text with a reference for each of the plugin's links that names a term."""
    return substitute(_LINK, lambda link: _as_reference(link, glossary), markdown)


def _as_reference(link: re.Match[str], glossary: Glossary) -> str:
    name = (link["name"] or link["plain"]).strip()
    term = _meant(name, link["section"] or "_", glossary)
    if term is None or link["section"] in _SCHEMES:
        return link[0]
    if not link["label"] and glossary.lookup(name) == [term] and name not in glossary.shown_as_names:
        return f"[[{name}]]"
    return f"[[{term.id}|{link['label'] or name}]]"


def _meant(name: str, section: str, glossary: Glossary) -> Term | None:
    """The term that a link means, found by its name and not its id, since two sections may have one name."""
    namesakes = [term for term in glossary.terms if fold(name) in map(fold, term.names)] or glossary.lookup(name)
    wanted = [] if section == "_" else [fold(section)]
    return next((term for term in namesakes if list(map(fold, term.category[:1])) == wanted), None)
