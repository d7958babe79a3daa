"""The signs that a sentence defines a term that it mentions."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence, Set

from glossgen.linking.mentions import Mention, Wording
from glossgen.linking.record import Phrasing, Standing
from glossgen.linking.senses import Use
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.prose import Stretch
from glossgen.teaching.page import Page
from glossgen.teaching.resemblance import Passage, Resemblance
from glossgen.teaching.signs import STRESS, SentenceSigns
from glossgen.terms.model import Term

_STRESS_OF_A_LONGER_PHRASE = 0.3
_OUTSIDE_RUNNING_TEXT = 0.25
_PHRASE_OF_A_SPELT_OUT_NAME = 0.6
_MOST_SENTENCES_READ = 12
"""The most mentions of a term in one section that are read, besides those in emphasis. A definition comes early."""


class SentenceReader:
    """Reads the sentences of one page."""

    def __init__(self, page: Page, resemblance: Resemblance) -> None:
        prose = page.analysis.prose
        starts = sorted(mention.start for mention in page.analysis.mentions)
        self._record = page.analysis.record
        self._resemblance = resemblance
        self._passages: dict[int, Passage] = {}
        # A page has far fewer of these stretches than mentions.
        self._in_headings = _within(starts, ((each.start, each.heading_end) for each in prose.sections))
        self._in_emphasis = _within(starts, ((each.start, each.element_end) for each in prose.emphasis))

    def signs(self, term: Term, uses: Sequence[Use]) -> list[SentenceSigns]:
        """The signs at a term's uses in one section."""
        found = []
        for index, use in enumerate(uses):
            start = use.mention.start
            is_emphasised = start in self._in_emphasis and use.mention.in_emphasis
            if start in self._in_headings or (index >= _MOST_SENTENCES_READ and not is_emphasised):
                continue
            phrasing = self._record.phrasings[start]
            sentence = self._record.sentences[phrasing.sentence]
            if phrasing.sentence not in self._passages:
                self._passages[phrasing.sentence] = Passage(frozenset(sentence.split()))
            stress = _stress(use.mention) if is_emphasised else 0.0
            phrase = _phrase(term, use.mention, phrasing)
            standing = Standing.DEFINED if use.mention.wording is Wording.EMBED else phrasing.standing
            resemblance = self._resemblance.score(term, self._passages[phrasing.sentence])
            weight = _OUTSIDE_RUNNING_TEXT if standing is Standing.APART else 1.0
            found.append(SentenceSigns(start, weight * stress, weight * phrase, weight * resemblance, standing))
        return found


def _within(offsets: Sequence[int], stretches: Iterable[Stretch]) -> Set[int]:
    """Those of some sorted offsets that lie in any of the stretches."""
    found: set[int] = set()
    for start, end in stretches:
        found.update(offsets[bisect_left(offsets, start) : bisect_left(offsets, end)])
    return found


def _phrase(term: Term, mention: Mention, phrasing: Phrasing) -> float:
    if mention.wording is Wording.EMBED:
        return 1.0
    if term.abbreviation and phrasing.bracket.startswith(term.abbreviation):
        return max(phrasing.strength, _PHRASE_OF_A_SPELT_OUT_NAME)
    return phrasing.strength


def _stress(mention: Mention) -> float:
    """How strongly bold, italics or `<dfn>` stress the mention. A sentence in bold stresses no term of it."""
    prose = mention.prose
    element = prose.emphasis_around(mention.start, mention.end)
    if element is None:
        return 0.0
    others = prose.html[element.start : mention.start] + prose.html[mention.end : element.element_end]
    other_words = [word for word in plain_text(others).split() if word[0].isalpha()]
    if not other_words:
        return STRESS[element.name]
    return _STRESS_OF_A_LONGER_PHRASE if len(other_words) <= 2 else 0.0
