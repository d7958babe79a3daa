"""Lines of Markdown as blocks. markdown-it-py says what is a heading and what is code."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile
from textwrap import indent

from glossgen.exchange.pages.blocks import DEFINITION, Block, Kind, Line, Stretch
from glossgen.exchange.pages.decorations import is_decoration
from glossgen.exchange.pages.tables import table_at
from glossgen.exchange.prose.asides import ABBREVIATION
from glossgen.exchange.prose.cleaning import ANCHOR, BLOCKS, written_anchors
from glossgen.findings import Place
from glossgen.terms.model import Term

# Python-Markdown takes `##Name` for a heading, which CommonMark does not.
_HEADING_WITH_NO_SPACE = re.compile(r"^#{1,6}(?=[^ \t#])")
_FOLD = re.compile(r"""\s*(?:!!!|\?\?\?\+?) *(?:[\w-]+ +)*"(?P<title>.+)" *""")
_BULLET = re.compile(r"\s*(?:[-*+]|\d+[.)])[ \t]+")
_MOST_NAMES = 6


def blocks_at(place: Place, markdown: str) -> list[Block]:
    """The blocks of Markdown that was made from one element of another format."""
    return blocks_of([Line(place, text) for text in [*markdown.split("\n"), ""]])


def with_body(name: Block, body: str) -> list[Block]:
    """The block of a name, and below it those of its definition, as a definition list has them."""
    if not body.strip():
        return [name]
    return [name, *blocks_at(name.place, ":" + indent(body.strip("\n"), "    ")[1:])]


def blocks_of(lines: Sequence[Line], ready: Mapping[int, Stretch] | None = None) -> list[Block]:
    """Cut lines into blocks. `ready` has the stretches that another parser has read, by their first lines."""
    stretches = {**dict(_headings_and_code(lines)), **(ready or {})}
    blocks: list[Block] = []
    at = 0
    while at < len(lines):
        if not lines[at].text.strip() and at not in stretches:
            for block in blocks[-1:]:
                block.markdown += "\n"
            at += 1
            continue
        stretch = stretches.get(at) or table_at(lines, at) or _names(lines, at, stretches)
        found, at = stretch or ([_line(lines[at], blocks[-1] if blocks else None)], at + 1)
        blocks += found
    return _with_anchors_above(blocks)


def _written(lines: Sequence[Line]) -> str:
    return "".join(f"{line.text}\n" for line in lines)


def _headings_and_code(lines: Sequence[Line]) -> Iterator[tuple[int, Stretch]]:
    texts = [_HEADING_WITH_NO_SPACE.sub(r"\g<0> ", line.text) for line in lines]
    tokens = BLOCKS.parse("\n".join(texts))
    for token, following in pairwise([*tokens, *tokens[-1:]]):
        start, end = token.map or (0, 0)
        if token.type == "fence":
            yield start, Stretch([Block(Kind.CODE, lines[start].place, _written(lines[start:end]))], end)
        if token.type != "heading_open" or token.level or texts[start].startswith(" "):
            continue
        is_a_rule_under_text = end - start > 2 or (token.markup == "-" and following.content.endswith("."))
        if not is_a_rule_under_text:
            yield start, Stretch([heading(lines[start].place, int(token.tag[1]), following.content)], end)


def heading(place: Place, level: int, text: str, anchors: Sequence[str] = ()) -> Block:
    """The block of a heading."""
    anchors = [*anchors, *written_anchors(text)]
    return Block(Kind.HEADING, place, f"{'#' * level} {text}\n", text, level, anchors=anchors)


def _names(lines: Sequence[Line], at: int, stretches: Mapping[int, Stretch]) -> Stretch | None:
    """The names of a definition list that start at a line."""
    texts = [line.text for line in lines[at : at + _MOST_NAMES + 2]]
    names = list(takewhile(_may_be_a_name, texts[:_MOST_NAMES]))
    following = next(filter(str.strip, texts[len(names) : len(names) + 2]), "")
    if not names or not DEFINITION.match(following) or any(at + later in stretches for later in range(len(names))):
        return None
    if at and DEFINITION.match(lines[at - 1].text) and names[2:]:  # the definition above goes on
        return None
    name, *aliases = map(str.strip, names)
    if len(name) == 1 and aliases and aliases[0].split()[0] != name:  # it may be a letter of the index
        return None
    term = Term(term=name, aliases=tuple(aliases))
    end = at + len(names)
    return Stretch([Block(Kind.NAME, lines[at].place, _written(lines[at:end]), name, declared=term)], end)


def _may_be_a_name(text: str) -> bool:
    return bool(text[:1].strip()) and not DEFINITION.match(text) and not is_decoration(text)


def _line(line: Line, before: Block | None) -> Block:
    place, text = line
    markdown = f"{text}\n"
    if is_decoration(text):
        return Block(Kind.DECORATION, place, markdown, text)
    if found := ABBREVIATION.match(text):
        term = Term(term=found["name"], definition=found["text"])
        return Block(Kind.ABBREVIATION, place, markdown, found["name"], declared=term)
    if found := _FOLD.fullmatch(text):
        return Block(Kind.FOLD, place, markdown, found["title"], declared=Term(term=found["title"]))
    if found := _BULLET.match(text):
        return Block(Kind.ITEM, place, markdown, text[found.end() :])
    goes_on = before is not None and before.kind in (Kind.TEXT, Kind.ITEM) and not before.markdown.endswith("\n\n")
    return Block(Kind.TEXT, place, markdown, text.lstrip(), is_fresh=not goes_on)


def _with_anchors_above(blocks: list[Block]) -> list[Block]:
    """Give an anchor that has a line of its own to the block below it."""
    for block, following in pairwise(blocks):
        if block.kind is Kind.TEXT and ANCHOR.fullmatch(block.text.strip()):
            block.kind = Kind.DECORATION
            following.anchors = [*following.anchors, *written_anchors(block.text.strip()), *block.anchors]
            following.is_fresh = True
    return blocks
