"""The words of the glossary's names, each in the case that running text gives it."""

import re
from collections.abc import Iterator, Sequence

from glossgen.exchange.exporters.export import Export
from glossgen.findings import Refusal
from glossgen.markup.markdown_text import prose_of
from glossgen.terms.languages import base_language
from glossgen.terms.model import Term
from glossgen.terms.texts import markdown_texts
from glossgen.text.lemmas import lemmatiser_for
from glossgen.text.source import read_source

_LETTERS = r"(?:[^\W_]|[\u0300-\u036f\u0900-\u0963\u0971-\u0dff])+"  # with the marks that \w lacks
_WORD = re.compile(rf"{_LETTERS}(?:['’_]{_LETTERS})*")
_WITHIN_A_SENTENCE = re.compile(rf"(?<=[a-z,] )[*_\[]*({_WORD.pattern})")
_NOT_RUNNING_TEXT = re.compile(r"^#.*|\]\([^()]*\)|\{[^{}]*\}|<[^<>]*>|\S+://\S+", re.M)
_POSSESSIVE = ("'s", "’s")


def words_of(terms: Sequence[Term]) -> set[str]:
    """Each word of every name and plural, as it is written there. Numbers and single letters are left out."""
    return {word for term in terms for name in _names(term) for word in words_in(name)}


def as_in_running_text(export: Export) -> set[str]:
    """The words of the reviewed terms, without the capital that a word has only because it is in a title."""
    words = words_of(export.reviewed)
    prose = _NOT_RUNNING_TEXT.sub("\n", "\n".join(prose_of(export.without_references(text)) for text in _texts(export)))
    seen = {*_WORD.findall(prose), *words}
    shown_as_proper = {*_WITHIN_A_SENTENCE.findall(prose), *_proper_in_names(export.reviewed)}
    stated = words_of([term for term in export.reviewed if term.case_sensitive])
    lemma = lemmatiser_for(base_language(export.language)) or str  # a dictionary knows the capitals of German nouns

    def keeps_case(word: str) -> bool:
        if word in stated or word != word.capitalize() or word[1].isdigit():
            return True
        if word.lower() in seen:
            return False
        return word in shown_as_proper or lemma(word.lower())[:1].isupper()

    return {word if keeps_case(word) else word.lower() for word in words}


def _names(term: Term) -> list[str]:
    return [*term.names, term.plural]


def words_in(name: str) -> list[str]:
    """The words of one name, in order."""
    return [word for word in _WORD.findall(name) if len(word) > 1 and not word.isdigit()]


def _proper_in_names(terms: Sequence[Term]) -> Iterator[str]:
    """The words that a name in sentence case shows to be proper, as "Hidden Markov model" and "Little's law" do."""
    for name in (name for term in terms for name in _names(term)):
        words = words_in(name)
        if not words or not words[-1].islower():
            continue
        yield from words[1:]
        is_one_of_a_pair = re.match(r"\w+[-–][A-Z][a-z]", name)
        if is_one_of_a_pair or words[0].endswith(_POSSESSIVE):
            yield words[0]


def _texts(export: Export) -> Iterator[str]:
    """The Markdown of the definitions and of the site's pages."""
    for term in export.terms:
        yield from markdown_texts(term)
    for page in export.project.docs_dir.rglob("*.md"):
        try:
            yield read_source(page, page.name).text
        except Refusal:  # a build reports it, and the list is sound without it
            continue
