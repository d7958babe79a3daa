"""Pages and sections that are named but do not exist."""

from collections.abc import Iterable, Iterator

from glossgen.findings import Finding
from glossgen.glossary import Glossary, in_scope
from glossgen.model import Concept, Term
from glossgen.reading.validation import dangling
from glossgen.sitemap import Reading, SiteMap
from glossgen.source import Span


def check_stated_targets(glossary: Glossary, site: SiteMap) -> Iterator[Finding]:
    records: list[Term | Concept] = [*glossary.terms, *glossary.concepts]
    for record in records:
        for index, text in enumerate(record.chapters):
            yield from _check_page(text, record.span(f"chapters.{index}"), site)
    for term in glossary.terms:
        if term.scope and not any(in_scope(term, page) for page in site.pages):
            message = f"No page is in this scope, so '{term.name}' is linked nowhere. Give paths from the docs folder."
            yield term.span("scope.0").place.finding("empty-scope", message)
        if term.see and not glossary.find(term.see):
            if ".md" in term.see or (site.resolve(term.see) and not glossary.lookup(term.see)):
                yield from _check_page(term.see, term.span("see"), site)
            else:
                yield from dangling(glossary, term.see, term.span("see"), site.suggest_page(term.see))


def _check_page(text: str, span: Span, site: SiteMap) -> Iterator[Finding]:
    found = site.resolve(text)
    if len(found) > 1:
        pages = ", ".join(target.page for target in found)
        yield span.place.finding("unknown-page", f"'{text}' fits several pages. Give the whole path: {pages}.")
    elif not found:
        hint = site.suggest_page(text) or " Give its path from the docs folder."
        yield span.place.finding("unknown-page", f"There is no page '{text.partition('#')[0]}'.{hint}")
    elif problem := site.missing_section(found[0]):
        yield span.place.finding("unknown-section", problem)


def check_section_links(readings: Iterable[Reading], site: SiteMap) -> Iterator[Finding]:
    for reading in readings:
        for target, place, code in reading.section_links:
            if problem := site.missing_section(target):
                yield place.finding(code, problem)
