"""The signs that a section teaches a term, read from the corpus."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from heapq import nlargest
from math import log
from typing import NamedTuple

from glossgen.linking.mentions import Mention, Wording
from glossgen.linking.record import Phrasing
from glossgen.markup.html_tokens import plain_text
from glossgen.site.sitemap import Target, title_from_path
from glossgen.teaching.author_links import author_links
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.page import Page
from glossgen.teaching.page_kinds import PageKind
from glossgen.teaching.resemblance import Resemblance
from glossgen.teaching.titles import Titles
from glossgen.terms.model import Term
from glossgen.text.stems import stems_for

_STRESS = {"dfn": 1.5, "strong": 1.0, "b": 1.0, "em": 0.7, "i": 0.7}
_IN_A_DEFERRING_SENTENCE = 0.25
_PHRASE_OF_A_SPELT_OUT_NAME = 0.6
_MOSTLY_THE_NAME = 0.5
_PLAIN_PHRASE = 0.9
_CLOSE_RESEMBLANCE = 0.4
_SENTENCES_COMPARED = 3
_MOST_SENTENCES_READ = 12
"""The most mentions of a term in one section that are read, besides those in emphasis. A definition comes early."""


@dataclass(slots=True)
class SectionSigns:
    """What one section shows of one term. Each strength is about 1 at its plainest."""

    target: Target
    uses: int = 0
    heading: float = 0.0
    stress: float = 0.0
    phrase: float = 0.0
    resemblance: float = 0.0
    is_linked: bool = False
    """Whether the term's definition links to the section."""
    is_subject: bool = False
    """Whether its heading has the term as a subject, and not only inside a longer name."""
    start: int = 0
    """Where in the page's HTML the section does most for the term."""

    @property
    def is_named(self) -> bool:
        """Whether its heading is mostly the term's name."""
        return self.heading >= _MOSTLY_THE_NAME

    @property
    def strength(self) -> float:
        """Its signs in one number, by which the sections of a page are compared."""
        heading = 3.0 if self.is_subject else 2.0 * self.heading
        return heading + 3.0 * self.stress + 2.5 * self.phrase + 7.0 * self.resemblance + 0.8 * log(max(self.uses, 1))

    @property
    def is_in_bold(self) -> bool:
        """Whether it has the name alone in bold or `<dfn>`."""
        return self.stress >= _STRESS["strong"]

    @property
    def is_stressed(self) -> bool:
        """Whether it has the name alone in italics, bold or `<dfn>`."""
        return self.stress >= _STRESS["em"]

    @property
    def has_defining_phrase(self) -> bool:
        """Whether a sentence is plainly worded as a definition."""
        return self.phrase >= _PLAIN_PHRASE

    @property
    def is_like_the_definition(self) -> bool:
        """Whether a sentence is close to the term's definition."""
        return self.resemblance >= _CLOSE_RESEMBLANCE

    @property
    def claims(self) -> bool:
        """Whether it seems to define the term."""
        return self.is_stressed or self.has_defining_phrase or self.is_like_the_definition


@dataclass(slots=True)
class PageSigns:
    """What one page shows of one term."""

    page: Page
    kind: PageKind
    sections: list[SectionSigns] = field(default_factory=list)
    uses: int = 0
    title: float = 0.0
    link: float = 0.0
    """Its share of the links from the term's definition to pages."""
    is_subject: bool = False
    """Whether a title or the file's name has the term as a subject."""
    names_the_file: bool = False
    linking_pages: int = 0
    """How many other pages link to it by the term's name."""
    title_resemblance: float = 0.0
    """How much a title resembles the definition."""
    steady_resemblance: float = 0.0
    """The mean resemblance of the few sentences that are most like the definition."""
    first_use: float = 0.0
    """How plainly its first use of the term defines or stresses it."""

    @property
    def is_titled(self) -> bool:
        """Whether its title is mostly the term's name."""
        return self.title >= _MOSTLY_THE_NAME

    @property
    def is_named(self) -> bool:
        """Whether its title or one of its headings is mostly the term's name."""
        return self.is_titled or any(section.is_named for section in self.sections)

    @property
    def claims(self) -> bool:
        """Whether it seems to define the term."""
        return any(section.claims for section in self.sections)


_Found = dict[str, dict[str, list[Mention]]]
"""One term's mentions by page, then by section."""
_Likeness = Callable[[Collection[str]], float]
"""How much a sentence resembles one term's definition."""


