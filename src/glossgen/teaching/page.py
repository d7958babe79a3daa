"""One page as it was read."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from functools import cached_property

from glossgen.findings import Finding
from glossgen.linking.analysis import TextAnalysis
from glossgen.linking.link_options import LinkOptions
from glossgen.linking.senses import Use
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.prose import STOP, THROUGH, Heading, Stretch
from glossgen.text.names import fold
from glossgen.text.sentences import is_sentence
from glossgen.text.splicing import blanked_stretches

_RUN_OF_PROSE = re.compile(rf"\w[^{STOP}]*")


@dataclass(frozen=True, kw_only=True)
class Page:
    """A chapter, or the introduction to a generated page."""

    path: str
    title: str
    analysis: TextAnalysis
    findings: Sequence[Finding] = ()
    """The findings about its front matter and its markers. The analysis has those about its references."""
    stated_title: str = ""
    """The title in its front matter, which the navigation's may have replaced."""
    link_options: LinkOptions
    """The options that it was linked with."""
    is_excluded: bool = False
    """Whether the option `exclude` names it, so that nothing on it counts as a use."""
    is_listed_as_reference: bool = False
    """Whether the option `reference_pages` names it."""
    key_terms_at: int | None = None
    """Where in its HTML it asks for its key terms."""
    lock: str = ""
    """What names the password that a reader needs for it, if any."""
    is_withheld: bool = False
    """Whether readers of the glossary may not read it. The glossary then tells nothing of it but its title."""
    unquotable: Sequence[Stretch] = ()
    """The parts of its HTML that are not to be repeated on any other page."""

    def withheld(self) -> "Page":
        """The page as one that readers of the glossary may not read."""
        return replace(self, is_withheld=True, is_excluded=True)

    def may_quote(self, offset: int) -> bool:
        """Whether the text at an offset may be repeated elsewhere."""
        return not any(start <= offset < end for start, end in self.unquotable)

    def quotable(self, start: int, end: int) -> str:
        """A stretch of its HTML, less what may not be repeated elsewhere. Its tags may be cut from their partners."""
        return self._quotable_html[start:end]

    @cached_property
    def _quotable_html(self) -> str:
        return blanked_stretches(self.analysis.prose.html, self.unquotable)

    @cached_property
    def titles(self) -> Sequence[str]:
        """The page's titles, from the navigation, the front matter and the first heading."""
        headings = (section.heading for section in self.analysis.prose.sections)
        first = next((heading.title for heading in headings if heading.level == 1), "")
        return tuple(filter(None, dict.fromkeys((self.title, self.stated_title, first))))

    @cached_property
    def opening(self) -> str:
        """The id of the section that the page starts with, which is empty unless a title heads it."""
        first = next(iter(self.headings.values()), None)
        return first.id if first and first.level == 1 else ""

    @cached_property
    def section_starts(self) -> Mapping[str, int]:
        """Where each section starts in the page's HTML, by id."""
        return {each.heading.id: each.start for each in self.analysis.prose.sections if each.heading.id}

    @property
    def anchors(self) -> Set[str]:
        """The anchors that a link to the page can lead to."""
        return self.analysis.prose.anchors

    @cached_property
    def headings(self) -> Mapping[str, Heading]:
        """The page's headings by id, in reading order."""
        return {each.heading.id: each.heading for each in self.analysis.prose.sections if each.heading.id}

    @cached_property
    def uses(self) -> Mapping[str, Mapping[str, Sequence[Use]]]:
        """The uses of terms by term id, then by section id, in reading order."""
        uses: dict[str, dict[str, list[Use]]] = {}
        for use in self.analysis.uses:
            sections = uses.setdefault(use.term.id, {})
            sections.setdefault(use.mention.section, []).append(use)
        return uses

    @cached_property
    def use_counts(self) -> Counter[str]:
        """The number of uses of each term, by its id."""
        return Counter(use.term.id for use in self.analysis.uses)

    @cached_property
    def word_count(self) -> int:
        """About how many words its prose has."""
        return self.analysis.prose.text.count(" ")

    def has_words(self, words: str) -> bool:
        """Whether a reader sees these words anywhere on the page, in any case and even inside other words."""
        return fold(words) in self._folded_text

    @cached_property
    def _folded_text(self) -> str:
        return fold(plain_text(self.analysis.prose.html))

    def has_text_under(self, section: str) -> bool:
        """Whether a section or any of its parts has a sentence. All of the page is under its opening."""
        prose = self.analysis.prose
        if section in ("", self.opening):
            starts = [0, *(each.heading_end for each in prose.sections)]
        else:
            parts = self.section_with_parts(section)
            starts = [each.heading_end for each in prose.sections if each.id in parts]
        ends = [*prose.section_starts, len(prose.text)]
        for start in starts:
            runs = _RUN_OF_PROSE.finditer(prose.text, start, ends[bisect_left(ends, start)])
            if any(is_sentence(run[0].replace(THROUGH, "").strip()) for run in runs):
                return True
        return False

    def section_with_parts(self, section: str) -> list[str]:
        """The id of a section, and those of the sections below it."""
        headings = list(self.headings.values())
        own = self.headings[section]
        ids = [section]
        for heading in headings[headings.index(own) + 1 :]:
            if heading.level <= own.level:
                break
            ids.append(heading.id)
        return ids
