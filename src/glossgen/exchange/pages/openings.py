"""The ways in which a block can open an entry: as a heading, a row, `**Term** — text`, `Term: text`, and so on."""

import re
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from glossgen.exchange.pages.blocks import DEFINITION, INDENT_OF_CODE, Block, Kind
from glossgen.exchange.prose.cleaning import plain_name, split_badges, without_colon

_ANCHOR_TAG = r"(?:<(?:a|span) [^>]*>(?:</(?:a|span)>)? *)?"
_MARKED = r"\*\*(?:(?!\*\*).){1,250}\*\*\*?|__.{1,250}?__|<(?:b|strong)>.{1,250}?</(?:b|strong)>"
_BOLD_WORDS = rf"\[?(?:{_MARKED})(?:\]\([^)]*\))?"  # maybe as a link's text
_BRACKET = r" ?[*_]?\([^)]*\)[*_]?"
# Bold, or several in a row, maybe with an anchor, and with `{attributes}` or a bracket after it.
_BOLD_NAME = rf"{_ANCHOR_TAG}{_BOLD_WORDS}(?:(?: ?/ ?|, ){_BOLD_WORDS})*+{_ANCHOR_TAG}(?:\{{[^}}]*\}})?(?:{_BRACKET})?+"
_LINE_END = r" *(?:<br ?/?>|\\)? *$"
SEPARATOR = re.compile(r" *(?:[—–：=]|:(?![/:])|-{1,3}(?= |$)|\t) *")
# A separator, a stop or comma, a space before a capital or bracket, a colon or stop within the bold, or a line break.
_AFTER_BOLD = rf"{SEPARATOR.pattern}|[.,] +| +(?=[A-Z(])|(?<=[:.：](?:\*\*|__)) *| *<br ?/?> *|{_LINE_END}"
_BOLD = re.compile(rf"(?P<name>{_BOLD_NAME})(?P<separator>{_AFTER_BOLD})(?P<text>.*?){_LINE_END}")
_SENTENCE = re.compile(rf"(?:\w+ ){{0,3}}(?P<name>{_BOLD_WORDS})")
_NAME_PART = r"(?>\[[^\[\]]*\](?:\([^()]*\))?|`[^`]*`|\([^()]*\)|&\#?\w+;|[^\[`(])"  # no name ends within one of these
_PLAIN = re.compile(
    rf"""(?x)
    (?![|>]) (?P<name> {_NAME_PART}{{1,80}}? )
    (?P<separator> \s*—\s* | \s+(?:–|=|-{{1,3}})(?:\s+|$) | \t+ | (?P<colon> \ ?:(?:\s+|(?=\\?$|<br)) | ：) )
    (?P<text> .* )
    """
)
_ONLY_A_BREAK = re.compile(_LINE_END)
_ONLY_A_LINK_WITHIN = re.compile(r"[*_]*\[[^\]]*\]\(#[^)]*\)[*_]*")
_ENDS_A_SENTENCE = re.compile(r"[.!?。][\"”’)\]*_]*(?:\[\d+\])*(?:<br ?/?>|\\)?\s*$")
_HOLDS_A_SENTENCE = re.compile(r"\w{4}[.!?] ")
_MOST_WORDS_IN_A_NAME = 10


class Style(Enum):
    """A way to write a name, the plainest first. The value is for messages."""

    TERM = "names in a glossary directive"
    NAME = "names in a definition list"
    ABBREVIATION = "abbreviations"
    HEADING = "headings"
    ROW = "rows of a table"
    FOLD = "titles of boxes"
    BOLD = "bold names"
    BOLD_LINE = "bold lines"
    DASH = "names before a dash"
    COLON = "names before a colon"
    SENTENCE = "bold words in sentences"
    BARE = "bare lines"


IN_PROSE = (Style.DASH, Style.COLON, Style.SENTENCE, Style.BARE)
"""The styles that running text has by chance."""
IN_BOLD = (Style.BOLD, Style.BOLD_LINE)
IN_LINES = (*IN_BOLD, *IN_PROSE)
_DECLARING = {Kind.TERM: Style.TERM, Kind.NAME: Style.NAME, Kind.FOLD: Style.FOLD}
_DECLARING |= {Kind.ABBREVIATION: Style.ABBREVIATION, Kind.HEADING: Style.HEADING}


