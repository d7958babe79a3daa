"""The few terms whose links crowd a site, and which would do with one link a page."""

from collections import Counter
from collections.abc import Iterator, Set
from dataclasses import replace
from statistics import median_low

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.suggestion import Suggestion, Topic
from glossgen.linking.mentions import Wording
from glossgen.teaching.corpus import Corpus
from glossgen.terms.model import ONCE_A_PAGE

_TIMES_THE_MEDIAN = 3
_LEAST_SHARE_SAVED = 0.05
_FEWEST_LINKS_SAVED = 30


def crowding_suggestions(book: Book) -> Iterator[Suggestion]:
    """Suggest `autolink: page` for a term with far more links than most, if that spares the site many."""
    corpus = book.corpus
    terms = corpus.glossary.by_id
    now = _links(corpus)
    # The bars ignore the terms' own `page`, or each term that took this advice would lower them for the next.
    has_taken_advice = any(term.autolink == ONCE_A_PAGE for term in corpus.glossary.terms)
    unrestrained = _links(_with_once_a_page(book, set())) if has_taken_advice else now
    least_saving = max(_FEWEST_LINKS_SAVED, _LEAST_SHARE_SAVED * unrestrained.total())
    fewest_links = max(least_saving, _TIMES_THE_MEDIAN * median_low(unrestrained.values() or [0]))
    frequent = [terms[term_id] for term_id, count in now.most_common() if count >= fewest_links]
    candidates = [term for term in frequent if "autolink" not in term.spans]
    if not candidates:
        return
    after = _links(_with_once_a_page(book, {term.id for term in candidates}))
    for term in candidates:
        links, left = now[term.id], after[term.id]
        if links - left >= least_saving:
            message = f"'{term.name}' has {links / now.total():.0%} of the site's {now.total():,} links."
            evidence = [f"{links:,} links now, and {left:,} if it links once a page"]
            yield Suggestion(Topic.CROWDING, term, message, evidence, "autolink", value=ONCE_A_PAGE)


def _links(corpus: Corpus) -> Counter[str]:
    """The number of links in the chapters, by the id of their term."""
    uses = (use for page in corpus.chapters for use in page.analysis.linked_uses)
    return Counter(use.term.id for use in uses if use.mention.wording is not Wording.EMBED)


def _with_once_a_page(book: Book, ids: Set[str]) -> Corpus:
    """The chapters as they would be if these terms, and no others, linked once a page."""
    written = book.corpus.glossary.original or book.corpus.glossary
    terms = (replace(term, autolink=ONCE_A_PAGE if term.id in ids else bool(term.autolink)) for term in written.terms)
    return book.under(replace(written, terms=tuple(terms)))
