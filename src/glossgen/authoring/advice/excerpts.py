"""What the chapters say of a term: where they teach it, in which sentences, and the definition that those give."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from operator import attrgetter

from glossgen.authoring.advice.defining import definition_in
from glossgen.findings import Place
from glossgen.linking.mentions import Mention
from glossgen.site.sitemap import Target
from glossgen.teaching.coverage import CrossReferences
from glossgen.teaching.page import Page
from glossgen.teaching.teaching import Teaching
from glossgen.terms.model import Term

_MOST_QUOTATIONS = 3
_MOST_MENTIONS_READ = 40
_MENTIONS_IN_AN_OPENING = 3


@dataclass(frozen=True)
class Quotation:
    """A chapter's sentence with a term in it."""

    page: Page
    mention: Mention

    @property
    def place(self) -> Place:
        """Where it is in the Markdown."""
        return self.page.analysis.place_of(self.mention)

    @property
    def sentence(self) -> str:
        """The sentence as a reader sees it."""
        return self.mention.sentence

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
    """The few sentences that say most of it, the best first."""
    definition: str
    """Markdown that stands alone, from the first of them. Empty if no sentence defines the term."""


def excerpts_of(term: Term, references: CrossReferences) -> Excerpts:
    """Gather what the chapters say of a term."""
    teaching = references.teaching(term)
    quotations = list(_quotations(term, teaching))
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
        quotations = [Quotation(page, mention) for mention in mentions if mention.in_sentence]
        yield from sorted(quotations, key=lambda each: each.phrasing + each.mention.is_highlighted, reverse=True)


def _definition(term: Term, quotation: Quotation, teaching: Teaching) -> str:
    """The sentence's definition, if its place gives reason to take it for one: "A test is a chore" is none."""
    mention = quotation.mention
    page = next(each for each in teaching.pages if each.page is quotation.page)
    section = next(each for each in page.sections if each.target.section == mention.section)
    uses = page.page.uses[term.id][mention.section]
    is_opening = section.is_subject or (page.is_subject and mention.section in ("", *islice(page.page.headings, 2)))
    is_its_place = is_opening and mention in [use.mention for use in uses[:_MENTIONS_IN_AN_OPENING]]
    is_stressed = mention.is_highlighted or quotation.phrasing == 1
    is_best_section = any(choice.section is section for choice in teaching.choices[:1])
    if not (mention.is_highlighted or is_opening or is_best_section):
        return ""
    html = mention.prose.html
    first, last = mention.prose.sentence_bounds(mention.start, mention.end)
    halves = html[first : mention.start], html[mention.start : mention.end], html[mention.end : last]
    return definition_in(*halves, is_stressed=is_stressed, is_its_place=is_its_place)
