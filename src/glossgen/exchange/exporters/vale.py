"""The `accept.txt` of a Vale vocabulary."""

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.exporters.vocabulary import words_of
from glossgen.text.inflection import regular_plurals

_IN_ANY_CASE = "(?i)"  # without it, Vale demands the line's own case wherever the word stands


def write(export: Export) -> str:
    """Write a pattern for each word of every name, with its plurals. Drafts and names to avoid are left out."""
    words = {word.lower().replace("’", "'"): word for word in sorted(words_of(export.reviewed))}
    return "".join(f"{_IN_ANY_CASE}{_pattern(words[key])}\n" for key in sorted(words))


def _pattern(word: str) -> str:
    forms = [word] if word.endswith("s") and not word.endswith(("ss", "us", "is")) else [word, *regular_plurals(word)]
    either = "|".join(forms).replace("’", "'").replace("'", "['’]")
    return f"(?:{either})" if len(forms) > 1 else either
