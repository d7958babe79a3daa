"""The `accept.txt` of a Vale vocabulary."""

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.exporters.vocabulary import words_of
from glossgen.exchange.exporters.word_plurals import plurals_of

_IN_ANY_CASE = "(?i)"  # without it, Vale demands the line's own case wherever the word stands


def write(export: Export) -> str:
    """Write a pattern for each word of every name, with its plural. Drafts and names to avoid are left out."""
    words = {_key(word): word for word in sorted(words_of(export.reviewed))}
    plurals = {_key(word): plural for term in export.reviewed for word, plural in plurals_of(term, export.language)}
    return "".join(f"{_IN_ANY_CASE}{_pattern(words[key], plurals.get(key))}\n" for key in sorted(words))


def _key(word: str) -> str:
    return word.lower().replace("’", "'")


def _pattern(word: str, plural: str | None) -> str:
    either = f"(?:{word}|{plural})" if plural else word
    return either.replace("’", "'").replace("'", "['’]")
