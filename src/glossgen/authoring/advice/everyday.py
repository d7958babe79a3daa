"""The phrases and pages in which a name that is also an everyday word seems to mean something else.

A sentence that is unlike a definition is no proof of another sense: most right uses of a basic word are such sentences.
So one use that fits clears its page or phrase, advice needs several that do not, and all of it is doubtful.
"""

import glob
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from importlib.util import find_spec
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
from glossgen.text.english import FUNCTION_WORDS, counted
from glossgen.text.lexicon import KNOWN, per_million
from glossgen.text.progress import tracked

DEFAULT_MODEL = "Xenova/all-MiniLM-L6-v2"
_LIBRARIES = ("huggingface_hub", "numpy", "onnxruntime", "tokenizers")
_WITHOUT_THE_EXTRA = (
    "With the extra 'embeddings' (pip install \"path/to/glossgen[embeddings]\"), suggest also finds the phrases and"
    " pages in which a name means something else."
)
_NOT_ENGLISH = "The default model reads only English. For advice on everyday words, name a multilingual --model."

# The fits below are for all-MiniLM-L6-v2, and were chosen on eight books. docs/suggestions.md has a test on another.
_UNRELATED = 0.15
_CLEAR_FIT = 0.35
_BELOW_THE_USUAL = 0.18
_FEWEST_MISFITS = 3
_FEWEST_IN_A_BOOK = 5
_LEAST_SHARE = 0.2
"""Among a word's many right uses, a few always misfit by chance. So advice must be about this share of them."""

_Fit = Callable[[Quotation], float]
"""How well a use's sentence fits the definition. It runs the model, so no more uses are read than a verdict needs."""
_Groups = dict[str, list[Quotation]]
"""One term's uses, by page or by phrase."""


def everyday_suggestions(book: Book, model: str | None) -> Iterator[Suggestion]:
    """Find uses of a name in another sense, by comparing each use's sentence with the term's definition.

    Raises `GlossgenError` if the model cannot be used. None is fetched for a site that has no doubtful word.
    """
    corpus = book.corpus
    if not all(map(find_spec, _LIBRARIES)):
        raise GlossgenError(_WITHOUT_THE_EXTRA)
    uses, sure_pages = _sorted_uses(corpus)
    if not uses:
        return
    if corpus.language != "en" and not model:
        raise GlossgenError(_NOT_ENGLISH)
    from glossgen.authoring.advice.embeddings import load_model

    likeness = load_model(model or DEFAULT_MODEL).likeness
    most_used_first = sorted(uses, key=lambda term: (-sum(map(len, uses[term].values())), term.id))
    for term in tracked(most_used_first, "Comparing uses"):
        yield from _suggestions(term, uses[term], sure_pages[term], _fit_to(term, corpus, likeness), book)


def _sorted_uses(corpus: Corpus) -> tuple[dict[Term, _Groups], dict[Term, set[str]]]:
    """Each term's uses that may have another sense, by page; and the pages with a use that cannot have."""
    doubtful: dict[Term, _Groups] = defaultdict(partial(defaultdict, list))
    sure_pages = defaultdict(set)
    for page in corpus.chapters:
        for use in page.analysis.uses:
            if not _may_have_another_sense(use.mention, corpus.language):
                sure_pages[use.named].add(page.path)
            elif use.term.definition and not use.mention.in_heading:
                doubtful[use.named][page.path].append(Quotation(page, use.mention))
    return doubtful, sure_pages


def _may_have_another_sense(mention: Mention, language: str) -> bool:
    """Whether the name is two capitals, or a generally known word. In a language whose counts we lack, any is."""
    if mention.wording is not Wording.NAME:
        return False
    assert mention.form
    if mention.form.is_two_capitals:
        return True
    return mention.form.is_ordinary_word and (language != "en" or per_million(mention.words) >= KNOWN)


def _fit_to(term: Term, corpus: Corpus, likeness: Callable[[str, str], float]) -> _Fit:
    texts = corpus.definitions.texts[corpus.glossary.destination(term)]
    definition = plain_text(texts.summary)
    named = f"{term.term}: {definition}"
    # A name that both texts have makes them alike whatever it means, so half of the fit is without it.
    unnamed = re.sub(rf"\b{re.escape(term.name)}s?\b", "it", definition, flags=re.I)

    def fit(use: Quotation) -> float:
        mention = use.mention
        before, after = mention.prose.sentence_halves(mention.start, mention.end)
        sentence = f"{before} {mention.words} {after}"
        return fmean((likeness(sentence, named), likeness(sentence, unnamed)))

    return fit


