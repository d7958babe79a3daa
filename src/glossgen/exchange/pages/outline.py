"""A page cut into entries, categories and other text. Given the cuts, nothing here is guessed."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.layout import Layout
from glossgen.exchange.pages.openings import Opening

_BELOW_ALL_HEADINGS = 7


class Role(Enum):
    """What a part of a page is."""

    ENTRY = auto()
    CATEGORY = auto()
    OTHER = auto()
    INDEX = auto()
    """What only served to find the entries: a letter, or the header of their table."""


Cuts = Mapping[Block, Opening | Role]
"""The blocks at which parts start: an entry's opening, or the role of any other part."""


@dataclass(eq=False)
class Part:
    """The blocks from one cut to the next."""

    role: Role
    blocks: list[Block]
    opening: Opening | None = None
    categories: list["Part"] = field(default_factory=list)
    """The categories that it stands under, from the outermost."""

    @property
    def first(self) -> Block:
        """The block that opens it."""
        return self.blocks[0]

    @property
    def title(self) -> str:
        """An entry's name."""
        return self.opening.title if self.opening else ""

    @property
    def first_text(self) -> Block | None:
        """The block in which an entry's definition starts."""
        return self.first if self.opening and self.opening.text else next(iter(self.body), None)

    @cached_property
    def body(self) -> list[Block]:
        """The later blocks that say something."""
        return [block for block in self.blocks[1:] if block.says_something]


def outline(layout: Layout, cuts: Cuts) -> list[Part]:
    """Cut a page where `cuts` say, and where its headings, tables and files do."""
    entries = {block for block, cut in cuts.items() if isinstance(cut, Opening)}
    last = max(map(layout.positions.__getitem__, entries), default=0)
    index = layout.letters | {block.header for block in entries if block.header}
    parts: list[Part] = []
    outer_level = 0
    for at, block in enumerate(layout.blocks):
        cut = cuts.get(block) or (Role.INDEX if block in index else None)
        if not cut and block.level and (members := len(entries.intersection(layout.section(block)))):
            cut = Role.CATEGORY if members < len(entries) else Role.OTHER
        if isinstance(cut, Opening):
            parts.append(Part(Role.ENTRY, [], cut))
        elif cut or not parts or _ends(parts[-1], block, outer_level if at < last else _BELOW_ALL_HEADINGS):
            parts.append(Part(cut or Role.OTHER, []))
            outer_level = block.level or outer_level
        parts[-1].blocks.append(block)
    _add_categories(parts)
    used = {category for part in parts if part.opening for category in part.categories}
    for part in parts:
        if part.role is Role.CATEGORY and part not in used:  # no page would show it
            part.role = Role.OTHER
    _add_categories(parts)
    return parts


def _ends(part: Part, block: Block, outer_level: int) -> bool:
    """Whether a part cannot go on with a block. A heading deeper than `outer_level` goes on with an entry."""
    is_one_line = part.role is Role.INDEX or (part.opening and part.first.kind in (Kind.ROW, Kind.ABBREVIATION))
    if is_one_line or part.blocks[-1].kind is Kind.END:
        return block.says_something
    if part.opening and block.level > min(outer_level, _rank(part)):
        return False
    return block.kind is Kind.HEADING


def _add_categories(parts: Sequence[Part]) -> None:
    """Tell each part its categories. One lasts until the next of its rank, or until a higher heading."""
    categories: list[Part] = []
    for part in parts:
        if part.role is Role.CATEGORY or part.first.level:
            categories = [category for category in categories if _lasts_into(category, part)]
        part.categories = list(categories)
        if part.role is Role.CATEGORY:
            categories.append(part)
        if part.blocks[-1].kind is Kind.END:
            categories = []


def _lasts_into(category: Part, part: Part) -> bool:
    if part.role is Role.ENTRY:  # only a higher heading ends a heading's category, and none ends a line's
        return not category.first.level or _rank(category) <= _rank(part)
    return _rank(category) < _rank(part)


def _rank(part: Part) -> int:
    return part.first.level or _BELOW_ALL_HEADINGS
