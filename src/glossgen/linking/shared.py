"""A shared glossary, fitted to one site before its chapters are rendered."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from glossgen.linking.matcher import Matcher
from glossgen.markup.markdown_source import blank_code
from glossgen.markup.references import REFERENCE, split_reference
from glossgen.site.configuration import read_settings
from glossgen.site.exclusions import is_draft
from glossgen.site.project import Project
from glossgen.site.sitemap import SiteMap, map_of_folder
from glossgen.terms.languages import base_language, localised
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Concept, Record, Term, is_none
from glossgen.terms.relations import listed_names, mapped_relations
from glossgen.terms.texts import markdown_texts
from glossgen.text.names import is_web_address
from glossgen.text.notebook_source import span_of_page

# An anchor in a link's address, or the name in a marker that embeds a definition.
_ANCHOR_OR_MARKER = re.compile(r"#([\w.:+~-]+)|<!--\s*glossgen:\s*term\s+(.+?)\s*-->")
_EMPHASIS = str.maketrans({"*": None})


def fitted_to_the_site(glossary: Glossary, project: Project, source_language: str, *, with_drafts: bool) -> Glossary:
    """The glossary with its shared entries fitted to this site.

    It loses the pages that belong to other sites and, where a source has `only_used`, the terms that nothing uses.
    """
    if not project.shared_sources:
        return glossary
    site = map_of_folder(project.docs_dir, notebooks=True)
    optional = {term for term in glossary.terms if (source := project.shared_source_of(term)) and source.only_used}
    unused: set[Term] = set()
    if optional:
        settings = read_settings(project.config_file)
        pages = [page for page in site.pages if with_drafts or not is_draft(page, settings)]
        unused = optional - _used(glossary, optional, pages, project, source_language)

    def if_used(name: str) -> str:
        return "" if glossary.find(name) in unused else name

    def fitted(term: Term) -> Term:
        if not project.shared_source_of(term):
            return term
        chapters = term.chapters if is_none(term.chapters) else _own_chapters(term, site)
        link = term.link if is_web_address(term.link) or site.resolve_one(term.link) else ""
        return replace(term, chapters=chapters, link=link, **mapped_relations(term, if_used))

    concepts = [
        replace(row, chapters=_own_chapters(row, site)) if project.shared_source_of(row) else row
        for row in glossary.concepts
    ]
    terms = tuple(fitted(term) for term in glossary.terms if term not in unused)
    return replace(glossary, terms=terms, concepts=tuple(row for row in concepts if row.chapters))


def _own_chapters(record: Term | Concept, site: SiteMap) -> tuple[str, ...]:
    return tuple(chapter for chapter in record.chapters if site.resolve_one(chapter))


def _used(
    glossary: Glossary, optional: set[Term], pages: list[str], project: Project, source_language: str
) -> set[Term]:
    """The terms that the site uses.

    They are found in the pages' Markdown and the other entries, and then in what the entries found so far refer to.
    """
    always: list[Record] = [*(term for term in glossary.terms if term not in optional), *glossary.categories]
    texts = [span_of_page(project.docs_dir / page, page).raw for page in pages]
    texts += [text for record in always for text in markdown_texts(record)]
    worded = localised(glossary, project.language, source_language)
    matchers = [Matcher.for_terms(glossary.terms, base_language(source_language))]
    if worded is not glossary:
        matchers.append(Matcher.for_terms(worded.terms, base_language(project.language)))
    pending = [term for text in texts for term in _named_in(text, matchers, glossary)]
    pending += [term for text in texts for term in _referred_to(text, worded, glossary)]
    for term in glossary.terms:
        if term not in optional:
            names = [term.see, *(name for _, name in listed_names(term))]
            pending += filter(None, map(glossary.find, names))
    used = set()
    while pending:
        term = pending.pop()
        if term not in used:
            used.add(term)
            pending += filter(None, [glossary.find(term.see)] if term.see else [])
            pending += [other for text in markdown_texts(term) for other in _referred_to(text, worded, glossary)]
    return used


def _named_in(markdown: str, matchers: Iterable[Matcher], glossary: Glossary) -> Iterator[Term]:
    text = blank_code(markdown).translate(_EMPHASIS)
    ids = (term_id for matcher in matchers for match in matcher.find(text, list) for term_id in match.term_ids)
    return (term for term_id in ids if (term := glossary.by_id[term_id]).autolink)


def _referred_to(markdown: str, worded: Glossary, glossary: Glossary) -> Iterator[Term]:
    targets = [split_reference(inside)[0] for inside in REFERENCE.findall(markdown)]
    targets += ["".join(groups) for groups in _ANCHOR_OR_MARKER.findall(markdown)]
    for target in targets:
        yield from (glossary.by_id[term.id] for term in worded.lookup(target))
