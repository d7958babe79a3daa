"""What one text shows by itself, before any sense is chosen or any address is known."""

from collections.abc import Sequence

from msgspec import Struct

from glossgen.linking.matcher import Match
from glossgen.markup.prose import Prose


class Sentence(Struct, frozen=True, array_like=True, gc=False):
    """A sentence that may mention a term."""

    stems: str
    """The stems of its words, with spaces between. A tuple would take five times the memory."""
    defers: bool
    """Whether it says that something is taught elsewhere."""


class Phrasing(Struct, frozen=True, array_like=True, gc=False):
    """How a sentence words one possible mention."""

    sentence: int
    """The sentence's index in the record."""
    strength: float
    """How plainly the sentence defines what is mentioned, from 0 to 1."""
    bracket: str
    """The start of a bracket that follows the mention, which may hold its abbreviation."""


class TextRecord(Struct, frozen=True):
    """A text's prose, and the names in it. Only a page can teach a term, so only a page has its sentences."""

    prose: Prose
    names: Sequence[Match]
    sentences: Sequence[Sentence] = ()
    phrasings: dict[int, Phrasing] = {}
    """The phrasing of each name, reference, link to an anchor and marker, by where it starts."""
