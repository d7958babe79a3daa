"""The acronyms that the chapters use often and the glossary lacks."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.suggestion import MOST_EVIDENCE, Suggestion, Topic
from glossgen.findings import Place
from glossgen.linking.short_forms import short_forms_in
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.page import Page
from glossgen.terms.files.writer import new_term_file
from glossgen.terms.model import Status, Term
from glossgen.text.lexicon import is_everyday
from glossgen.text.names import fold, slug
from glossgen.text.paths import relative_name
from glossgen.text.source import Source

_FEWEST_USES = 3
# Two to six capitals and digits, maybe in the plural, that are no part of a path, an anchor or a longer word.
_ACRONYM = re.compile(r"(?<![\w./#-])(?P<short>[A-Z]{2}[A-Z\d]{0,4})s?(?![\w/]|\.\w)")


class AcronymUse(NamedTuple):
    """A short form in a chapter's prose."""

    page: Page
    short: str
    start: int

    @property
    def place(self) -> Place:
        """Where it is in the Markdown."""
        return self.page.analysis.source_map.place(self.start, self.start + len(self.short), self.short)


def spelt_out(corpus: Corpus) -> dict[tuple[str, str], AcronymUse]:
    """The first place at which the chapters give each long name its short form, by the two."""
    pairs: dict[tuple[str, str], AcronymUse] = {}
    for page in corpus.chapters:
        for long, short, start in short_forms_in(page.analysis.prose):
            pairs.setdefault((long, short), AcronymUse(page, short, start))
    return pairs


def acronym_suggestions(book: Book) -> Iterator[Suggestion]:
    """Suggest entries for the acronyms that are used often and have none, the most used first."""
    corpus, rejected = book.corpus, book.rejected
    uses: dict[str, list[AcronymUse]] = defaultdict(list)
    for page in corpus.chapters:
        for found in _ACRONYM.finditer(page.analysis.prose.text):
            uses[found["short"]].append(AcronymUse(page, found["short"], found.start()))
    long_names = {short: long for long, short in reversed(spelt_out(corpus))}
    claimed: set[str] = set()
    for short in sorted(uses, key=lambda short: (-len(uses[short]), short)):
        long = long_names.get(short, "")
        is_shouted_word = not long and len(short) > 2 and is_everyday(short, corpus.language)
        has_entry = any(map(corpus.glossary.lookup, (short, long, slug(short))))
        if len(uses[short]) < _FEWEST_USES or is_shouted_word or has_entry or short in rejected or long in rejected:
            continue
        if fold(long) in claimed:  # by another acronym, and two entries cannot have one name
            long = ""
        claimed.add(fold(long))
        term = Term(term=long or short, abbreviation=short if long else "", id=slug(short), status=Status.DRAFT)
        file = new_term_file(book.project.terms_dir, term)
        draft = Source(relative_name(file.path, book.project.root), file.text)
        message = f"'{short}' is used {len(uses[short])} times and has no entry."
        evidence = [str(use.place) for use in uses[short][:MOST_EVIDENCE]]
        yield Suggestion(Topic.ACRONYM, term, message, evidence, draft=draft)
