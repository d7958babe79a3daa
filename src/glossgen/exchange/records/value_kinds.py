"""Whether a foreign column or key, whose name is one of ours, also has our kind of values."""

import re
from collections.abc import Callable, Sequence

_MOST_WORDS_IN_A_NAME = 8
_PAGE_GLOB = re.compile(r"\S*\*\S*|.+\.md|\S+/")
_EMPHASIS = re.compile(r"(\*+)\w[^*/]*\1")
_INLINE_MARKUP = re.compile(r"[$*`<]")
_WEB_ADDRESS = re.compile(r"https?://")


def _is_a_page_glob(value: str) -> bool:
    return bool(_PAGE_GLOB.fullmatch(value)) and not _EMPHASIS.fullmatch(value)


def _is_a_name(value: str) -> bool:
    return len(value.split()) <= _MOST_WORDS_IN_A_NAME and not _WEB_ADDRESS.search(value)


_KEYS_OF_NAMES = ("abbreviation", "aliases", "avoid", "broader", "category", "contrast", "see", "see_also")
ONLY_IF_ASKED_FOR = ("plural", "link")
"""The keys that a foreign column becomes only by `--map`. Readers saw it, and a "Link" would divert every use."""
_TESTS: dict[str, Callable[[str], object]] = {
    "scope": _is_a_page_glob,
    "skip_pages": _is_a_page_glob,
    "display": _INLINE_MARKUP.search,
    **dict.fromkeys(_KEYS_OF_NAMES, _is_a_name),
}


def suit(key: str, values: Sequence[str]) -> bool:
    """Whether at least half of the values suit a key.

    A "Scope" of "Firing" is no page glob, and as one would stop every link.
    """
    if key in ONLY_IF_ASKED_FOR:
        return False
    test = _TESTS.get(key)
    return not test or 2 * sum(bool(test(value)) for value in values) >= len(values)
