"""Which terms a section uses, and how much a page uses them beside the rest of the book."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import chain, product

from glossgen.teaching.corpus import Corpus
from glossgen.teaching.page import Page
from glossgen.terms.model import Term
from glossgen.text.stems import stems_for

_PAGES_OF_A_WIDESPREAD_TERM = 20
_TOPICS_OF_A_PAGE = 2
_RATE_OF_A_TOPIC = 4
"""How many times as often as the whole book a page uses a term that it is about."""

_Stems = tuple[str, ...]


class UsedTerms:
    """The uses of terms in the chapters."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._stems = stems_for(corpus.language)
        self._names = cache(self._stemmed_names)
        self._index = cache(self._names_by_section)

    def named_in(self, text: str, page: Page, section: str) -> Iterator[Term]:
        """Those of a section's terms of which some other text has a name, in any form."""
        by_first_stem = self._index(page.path).get(section, {})
        stems = tuple(self._stems.in_order(text))
        for start, stem in enumerate(stems):
            for name, term in by_first_stem.get(stem, ()):
                if stems[start : start + len(name)] == name:
                    yield term

    def _names_by_section(self, path: str) -> Mapping[str, Mapping[str, Sequence[tuple[_Stems, Term]]]]:
        """The names of a page's terms, by section and then by their first stem."""
        index: dict[str, dict[str, list[tuple[_Stems, Term]]]] = defaultdict(dict)
        for term_id, sections in self._corpus.pages[path].uses.items():
            term = self._corpus.glossary.by_id[term_id]
            for section, name in product(sections, self._names(term)):
                index[section].setdefault(name[0], []).append((name, term))
        return index

    def _stemmed_names(self, term: Term) -> list[_Stems]:
        """Function words have no stem, so a phrase such as "s orbital" may be left with one, which is not its name."""
        stemmed = ((name, tuple(self._stems.in_order(name))) for name in term.names)
        return [stems for name, stems in stemmed if len(stems) >= (2 if " " in name else 1)]

    def is_widespread(self, term: Term) -> bool:
        """Whether many pages use it."""
        return self._pages_using[term.id] >= _PAGES_OF_A_WIDESPREAD_TERM

    def is_a_topic(self, term: Term, page: Page) -> bool:
        """Whether it is one of the page's most used terms, and is used far more there than elsewhere."""
        uses = page.use_counts[term.id]
        if uses * self._words <= _RATE_OF_A_TOPIC * self._uses[term.id] * page.word_count:
            return False
        return sum(count > uses for count in page.use_counts.values()) < _TOPICS_OF_A_PAGE

    @cached_property
    def _pages_using(self) -> Counter[str]:
        return Counter(chain.from_iterable(page.use_counts for page in self._corpus.chapters))

    @cached_property
    def _uses(self) -> Counter[str]:
        return Counter(chain.from_iterable(page.use_counts.elements() for page in self._corpus.chapters))

    @cached_property
    def _words(self) -> int:
        return sum(page.word_count for page in self._corpus.chapters)
