"""A word list for Vale's `config/ignore` folder, which only its spelling check reads."""

import re
from collections.abc import Iterator
from pathlib import Path

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.exporters.words import words_in, words_of
from glossgen.terms.languages import base_language
from glossgen.terms.model import Term
from glossgen.text.english import FUNCTION_WORDS
from glossgen.text.lexicon import is_a_word
from glossgen.text.plurals import known_plural

ADVICE = (
    "Vale takes each line of an accept.txt as an exception to all its rules, so keep the glossary's words out of it. "
    "They belong under your StylesPath, in config/ignore/glossary.txt."
)
_ALWAYS_IN_ES = re.compile(r"(?:[aou]x|ss)$")  # softmax, but not vertex or matrix


def write(export: Export) -> str:
    """Write each word of every name, with its plural and possessive. Drafts and names to avoid are left out."""
    is_english = base_language(export.language) == "en"
    plurals = {plural for term in export.reviewed for plural in _plurals(term, is_english=is_english)}
    # Vale accepts a word in any case if it is listed in lower case, and straightens apostrophes before it looks.
    words = {word.lower().replace("’", "'") for word in words_of(export.reviewed) | plurals}
    if is_english:  # Vale inflects no listed word
        words |= {f"{word}'s" for word in words if not word.endswith("s")}
    return "".join(f"{word}\n" for word in sorted(words))


def _plurals(term: Term, *, is_english: bool) -> Iterator[str]:
    """The sure plurals of the words in a term's names. A stated `plural` settles those of the main name."""
    settled = {word.lower() for word in words_in(f"{term.name} {term.plural}")} if term.plural else set()
    for name in term.names:
        for word in words_in(name):
            if word.lower() in settled or word.lower() in FUNCTION_WORDS or word.endswith("S"):
                continue
            if word.isupper() or word[-1].isupper():  # an abbreviation, such as GPU or ReLU
                yield f"{word}s"
            elif is_english and word[1:].islower():  # and so no brand, such as NumPy
                plural = f"{word}es" if _ALWAYS_IN_ES.search(word) and not is_a_word(word) else known_plural(word)
                if plural and (name.endswith(word) or is_a_word(plural)):  # an earlier word may be an adjective
                    yield plural


def is_a_vocabulary(path: Path) -> bool:
    """Whether Vale would take a file's lines as exceptions to every rule."""
    return path.name.lower() == "accept.txt"


def is_a_word_list(path: Path) -> bool:
    """Whether Vale would read a file for its spelling check."""
    return path.suffix == ".txt" and any(folder.match("config/ignore") for folder in path.absolute().parents)