class Shape(NamedTuple):
    """What the entries of a glossary have in common."""

    style: Style
    is_item: bool
    level: int


@dataclass(frozen=True)
class Opening:
    """A block, read as a name and the start of its definition. Both are Markdown."""

    block: Block
    style: Style
    name: str
    text: str = ""
    separator: str = ""

    @cached_property
    def title(self) -> str:
        """The name as readers see it."""
        return without_colon(plain_name(split_badges(self.name)[0]))

    @property
    def opens_in_bold(self) -> bool:
        """Whether its block starts with its name, in bold."""
        return self.style in IN_BOLD or (self.style is Style.SENTENCE and self.block.text.startswith(self.name))

    @property
    def shape(self) -> Shape:
        """Its shape."""
        return Shape(self.style, self.block.kind is Kind.ITEM, self.block.level)


def ends_a_sentence(text: str) -> bool:
    """Whether a text ends a sentence, also within quotes or brackets, or before a footnote's number."""
    return bool(_ENDS_A_SENTENCE.search(text[-40:]))


def opening_of(block: Block, following: Block) -> Opening | None:
    """The entry that a block would open, if any."""
    if block.kind in _DECLARING:
        return Opening(block, _DECLARING[block.kind], block.text, block.declared.definition if block.declared else "")
    is_code = block.indent >= INDENT_OF_CODE and not block.holder
    if block.kind not in (Kind.ITEM, Kind.TEXT) or is_code or DEFINITION.match(block.markdown):
        return None
    if _ONLY_A_LINK_WITHIN.fullmatch(block.text.strip()):  # a table of contents
        return None
    return _bold(block, following) or _plain(block) or _in_a_sentence(block) or _bare(block, following)


def _bold(block: Block, following: Block) -> Opening | None:
    found = _BOLD.match(block.text)
    if not found:
        return None
    separator = "".join(re.findall(r"[:：](?=\W*$)", found["name"])) or found["separator"].strip()
    is_wrapped = bool(separator) and not following.is_fresh
    style = Style.BOLD if found["text"] or is_wrapped or block.kind is Kind.ITEM else Style.BOLD_LINE
    return Opening(block, style, found["name"], block.text[found.start("text") :] if found["text"] else "", separator)


def _plain(block: Block) -> Opening | None:
    found = _PLAIN.match(block.text)
    if not found or "**" in found["name"] or not _may_be_a_name(plain_name(found["name"])):
        return None
    text = "" if _ONLY_A_BREAK.fullmatch(found["text"]) else found["text"]
    if found["colon"] and not text and block.kind is Kind.TEXT:  # it announces what follows
        return None
    style = Style.COLON if found["colon"] else Style.DASH
    return Opening(block, style, found["name"], text, found["separator"].strip())


def _in_a_sentence(block: Block) -> Opening | None:
    found = _SENTENCE.match(block.text)
    return Opening(block, Style.SENTENCE, found["name"], block.text) if found else None


def _bare(block: Block, following: Block) -> Opening | None:
    """A short line that is no sentence, over a longer one."""
    is_over_text = following.kind in (Kind.TEXT, Kind.ITEM, Kind.CODE)
    is_over_text &= len(following.text) > len(block.text) or ends_a_sentence(following.text)
    is_a_phrase = not ends_a_sentence(block.text) and not block.text.endswith((",", ";"))
    if is_over_text and is_a_phrase and len(block.text) < 200 and _may_be_a_name(plain_name(block.text)):
        return Opening(block, Style.BARE, block.text)
    return None


def _may_be_a_name(text: str) -> bool:
    is_whole = text.count("(") == text.count(")")
    return is_whole and len(text.split()) <= _MOST_WORDS_IN_A_NAME and not _HOLDS_A_SENTENCE.search(text)
