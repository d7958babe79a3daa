"""The pages and sections that name many terms and teach none: overviews, previews and summaries."""

from collections.abc import Iterator

from glossgen.linking.phrases import phrases_for
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.page import Page
from glossgen.teaching.signs import PageSigns, SectionSigns

_HOME_PAGES = ("index.md", "README.md")
_MOST_WORDS_IN_A_TELLING_TITLE = 5
"""The most words in a title that marks an overview.

A longer one, such as "An overview of the ways to trade", has a subject of its own.
"""


class Overviews:
    """The pages and sections that are overviews: the home page, and those whose titles say so."""

    def __init__(self, corpus: Corpus) -> None:
        self._phrases = phrases_for(corpus.language)
        self._places: set[Target] = set()
        for page in corpus.chapters:
            self._places.update(self._by_title(page))
        if len(corpus.chapters) > 1:
            self._places.update(map(Target, _HOME_PAGES))
        self._paths = {place.page for place in self._places}

    def holds_all(self, page: PageSigns) -> bool:
        """Whether a page has the term only in overviews."""
        return page.page.path in self._paths and all(map(self.holds, page.sections))

    def holds(self, section: SectionSigns) -> bool:
        """Whether a section is an overview, or part of one."""
        return section.target in self._places or Target(section.target.page) in self._places

    def _by_title(self, page: Page) -> Iterator[Target]:
        if any(map(self._says_so, page.titles)):
            yield Target(page.path)
        for section, heading in page.headings.items():
            if self._says_so(heading.title) and not self._phrases.lead_in.search(heading.title.lower()):
                yield from (Target(page.path, part) for part in page.section_with_parts(section))

    def _says_so(self, title: str) -> bool:
        is_short = len(title.split()) <= _MOST_WORDS_IN_A_TELLING_TITLE
        return is_short and bool(self._phrases.overview.search(title.lower()))
