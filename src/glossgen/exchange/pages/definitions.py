"""The text of an entry, without the indentation and marks that its place on the page gave it."""

import re
from collections.abc import Sequence
from itertools import takewhile
from textwrap import dedent

from glossgen.exchange.pages.blocks import CONTAINERS, DEFINITION, INDENT_OF_CODE, Block, Kind
from glossgen.exchange.pages.openings import Opening

_LONE_TAG = re.compile(r"\s*<(?P<slash>/?)(?P<name>div|section|article)\b[^<>]*>\s*")
_OPENING_CODE = re.compile(r"\n*(?P<lines>(?:(?: {4}|\t).*(?:\n+|$))+)")


def without_trailing_marks(blocks: Sequence[Block]) -> list[Block]:
    """The blocks without the rules at their end, and without the tags of an element that wraps whole entries."""
    kept = list(blocks)
    while kept and (not kept[-1].says_something or _wraps(kept)):
        kept.pop()
    return kept


def _wraps(blocks: Sequence[Block]) -> bool:
    tag = _LONE_TAG.fullmatch(blocks[-1].markdown)
    if not tag:
        return False
    text = "".join(block.markdown for block in blocks)
    return not tag["slash"] or text.count(f"</{tag['name']}") > text.count(f"<{tag['name']}")


def definition_of(opening: Opening, blocks: Sequence[Block]) -> str:
    """The definition that an opening starts and some blocks go on with."""
    nested = _nested(opening.block, blocks)
    margin = min(filter(None, (block.indent for block in nested if not DEFINITION.match(block.markdown))), default=0)
    if blocks and DEFINITION.match(blocks[0].markdown):
        margin = min(margin, INDENT_OF_CODE)
    rest = "".join(_moved_out(block, margin) for block in nested)
    rest += "".join(block.markdown for block in blocks[len(nested) :])
    if not opening.text:
        return _with_opening_code_fenced(rest).strip()
    is_a_list = bool(nested) and nested[0].kind is Kind.ITEM  # once it is not nested, it needs a blank line
    gap = opening.block.ending + ("\n" if is_a_list else "")
    return (opening.text.rstrip(" ") + gap + rest).strip()


def _nested(first: Block, blocks: Sequence[Block]) -> list[Block]:
    """The blocks that are indented under a name, or that go on with its paragraph."""
    is_attached = bool(blocks) and (not blocks[0].is_fresh or DEFINITION.match(blocks[0].markdown))
    if first.kind not in CONTAINERS and not is_attached:
        return []
    return list(takewhile(lambda each: each.indent or not each.is_fresh or DEFINITION.match(each.markdown), blocks))


def _moved_out(block: Block, margin: int) -> str:
    if colon := DEFINITION.match(block.markdown):
        return "\n" + block.markdown[colon.end() :]
    lines = [re.sub(r"^[ \t]+", lambda space: space[0].expandtabs(4), line) for line in block.markdown.split("\n")]
    return "\n".join(line[min(margin, len(line) - len(line.lstrip(" "))) :] for line in lines)


def _with_opening_code_fenced(definition: str) -> str:
    """Fence any indented code that opens a definition, as a term file cannot keep its first line's indentation."""
    code = _OPENING_CODE.match(definition)
    if not code:
        return definition
    return f"~~~~\n{dedent(code['lines']).rstrip()}\n~~~~\n\n{definition[code.end() :]}"
