"""A word list for Vale, cspell and other spelling checkers."""

import re

from glossgen.exchange.exporters.export import Export
from glossgen.glossary.model import Status

# Vale reads each line as a pattern, so a word holds no sign that means something there.
_WORD = re.compile(r"[^\W_]+(?:['’_][^\W_]+)*")
_CAPITALISED_IN_A_SENTENCE = re.compile(r"(?<=[a-z,] )[A-Z][a-z]+")


def write(export: Export) -> str:
    """Write a word list with each word of every name, once. Drafts and names to avoid are left out."""
    terms = [term for term in export.terms if term.status is not Status.DRAFT]
    words = {word for term in terms for name in term.names for word in _WORD.findall(name)}
    # A checker accepts a word in lower case at the start of a sentence too, but not the other way round.
    proper = {word for term in export.terms for word in _CAPITALISED_IN_A_SENTENCE.findall(term.definition)}
    listed = {word.lower() if word == word.capitalize() and word not in proper else word for word in words}
    in_order = sorted(listed, key=lambda word: (word.casefold(), word))
    return "".join(f"{word}\n" for word in in_order if len(word) > 1 and not word.isdigit())
