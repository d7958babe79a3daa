"""What kind of values a foreign column or key has."""

import re
from collections.abc import Callable

from glossgen.exchange.records.cells import Column
from glossgen.terms.model import Term, keys_of
from glossgen.text.stems import UNSPACED

_MOST_WORDS_IN_A_NAME = 8
_PAGE_GLOB = re.compile(r"(?!(\*+)\w[^*/]*\1$)(?:\S*\*\S*|.+\.md|\S+/)")  # but not a word with emphasis
_WEB_ADDRESS = re.compile(r"https?://")
# The first letter of a word that follows another, or the end of a few words in a script that has no spaces.
_RUNNING_ON = re.compile(rf"(?:\w |[{UNSPACED}]{{4}})([^\W\d_])")


def is_prose(value: str) -> bool:
    """Whether a value has running words, as a code, a list or a proper name has not."""
    return any(not letter.isupper() for letter in _RUNNING_ON.findall(value))


def is_a_sentence(value: str) -> bool:
    """Whether a value ends as a sentence does."""
    return value.endswith((".", "。"))


def is_a_name(value: str) -> bool:
    """Whether a value is short enough for a name, and is no address."""
    return len(value.split()) <= _MOST_WORDS_IN_A_NAME and not _WEB_ADDRESS.search(value)


ONLY_IF_ASKED_FOR = ("plural", "link")
"""The keys that a foreign column becomes only by `--map`. Readers saw it, and a "Link" would divert every use."""
_TESTS: dict[str, Callable[[str], object]] = {
    **dict.fromkeys(("scope", "skip_pages"), _PAGE_GLOB.fullmatch),
    **dict.fromkeys(("abbreviation", "aliases", "avoid", "category"), is_a_name),
    **{name: is_a_name for name, key in keys_of(Term).items() if key.names_terms},
    "display": re.compile(r"[$*`<]").search,
}


def suits_its_key(column: Column) -> bool:
    """Whether at least half of a column's values suit its key.

    A "Scope" of "Firing" is no page glob, and as one would stop every link.
    """
    if test := _TESTS.get(column.key):
        # The commas of a sentence part no list.
        items = [item for cell in column.cells for item in ([cell] if is_a_sentence(cell) else column.items(cell))]
        return 2 * len(list(filter(test, items))) >= len(items)
    return column.key not in ONLY_IF_ASKED_FOR
