"""A word list for cspell and other spelling checkers."""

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


def write(export: Export) -> str:
    """Write each word of every name, without the capital that it has only because it is in a title.

    A checker accepts a word in lower case at the start of a sentence too, but not the other way round.
    """
    words = words_of(export.reviewed)
    prose = _NOT_RUNNING_TEXT.sub("\n", "\n".join(prose_of(export.without_references(text)) for text in _texts(export)))
    seen = {*_WORD.findall(prose), *words}
    in_sentence_case = [name for term in export.reviewed for name in term.names if name.split()[-1].islower()]
    shown_as_proper = {word for name in in_sentence_case for word in words_in(name)[1:]}
    shown_as_proper.update(_WITHIN_A_SENTENCE.findall(prose))
    stated = words_of([term for term in export.reviewed if term.case_sensitive])
    lemma = lemmatiser_for(base_language(export.language)) or str  # a dictionary knows the capitals of German nouns

    def keeps_case(word: str) -> bool:
        if word in stated or word != word.capitalize() or word[1].isdigit():
            return True
        if word.lower() in seen:
            return False
        return word in shown_as_proper or lemma(word.lower())[:1].isupper()

    listed = {word if keeps_case(word) else word.lower() for word in words}
    return "".join(f"{word}\n" for word in sorted(listed, key=lambda word: (word.casefold(), word)))


def words_of(terms: Sequence[Term]) -> set[str]:
    """Each word of every name and plural, as it is written there."""
    return {word for term in terms for name in (*term.names, term.plural) for word in words_in(name)}


def words_in(name: str) -> list[str]:
    """The words of one name, in order. Numbers and single letters are left out."""
    return [word for word in _WORD.findall(name) if len(word) > 1 and not word.isdigit()]


def _texts(export: Export) -> Iterator[str]:
    """The Markdown of the definitions and of the site's pages."""
    for term in export.terms:
        yield from markdown_texts(term)
    for page in export.project.docs_dir.rglob("*.md"):
        try:
            yield read_source(page, page.name).text
        except Refusal:  # a build reports it, and the list is sound without it
            continue
