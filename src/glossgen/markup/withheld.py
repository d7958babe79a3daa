"""What a finished page no longer has of the text that we read, whichever plugin or template took it out.

Two texts are compared by their words and pairs of neighbouring words, so added words and other markup do not count.
"""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from glossgen.markup.html_tokens import plain_text
from glossgen.markup.prose import MARK, Prose, Stretch
from glossgen.markup.safe_markdown import FORMATTING_TAGS

WITHIN_A_WORD = (FORMATTING_TAGS - {"br"}) | {"a", "span", "font", "tt", "autoref", MARK}
_NEARLY_ALL = 0.9
_WORD = re.compile(r"[^\W_]+")
_TAG_BETWEEN_WORDS = re.compile(rf"<(?!/?(?:{'|'.join(sorted(WITHIN_A_WORD))})[\s>])(?=/?[a-zA-Z])")


class Withheld(NamedTuple):
    """The blocks of a page, such as paragraphs and headings, that readers do not get as we read them."""

    changed: list[Stretch]
    """Those that lack any of their wording."""
    gone: list[Stretch]
    """Those of them that lack most of it, and every heading among them."""
    is_everything: bool = False
    """Whether next to nothing is left below the headings, which a theme's contents may still show."""


def withheld(prose: Prose, content: str, document: str) -> Withheld:
    """What a document lacks of a page. `content` is the page's HTML as it went on from us, with its links."""
    lost = set() if content in document else _wording(content) - _wording(document)
    if not lost:
        return Withheld([], [])
    heading_ends = {section.start: section.heading_end for section in prose.sections}
    changed = []
    gone = []
    words_in_all = words_gone = 0
    for start, end in pairwise([0, *prose.block_edges, len(prose.html)]):
        words = _words(prose.html[start:end])
        pairs = list(_pairs(words)) or words
        is_changed = not lost.isdisjoint((*words, *pairs))
        if start in heading_ends:
            gone += [(start, heading_ends[start])] if is_changed else []
            continue
        words_in_all += len(words)
        if is_changed:
            changed.append((start, end))
        if sum(pair in lost for pair in pairs) > len(pairs) / 2:
            gone.append((_past_the_tag(prose.html, start), end))
            words_gone += len(words)
    return Withheld([*changed, *gone], gone, words_gone > _NEARLY_ALL * words_in_all)


def _wording(html: str) -> set[str]:
    words = _words(html)
    return {*words, *_pairs(words)}


def _words(html: str) -> list[str]:
    return _WORD.findall(plain_text(_TAG_BETWEEN_WORDS.sub(" <", html)).casefold())


def _pairs(words: list[str]) -> Iterator[str]:
    return map(" ".join, pairwise(words))


def _past_the_tag(html: str, start: int) -> int:
    return html.index(">", start) + 1 if html.startswith("<", start) else start