class SignReader:
    """Reads the signs of each term in turn."""

    def __init__(self, corpus: Corpus) -> None:
        stems = stems_for(corpus.language)
        definitions = {term: plain_text(texts.summary) for term, texts in corpus.definitions.texts.items()}
        self._corpus = corpus
        self._titles = Titles(corpus.glossary, stems)
        self._stems = stems
        self._resemblance = Resemblance(definitions, stems)
        self._chapters = {page.path: page for page in corpus.chapters if not corpus.kinds[page.path].is_reference}
        self._author_links = author_links(corpus, self._chapters.values(), self._titles)

    def read(self) -> dict[Term, list[PageSigns]]:
        """For each term, every chapter that may teach it, in reading order."""
        position = self._corpus.position
        signs = {}
        for term, found in self._candidates().items():
            pages = sorted(found, key=position.__getitem__)
            likeness = self._resemblance.to(term)
            signs[term] = [self._page(term, likeness, self._corpus.pages[path], found[path]) for path in pages]
        return signs

    def _candidates(self) -> dict[Term, _Found]:
        """The sections that have a term's name, or that it or its definition links to."""
        corpus = self._corpus
        found: dict[Term, _Found] = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
        for page in self._chapters.values():
            for term, mention in self._mentions(page):
                found[term][page.path][mention.section].append(mention)
        for term, targets in (*corpus.definitions.linked_pages.items(), *self._author_links.items()):
            for target in targets:
                if target.page in self._chapters:
                    found[term][target.page].setdefault(self._section_of(target), [])
        return found

    def _mentions(self, page: Page) -> Iterator[tuple[Term, Mention]]:
        """Each mention on the page that may teach a term, with that term.

        The plain name of a term with `autolink: false` counts as no use, but it can still be defined.
        """
        for use in page.analysis.uses:
            yield use.term, use.mention
        for mention in page.analysis.mentions:
            if mention.wording is Wording.NAME and len(mention.candidates) == 1 and not mention.candidates[0].autolink:
                yield self._corpus.glossary.destination(mention.candidates[0]), mention

    def _section_of(self, target: Target) -> str:
        page = self._corpus.pages[target.page]
        return target.section if target.section in page.headings else page.opening

    def _page(self, term: Term, likeness: _Likeness, page: Page, found: Mapping[str, Sequence[Mention]]) -> PageSigns:
        signs = PageSigns(page, self._corpus.kinds[page.path])
        resemblances = []
        first = len(page.analysis.prose.html)
        for section, mentions in found.items():
            sentences = list(_sentence_signs(term, likeness, page, mentions))
            signs.sections.append(self._section(term, page, section, sentences))
            resemblances += [sentence.resemblance for sentence in sentences]
            if sentences and sentences[0].start < first:
                first = sentences[0].start
                signs.first_use = min(1.0, max(sentences[0].stress, sentences[0].phrase))
        signs.sections.sort(key=lambda section: section.start)
        signs.uses = page.use_counts[term.id]
        signs.steady_resemblance = sum(nlargest(_SENTENCES_COMPARED, resemblances)) / _SENTENCES_COMPARED
        self._add_titles(term, likeness, signs)
        self._add_links(term, signs)
        return signs

    def _add_titles(self, term: Term, likeness: _Likeness, signs: PageSigns) -> None:
        file_name = title_from_path(signs.page.path)
        signs.names_the_file = signs.is_subject = self._is_subject(term, file_name)
        for title in signs.page.titles:
            signs.title = max(signs.title, self._titles.fit(title, term))
            signs.is_subject |= self._is_subject(term, title)
            signs.title_resemblance = max(signs.title_resemblance, likeness(self._stems.of_text(title)))

    def _is_subject(self, term: Term, title: str) -> bool:
        return term in map(self._corpus.glossary.destination, self._titles.terms_listed(title))

    def _add_links(self, term: Term, signs: PageSigns) -> None:
        path = signs.page.path
        from_the_definition = self._corpus.definitions.linked_pages.get(term, ())
        linked_pages = {target.page for target in from_the_definition}
        signs.link = 1 / len(linked_pages) if path in linked_pages else 0.0
        by_name = self._author_links.get(term, {})
        signs.linking_pages = len({page for target, pages in by_name.items() if target.page == path for page in pages})
        for section in signs.sections:
            section.is_linked = section.target in from_the_definition

    def _section(self, term: Term, page: Page, section: str, sentences: Sequence["_SentenceSigns"]) -> SectionSigns:
        uses = page.uses.get(term.id, {}).get(section, ())
        signs = SectionSigns(Target(page.path, section), len(uses), start=page.section_starts.get(section, 0))
        if self._corpus.is_subsection(signs.target):
            signs.heading = self._titles.fit(page.headings[section].title, term)
            signs.is_subject = self._is_subject(term, page.headings[section].title)
        if sentences:
            signs.stress = max(sentence.stress for sentence in sentences)
            signs.phrase = max(sentence.phrase for sentence in sentences)
            signs.resemblance = max(sentence.resemblance for sentence in sentences)
            signs.start = max(sentences, key=lambda each: each.stress + each.phrase + each.resemblance).start
        return signs


class _SentenceSigns(NamedTuple):
    start: int
    stress: float
    phrase: float
    resemblance: float


def _sentence_signs(
    term: Term, likeness: _Likeness, page: Page, mentions: Sequence[Mention]
) -> Iterator[_SentenceSigns]:
    record = page.analysis.record
    for index, mention in enumerate(mentions):
        if mention.in_heading or (index >= _MOST_SENTENCES_READ and not mention.in_emphasis):
            continue
        phrasing = record.phrasings[mention.start]
        sentence = record.sentences[phrasing.sentence]
        weight = _IN_A_DEFERRING_SENTENCE if sentence.defers else 1.0
        strengths = _stress(mention), _phrase(term, mention, phrasing), likeness(sentence.stems.split())
        yield _SentenceSigns(mention.start, *(weight * strength for strength in strengths))


def _phrase(term: Term, mention: Mention, phrasing: Phrasing) -> float:
    if mention.wording is Wording.EMBED:
        return 1.0
    if term.abbreviation and phrasing.bracket.startswith(term.abbreviation):
        return max(phrasing.strength, _PHRASE_OF_A_SPELT_OUT_NAME)
    return phrasing.strength


def _stress(mention: Mention) -> float:
    """How strongly bold, italics or `<dfn>` stress the mention. A longer phrase in bold stresses no term of it."""
    prose = mention.prose
    element = prose.emphasis_around(mention.start, mention.end)
    if element is None:
        return 0.0
    others = prose.html[element.start : mention.start] + prose.html[mention.end : element.element_end]
    has_other_words = any(word[0].isalpha() for word in plain_text(others).split())
    return 0.0 if has_other_words else _STRESS[element.name]
