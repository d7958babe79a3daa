"""Text that was pasted from a web page or a document."""

import re
from itertools import pairwise

from glossgen.exchange.extraction import Passage
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages.blocks import Block, Kind, Page, end_of
from glossgen.exchange.pages.decorations import is_decoration
from glossgen.findings import Place
from glossgen.markup.markdown_text import escaped

# What a page shows beside a heading: a permalink's sign, or a wiki's edit link.
_HEADING_MARK = re.compile(r"\s*(?:¶|🔗|(?<=\w) #|\[ ?edit(?: source)? ?\])\s*$")
_BULLET = re.compile(r"[-*•·▪‣]\s+")
_WRAPS = range(40, 131)
_SHARE_OF_A_FULL_LINE = 0.85  # lines from a proportional font differ in length


def read(origin: Origin) -> Page:
    """Read each line as a paragraph, unless the line above it was wrapped."""
    source = origin.source
    texts = [_HEADING_MARK.sub("", line).strip() for line in source.text.split("\n")]
    width = max((len(text) for text in texts if " " in text), default=0)
    blocks: list[Block] = []
    for number, (before, text) in enumerate(pairwise(["", *texts]), 1):
        if not text:
            continue
        block = _block(Place(source.name, number), text)
        is_full = width in _WRAPS and len(f"{before} {text.split()[0]}") > _SHARE_OF_A_FULL_LINE * width
        if before and block.kind is Kind.TEXT and blocks[-1].says_something and (is_full or text[0].islower()):
            blocks[-1].markdown = blocks[-1].markdown.rstrip() + " "
            block.is_fresh = False
        blocks.append(block)
    return Page([Passage(Place(source.name), "\n".join(texts))], [*blocks, end_of(source)])


def _block(place: Place, text: str) -> Block:
    if is_decoration(text):
        return Block(Kind.DECORATION, place, f"{text}\n\n", text)
    if bullet := _BULLET.match(text):
        item = escaped(text[bullet.end() :])
        return Block(Kind.ITEM, place, f"- {item}\n\n", item)
    return Block(Kind.TEXT, place, f"{escaped(text)}\n\n", escaped(text))
