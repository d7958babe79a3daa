"""A word list for Vale's `config/ignore` folder, which only its spelling check reads."""

from pathlib import Path

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.exporters.vocabulary import words_of
from glossgen.exchange.exporters.word_plurals import plurals_of
from glossgen.terms.languages import base_language

ADVICE = (
    "Vale takes each line of an accept.txt as an exception to all its rules, so keep the glossary's words out of it. "
    "They belong under your StylesPath, in config/ignore/glossary.txt."
)


def write(export: Export) -> str:
    """Write each word of every name, with its plural and possessive. Drafts and names to avoid are left out."""
    plurals = {plural for term in export.reviewed for plural in plurals_of(term, export.language)}
    # Vale accepts a word in any case if it is listed in lower case, and straightens apostrophes before it looks.
    words = {word.lower().replace("’", "'") for word in words_of(export.reviewed) | plurals}
    if base_language(export.language) == "en":  # Vale inflects no listed word
        words |= {f"{word}'s" for word in words if not word.endswith("s")}
    return "".join(f"{word}\n" for word in sorted(words))


def is_a_vocabulary(path: Path) -> bool:
    """Whether Vale would take a file's lines as exceptions to every rule."""
    return path.name.lower() == "accept.txt"


def is_a_word_list(path: Path) -> bool:
    """Whether Vale would read a file for its spelling check."""
    return path.suffix == ".txt" and any(folder.match("config/ignore") for folder in path.absolute().parents)
