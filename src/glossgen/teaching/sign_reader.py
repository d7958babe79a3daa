"""Reads the signs of teaching from the corpus, a page at a time."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence, Set
from operator import attrgetter
from typing import NamedTuple

from glossgen.linking.mentions import Wording
from glossgen.linking.senses import Use
from glossgen.markup.html_tokens import plain_text
from glossgen.site.sitemap import Target, title_from_path
from glossgen.teaching.author_links import author_links
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.page import Page
from glossgen.teaching.resemblance import Passage, Resemblance
from glossgen.teaching.sentence_signs import SentenceReader
from glossgen.teaching.signs import PageSigns, SectionSigns, SentenceSigns
from glossgen.teaching.titles import Titles
from glossgen.terms.model import Term
from glossgen.text.stems import stems_for

_start = attrgetter("start")

_BySection = Mapping[str, Sequence[Use]]


class SignReader:
    """Reads the signs of every term."""

    def __init__(self, corpus: Corpus) -> None:
        stems = stems_for(corpus.language)
        definitions = {term: plain_text(texts.summary) for term, texts in corpus.definitions.texts.items()}
        self._corpus = corpus
        self._titles = Titles(corpus.glossary, stems)
        self._resemblance = Resemblance(definitions, stems)
        self._chapters = [page for page in corpus.chapters if not corpus.kinds[page.path].is_reference]
        self._author_links = author_links(corpus, self._chapters, self._titles)
        self._has_unlinked_terms = not all(term.autolink for term in corpus.glossary.terms)

    def read(self) -> dict[Term, list[PageSigns]]:
        """For each term, every chapter that may teach it, in reading order."""
        linked = self._linked_sections()
        signs = defaultdict(list)
        for page in self._chapters:
            reader = _PageReader(page, self._corpus, self._titles, self._resemblance)
            linked_here = linked.get(page.path, {})
            for term, sections in self._candidates(page, linked_here).items():
                page_signs = reader.signs(term, sections)
                if term in linked_here:
                    self._add_links(term, page_signs)
                signs[term].append(page_signs)
        return signs

    def _linked_sections(self) -> Mapping[str, Mapping[Term, Sequence[str]]]:
        """The sections that each term's name or definition links to, by page."""
        linked: dict[str, dict[Term, list[str]]] = defaultdict(lambda: defaultdict(list))
        for term, targets in (*self._corpus.definitions.linked_pages.items(), *self._author_links.items()):
            for target in targets:
                linked[target.page][term].append(target.section)
        return linked

    def _candidates(self, page: Page, linked: Mapping[Term, Iterable[str]]) -> Mapping[Term, _BySection]:
        """Each term's sections of the page that have its name or are linked for it, with its mentions there."""
        by_id = self._corpus.glossary.by_id
        found = {by_id[term_id]: dict(sections) for term_id, sections in page.uses.items()}
        for (term, section), uses in self._unlinked_names(page).items():
            sections = found.setdefault(term, {})
            sections[section] = [*sections.get(section, ()), *uses]
        for term, anchors in linked.items():
            for anchor in anchors:
                section = anchor if anchor in page.headings else page.opening
                found.setdefault(term, {}).setdefault(section, ())
        return found

    def _unlinked_names(self, page: Page) -> Mapping[tuple[Term, str], Sequence[Use]]:
        """The plain names of terms with `autolink: false`, by term and section. They are no uses, but may define it."""
        if not self._has_unlinked_terms:
            return {}
        found = defaultdict(list)
        for mention in page.analysis.mentions:
            if mention.wording is Wording.NAME and len(mention.candidates) == 1 and not mention.candidates[0].autolink:
                [named] = mention.candidates
                term = self._corpus.glossary.destination(named)
                found[term, mention.section].append(Use(mention, named, term))
        return found

    def _add_links(self, term: Term, signs: PageSigns) -> None:
        path = signs.page.path
        from_the_definition = self._corpus.definitions.linked_pages.get(term, ())
        linked_pages = {target.page for target in from_the_definition}
        signs.link = 1 / len(linked_pages) if path in linked_pages else 0.0
        by_name = self._author_links.get(term, {})
        signs.linking_pages = len({page for target, pages in by_name.items() if target.page == path for page in pages})
        for section in signs.sections:
            is_opening = section.target.section == signs.page.opening
            addresses = {section.target, Target(path)} if is_opening else {section.target}
            section.is_linked = not addresses.isdisjoint(from_the_definition)
            section.linking_pages = len({page for target in addresses for page in by_name.get(target, ())})


