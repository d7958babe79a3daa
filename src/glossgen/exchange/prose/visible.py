"""What a reader has of some HTML: its words, links, pictures and anchors."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from html import unescape
from itertools import accumulate
from typing import NamedTuple

from glossgen.markup.html_tokens import Token, TokenKind, tokenise
from glossgen.markup.markdown_source import blanked
from glossgen.markup.prose import MARK
from glossgen.markup.safe_markdown import WITHIN_A_TEXT
from glossgen.markup.withheld import WITHIN_A_WORD

_NOT_READ = frozenset("head math nav script style svg template".split())
# Permalinks, footnotes' numbers and arrows, line numbers, a page's own contents, and a wiki's edit links.
_MADE_BY_THE_SITE = frozenset("headerlink footnote-ref footnote-backref linenos toc mw-editsection".split())
_MEDIA = frozenset("audio embed iframe img object source video".split())
_GENERATED_ANCHOR = re.compile(r"fn(?:ref\d*)?:|__")
# A run of letters and digits, or any other single character outside ASCII, which may be a symbol.
_WORD = re.compile(r"[^\W_]+|[^\x00-\x7f\s]")
_ATTRIBUTE_LIST = re.compile(r"\{:? *[.#][a-z][^{}]*\}")  # it shows on a site that lacks the extension
_KNOWN_TAGS = (
    "a audio blockquote center dd details div dl dt figure font h[1-6] hr iframe img li ol p pre script span style"
    " summary svg table td th tr ul video"
)
# Markup that shows only where it has not worked.
_DEBRIS = re.compile(
    rf"""(?x)
      </?(?:{"|".join(_KNOWN_TAGS.split())})(?=[\s>/])  |  <!--
    | \*\* | ~~ | \]\( | \]\[ | \[\^ | ``` | \{{[{{%]        # emphasis, links, footnotes, fences, template tags
    | \{{:?\ *(?:[.\#][a-z]|\w+=)                       # an attribute list
    | (?:!!!|\?\?\?|===|:::|///)\ | --8<--              # blocks and snippets
    | \|\ *:?-{{3}}                                     # a table's rule
    """
)


class Sort(Enum):
    """The sorts of thing that a reader has."""

    WORD = auto()
    LINK = auto()
    REFERENCE = auto()
    PICTURE = auto()
    ANCHOR = auto()
    DEBRIS = auto()


class Thing(NamedTuple):
    """One thing that a reader has, such as a word or a link, and where it is in the HTML."""

    sort: Sort
    value: str
    offset: int
    is_code: bool = False


def of_sort(sort: Sort, things: Iterable[Thing]) -> list[Thing]:
    """The things of one sort."""
    return [thing for thing in things if thing.sort is sort]


def words_in(text: str) -> Iterator[tuple[str, int]]:
    """Each word or symbol of plain text, in the form in which two are compared, with its offset."""
    for found in _WORD.finditer(text):
        if found[0][0].isalnum() or unicodedata.category(found[0]) in ("Sm", "Sc", "So"):
            yield unicodedata.normalize("NFC", found[0]).casefold(), found.start()


def things_in(html: str) -> list[Thing]:
    """Everything that a reader has of the HTML, in order. A picture's description and a link's title count as words."""
    things: list[Thing] = []
    pieces: list[Thing] = []
    skipped_to = code_to = 0
    for token in tokenise(html):
        if token.start < skipped_to:
            continue
        if token.kind is TokenKind.TEXT:
            pieces.append(Thing(Sort.WORD, unescape(html[token.start : token.end]), token.start, token.start < code_to))
            continue
        is_skipped = token.name in _NOT_READ or token.hides_content or not _MADE_BY_THE_SITE.isdisjoint(token.classes)
        if is_skipped or (token.name not in WITHIN_A_WORD and token.kind is not TokenKind.COMMENT):
            pieces.append(Thing(Sort.WORD, " ", token.start))
        if is_skipped:
            skipped_to = token.element_end
        if token.name in ("code", "pre"):
            code_to = max(code_to, token.element_end)
        if token.name == "svg" and token.kind is TokenKind.START:
            things.append(Thing(Sort.PICTURE, "<svg>", token.start))
        if not is_skipped:
            things += _in_attributes(token)
    return sorted([*things, *_in_text(pieces)], key=lambda thing: thing.offset)


def _in_attributes(tag: Token) -> Iterator[Thing]:
    attributes = tag.attributes
    for anchor in (attributes.get("id"), attributes.get("name") if tag.name == "a" else None):
        if anchor and not _GENERATED_ANCHOR.match(anchor):
            yield Thing(Sort.ANCHOR, anchor, tag.end)
    if (address := attributes.get("href")) and tag.name == "a" and not WITHIN_A_TEXT.match(address):
        yield Thing(Sort.LINK, address, tag.end)
    if tag.name == "autoref":  # mkdocs-autorefs finds its target only once every page is read
        yield Thing(Sort.LINK, f"autoref:{attributes.get('identifier')}", tag.end)
    if tag.name == MARK and "to" in attributes:
        yield Thing(Sort.REFERENCE, attributes["to"], tag.start)
    if tag.name in _MEDIA and (address := attributes.get("src") or attributes.get("data")):
        yield Thing(Sort.PICTURE, address, tag.end)
    if tag.name in ("a", "img"):
        for word, _ in words_in(f"{attributes.get('alt', '')} {attributes.get('title', '')}"):
            yield Thing(Sort.WORD, word, tag.start)


def _in_text(pieces: list[Thing]) -> Iterator[Thing]:
    """The words and the stray markup in the pieces of text.

    A word may run through several pieces, as in `<b>A</b>nvil`.
    """
    text = "".join(piece.value for piece in pieces)
    starts = [0, *accumulate(len(piece.value) for piece in pieces)]

    def thing(sort: Sort, value: str, offset: int) -> Thing:
        at = bisect_right(starts, offset) - 1
        return Thing(sort, value, pieces[at].offset + offset - starts[at], pieces[at].is_code)

    for word, offset in words_in(blanked(_ATTRIBUTE_LIST, text)):
        yield thing(Sort.WORD, word, offset)
    debris = (thing(Sort.DEBRIS, found[0], found.start()) for found in _DEBRIS.finditer(text))
    yield from (each for each in debris if not each.is_code)
