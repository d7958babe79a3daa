"""The links that a site's authors made to their own pages, with a term's name as the text."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Set

from glossgen.markup.html_tokens import plain_text
from glossgen.markup.safe_markdown import SCHEME
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.page import Page
from glossgen.teaching.titles import Titles
from glossgen.terms.model import Term
from glossgen.terms.scope import senses_on

AuthorLinks = Mapping[Term, Mapping[Target, Set[str]]]
"""For each term, the places that its name links to, each with the pages that have such a link."""


def author_links(corpus: Corpus, pages: Iterable[Page], titles: Titles) -> AuthorLinks:
    """Gather the links of these pages."""
    found: dict[Term, dict[Target, set[str]]] = defaultdict(lambda: defaultdict(set))
    for page in pages:
        for label, target in _links_to_other_chapters(page, corpus):
            senses = senses_on(page.path, titles.terms_called(label))
            if len(senses) == 1:
                found[corpus.glossary.destination(senses[0])][target].add(page.path)
    return found


def _links_to_other_chapters(page: Page, corpus: Corpus) -> Iterator[tuple[str, Target]]:
    prose = page.analysis.prose
    for link in prose.links:
        href = link.attributes.get("href", "")
        if href.startswith(("#", "//")) or SCHEME.match(href):
            continue
        target = corpus.site.linked_from(page.path, href)
        if target and target.page != page.path and target.page in corpus.position:
            yield plain_text(prose.html[link.end : link.element_end]), target
