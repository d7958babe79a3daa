"""Advice to state where a term is taught, which keeps that place whatever later edits do to the chapters."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from glossgen.authoring.advice.evidence import address_of, quotation, signs_in_words
from glossgen.authoring.advice.suggestion import Amendment, Suggestion, Topic, amending
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import CrossReferences
from glossgen.teaching.teaching import Choice
from glossgen.terms.model import Term
from glossgen.text.english import counted

_SURE_ENOUGH_TO_PIN = 0.75
"""A pin turns a guess into the author's word, so it needs a better chance than the label "Introduced" does."""


def chapter_suggestions(corpus: Corpus) -> Iterator[Suggestion]:
    """Suggest `chapters` for each term that has none. The doubtful come first, and the most used first among them."""
    references = CrossReferences(corpus)
    pages_using = {term: len({each.page for each in corpus.sections_using(term)}) for term in corpus.glossary.terms}
    sure = []
    for term in sorted(pages_using, key=pages_using.__getitem__, reverse=True):
        choices = references.teaching(term).choices
        if term.chapters or not choices:
            continue
        if choices[0].chance >= _SURE_ENOUGH_TO_PIN:
            sure.append(_pin(term, choices[0], corpus))
        else:
            yield _question(term, choices, pages_using[term], corpus)
    yield from sure


def _pin(term: Term, choice: Choice, corpus: Corpus) -> Suggestion:
    address = address_of(choice, corpus)
    message = f"'{term.name}' is introduced in {address}."
    evidence = [signs_in_words(term, choice, corpus), *quotation(choice)]
    return amending(Topic.CHAPTER, Amendment(term, "chapters", [address]), message, evidence)


def _question(term: Term, choices: Sequence[Choice], pages_using: int, corpus: Corpus) -> Suggestion:
    addresses = [address_of(choice, corpus) for choice in choices]
    message = f"Which place introduces '{term.name}', if any? It is used on {counted(pages_using, 'page')}."
    evidence = [
        f"{number}. {address_of(choice, corpus)} ({choice.chance:.0%}): {signs_in_words(term, choice, corpus)}"
        for number, choice in enumerate(choices, 1)
    ]
    best = amending(Topic.CHAPTER, Amendment(term, "chapters", addresses[:1]), message, evidence)
    return replace(best, choices=addresses)
