"""What one text shows by itself, before any sense is chosen or any address is known."""

from collections.abc import Sequence
from enum import IntEnum, auto

from msgspec import Struct

from glossgen.linking.matcher import Match
from glossgen.markup.prose import Prose


class Standing(IntEnum):
    """How a name stands in the words around it, from the least telling to the most."""

    APART = auto()
    """In a table's cell, the title of a box, words that make no sentence, or a pointer to another chapter."""
    ASIDE = auto()
    """In a parenthesis, or the label of an item: "Tide: …"."""
    PASSING = auto()
    SUBJECT = auto()
    """Before words that tell of it: "A tide lifts …"."""
    DEFINED = auto()
    """In a defining phrase: "… is called a tide", "A tide is the …"."""


class Phrasing(Struct, frozen=True, array_like=True, gc=False):
    """How a sentence words one possible mention."""

    sentence: int
    """The sentence's index in the record."""
    strength: float
    """How plainly the sentence defines what is mentioned, from 0 to 1."""
    standing: Standing
    bracket: str
    """The start of a bracket that follows the mention, which may hold its abbreviation."""


class TextRecord(Struct, frozen=True):
    """A text's prose, and the names in it. Only a page can teach a term, so only a page has its sentences."""

    prose: Prose
    names: Sequence[Match]
    sentences: Sequence[str] = ()
    """The stems of each sentence that may mention a term, with spaces between. Tuples take five times the memory."""
    phrasings: dict[int, Phrasing] = {}
    """The phrasing of each name, reference, link to an anchor and marker, by where it starts."""
