"""Entries that may stand within the definitions that were found."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.candidates import LABEL, is_a_label
from glossgen.exchange.pages.doubts.guess import A_LIST, Doubt, Guess, excerpt, some
from glossgen.exchange.pages.openings import IN_BOLD, IN_LINES, IN_PROSE, Opening, Style
from glossgen.exchange.pages.order import filed
from glossgen.exchange.pages.outline import Part
from glossgen.exchange.pages.tables import has_terms
from glossgen.exchange.prose.cleaning import plain_name
from glossgen.exchange.records.columns import is_guide

_ON_ITS_OWN = (Style.HEADING, Style.NAME, *IN_BOLD, Style.DASH, Style.COLON, Style.SENTENCE)
_BOLD = re.compile(r"\*\*([^*\n]{1,60})\*\*")
_MANY_TO_AN_ENTRY = 2.5


def lists_as_definitions(guess: Guess) -> Iterator[Doubt]:
    """Definitions that are lists: one that has nothing but names, or enough of them to rival the entries."""
    lists = {entry: listed for entry in guess.entries if (listed := _listed_in(entry, guess))}
    opening = [entry for entry, (first, *_) in lists.items() if entry.first_text in (first.block, first.block.header)]
    long = [entry for entry, listed in lists.items() if _are_several_names(listed)]
    suspects = [entry for entry in long if entry in opening]
    if 2 * len(opening) > len(guess.entries):
        suspects += opening
    if 2 * sum(len(lists[entry]) for entry in long) >= len(guess.entries):
        suspects += long
    for entry in suspects[:1]:
        names = some([each.title for each in lists[entry]])
        yield Doubt(entry.first, f"The text under '{entry.title}' may be a list of entries: {names}.")


def _are_several_names(listed: Sequence[Opening]) -> bool:
    style = listed[0].style
    return style is not Style.BARE and len(listed) >= (2 if style is Style.HEADING else A_LIST)


def _listed_in(entry: Part, guess: Guess) -> list[Opening]:
    """The items or openings of a definition's commonest shape, if they make up most of it."""
    candidates, positions = guess.candidates, guess.candidates.layout.positions
    inner = [each for each in candidates.among(entry.body) if not is_a_label(each) and candidates.is_fresh(each)]
    inner = [each for each in inner if filed(entry.title) not in filed(each.title) or each.style not in IN_PROSE]
    unnamed = [block for block in entry.body if block.kind is Kind.ITEM and block not in candidates.layout.openings]
    inner += [Opening(block, Style.BARE, block.text) for block in unnamed]
    for shape, _ in Counter(each.shape for each in inner).most_common(1):
        listed = sorted((each for each in inner if each.shape == shape), key=lambda each: positions[each.block])
        sizes = [len(block.markdown) for block in entry.body]
        is_prose = shape.style in (Style.BARE, Style.SENTENCE) and len(listed) == 1
        if not is_prose and 2 * sum(sizes[: entry.body.index(listed[0].block)]) < sum(sizes):
            return listed
    return []


def bold_words(guess: Guess) -> Iterator[Doubt]:
    """Several times as many words in bold as there are entries, which are no names of those."""
    texts = [block.text for entry in guess.entries for block in entry.body]
    counts = Counter(plain_name(words) for text in texts for words in _BOLD.findall(text))
    taken = {filed(entry.title) for entry in guess.entries}
    once = [name for name, count in counts.items() if count == 1]
    names = [name for name in once if filed(name) not in taken and not LABEL.match(name)]
    if guess.shape.level and len(names) > _MANY_TO_AN_ENTRY * len(guess.entries):
        yield Doubt(guess.entries[0].first, f"The words in bold may be the entries: {some(names)}.")


def lines_within(guess: Guess) -> Iterator[Doubt]:
    """A single line or table that may be an entry or have some."""
    for entry in guess.entries:
        for block in entry.body:
            if block.kind is Kind.HEADER and has_terms(block) and not is_guide(block.cells):
                yield Doubt(block, f"This table under '{entry.title}' may hold entries: {excerpt(block.text)}")
            elif not (block.holder and block.indent) and _may_be_an_entry(block, entry, guess):
                message = f"This may be an entry, or a part of '{entry.title}': {excerpt(block.text)}"
                yield Doubt(block, message, guess.candidates.among([block]))


def _may_be_an_entry(block: Block, entry: Part, guess: Guess) -> bool:
    """Whether a line stands where an entry would, or looks as one does."""
    shape, candidates = guess.shape, guess.candidates
    if 0 < block.level <= shape.level or (shape.is_item and block.kind is Kind.ITEM):
        return True
    if shape.style in IN_PROSE and not shape.is_item and block.kind is Kind.TEXT and block.is_fresh:
        return True
    opening = candidates.openings.get(block)
    if not opening or opening.shape.is_item or opening.style not in _ON_ITS_OWN:
        return False
    if opening.shape == shape and shape.style in IN_LINES and opening.separator == guess.separator:
        return True
    if is_a_label(opening) or filed(opening.title) == filed(entry.title) or not candidates.is_fresh(opening):
        return False
    if shape.style in (*IN_BOLD, Style.NAME) and opening.style in IN_BOLD and not guess.alphabet.is_kept:
        return True
    is_prose = block is entry.first_text or (opening.style in IN_PROSE and shape.style not in IN_LINES)
    return not is_prose and guess.alphabet.puts(opening.title, candidates.layout.positions[block])
