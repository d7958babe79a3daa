"""What the chapters say of a term: where they teach it, in which sentences, and the definition that those give."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from operator import attrgetter

from glossgen.authoring.advice.defining import Opens, definition_in, says_what_it_is
from glossgen.authoring.advice.quoted_markdown import markdown_of_html
from glossgen.findings import Place
from glossgen.linking.mentions import Mention
from glossgen.linking.phrases import Phrases, phrases_for
from glossgen.markup.quoting import quotable_text
from glossgen.site.sitemap import Target
from glossgen.teaching.coverage import CrossReferences
from glossgen.teaching.page import Page
from glossgen.teaching.teaching import Teaching
from glossgen.terms.model import Term

_MOST_QUOTATIONS = 3
_MOST_MENTIONS_READ = 40
_MENTIONS_IN_AN_OPENING = 3
_LONGEST_SENTENCE = 500
"""Longer ones are mostly lists or code that ran together, and the longest are cut."""
_NO_STATEMENT = re.compile(
    r"""(?x) \{% | %\} | \{\{[ ]   # a template's tag,
    | ^[^\w"“'‘«„¿¡$]             # what is left of a list or a bracket,
    | [\w,?]$                      # a question or a sentence that breaks off,
    | ^\w+(?:[ ]\w+)?\.$           # or a title with a full stop
    """
)
_POINTS_BACK = re.compile(r"(?:This|These|That|Those|Such|It|They)\b")


@dataclass(frozen=True)
class Quotation:
    """A chapter's sentence with a term in it."""

    page: Page
    mention: Mention

    @property
    def place(self) -> Place:
        """Where it is in the Markdown."""
        return self.page.analysis.place_of(self.mention)

    @cached_property
    def own_sentence(self) -> str:
        """The sentence as a reader sees it."""
        return self.mention.sentence

    @cached_property
    def sentence(self) -> str:
        """The same, but "This is called a tide" comes after the sentence that says what "this" is."""
        return quotable_text(self._html)

    @property
    def markdown(self) -> str:
        """That text as the start of a definition."""
        return markdown_of_html(self._html)

    @property
    def _html(self) -> str:
        mention, prose = self.mention, self.mention.prose
        start, end = prose.sentence_bounds(mention.start, mention.end)
        opens_its_block = start == prose.block_around(mention.start, mention.end)[0]
        if self.phrasing == 1 and _POINTS_BACK.match(self.own_sentence) and not opens_its_block:
            start, _ = prose.sentence_bounds(start - 1, start - 1)
        return prose.html[start:end]

    @property
    def phrasing(self) -> float:
        """How plainly it is worded as a definition, from 0 to 1."""
        return self.page.analysis.record.phrasings[self.mention.start].strength

    def __str__(self) -> str:
        return f"{self.place.file}:{self.place.line}: {self.sentence}"


@dataclass(frozen=True)
class Excerpts:
    """What the chapters say of one term."""

    place: Target | None
    """The section likeliest to teach it, or else the first to use it."""
    quotations: Sequence[Quotation]
    """The few sentences that say most of it. The first is the fittest to start a definition."""
    definition: str
    """Markdown that stands alone, from the first of them. Empty if no sentence defines the term."""


def excerpts_of(term: Term, references: CrossReferences) -> Excerpts:
    """Gather what the chapters say of a term."""
    teaching = references.teaching(term)
    phrases = phrases_for(references.corpus.language)
    quotations = sorted(_quotations(term, teaching), key=lambda each: _fitness(each, teaching, phrases), reverse=True)
    definition = ""
    if references.corpus.language == "en":
        for quotation in quotations:
            if definition := _definition(term, quotation, teaching):
                quotations.insert(0, quotation)
                break
    by_sentence: dict[str, Quotation] = {}
    for quotation in quotations[: 2 * _MOST_QUOTATIONS]:
        by_sentence.setdefault(quotation.sentence, quotation)
    place = teaching.choices[0].section.target if teaching.choices else references.coverage(term).first
    return Excerpts(place, list(by_sentence.values())[:_MOST_QUOTATIONS], definition)


def _quotations(term: Term, teaching: Teaching) -> Iterator[Quotation]:
    """The term's sentences on the pages likeliest to teach it or first to use it, and on the first with it in bold."""
    pages = [choice.page for choice in teaching.choices] or list(teaching.pages[:_MOST_QUOTATIONS])
    pages += [page for page in teaching.pages if any(section.is_in_bold for section in page.sections)][:1]
    for page in (each.page for each in pages):
        uses = [use for section in page.uses.get(term.id, {}).values() for use in section]
        mentions = sorted((use.mention for use in uses), key=attrgetter("start"))[:_MOST_MENTIONS_READ]
        yield from (Quotation(page, mention) for mention in mentions if mention.in_sentence)


def _fitness(quotation: Quotation, teaching: Teaching, phrases: Phrases) -> tuple[bool, float]:
    """How well a sentence would start a definition: it is whole, says what the term is, and needs no other.

    Of sentences that are as fit, the earliest is best, since a book says what a thing is before it says more.
    """
    sentence, mention = quotation.own_sentence, quotation.mention
    before, _, after = sentence.partition(mention.words)
    best = teaching.choices[0].section.target if teaching.choices else None
    signs = (
        (1.5, says_what_it_is(before, after)),
        (0.8, quotation.phrasing == 1 and phrases.names(before.lower().strip())),
        (0.8, mention.is_highlighted),
        (0.4, quotation.phrasing > 0 and len(before.split()) <= 1),  # the sentence is about it
        (0.5, best == Target(quotation.page.path, mention.section)),
        (0.4, best is not None and best.page == quotation.page.path),
        (-0.5, _POINTS_BACK.match(sentence)),
        (-0.3, sentence.endswith(":")),
    )
    is_whole = len(sentence) <= _LONGEST_SENTENCE and not _NO_STATEMENT.search(sentence)
    return is_whole, sum(weight for weight, holds in signs if holds)


def _definition(term: Term, quotation: Quotation, teaching: Teaching) -> str:
    """The sentence's definition, if its place gives reason to take it for one: "A test is a chore" is none."""
    mention = quotation.mention
    page = next(each for each in teaching.pages if each.page is quotation.page)
    section = next(each for each in page.sections if each.target.section == mention.section)
    uses = page.page.uses[term.id][mention.section]
    opens = Opens.NOTHING
    is_at_the_top = page.is_subject and mention.section in ("", *islice(page.page.headings, 2))
    is_opening = section.is_subject or is_at_the_top
    if is_opening and mention in [use.mention for use in uses[:_MENTIONS_IN_AN_OPENING]]:
        opens = Opens.PAGE if is_at_the_top else Opens.SECTION
    is_stressed = mention.is_highlighted or quotation.phrasing == 1
    is_best_section = any(choice.section is section for choice in teaching.choices[:1])
    if not (mention.is_highlighted or is_opening or is_best_section):
        return ""
    html = mention.prose.html
    first, last = mention.prose.sentence_bounds(mention.start, mention.end)
    halves = html[first : mention.start], html[mention.start : mention.end], html[mention.end : last]
    return definition_in(*halves, is_stressed=is_stressed, opens=opens)