def _suggestions(term: Term, by_page: _Groups, sure_pages: set[str], fit: _Fit, book: Book) -> Iterator[Suggestion]:
    """Suggest `skip_pages` for pages on which no use fits, and `skip_phrases` for misfits on the other pages."""
    corpus = book.corpus
    taught_in = book.references.coverage(corpus.glossary.destination(term)).introduced
    homes = filter(None, (taught_in, *stated_chapters(term, corpus.site)))
    sure_pages = sure_pages | {target.page for target in homes}
    unfit = _unfit_pages(by_page, fit, is_taught=taught_in is not None)
    pages = {path: uses for path, uses in unfit.items() if path not in sure_pages}
    phrases = _unfit_phrases({path: uses for path, uses in by_page.items() if path not in pages}, fit)
    doubtful = partial(Suggestion, Topic.EVERYDAY_WORD, term, is_doubtful=True)
    fewest = _LEAST_SHARE * len(_all_of(by_page))
    if len(_all_of(phrases)) >= fewest:
        message = f"'{term.name}' may mean something else in {', '.join(map(repr, phrases))}."
        yield doubtful(message, _quoted([uses[0] for uses in phrases.values()]), "skip_phrases", list(phrases))
    if len(skipped := _all_of(pages)) >= fewest:
        where = f"{len(pages)} of the {counted(len(by_page.keys() | sure_pages), 'page')} with it"
        message = f"'{term.name}' may mean something else in {len(skipped)} uses, on {where}."
        # The best fits are shown, since they are where this advice would be wrong.
        evidence = _quoted(sorted(skipped, key=fit, reverse=True)[:MOST_EVIDENCE])
        yield doubtful(message, evidence, "skip_pages", sorted(map(glob.escape, pages)))


def _unfit_pages(by_page: _Groups, fit: _Fit, *, is_taught: bool) -> _Groups:
    everywhere = _all_of(by_page)
    if all(fit(use) < _CLEAR_FIT for use in everywhere):
        # If the book teaches the term and still no sentence fits, the definition is too abstract to judge by.
        return {} if is_taught or len(everywhere) < _FEWEST_IN_A_BOOK else by_page
    unfit = {path: uses for path, uses in by_page.items() if all(fit(use) < _UNRELATED for use in uses)}
    # A page with a use or two says little alone, but pages that outnumber the others bear each other out.
    if len(unfit) >= _FEWEST_MISFITS and 2 * len(unfit) > len(by_page):
        return unfit
    return {path: uses for path, uses in unfit.items() if len(uses) >= _FEWEST_MISFITS}


def _unfit_phrases(by_page: _Groups, fit: _Fit) -> _Groups:
    """The phrases that recur and never fit the definition, the commonest first."""
    by_phrase = defaultdict(list)
    for use in _all_of(by_page):
        for phrase in _phrases(use.mention):
            by_phrase[phrase].append(use)
    # Where a definition is so abstract that no sentence fits it, a poor fit says nothing about the phrase.
    usual = median_high([fit(uses[0]) for uses in by_page.values()] or [0])
    bar = min(_UNRELATED, usual - _BELOW_THE_USUAL)
    return {
        phrase: uses
        for phrase, uses in sorted(by_phrase.items(), key=lambda item: -len(item[1]))
        if len(uses) >= _FEWEST_MISFITS and all(fit(use) < bar for use in uses)
    }


def _all_of(groups: _Groups) -> list[Quotation]:
    return [use for uses in groups.values() for use in uses]


def _quoted(uses: Sequence[Quotation]) -> list[str]:
    return [f"{use.place}: {use.sentence}" for use in uses]


def _phrases(mention: Mention) -> Iterator[str]:
    """The name with the word on each side of it, if that has a meaning, as in "market share"."""
    around = mention.nearby_words
    name = " ".join(around.own)
    previous, following = around.previous(), around.following()
    for word, phrase in ((previous, f"{previous} {name}"), (following, f"{name} {following}")):
        if word.isalpha() and word.lower() not in FUNCTION_WORDS:
            yield phrase.lower()
