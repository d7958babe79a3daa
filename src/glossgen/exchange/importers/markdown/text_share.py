"""How much of a text a reading accounts for."""

import re
from collections.abc import Iterable

from glossgen.exchange.extraction import Account, Extraction
from glossgen.exchange.importers.markdown.page import Line

_ADDRESS_OR_TAG = re.compile(r"\]\([^()]*\)|<[^<>]*>")
_LETTER = re.compile(r"\w")


def account_of(lines: Iterable[Line], extraction: Extraction) -> Account:
    """Measure how much of the text is in entries.

    It counts letters, so that it holds for scripts with no spaces too. A category's description counts for neither
    side.
    """
    said = [line for line in lines if line.says_something]
    is_taken = [(line.place.file, line.place.line) in extraction.taken for line in said]
    sizes = [len(_LETTER.findall(_ADDRESS_OR_TAG.sub("", line.text))) for line in said]
    if not any(is_taken):
        return Account(0, 0)
    taken = sum(size for size, is_in in zip(sizes, is_taken, strict=True) if is_in)
    first = is_taken.index(True)
    last = len(said) - is_taken[::-1].index(True)
    strays = sum(
        sizes[at] for at in range(first, last) if not is_taken[at] and said[at].place not in extraction.described
    )
    return Account(taken / max(sum(sizes), 1), strays / max(taken + strays, 1))
