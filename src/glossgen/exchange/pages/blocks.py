"""A page of any format, as a list of blocks."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import NamedTuple

from glossgen.exchange.extraction import Note, Passage
from glossgen.exchange.prose.asides import Aside
from glossgen.findings import Place
from glossgen.terms.model import Term
from glossgen.text.source import Source


class Kind(Enum):
    """The sorts of block."""

    HEADING = auto()
    TERM = auto()
    """A name in a glossary directive."""
    NAME = auto()
    """A name in a definition list."""
    ABBREVIATION = auto()
    FOLD = auto()
    """The title of an admonition, or of a fold."""
    ITEM = auto()
    TEXT = auto()
    HEADER = auto()
    ROW = auto()
    CODE = auto()
    DECORATION = auto()
    """What says nothing, such as a rule."""
    END = auto()
    """The end of a file."""


CONTAINERS = (Kind.TERM, Kind.NAME, Kind.FOLD, Kind.ITEM)
"""The kinds of block that hold what is indented below them."""
DEFINITION = re.compile(r" {0,3}:(?:[ \t]+|\n|$)")
"""What opens a definition in a definition list."""
INDENT_OF_CODE = 4
# The space after a stop that follows a letter or closing markup, and so no number; or the place after a CJK stop.
_AFTER_A_SENTENCE = re.compile(r"(?<=[^\W\d][.!?;]) +|(?<=[)\]*`][.;]) +|(?<=。)(?=.)")


class Line(NamedTuple):
    """A line of Markdown, and the place in the source that it comes from."""

    place: Place
    text: str


@dataclass(eq=False)
class Block:
    """A piece of a page at which an entry may start or end. That may be any line, so a paragraph has one for each."""

    kind: Kind
    place: Place
    markdown: str = ""
    """All of it, with its indentation and the blank lines below it."""
    text: str = ""
    """Its Markdown without the marks of its kind."""
    level: int = 0
    """A heading's level."""
    is_fresh: bool = True
    """Whether it starts a paragraph."""
    anchors: Sequence[str] = ()
    declared: Term | None = None
    """What the format says of the entry that starts here."""
    cells: Sequence[str] = ()
    header: "Block | None" = None
    """The header of a row's table."""
    holder: "Block | None" = None
    """The innermost item, fold or name that it stands within."""

    @property
    def indent(self) -> int:
        """The width of the space that it starts with."""
        line = self.markdown.partition("\n")[0].expandtabs(4)
        return len(line) - len(line.lstrip())

    @property
    def ending(self) -> str:
        """The space that parts it from the next block."""
        return self.markdown[len(self.markdown.rstrip()) :]

    @property
    def announces(self) -> bool:
        """Whether it ends in a colon."""
        return self.text.rstrip().endswith(":")

    @property
    def says_something(self) -> bool:
        """Whether a reader would miss it."""
        return self.kind not in (Kind.DECORATION, Kind.END)


class Stretch(NamedTuple):
    """Some blocks, and the position of the line after them."""

    blocks: list[Block]
    end: int


@dataclass
class Page:
    """What the reader of a page format gives."""

    shown: list[Passage]
    blocks: list[Block]
    notes: list[Note] = field(default_factory=list)
    files: list[Source] = field(default_factory=list)
    """The Markdown files that the blocks are lines of. Only those can be rewritten."""
    asides: dict[str, list[Aside]] = field(default_factory=dict)


def nest(blocks: Sequence[Block]) -> None:
    """Give each block its holder."""
    holders: list[Block] = []
    for block in blocks:
        goes_on = (block.kind is Kind.TEXT and not block.is_fresh) or DEFINITION.match(block.markdown)
        while holders and not goes_on and block.indent <= holders[-1].indent + 1:
            holders.pop()
        block.holder = holders[-1] if holders else None
        if block.kind in CONTAINERS:
            holders.append(block)


def in_sentences(page: Page) -> Page:
    """The page with a block for each sentence, for a list that has several names in one line."""
    return replace(page, blocks=[sentence for block in page.blocks for sentence in _sentences(block)])


def _sentences(block: Block) -> Iterator[Block]:
    first, *others = _AFTER_A_SENTENCE.split(block.text.rstrip())
    if block.kind not in (Kind.TEXT, Kind.ITEM) or not others:
        yield block
        return
    yield replace(block, text=first, markdown=block.markdown[: block.markdown.index(first) + len(first)] + " ")
    for number, sentence in enumerate(others, 1):
        ending = block.ending if number == len(others) else " "
        yield Block(Kind.TEXT, block.place, sentence + ending, sentence, is_fresh=False)


def end_of(source: Source) -> Block:
    """The block that follows the last of a file."""
    return Block(Kind.END, Place(source.name, source.text.count("\n") + 2))
