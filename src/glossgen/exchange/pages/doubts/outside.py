"""Entries of another shape that stand outside those that were found."""

from collections import defaultdict
from collections.abc import Iterator

from glossgen.exchange.pages.candidates import is_a_label
from glossgen.exchange.pages.decorations import is_rule
from glossgen.exchange.pages.doubts.guess import A_LIST, Doubt, Guess, some
from glossgen.exchange.pages.openings import IN_BOLD, IN_PROSE, Opening, Shape, Style
from glossgen.exchange.pages.outline import Part, Role


def other_shapes(guess: Guess) -> Iterator[Doubt]:
    """Any that stands where an entry would, or a list of them above or below."""
    start, end = guess.parts.index(guess.entries[0]), guess.parts.index(guess.entries[-1])
    groups = [part.first for part in guess.parts[:end] if not part.opening]
    levels = {block.level for block in groups if block.level and block in guess.candidates.openings}
    rivals: dict[Shape, list[Opening]] = defaultdict(list)
    among = set()
    for at, part in enumerate(guess.parts):
        for opening in _rivals_in(part, guess):
            rivals[opening.shape].append(opening)
            is_in_a_group = part.first.level in levels and not opening.block.level
            is_adjacent = at == start - 1 and not any(is_rule(block.text) for block in part.blocks)
            if start < at < end or is_in_a_group or (is_adjacent and _is_bold_too(opening, guess.shape)):
                among.add(opening.shape)
    for shape, openings in rivals.items():
        fewest = min(A_LIST, len(guess.entries) / 2) if shape.level else A_LIST
        if shape in among or len(openings) >= fewest:
            names = some([each.title for each in openings])
            yield Doubt(openings[0].block, f"These {shape.style.value} may be entries too: {names}.", openings)


def _rivals_in(part: Part, guess: Guess) -> Iterator[Opening]:
    candidates = guess.candidates
    has_text = not candidates.layout.guide.issuperset(part.body)
    may_open = part.role is Role.OTHER and (has_text or not part.first.level)
    for opening in () if part.opening else candidates.among(part.blocks if may_open else part.body):
        block = opening.block
        is_passed_over = block.holder or block in candidates.about_the_page or is_a_label(opening)
        is_marked = opening.style not in IN_PROSE or opening.shape.is_item
        is_alike = opening.style is guess.shape.style or _is_bold_too(opening, guess.shape)
        if (is_marked or is_alike) and not is_passed_over and opening.style not in (Style.BARE, Style.ABBREVIATION):
            yield opening


def _is_bold_too(opening: Opening, shape: Shape) -> bool:
    opens_in_bold = opening.block.is_fresh and opening.opens_in_bold
    return opens_in_bold and shape.style in IN_BOLD and opening.shape.is_item == shape.is_item
