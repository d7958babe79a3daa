"""Where the markup of a page ends an entry before the next one starts."""

from collections.abc import Sequence
from itertools import pairwise

from glossgen.exchange.pages.blocks import CONTAINERS, Block, Kind
from glossgen.exchange.pages.candidates import Candidates
from glossgen.exchange.pages.decorations import is_rule
from glossgen.exchange.pages.openings import Opening
from glossgen.exchange.pages.outline import Part, Role, outline


def outline_for(entries: Sequence[Opening], candidates: Candidates) -> list[Part]:
    """Cut a page at some entries, and where text that is none of theirs starts."""
    cuts: dict[Block, Opening | Role] = {entry.block: entry for entry in entries}
    parts = outline(candidates.layout, cuts)
    found = [part for part in parts if part.opening]
    goes_on = {part for part, following in pairwise(parts) if following.role in (Role.ENTRY, Role.INDEX)}
    ends = [_end(part, candidates, goes_on=part in goes_on and part is not found[-1]) for part in found]
    if found and not ends[-1] and not any(map(_below_a_rule, found[:-1])):
        ends.append(_below_a_rule(found[-1]))
    return outline(candidates.layout, cuts | dict.fromkeys(filter(None, ends), Role.OTHER))


def _end(entry: Part, candidates: Candidates, *, goes_on: bool) -> Block | None:
    """The first block that is outside an entry. Text between the items of one list belongs to the item above it."""
    body = entry.body
    for before, block in pairwise([entry.first, *body]):
        is_a_section = block.level and block in candidates.openings and not 0 < entry.first.level < block.level
        is_outside = entry.first.kind in CONTAINERS and not block.holder
        is_outside &= not (entry.first.kind is Kind.ITEM and block is entry.first_text)
        is_outside &= not before.announces and block.kind is not Kind.CODE and block.is_fresh
        leads_to_the_next = block is body[-1] and block.announces
        if is_a_section or (is_outside and (leads_to_the_next or not goes_on)):
            return block
    return None


def _below_a_rule(entry: Part) -> Block | None:
    """What a rule sets apart from the start of a definition."""
    has_text = bool(entry.opening and entry.opening.text)
    is_ruled_off = False
    for block in entry.blocks[1:]:
        if is_ruled_off and block.says_something:
            return block
        is_ruled_off |= has_text and is_rule(block.text)
        has_text |= block.says_something
    return None
