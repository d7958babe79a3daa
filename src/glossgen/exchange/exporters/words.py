"""A word list for cspell and other spelling checkers."""

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.exporters.vocabulary import as_in_running_text


def write(export: Export) -> str:
    """Write a word list with each word of every name, once. Drafts and names to avoid are left out."""
    # A checker accepts a word in lower case at the start of a sentence too, but not the other way round.
    in_order = sorted(as_in_running_text(export), key=lambda word: (word.casefold(), word))
    return "".join(f"{word}\n" for word in in_order)
