"""Several replacements in one text, each by offsets in the original."""

from collections.abc import Iterable
from typing import NamedTuple


class Splice(NamedTuple):
    """Put `text` in the place of what is between two offsets."""

    start: int
    end: int
    text: str


def spliced(original: str, splices: Iterable[Splice]) -> str:
    """The text with the splices applied.

    The splices must not overlap. Several that insert at one offset keep their order.
    """
    pieces = []
    done = 0
    for splice in sorted(splices, key=lambda splice: (splice.start, splice.end)):
        pieces += [original[done : splice.start], splice.text]
        done = splice.end
    pieces.append(original[done:])
    return "".join(pieces)
