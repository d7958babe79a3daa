"""The plurals that a spelling checker should accept beside the words of the names. A doubtful one is left out."""

import re
from collections.abc import Iterator

from glossgen.exchange.exporters.vocabulary import words_in
from glossgen.terms.languages import base_language
from glossgen.terms.model import Term
from glossgen.text.english import FUNCTION_WORDS, PREPOSITIONS
from glossgen.text.inflection import singulars
from glossgen.text.lexicon import is_a_word
from glossgen.text.plurals import known_plural

_ALWAYS_IN_ES = re.compile(r"(?:[aou]x|ss)$")  # softmax, but not vertex or matrix


def plurals_of(term: Term, language: str) -> Iterator[str]:
    """The sure plurals of the words in a term's names."""
    declared = {word.lower() for word in words_in(term.plural)}
    settled = declared | {word.lower() for word in words_in(term.name)} if declared else set()
    is_english = base_language(language) == "en"
    for name in term.names:
        words = words_in(name)
        for word in words:
            if word.lower() in settled:
                continue
            if plural := _plural(word, is_head=word == _head(words), is_english=is_english):
                yield plural


def _head(words: list[str]) -> str:
    """The word that takes a name's plural: "system" in "system on a chip"."""
    ends = (index for index, word in enumerate(words[1:-1]) if word.lower() in PREPOSITIONS)
    return words[next(ends, -1)]


def _plural(word: str, *, is_head: bool, is_english: bool) -> str:
    if word.isupper() or word[-1].isupper():  # an abbreviation, such as GPU or ReLU
        return "" if word.endswith("S") or word.lower() in FUNCTION_WORDS else f"{word}s"
    is_a_brand = not word[1:].islower()
    if is_a_brand or not is_english or word.lower() in FUNCTION_WORDS or singulars(word):
        return ""
    plural = known_plural(word) or (f"{word}es" if _ALWAYS_IN_ES.search(word) and not is_a_word(word) else "")
    return plural if is_head or is_a_word(plural) else ""
