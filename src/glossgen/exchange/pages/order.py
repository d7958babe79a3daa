"""The alphabetical order of a source's names, which shows what belongs among them."""

import re
from collections.abc import Sequence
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
    in_order = sum(filed(one)[:2] <= filed(other)[:2] for one, other in pairwise(names))
    return in_order >= _MOSTLY * (len(names) - 1)


def fits_at(name: str, names: Sequence[str], position: int) -> bool:
    """Whether a list is alphabetical, and would put the name just before the one at this position."""
    if len(names) < _FEWEST_TO_SHOW_AN_ORDER or not are_sorted(names):
        return False
    neighbours = [*names[max(position - 1, 0) : position], name, *names[position : position + 1]]
    return neighbours == sorted(neighbours, key=filed)
