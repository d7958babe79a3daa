"""The phrases and pages in which a name that is also an everyday word seems to mean something else."""

import glob
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import attrgetter
from statistics import fmean, median_high

from glossgen.authoring.advice.suggestion import MOST_EVIDENCE, Amendment, Suggestion, Topic, amending
from glossgen.linking.mentions import Mention, Wording
from glossgen.markup.html_tokens import plain_text
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import stated_chapters
from glossgen.teaching.page import Page
from glossgen.terms.model import Term
from glossgen.text.english import FUNCTION_WORDS
from glossgen.text.lexicon import KNOWN, per_million

Likeness = Callable[[str, str], float]
"""How alike two texts are in meaning, as a cosine."""

# The figures below are for all-MiniLM-L6-v2, and were chosen on the two books of docs/performance.md.
_UNRELATED = 0.15
_BELOW_THE_USUAL = 0.18
_BELOW_THE_USUAL_IF_ALONE = 0.27
_LEAST_STANDING = 0.275
_FEWEST_FOR_A_STANDING = 5
_MOST_USES_A_PAGE = 4


@dataclass(frozen=True)
class _Reading:
    """One use, and how well its sentence fits the definition."""

    page: Page
    mention: Mention
    fit: float

    @property
    def evidence(self) -> str:
        return f"{self.page.analysis.place_of(self.mention)}: {self.mention.sentence}"


class EverydayWords:
    """Finds uses of a name in another sense, by comparing each use's sentence with the term's definition."""

    def __init__(self, corpus: Corpus) -> None:
        self._corpus = corpus
        self._uses: dict[Term, list[tuple[Page, Mention]]] = defaultdict(list)
        for page in corpus.chapters:
            for term, mentions in self._doubtful_uses(page).items():
                self._uses[term] += [(page, mention) for mention in mentions[:_MOST_USES_A_PAGE]]

    @property
    def terms(self) -> list[Term]:
        """The terms that have uses to compare, the most used first."""
        return sorted(self._uses, key=lambda term: (-len(self._uses[term]), term.id))

    def _doubtful_uses(self, page: Page) -> dict[Term, list[Mention]]:
        uses = defaultdict(list)
        for use in page.analysis.uses:
            mention = use.mention
            if mention.wording is not Wording.NAME or mention.in_heading or not use.term.definition:
                continue
            if self._may_have_another_sense(mention):
                uses[use.named].append(mention)
        return uses

    def _may_have_another_sense(self, mention: Mention) -> bool:
        """Whether the name is two capitals, or a generally known word. In a language whose counts we lack, any is."""
        assert mention.form
        if mention.form.is_two_capitals:
            return True
        return mention.form.is_ordinary_word and (self._corpus.language != "en" or per_million(mention.words) >= KNOWN)

    def suggestions(self, term: Term, likeness: Likeness) -> Iterator[Suggestion]:
        """Suggest `skip_pages` for pages on which no use fits, and `skip_phrases` for misfits on the other pages."""
        readings = self._read(term, likeness)
        pages = self._unfit_pages(term, readings)
        phrases = _unfit_phrases([each for each in readings if each.page.path not in pages])
        if phrases:
            message = f"'{term.name}' seems to mean something else in {', '.join(map(repr, phrases))}."
            evidence = [examples[0].evidence for examples in phrases.values()]
            yield amending(Topic.EVERYDAY_WORD, Amendment(term, "skip_phrases", list(phrases)), message, evidence)
        if pages:
            used_on = {target.page for target in self._corpus.sections_using(self._corpus.glossary.destination(term))}
            message = f"'{term.name}' seems to mean something else on {len(pages)} of the {len(used_on)} pages with it."
            # The best fits are shown, since they are where this advice would be wrong.
            skipped = sorted((each for each in readings if each.page.path in pages), key=attrgetter("fit"))
            evidence = [each.evidence for each in reversed(skipped[-MOST_EVIDENCE:])]
            amendment = Amendment(term, "skip_pages", sorted(map(glob.escape, pages)))
            yield amending(Topic.EVERYDAY_WORD, amendment, message, evidence)

    def _read(self, term: Term, likeness: Likeness) -> list[_Reading]:
        texts = self._corpus.definitions.texts[self._corpus.glossary.destination(term)]
        definition = plain_text(texts.summary)
        named = f"{term.term}: {definition}"
        # A name that both texts have makes them alike whatever it means, so half of the fit is without it.
        unnamed = re.sub(rf"\b{re.escape(term.name)}s?\b", "it", definition, flags=re.I)
        readings = []
        for page, mention in self._uses[term]:
            before, after = mention.prose.sentence_halves(mention.start, mention.end)
            sentence = f"{before} {mention.words} {after}"
            readings.append(_Reading(page, mention, fmean((likeness(sentence, named), likeness(sentence, unnamed)))))
        return readings

    def _unfit_pages(self, term: Term, readings: Sequence[_Reading]) -> set[str]:
        by_page = defaultdict(list)
        for reading in readings:
            by_page[reading.page.path].append(reading.fit)
        for target in stated_chapters(term, self._corpus.site):
            by_page.pop(target.page, None)
        unfit = {path for path, fits in by_page.items() if max(fits) < _UNRELATED}
        if len(readings) >= _FEWEST_FOR_A_STANDING:
            everywhere = [each.fit for each in readings]
            best, mean = max(everywhere), fmean(everywhere)
            unfit |= {path for path, fits in by_page.items() if _standing(best, mean, fmean(fits)) < _LEAST_STANDING}
        return unfit


def _standing(best_in_book: float, mean_in_book: float, mean_on_page: float) -> float:
    """A page's fit to the definition, weighted with the whole book's.

    A book that somewhere has the word in this very sense mostly means that sense, even in a bland sentence.
    """
    return 0.4 * best_in_book + 0.3 * mean_in_book + 0.3 * mean_on_page


def _unfit_phrases(readings: Sequence[_Reading]) -> dict[str, list[_Reading]]:
    """The phrases whose uses fit the definition poorly, the commonest first."""
    by_phrase = defaultdict(list)
    for reading in readings:
        for phrase in _phrases(reading.mention):
            by_phrase[phrase].append(reading)
    unfit: dict[str, list[_Reading]] = {}
    usual = median_high([reading.fit for reading in readings] or [0])
    for phrase, alike in sorted(by_phrase.items(), key=lambda item: -len(item[1])):
        # Where a definition is so abstract that no sentence fits it, a poor fit says nothing about the phrase.
        bar = min(_UNRELATED, usual - (_BELOW_THE_USUAL if len(alike) > 1 else _BELOW_THE_USUAL_IF_ALONE))
        if max(each.fit for each in alike) < bar:
            unfit[phrase] = alike
    return unfit


def _phrases(mention: Mention) -> Iterator[str]:
    """The name with the word on each side of it, if that has a meaning, as in "market share"."""
    around = mention.nearby_words
    name = " ".join(around.own)
    if _has_meaning(around.previous()):
        yield f"{around.previous()} {name}".lower()
    if _has_meaning(around.following()):
        yield f"{name} {around.following()}".lower()


def _has_meaning(token: str) -> bool:
    return token.isalpha() and token.lower() not in FUNCTION_WORDS
