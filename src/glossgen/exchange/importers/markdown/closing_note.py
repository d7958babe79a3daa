"""Where the last entry of a page ends, and the page's own closing text begins."""

import re
from collections.abc import Sequence
from itertools import pairwise

from glossgen.exchange.importers.markdown.decorations import is_rule
from glossgen.exchange.importers.markdown.openings import is_bullet
from glossgen.exchange.importers.markdown.page import Line
from glossgen.exchange.pages.cleaning import plain_name

_ADDRESS = re.compile(r"\]\([^()]*\)")
_OF_THE_PAGE = re.compile(
    r"""(?xi)
      \b (?: gloss?[aá]i?r | this\ (?:page|list|document)\b | last\ (?:updated|reviewed|modified|edited)
           | let\ us\ know | pull\ request | open\ an\ issue | corrections\ to )
    | \b (?:term|word)s?\b .* \bmissing | \bmissing\b .* \b(?:term|word)s?\b
    | ©
    | \A <(?:script|style)\b
    """
)
_NOTE = re.compile(r"^[*_>\s]*(?:Note|NB|N\.B\.)[*_]*:", re.M)
_ENOUGH_TO_SHOW_A_HABIT = 8


def speaks_of_the_page(markdown: str) -> bool:
    """Whether some text is about the glossary itself, as "Is a term missing?" is."""
    return bool(_OF_THE_PAGE.search(_ADDRESS.sub("]", markdown)))


def closing_note_start(name: str, lines: Sequence[Line], other_definitions: Sequence[str]) -> Line | None:
    """The first line that is no longer the last entry's. `lines` are that entry's, from the one with its name."""
    has_inner_rules = any(is_rule(line) for text in other_definitions for line in _inner_lines(text))
    are_one_block = len(other_definitions) >= _ENOUGH_TO_SHOW_A_HABIT
    are_one_block &= not any("" in _inner_lines(text) for text in other_definitions)
    has_other_notes = any(_NOTE.search(text) for text in other_definitions)
    for at in _later_blocks(name, lines):
        line = lines[at]
        block = "\n".join(each.text for each in lines[at:]).partition("\n\n")[0]
        is_announced = next(each for each in reversed(lines[:at]) if not each.is_blank).text.rstrip().endswith(":")
        is_unusual = are_one_block or is_bullet(lines[0]) or (_NOTE.match(block) and not has_other_notes)
        is_extra = is_unusual and not (is_announced or line.is_code) and name.lower() not in block.lower()
        if (is_rule(line.text) and not has_inner_rules) or is_extra or speaks_of_the_page(block):
            return line
        if line.text.startswith("</") and not _is_opened(line, lines[:at]):
            return line
    return None


def _inner_lines(definition: str) -> list[str]:
    """A definition's lines, up to the last that is neither blank nor a rule."""
    lines = [line.strip() for line in definition.strip().split("\n")]
    while lines and (not lines[-1] or is_rule(lines[-1])):
        lines.pop()
    return lines


def _later_blocks(name: str, lines: Sequence[Line]) -> list[int]:
    """Where each unindented block starts, after the first that has some of the definition."""
    starts = []
    has_text = len(plain_name(lines[0].text).strip("-*+ ")) > len(name) + 2
    for at, (before, line) in enumerate(pairwise(lines), 1):
        if has_text and before.is_blank and not (line.is_blank or line.indent or before.is_code):
            starts.append(at)
        has_text |= line.says_something
    return [at for at in starts if not lines[at].text.startswith(": ")]


def _is_opened(end_tag: Line, before: Sequence[Line]) -> bool:
    name = end_tag.text[2:].partition(">")[0]
    text = "".join(line.text for line in before)
    return text.count(f"<{name}") > text.count(f"</{name}")
