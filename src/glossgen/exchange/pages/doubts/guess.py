"""A guess at a page's entries, and what a doubt about it is."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from glossgen.exchange.pages.blocks import Block
from glossgen.exchange.pages.candidates import Candidates
from glossgen.exchange.pages.openings import Opening
from glossgen.exchange.pages.outline import Part

A_LIST = 3
"""The fewest things that make a list."""
_LONGEST_EXCERPT = 50


class Doubt(NamedTuple):
    """A reason to ask."""

    block: Block
    message: str
    openings: Sequence[Opening] = ()
    """What may be entries too."""


class Guess:
    """An outline with at least one entry, and what its entries have in common."""

    def __init__(self, parts: Sequence[Part], candidates: Candidates) -> None:
        self.parts = parts
        self.candidates = candidates
        self.entries = [part for part in parts if part.opening]
        self.openings = [part.opening for part in parts if part.opening]
        self.shape = Counter(each.shape for each in self.openings).most_common(1)[0][0]
        self.separator = Counter(each.separator for each in self.openings).most_common(1)[0][0]
        self.alphabet = candidates.layout.alphabet(self.openings)


def excerpt(text: str) -> str:
    """The start of a text, for a message."""
    return text[:_LONGEST_EXCERPT]


def some(names: Sequence[str]) -> str:
    """The first few names, for a message."""
    more = f" and {len(names) - A_LIST} more" if len(names) > A_LIST else ""
    return ", ".join(f"'{excerpt(name)}'" for name in names[:A_LIST]) + more
