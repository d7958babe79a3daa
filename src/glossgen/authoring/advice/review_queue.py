"""The drafts that wait for review, each with what a reviewer needs to judge it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.excerpts import Quotation, excerpts_of
from glossgen.terms.model import Status


@dataclass(frozen=True)
class DraftUsage:
    """A draft, as the chapters use it."""

    id: str
    uses: int
    links: int
    """How many automatic links publishing it would add."""
    pages: int
    references: int
    """How many `[[references]]` name it, which would name nothing without it."""
    quotations: Sequence[Quotation]


def review_queue(book: Book) -> list[DraftUsage]:
    """The site's own drafts, the most used first."""
    corpus = book.corpus
    drafts = [term for term in corpus.glossary.terms if term.status is Status.DRAFT]
    drafts = [term for term in drafts if not book.project.shared_source_of(term)]
    if not drafts:
        return []
    written = corpus.glossary.original or corpus.glossary
    published = tuple(replace(term, status=Status.PUBLISHED) for term in written.terms)
    links: Counter[str] = Counter()
    references: Counter[str] = Counter()
    for page in book.under(replace(written, terms=published)).chapters:
        linked = page.analysis.linked_uses
        links.update(use.named.id for use in linked if use.mention.form)
        references.update(use.named.id for use in linked if use.mention.reference)
    queue = []
    for term in drafts:
        counts = [count for page in corpus.chapters if (count := page.use_counts[term.id])]
        quotations = excerpts_of(term, book.references).quotations
        queue.append(DraftUsage(term.id, sum(counts), links[term.id], len(counts), references[term.id], quotations))
    return sorted(queue, key=lambda each: (-each.uses, each.id))
