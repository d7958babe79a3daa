"""The phrases and pages in which a name that is also an everyday word seems to mean something else."""

import glob
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from operator import attrgetter
from statistics import fmean, median_high

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.excerpts import Quotation
from glossgen.authoring.advice.suggestion import MOST_EVIDENCE, Suggestion, Topic
from glossgen.findings import GlossgenError
from glossgen.linking.mentions import Mention, Wording
from glossgen.markup.html_tokens import plain_text
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import stated_chapters
from glossgen.terms.model import Term
from glossgen.text.english import FUNCTION_WORDS
from glossgen.text.lexicon import KNOWN, per_million
from glossgen.text.progress import tracked

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
_LIBRARIES = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")
_WITHOUT_THE_EXTRA = (
    "With the extra 'embeddings' (pip install \"path/to/glossgen[embeddings]\"), suggest also finds the phrases and"
    " pages in which a name means something else."
)
_NOT_ENGLISH = "The default model reads only English. For advice on everyday words, name a multilingual --model."

# The figures below are for all-MiniLM-L6-v2, and were chosen on the two books of docs/performance.md.
_UNRELATED = 0.15
_BELOW_THE_USUAL = 0.18
_BELOW_THE_USUAL_IF_ALONE = 0.27
_LEAST_STANDING = 0.275
_FEWEST_FOR_A_STANDING = 5
_MOST_USES_A_PAGE = 4


@dataclass(frozen=True)
class _Reading(Quotation):
    """One use, and how well its sentence fits the definition."""

    fit: float

    @property
    def evidence(self) -> str:
        return f"{self.place}: {self.sentence}"


def everyday_suggestions(book: Book, model: str | None) -> Iterator[Suggestion]:
    """Find uses of a name in another sense, by comparing each use's sentence with the term's definition.

    Raises `GlossgenError` if the model cannot be used. None is fetched for a site that has no doubtful word.
    """
    corpus = book.corpus
    if not all(map(find_spec, _LIBRARIES)):
        raise GlossgenError(_WITHOUT_THE_EXTRA)
    uses = _doubtful_uses(corpus)
    if not uses:
        return
    if corpus.language != "en" and not model:
        raise GlossgenError(_NOT_ENGLISH)
    from glossgen.authoring.advice.embeddings import load_model

    likeness = load_model(model or DEFAULT_MODEL).likeness
    most_used_first = sorted(uses, key=lambda term: (-len(uses[term]), term.id))
    for term in tracked(most_used_first, "Comparing uses"):
        yield from _suggestions(term, _read(term, uses[term], corpus, likeness), corpus)


def _doubtful_uses(corpus: Corpus) -> dict[Term, list[Quotation]]:
    uses = defaultdict(list)
    counts: Counter[tuple[str, Term]] = Counter()
    for page in corpus.chapters:
        for use in page.analysis.uses:
            if use.term.definition and _may_have_another_sense(use.mention, corpus.language):
                counts[page.path, use.named] += 1
                if counts[page.path, use.named] <= _MOST_USES_A_PAGE:
                    uses[use.named].append(Quotation(page, use.mention))
    return uses


def _may_have_another_sense(mention: Mention, language: str) -> bool:
    """Whether the name is two capitals, or a generally known word. In a language whose counts we lack, any is."""
    if mention.wording is not Wording.NAME or mention.in_heading:
        return False
    assert mention.form
    if mention.form.is_two_capitals:
        return True
    return mention.form.is_ordinary_word and (language != "en" or per_million(mention.words) >= KNOWN)


def _suggestions(term: Term, readings: Sequence[_Reading], corpus: Corpus) -> Iterator[Suggestion]:
    """Suggest `skip_pages` for pages on which no use fits, and `skip_phrases` for misfits on the other pages."""
    pages = _unfit_pages(term, readings, corpus)
    phrases = _unfit_phrases([each for each in readings if each.page.path not in pages])
    if phrases:
        message = f"'{term.name}' seems to mean something else in {', '.join(map(repr, phrases))}."
        evidence = [examples[0].evidence for examples in phrases.values()]
        yield Suggestion(Topic.EVERYDAY_WORD, term, message, evidence, "skip_phrases", list(phrases))
    if pages:
        used_on = {target.page for target in corpus.sections_using(corpus.glossary.destination(term))}
        message = f"'{term.name}' seems to mean something else on {len(pages)} of the {len(used_on)} pages with it."
        # The best fits are shown, since they are where this advice would be wrong.
        skipped = sorted((each for each in readings if each.page.path in pages), key=attrgetter("fit"))
        evidence = [each.evidence for each in reversed(skipped[-MOST_EVIDENCE:])]
        yield Suggestion(Topic.EVERYDAY_WORD, term, message, evidence, "skip_pages", sorted(map(glob.escape, pages)))


def _read(
    term: Term, uses: Sequence[Quotation], corpus: Corpus, likeness: Callable[[str, str], float]
) -> list[_Reading]:
    texts = corpus.definitions.texts[corpus.glossary.destination(term)]
    definition = plain_text(texts.summary)
    named = f"{term.term}: {definition}"
    # A name that both texts have makes them alike whatever it means, so half of the fit is without it.
    unnamed = re.sub(rf"\b{re.escape(term.name)}s?\b", "it", definition, flags=re.I)
    readings = []
    for use in uses:
        mention = use.mention
        before, after = mention.prose.sentence_halves(mention.start, mention.end)
        sentence = f"{before} {mention.words} {after}"
        readings.append(_Reading(use.page, mention, fmean((likeness(sentence, named), likeness(sentence, unnamed)))))
    return readings


def _unfit_pages(term: Term, readings: Sequence[_Reading], corpus: Corpus) -> set[str]:
    by_page = defaultdict(list)
    for reading in readings:
        by_page[reading.page.path].append(reading.fit)
    for target in stated_chapters(term, corpus.site):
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
    previous, following = around.previous(), around.following()
    for word, phrase in ((previous, f"{previous} {name}"), (following, f"{name} {following}")):
        if word.isalpha() and word.lower() not in FUNCTION_WORDS:
            yield phrase.lower()