class _Section(NamedTuple):
    """What holds for a section, whatever the term."""

    target: Target
    start: int
    title: str
    """Empty unless it is a subsection. A heading about a term counts only with text under it."""
    subjects: Set[Term]


class _PageReader:
    """Reads one page's signs. What they have in common is worked out once."""

    def __init__(self, page: Page, corpus: Corpus, titles: Titles, resemblance: Resemblance) -> None:
        self._page = page
        self._corpus = corpus
        self._titles = titles
        self._resemblance = resemblance
        self._sentences = SentenceReader(page, resemblance)
        self._file_subjects = titles.subjects(title_from_path(page.path))
        self._subjects = self._file_subjects.union(*map(titles.subjects, page.titles))
        self._title_subjects = titles.subjects(page.headings[page.opening].title if page.opening else page.title)
        self._title_passages = {title: Passage(stems_for(corpus.language).of_text(title)) for title in page.titles}
        self._sections: dict[str, _Section] = {}

    def signs(self, term: Term, found: _BySection) -> PageSigns:
        """What the page shows of a term, but for the links to it."""
        page = self._page
        signs = PageSigns(page, self._corpus.kinds[page.path], page.use_counts[term.id])
        signs.names_the_file = term in self._file_subjects
        signs.is_subject = term in self._subjects
        signs.is_subject_of_the_title = term in self._title_subjects
        for title, passage in self._title_passages.items():
            if fit := self._titles.fit(title, term):
                signs.title = max(signs.title, fit)
            if resemblance := self._resemblance.score(term, passage):
                signs.title_resemblance = max(signs.title_resemblance, resemblance)
        if signs.is_subject or signs.is_titled:  # its opening may then be the place, though only the title has the name
            found = {page.opening: (), **found}
        for section_id, uses in found.items():
            sentences = self._sentences.signs(term, uses)
            signs.sections.append(self._section_signs(term, section_id, sentences))
            signs.sentences += sentences
        signs.sections.sort(key=_start)
        return signs

    def _section_signs(self, term: Term, section_id: str, sentences: Sequence[SentenceSigns]) -> SectionSigns:
        section = self._sections.get(section_id) or self._read_section(section_id)
        uses = self._page.uses.get(term.id, {}).get(section_id, ())
        signs = SectionSigns(section.target, len(uses), section.start, sentences)
        if section.title:
            signs.heading = self._titles.fit(section.title, term)
            signs.is_subject = term in section.subjects
        strongest = -1.0
        for sentence in sentences:
            if sentence.stress > signs.stress:
                signs.stress = sentence.stress
            if sentence.phrase > signs.phrase:
                signs.phrase = sentence.phrase
            if sentence.resemblance > signs.resemblance:
                signs.resemblance = sentence.resemblance
            strength = sentence.stress + sentence.phrase + sentence.resemblance
            if strength > strongest:
                strongest = strength
                signs.start = sentence.start
        return signs

    def _read_section(self, section_id: str) -> _Section:
        page = self._page
        target = Target(page.path, section_id)
        title = page.headings[section_id].title if self._corpus.is_subsection(target) else ""
        subjects = self._titles.subjects(title)
        if subjects and not page.has_text_under(section_id):
            title, subjects = "", frozenset()
        section = _Section(target, page.section_starts.get(section_id, 0), title, subjects)
        self._sections[section_id] = section
        return section
