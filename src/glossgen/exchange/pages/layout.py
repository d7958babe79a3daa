"""What the blocks of a page could be, before any is chosen as an entry."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise

from glossgen.exchange.pages.blocks import Block, Kind, Page, nest
from glossgen.exchange.pages.openings import IN_PROSE, Opening, Style, opening_of
from glossgen.exchange.pages.order import Alphabet, filed
from glossgen.exchange.prose.cleaning import LETTERS, plain_name
from glossgen.exchange.records.columns import Columns, Row, is_guide

_FEWEST_LETTERS = 3
_LONGEST_LETTER = 80
_IDEOGRAPHS = range(0x3400, 0xA000)


class Layout:
    """A page's blocks with their openings, tables and letters. `mapped` has the user's word on columns."""

    def __init__(self, page: Page, mapped: Mapping[str, str]) -> None:
        nest(page.blocks)
        self.page = page
        self.blocks = page.blocks
        self.positions = {block: at for at, block in enumerate(page.blocks)}
        self._mapped = mapped

    @cached_property
    def guide(self) -> set[Block]:
        """The blocks of the tables that say where concepts are taught, and define nothing."""
        headers = {block for block in self.blocks if block.kind is Kind.HEADER and is_guide(block.cells)}
        return headers | {block for block in self.blocks if block.header in headers}

    @cached_property
    def tables(self) -> dict[Block, Columns]:
        """The columns of each other row. Tables with one header are read as one."""
        by_header: dict[tuple[str, ...], list[Block]] = defaultdict(list)
        for block in self.blocks:
            if block.header and block not in self.guide:
                by_header[tuple(block.header.cells)].append(block)
        tables: dict[Block, Columns] = {}
        for header, rows in by_header.items():
            tables |= dict.fromkeys(rows, Columns(header, [Row(row.place, row.cells) for row in rows], self._mapped))
        return tables

    @cached_property
    def openings(self) -> dict[Block, Opening]:
        """Each block that could open an entry."""
        name_columns = {columns: columns.name_column for columns in set(self.tables.values())}
        openings = {}
        for block, following in pairwise(self.blocks):
            opening = opening_of(block, following)
            if block in self.tables:
                opening = Opening(block, Style.ROW, "".join(block.cells[name_columns[self.tables[block]] :][:1]))
            if opening and opening.title:
                openings[block] = opening
        return openings

    @cached_property
    def letters(self) -> set[Block]:
        """The letters of the index. `R` over "A language" is a term, and over "Raku" or nothing it is a letter."""
        said = [block for block in self.blocks if block.kind not in (Kind.DECORATION, Kind.HEADER)]
        lettered = {block: following for block, following in pairwise(said) if _is_lettered(block)}
        letters = {block for block, following in lettered.items() if self._files(block, following)}
        for level in {block.level for block in letters if block.level}:
            headings = {block for block in said if block.level == level}
            if len(headings & letters) >= max(_FEWEST_LETTERS, len(headings) / 2):
                letters |= headings & set(lettered)
        return letters

    def _files(self, letter: Block, following: Block) -> bool:
        """Whether what follows a letter is filed under it."""
        if following.kind in (Kind.HEADING, Kind.END) or _is_lettered(following):
            return True
        opening = self.openings.get(following)
        title = plain_name(letter.text)
        if len(title) > 1 or not title.isalpha():
            return opening is not None and opening.style not in IN_PROSE
        name = opening.title if opening and opening.style is not Style.SENTENCE else plain_name(following.text)
        first_word = filed("".join(name.split()[:1]))
        return first_word.startswith(filed(title)) and first_word != filed(title)

    def alphabet(self, openings: Iterable[Opening]) -> Alphabet:
        """The order of some openings' names."""
        return Alphabet(dict(sorted((self.positions[each.block], each.title) for each in openings)))

    def section(self, heading: Block) -> Sequence[Block]:
        """The blocks under a heading, with those under its deeper ones."""
        start = end = self.positions[heading] + 1
        while self.blocks[end].kind is not Kind.END and not 0 < self.blocks[end].level <= heading.level:
            end += 1
        return self.blocks[start:end]


def _is_lettered(block: Block) -> bool:
    if block.kind not in (Kind.HEADING, Kind.TEXT) or block.holder or len(block.text) > _LONGEST_LETTER:
        return False
    title = plain_name(block.text)
    is_a_letter = len(title) == 1 and title.isalnum()
    if is_a_letter and ord(title) in _IDEOGRAPHS:  # it is a word
        return False
    return is_a_letter or (block.kind is Kind.HEADING and bool(LETTERS.fullmatch(title)))
