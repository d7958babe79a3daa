"""What kind of values a foreign column or key has."""

import re
from collections.abc import Callable, Sequence

from glossgen.exchange.records.cells import FLAGS
from glossgen.text.stems import UNSPACED

_MOST_WORDS_IN_A_NAME = 8
_PAGE_GLOB = re.compile(r"\S*\*\S*|.+\.md|\S+/")
_EMPHASIS = re.compile(r"(\*+)\w[^*/]*\1")
_INLINE_MARKUP = re.compile(r"[$*`<]")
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


def _is_a_page_glob(value: str) -> bool:
    return bool(_PAGE_GLOB.fullmatch(value)) and not _EMPHASIS.fullmatch(value)


_KEYS_OF_NAMES = ("abbreviation", "aliases", "avoid", "broader", "category", "contrast", "see", "see_also")
ONLY_IF_ASKED_FOR = ("plural", "link")
"""The keys that a foreign column becomes only by `--map`. Readers saw it, and a "Link" would divert every use."""
_TESTS: dict[str, Callable[[str], object]] = {
    "scope": _is_a_page_glob,
    "skip_pages": _is_a_page_glob,
    "display": _INLINE_MARKUP.search,
    **dict.fromkeys(("draft", "published"), lambda value: value.lower() in FLAGS),
    **dict.fromkeys(_KEYS_OF_NAMES, is_a_name),
}


def suit(key: str, values: Sequence[str]) -> bool:
    """Whether at least half of the values suit a key.

    A "Scope" of "Firing" is no page glob, and as one would stop every link.
    """
    if key in ONLY_IF_ASKED_FOR:
        return False
    test = _TESTS.get(key)
    return not test or 2 * sum(bool(test(value)) for value in values) >= len(values)
