"""Carries the edits that someone made to an exported text over to the Markdown that it came from."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from html import unescape
from typing import NamedTuple

from glossgen.markup.maths import FORMULA
from glossgen.markup.references import REFERENCE
from glossgen.text.names import one_line

_TOKEN = re.compile(r"(?:<br>)?\s+|[^\W_]+|\\\W|\\_|&#\d+;|.", re.S)
# Markup around some words, which holds only for those words.
_MARKED = re.compile(
    rf"""{FORMULA.pattern}
    | {REFERENCE.pattern}
    | (?<!\\) (?: (?P<ticks>`+) .+? (?P=ticks)
                | !? \[ [^\[\]]* \] \( (?:[^()]|\([^()]*\))* \)
                | (?P<signs> \*{{1,3}} | (?<!\w)_{{1,3}} ) (?=\S) .+? (?<=\S) (?P=signs) )
    """,
    re.S,
)


class _Marked(NamedTuple):
    """A stretch of tokens, and the Markdown that shows them."""

    tokens: slice
    markdown: str


def reworded(markdown: str, exported: str, edited: str, plain: Callable[[str], str]) -> str | None:
    """The Markdown with the changes that made `edited` of `exported`, or None if it would then read otherwise.

    Emphasis, a reference or a link stays unless its own words were changed. `plain` gives what a reader sees of a text.
    """
    if one_line(markdown) == one_line(exported):
        return edited
    own, stretches = _shown_tokens(markdown, exported, plain)
    old, new = _TOKEN.findall(exported), _TOKEN.findall(edited)
    blocks = _compared(old, own).get_matching_blocks()
    places = {block.a + step: block.b + step for block in blocks for step in range(block.size)}

    result = [*own, ""]
    inserted = [""] * len(result)  # before each token
    for tag, start, end, new_start, new_end in _compared(old, new).get_opcodes():
        if tag == "equal":
            continue
        place = next((places[index] for index in range(start, len(old)) if index in places), len(own))
        inserted[place] += "".join(new[new_start:new_end])
        for index in places.keys() & range(start, end):
            result[places[index]] = ""
    for tokens, written in stretches:
        if result[tokens] == own[tokens] and not any(inserted[tokens][1:]):
            result[tokens] = [written, *[""] * (len(own[tokens]) - 1)]

    text = "".join(before + token for before, token in zip(inserted, result, strict=True))
    return text if one_line(plain(text)) == one_line(plain(edited)) else None


def _shown_tokens(markdown: str, exported: str, plain: Callable[[str], str]) -> tuple[list[str], list[_Marked]]:
    """The Markdown's tokens, with just the words of any markup that the export lost, and where that markup stood."""
    tokens: list[str] = []
    stretches = []
    done = 0
    for marked in _MARKED.finditer(markdown):
        if marked[0] in exported or not (shown := _TOKEN.findall(plain(marked[0]))):
            continue
        tokens += _TOKEN.findall(markdown[done : marked.start()])
        stretches.append(_Marked(slice(len(tokens), len(tokens) + len(shown)), marked[0]))
        tokens += shown
        done = marked.end()
    return tokens + _TOKEN.findall(markdown[done:]), stretches


def _compared(one: Sequence[str], other: Sequence[str]) -> SequenceMatcher[str]:
    return SequenceMatcher(None, list(map(_as_read, one)), list(map(_as_read, other)), autojunk=False)


def _as_read(token: str) -> str:
    """A token without its escape. White space is a paragraph's end or a space."""
    if token[-1].isspace():
        return "\n" if token.count("\n") > 1 else " "
    return unescape(token.removeprefix("\\") or token)
