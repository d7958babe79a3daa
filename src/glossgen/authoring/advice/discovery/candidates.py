"""The best of the names, each with what the chapters say of it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.discovery.extraction import Name, extract_names
from glossgen.authoring.advice.discovery.ranking import Signs, signs_of_teaching, signs_of_usage, weighed
from glossgen.authoring.advice.excerpts import Excerpts, excerpts_of
from glossgen.authoring.changes.change import CreateFile
from glossgen.authoring.changes.new_term import new_draft
from glossgen.site.sitemap import Target
from glossgen.terms.drafts import QUOTED
from glossgen.terms.model import Term
from glossgen.text.names import slug
from glossgen.text.stems import stems_for

_CENTRAL = 100
"""How many names come first for what the site is about. The rest follow by how surely they are terms."""
_MOST_STUDIED = 3000
"""How many names, the best by their usage, are looked for as terms. Each takes time, and shortens others' uses."""


@dataclass(frozen=True)
class Candidate:
    """A concept that the glossary may want."""

    name: Name
    signs: Signs
    excerpts: Excerpts

    @property
    def section(self) -> Target:
        """The section that is likeliest to teach it."""
        first = self.name.occurrences[0]
        page = self.excerpts.quotations[0].page if self.excerpts.quotations else first.page
        offset = self.excerpts.quotations[0].mention.start if self.excerpts.quotations else first.start
        section = page.analysis.prose.section_at(offset)
        return Target(page.path, section.id if section and section.id != page.opening else "")

    @property
    def sentence(self) -> str:
        """The sentence that says most of it. Empty if no sentence has the name."""
        return self.excerpts.quotations[0].sentence if self.excerpts.quotations else ""

    def as_json(self) -> dict[str, Any]:
        """The candidate as `discover --format json` prints it."""
        if self.excerpts.quotations:
            place = self.excerpts.quotations[0].place
        else:
            first = self.name.occurrences[0]
            place = first.page.analysis.source_map.place(first.start, first.start + len(first.words), first.words)
        return {
            "term": self.name.spelling,
            "abbreviation": self.name.abbreviation or None,
            "chapter": str(self.section),
            "file": place.file,
            "line": place.line,
            "sentence": self.sentence,
            "definition": self.excerpts.definition,
        }


def discover(book: Book) -> list[Candidate]:
    """Find the concepts that the chapters teach and the glossary lacks, best first."""
    by_weight = sorted(studied(book), key=lambda each: -weighed(each.signs).central)
    rest = sorted(by_weight[_CENTRAL:], key=lambda each: -weighed(each.signs).term)
    ranked = [*by_weight[:_CENTRAL], *rest]
    return [each for each in _one_of_each_word(ranked, book.corpus.language) if _is_new(each.name, book)]


def studied(book: Book) -> Iterator[Candidate]:
    """The likelier names, in no order."""
    usages = [(name, signs_of_usage(name, book.corpus.language)) for name in extract_names(book.corpus)]
    by_usage = sorted(usages, key=lambda pair: -weighed(pair[1]).term)[:_MOST_STUDIED]
    terms, references = book.with_names([name.in_full for name, _ in by_usage])
    for (name, usage), term in zip(by_usage, terms, strict=True):
        excerpts = excerpts_of(term, references)
        teaching = signs_of_teaching(references.teaching(term), has_a_definition=bool(excerpts.definition))
        yield Candidate(name, {**usage, **teaching}, excerpts)


def _one_of_each_word(ranked: Sequence[Candidate], language: str) -> Iterator[Candidate]:
    """The best of the names that differ only as "borrow" and "borrowing" do, or in their spaces."""
    stems = stems_for(language)
    seen = set()
    for candidate in ranked:
        *start, last = candidate.name.key.split()
        is_a_form = language != "en" or last.endswith(("ing", "ed")) or stems.of_word(last) in (last, last[:-1])
        key = "".join([*start, stems.of_word(last) if is_a_form else last])
        if key not in seen:
            seen.add(key)
            yield candidate


def _is_new(name: Name, book: Book) -> bool:
    spellings = list(filter(None, (name.spelling, name.abbreviation)))
    has_an_entry = any(map(book.corpus.glossary.lookup, (*spellings, slug(name.spelling))))
    return not has_an_entry and not any(spelling in book.rejected for spelling in spellings)


def drafts_of(candidates: Iterable[Candidate], book: Book) -> list[CreateFile]:
    """A draft for each candidate whose id and file are free."""
    drafts: dict[str, CreateFile] = {}
    for candidate in candidates:
        name = candidate.name
        definition = candidate.excerpts.definition
        term = Term(
            term=name.spelling,
            id=slug(name.spelling),
            abbreviation=name.abbreviation,
            definition=definition,
            source=QUOTED if definition else "",
        )
        draft = new_draft(book.project.terms_dir, term, map(str, candidate.excerpts.quotations))
        if term.id not in book.corpus.glossary.by_id and not os.path.lexists(draft.path):
            drafts.setdefault(term.id, draft)
    return list(drafts.values())
