"""Text that was pasted from a web page or a document."""

import re

from glossgen.exchange.extraction import Passage
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages.blocks import Block, Kind, Page, end_of
from glossgen.exchange.pages.decorations import is_decoration
from glossgen.exchange.pages.markdown_blocks import heading
from glossgen.findings import Place
from glossgen.markup.markdown_text import escaped

# What a page shows beside a heading: a permalink's sign, or a wiki's edit link.
_HEADING_MARK = re.compile(r"[^\S\n]*(?:¶|🔗|(?<=\w) #|\[ ?edit(?: source)? ?\])[^\S\n]*$", re.M)
_BULLET = re.compile(r"[-*•·▪‣]\s+")
_BROKEN_WORD = re.compile(r"\w-\s*$")
_WRAPS = range(40, 131)
_SHARE_OF_A_FULL_LINE = 0.85  # lines from a proportional font differ in length
_LEVEL = 2


def read(origin: Origin) -> Page:
    """Read each line as a paragraph, unless the line above it was wrapped."""
    source = origin.source
    lines = source.text.split("\n")
    width = max((len(line.strip()) for line in lines if " " in line.strip()), default=0)
    blocks: list[Block] = []
    for number, (above, line) in enumerate(zip(["", *lines], lines, strict=False), 1):
        if not line.strip():
            continue
        block = _block(Place(source.name, number), line.strip())
        may_go_on = above.strip() and block.kind is Kind.TEXT and blocks[-1].kind in (Kind.TEXT, Kind.ITEM)
        if may_go_on and _is_wrapped(above.strip(), line.strip(), width):
            blocks[-1].markdown = blocks[-1].markdown.rstrip() + ("" if _BROKEN_WORD.search(above) else " ")
            block.is_fresh = False
        blocks.append(block)
    return Page([Passage(Place(source.name), _HEADING_MARK.sub("", source.text))], [*blocks, end_of(source)])


def _is_wrapped(above: str, line: str, width: int) -> bool:
    is_full = width in _WRAPS and len(f"{above} {line.split()[0]}") > _SHARE_OF_A_FULL_LINE * width
    return is_full or line[0].islower()


def _block(place: Place, text: str) -> Block:
    if _HEADING_MARK.search(text):
        return heading(place, _LEVEL, escaped(_HEADING_MARK.sub("", text), keeps_lines=False))
    if is_decoration(text):
        return Block(Kind.DECORATION, place, f"{text}\n\n", text)
    if bullet := _BULLET.match(text):
        item = escaped(text[bullet.end() :])
        return Block(Kind.ITEM, place, f"- {item}\n\n", item)
    return Block(Kind.TEXT, place, f"{escaped(text)}\n\n", escaped(text))
