"""Several replacements in one text, each by offsets in the original."""

from collections.abc import Iterable
from operator import attrgetter

from msgspec import Struct

_BOUNDS = attrgetter("start", "end")


class Splice(Struct, frozen=True, gc=False):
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
    for splice in sorted(splices, key=_BOUNDS):
        pieces += [original[done : splice.start], splice.text]
        done = splice.end
    pieces.append(original[done:])
    return "".join(pieces)


def blanked_stretches(text: str, stretches: Iterable[tuple[int, int]]) -> str:
    """The same text, offset for offset, with spaces in these stretches. They may overlap."""
    blanks = []
    done = 0
    for start, end in sorted(stretches):
        start = max(start, done)
        if start < end:
            blanks.append(Splice(start, end, " " * (end - start)))
            done = end
    return spliced(text, blanks)
