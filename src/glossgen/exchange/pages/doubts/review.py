"""Which doubts a guess is open to. The more a source declares, the fewer."""

from collections.abc import Callable, Iterable

from glossgen.exchange.pages.doubts.guess import Doubt, Guess
from glossgen.exchange.pages.doubts.inside import bold_words, lines_within, lists_as_definitions
from glossgen.exchange.pages.doubts.oddities import closing_words, odd_ends, odd_entries, odd_names, odd_tables
from glossgen.exchange.pages.doubts.outside import other_shapes
from glossgen.exchange.pages.openings import Style

_EVERY_DOUBT: tuple[Callable[[Guess], Iterable[Doubt]], ...] = (
    other_shapes,
    lists_as_definitions,
    bold_words,
    lines_within,
    odd_names,
    odd_entries,
    odd_tables,
    odd_ends,
    closing_words,
)
_FEWEST_RIVALS_TO_A_DEFINITION_LIST = 5


def review(guess: Guess) -> tuple[list[Doubt], list[Doubt]]:
    """The doubts to ask about, and those that need only be reported."""
    style = guess.shape.style
    if style in (Style.TERM, Style.ABBREVIATION):
        return [], []
    if style is Style.BARE:
        return [Doubt(guess.entries[0].first, "The names seem to be bare lines, and any short line could be one.")], []
    if style is not Style.NAME:
        return [doubt for find in _EVERY_DOUBT for doubt in find(guess)], []
    inside = [*odd_names(guess), *(doubt for doubt in lines_within(guess) if doubt.openings)]
    outside = list(other_shapes(guess))
    rivals = sum(len(doubt.openings) for doubt in outside)
    if rivals >= max(_FEWEST_RIVALS_TO_A_DEFINITION_LIST, len(guess.entries) / 2):
        return [*inside, *outside], []
    return inside, [*outside, *lists_as_definitions(guess)]
