"""The alphabetical order of a source's names, which shows what belongs among them."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import pairwise

from glossgen.text.names import fold, strip_accents

_NOT_A_LETTER = re.compile(r"[\W_]")
_MOSTLY = 0.75
_FEWEST_TO_SHOW_AN_ORDER = 4


def filed(name: str) -> str:
    """A name as an alphabetical list compares it."""
    return _NOT_A_LETTER.sub("", strip_accents(fold(name)))


def are_sorted(names: Sequence[str]) -> bool:
    """Whether most names follow their neighbours, by their first two letters."""
    in_order = sum(one[:2] <= other[:2] for one, other in pairwise(map(filed, names)))
    return in_order >= _MOSTLY * (len(names) - 1)


class Alphabet:
    """Some names by their positions in a page, in the page's order."""

    def __init__(self, names: Mapping[int, str]) -> None:
        self._positions = list(names)
        self._names = list(names.values())
        self.is_kept = len(names) >= _FEWEST_TO_SHOW_AN_ORDER and are_sorted(self._names)

    def puts(self, name: str, position: int) -> bool:
        """Whether the names are in alphabetical order, and that would put another name just at a position."""
        at = bisect_left(self._positions, position)
        neighbours = [*self._names[max(at - 1, 0) : at], name, *self._names[at : at + 1]]
        return self.is_kept and neighbours == sorted(neighbours, key=filed)
