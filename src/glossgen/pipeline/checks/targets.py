"""Pages and sections that are named but do not exist."""

import os
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from pathlib import Path

from glossgen.findings import Finding
from glossgen.markup.safe_markdown import SCHEME
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.terms.files.validation import NONE_AMONG_OTHERS, dangling
from glossgen.terms.model import Concept, Term, is_none
from glossgen.terms.scope import in_scope
from glossgen.text.names import is_web_address
from glossgen.text.source import Span


def missing_targets(
    corpus: Corpus, generated: Mapping[str, Set[str]], docs_dir: Path, *, in_term_files: bool
) -> Iterator[Finding]:
    """Report the pages and sections that are named but do not exist.

    Links are always checked, and `chapters`, `see`, `link` and `scope` if asked. `generated` has our pages' anchors.
    """
    checker = _Checker(corpus, generated, docs_dir)
    yield from checker.links()
    if in_term_files:
        yield from checker.chapters()
        for term in corpus.glossary.terms:
            yield from checker.scope(term)
            yield from checker.see(term)
            yield from checker.link(term)


@dataclass(frozen=True)
class _Checker:
    corpus: Corpus
    generated: Mapping[str, Set[str]]
    docs_dir: Path

    def links(self) -> Iterator[Finding]:
        for link_summary in self.corpus.link_summaries:
            for link in link_summary.section_links:
                if self._lacks_section(link.target):
                    yield link.place.finding(link.code, self.corpus.missing_section_message(link.target))

    def chapters(self) -> Iterator[Finding]:
        records: list[Term | Concept] = [*self.corpus.glossary.terms, *self.corpus.glossary.concepts]
        for record in records:
            for index, text in enumerate(record.chapters):
                span = record.span(f"chapters.{index}")
                says_none = isinstance(record, Term) and is_none([text]) and not self.corpus.site.resolve(text)
                if not says_none:
                    yield from self._page(text, span)
                elif len(record.chapters) > 1:
                    yield span.place.finding("unknown-page", NONE_AMONG_OTHERS)

    def scope(self, term: Term) -> Iterator[Finding]:
        if term.scope and not any(in_scope(term, page) for page in self.corpus.site.pages):
            message = f"No page is in this scope, so '{term.name}' is linked nowhere. Give paths from the docs folder."
            yield term.span("scope.0").place.finding("empty-scope", message)

    def see(self, term: Term) -> Iterator[Finding]:
        glossary, site = self.corpus.glossary, self.corpus.site
        if not term.see or glossary.find(term.see):
            return
        means_a_page = ".md" in term.see or (site.resolve(term.see) and not glossary.lookup(term.see))
        if means_a_page:
            yield from self._page(term.see, term.span("see"))
        else:
            yield from dangling(glossary, term.see, term.span("see"), site.suggest_page(term.see))

    def link(self, term: Term) -> Iterator[Finding]:
        if not term.link or is_web_address(term.link):
            return
        if SCHEME.match(term.link) or term.link.startswith(("//", "www.")):
            message = "'link' is a page, such as api.md#section, or an address that starts with https:// or http://."
            yield term.span("link").place.finding("bad-value", message)
        else:
            yield from self._page(term.link, term.span("link"))

    def _page(self, text: str, span: Span) -> Iterator[Finding]:
        found = self.corpus.site.resolve(text)
        page = text.partition("#")[0]
        if len(found) > 1:
            pages = ", ".join(target.page for target in found)
            yield span.place.finding("unknown-page", f"'{text}' fits several pages. Give the whole path: {pages}.")
        elif not found and os.path.isfile(self.docs_dir / page):  # noqa: PTH113  # `Path` raises on a long name
            yield span.place.finding("unknown-page", f"'{page}' is not among the pages that the site publishes.")
        elif not found:
            hint = self.corpus.site.suggest_page(text) or " Give its path from the docs folder."
            yield span.place.finding("unknown-page", f"There is no page '{page}'.{hint}")
        elif self._lacks_section(found[0]):
            yield span.place.finding("unknown-section", self.corpus.missing_section_message(found[0]))

    def _lacks_section(self, target: Target) -> bool:
        return self.corpus.lacks_section(target, self.generated.get(target.page, frozenset()))
