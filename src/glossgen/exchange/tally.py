"""Remarks that a source may call for hundreds of times, as one note for each kind."""

from collections import defaultdict

from glossgen.exchange.extraction import Note
from glossgen.findings import Place
from glossgen.text.names import one_line

_MOST_SHOWN = 8
_LONGEST_EXAMPLE = 60


class Tally:
    """Gathers examples under the message that they share."""

    def __init__(self) -> None:
        self._examples: dict[str, dict[str, Place]] = defaultdict(dict)

    def add(self, place: Place, message: str, example: str) -> None:
        """Record an example under a message.

        `message` has no full stop, as its examples follow. One that recurs keeps its first place.
        """
        self._examples[message].setdefault(one_line(example)[:_LONGEST_EXAMPLE], place)

    def notes(self) -> list[Note]:
        """One note for each message, placed at its first example."""
        return [_note(message, examples) for message, examples in self._examples.items()]


def _note(message: str, examples: dict[str, Place]) -> Note:
    first = next(iter(examples.values()))
    shown = [f"'{example}'{_whereabouts(place, first)}" for example, place in examples.items()][:_MOST_SHOWN]
    rest = f" and {len(examples) - len(shown)} more" if len(examples) > len(shown) else ""
    return Note(first, f"{message}: {', '.join(shown)}{rest}.")


def _whereabouts(place: Place, first: Place) -> str:
    if place.file != first.file:
        return f" ({place.file})"
    return "" if place.line == first.line else f" (line {place.line})"
