"""Advice to state where a term is taught, which keeps that place whatever later edits do to the chapters."""

from collections.abc import Iterator

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.evidence import address_of, ground_in_words, quotation, signs_in_words
from glossgen.authoring.advice.suggestion import Suggestion, Topic
from glossgen.terms.model import NONE
from glossgen.text.english import counted

_SURE_ENOUGH_TO_PIN = 0.75
"""A pin turns a guess into the author's word, so it needs a better chance than the label "Introduced" does."""


def chapter_suggestions(book: Book) -> Iterator[Suggestion]:
    """Suggest `chapters` for each term that has none. The doubtful come first, and the most used first among them."""
    corpus = book.corpus
    pages_using = {term: len({each.page for each in corpus.sections_using(term)}) for term in corpus.glossary.terms}
    sure = []
    for term in sorted(pages_using, key=pages_using.__getitem__, reverse=True):
        teaching = book.references.teaching(term)
        choices = teaching.choices
        if term.chapters or not choices:
            continue
        addresses = [address_of(choice, corpus) for choice in choices]
        if teaching.taught and choices[0].chance >= _SURE_ENOUGH_TO_PIN:
            message = f"'{term.name}' is introduced in {addresses[0]}."
            evidence = [ground_in_words(choices[0]), signs_in_words(term, choices[0], corpus), *quotation(choices[0])]
            sure.append(Suggestion(Topic.CHAPTER, term, message, evidence, "chapters", addresses[:1]))
        else:
            used_on = counted(pages_using[term], "page")
            message = f"Which place introduces '{term.name}', if any? It is used on {used_on}."
            evidence = [
                f"{number}. {address_of(choice, corpus)} ({choice.chance:.0%}). {ground_in_words(choice)}."
                f" Signs: {signs_in_words(term, choice, corpus)}"
                for number, choice in enumerate(choices, 1)
            ]
            answers = addresses if corpus.site.resolve_one(NONE) else [*addresses, NONE]
            yield Suggestion(
                Topic.CHAPTER, term, message, evidence, "chapters", addresses[:1], choices=answers, is_doubtful=True
            )
    yield from sure
