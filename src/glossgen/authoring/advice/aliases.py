"""Aliases that the chapters' own wording suggests, in "long name (ABBR)" and in the labels of links."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from glossgen.authoring.advice.acronyms import spelt_out
from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.suggestion import Suggestion, Topic
from glossgen.linking.matcher import Matcher
from glossgen.teaching.corpus import Corpus
from glossgen.terms.model import Term
from glossgen.terms.scope import TextScope
from glossgen.text.inflection import singulars
from glossgen.text.lexicon import is_everyday
from glossgen.text.names import fold

_FEWEST_LABELS = 2
_MOST_WORDS_IN_A_NAME = 5
_POINTING_WORDS = frozenset("a an the this that these those its their our it here see".split())


class _Alias(NamedTuple):
    term: Term
    name: str
    evidence: str
    is_doubtful: bool


def alias_suggestions(book: Book) -> Iterator[Suggestion]:
    """Suggest aliases. A name goes to the first term that claims it."""
    corpus = book.corpus
    found: dict[Term, list[_Alias]] = defaultdict(list)
    claimed: set[str] = set()
    for alias in (*_from_brackets(corpus), *_from_labels(corpus)):
        forms = {fold(alias.name), *singulars(fold(alias.name))}
        if forms.isdisjoint(claimed) and not corpus.glossary.lookup(alias.name) and alias.name not in book.rejected:
            claimed |= forms
            found[alias.term].append(alias)
    for term, aliases in found.items():
        names = [alias.name for alias in aliases]
        message = f"'{term.name}' is also called {', '.join(map(repr, names))}."
        evidence = [alias.evidence for alias in aliases]
        is_doubtful = any(alias.is_doubtful for alias in aliases)
        yield Suggestion(Topic.ALIAS, term, message, evidence, "aliases", names, is_doubtful=is_doubtful)


def _from_brackets(corpus: Corpus) -> Iterator[_Alias]:
    """An alias is doubtful if its abbreviation has another long name, in the chapters or in the entry."""
    pairs = spelt_out(corpus)
    meanings: dict[str, set[Term | str]] = defaultdict(set)
    for long, short in pairs:
        meanings[short].add(corpus.glossary.find(long) or fold(long))
    for (long, short), use in pairs.items():
        if short[-1].isdigit() and not any(map(str.isdigit, long)):  # a figure's label, as in "price (P1)"
            continue
        for known, new in ((long, short), (short, long)):
            if term := corpus.glossary.find(known):
                is_doubtful = len(meanings[short]) > 1 or (new == long and fold(term.name) != fold(short))
                yield _Alias(term, new, f"{use.place}: {long} ({short})", is_doubtful)


def _from_labels(corpus: Corpus) -> Iterator[_Alias]:
    """These are all doubtful: "variance" may label a link to the bias-variance tradeoff, and is no name for it."""
    targets: dict[str, Counter[str]] = defaultdict(Counter)
    as_written: dict[str, str] = {}
    for link_summary in corpus.link_summaries:
        for label in link_summary.labels:
            targets[fold(label.words)][label.term_id] += 1
            as_written.setdefault(fold(label.words), label.words)
    matcher = Matcher.for_terms(corpus.glossary.terms, corpus.language)
    for key, counts in sorted(targets.items()):
        words = as_written[key]
        if len(counts) > 1 or counts.total() < _FEWEST_LABELS or not _could_be_a_name(words, corpus.language):
            continue
        [term_id] = counts
        term = corpus.glossary.by_id[term_id]
        matches = matcher.find(words, TextScope().applying)
        is_linked_already = any(corpus.glossary.destinations_of(match.term_ids) == [term] for match in matches)
        if not is_linked_already:
            yield _Alias(term, words, f"'{words}' is the label of {counts.total()} links to it", is_doubtful=True)


def _could_be_a_name(label: str, language: str) -> bool:
    words = fold(label).split()
    if not 0 < len(words) <= _MOST_WORDS_IN_A_NAME or words[0] in _POINTING_WORDS:
        return False
    return set(label).isdisjoint("(),;:") and not is_everyday(label, language)
