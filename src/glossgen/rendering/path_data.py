"""Builds the data from which the script draws reading paths. `records.d.ts` describes the same records."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import TypeVar

from msgspec import Struct, json

from glossgen.rendering.contents import Contents
from glossgen.rendering.places import mark_for
from glossgen.rendering.reading_length import WordOffsets
from glossgen.rendering.search_data import portable, without_links
from glossgen.site.sitemap import ROOT, Target
from glossgen.terms.model import Status, Term

_Item = TypeVar("_Item")

_SCRIPT_LABELS = (
    *("path", "path_to", "path_help", "path_start", "path_choose", "path_other", "path_unknown", "path_nearest"),
    *("one_section", "sections", "about", "minutes", "hours", "definition_only", "needed_for", "own_path"),
    *("leads_to", "know", "known", "count", "more", "other", "path_in_entries", "path_look_up"),
)


class _Term(Struct, omit_defaults=True, gc=False):
    id: str
    name: str
    summary: str
    url: str
    mark: str
    display: str | None = None
    abbreviation: str = ""
    status: str = ""
    untranslated: str = ""
    needs: list[int] | None = None
    section: int | None = None


class _Section(Struct, omit_defaults=True, rename="camel", gc=False):
    title: str
    url: str
    chapter: int
    start: int
    end: int
    is_whole_page: bool = False


def terms_on_paths(site: Contents) -> dict[Term, list[Term]]:
    """Each term that needs another or is needed, in the book's order, with those that it directly needs."""
    prerequisites = site.places.prerequisites
    glossary = site.corpus.glossary
    terms = [term for term in glossary.terms if glossary.destination(term) is term]
    needs = {term: [need.term for need in prerequisites.needs(term)] for term in terms}
    needed = set().union(*needs.values())
    on_paths = [term for term in terms if needs[term] or term in needed]
    return {term: needs[term] for term in sorted(on_paths, key=prerequisites.order)}


def path_data(site: Contents) -> bytes:
    """The data of all paths, as JSON in UTF-8."""
    needs = terms_on_paths(site)
    positions = _positions(needs)
    places = {term: site.corpus.as_shown(place) for term in needs if (place := site.places.prerequisites.place(term))}
    sections = _positions(places.values())
    chapters = _positions(section.page for section in sections)

    def record(term: Term) -> _Term:
        made = _term(site, term)
        made.needs = [positions[need] for need in needs[term]] or None
        if term in places:
            made.section = sections[places[term]]
        return made

    data = {
        "terms": list(map(record, needs)),
        "sections": _sections(site, sections, chapters),
        "chapters": [site.corpus.title(Target(page)) for page in chapters],
        "indexUrl": site.entries.addresses.site.url(Target(site.layout.index_page)).removeprefix(ROOT),
        "otherIds": _other_ids(site),
        "labels": {name: site.entries.labels[name] for name in _SCRIPT_LABELS},
    }
    return json.encode(data)


def _positions(items: Iterable[_Item]) -> dict[_Item, int]:
    return {item: position for position, item in enumerate(dict.fromkeys(items))}


def _term(site: Contents, term: Term) -> _Term:
    entries = site.entries
    name = entries.definitions.texts[term].name
    return _Term(
        id=term.id,
        name=term.term,
        summary=portable(without_links(site.with_titles(str(entries.summary(term) or entries.see(term))))),
        url=entries.addresses.entry_url(term).removeprefix(ROOT),
        mark=mark_for(term),
        display=None if name == term.term else portable(name),
        abbreviation=term.abbreviation,
        status="" if term.status is Status.PUBLISHED else entries.labels[term.status],
        untranslated=entries.labels["untranslated"] if "definition" in term.fallback else "",
    )


def _sections(site: Contents, targets: Iterable[Target], chapters: Mapping[str, int]) -> list[_Section]:
    offsets_in = cache(lambda path: WordOffsets(site.corpus.pages.get(path)))
    sections = []
    for target in targets:
        link = site.places.link(target)
        start, end = offsets_in(target.page).of(target.section)
        url = link.url.removeprefix(ROOT)
        sections.append(_Section(link.title, url, chapters[target.page], start, end, not target.section))
    return sections


def _other_ids(site: Contents) -> list[tuple[str, str]]:
    glossary = site.corpus.glossary
    leads = ((written, glossary.destination(term).id) for written, term in glossary.by_id.items())
    return [(written, destination) for written, destination in leads if written != destination]
