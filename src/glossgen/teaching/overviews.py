"""The pages and sections that name many terms and teach none: overviews, previews and summaries."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from glossgen.linking.phrases import phrases_for
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.page import Page
from glossgen.teaching.signs import PageSigns, SectionSigns
from glossgen.terms.model import Term

_HOME_PAGES = ("index.md", "README.md")
_MOST_WORDS_IN_A_TELLING_TITLE = 5
"""The most words in a title that marks an overview.

A longer one, such as "An overview of the ways to trade", has a subject of its own.
"""
_MOST_USES_IN_PASSING = 2
_FEWEST_CLAIMS = 3
_SHARE_OF_CLAIMS_LOST = 0.6


class Overviews:
    """The pages and sections that are overviews.

    They are known by their titles or, in any language, by presenting term after term that other pages go into.
    """

    def __init__(self, corpus: Corpus, signs: Mapping[Term, Sequence[PageSigns]]) -> None:
        self._phrases = phrases_for(corpus.language)
        self._previews = set(_outdone(signs))
        self._places: set[Target] = set()
        for page in corpus.chapters:
            self._places.update(self._by_title(page))
        if len(corpus.chapters) > 1:
            self._places.update(map(Target, _HOME_PAGES))
        self._paths = {place.page for place in self._places | self._previews}

    def holds_all(self, page: PageSigns) -> bool:
        """Whether a page has the term only in overviews."""
        return page.page.path in self._paths and all(self.holds(page, section) for section in page.sections)

    def holds(self, page: PageSigns, section: SectionSigns) -> bool:
        """Whether a section is an overview for one term. A preview of other terms may still dwell on this one."""
        if page.page.path not in self._paths:
            return False
        places = (section.target, Target(section.target.page))
        if not self._places.isdisjoint(places):
            return True
        return page.uses <= _MOST_USES_IN_PASSING and not self._previews.isdisjoint(places)

    def _by_title(self, page: Page) -> Iterator[Target]:
        if any(map(self._says_so, page.titles)):
            yield Target(page.path)
        for section, heading in page.headings.items():
            if self._says_so(heading.title) and not self._phrases.lead_in.search(heading.title.lower()):
                yield from (Target(page.path, part) for part in page.section_with_parts(section))

    def _says_so(self, title: str) -> bool:
        is_short = len(title.split()) <= _MOST_WORDS_IN_A_TELLING_TITLE
        return is_short and bool(self._phrases.overview.search(title.lower()))


def _outdone(signs: Mapping[Term, Sequence[PageSigns]]) -> Iterator[Target]:
    """The places where most of the terms that seem to be defined get more room on other pages."""
    claims: Counter[Target] = Counter()
    lost: Counter[Target] = Counter()
    for pages in signs.values():
        claimants = [(page, places) for page in pages if (places := _places_claiming(page)) or page.is_titled]
        if not claimants:
            continue
        most_uses = max(page.uses for page, _ in claimants)
        for page, places in claimants:
            claims.update(places)
            if page.uses <= _MOST_USES_IN_PASSING and page.uses < most_uses:
                lost.update(places)
    for place, count in lost.items():
        if claims[place] >= _FEWEST_CLAIMS and count >= _SHARE_OF_CLAIMS_LOST * claims[place]:
            yield place


def _places_claiming(page: PageSigns) -> set[Target]:
    sections = {section.target for section in page.sections if section.claims or section.is_named}
    return sections and sections | {Target(page.page.path)}
