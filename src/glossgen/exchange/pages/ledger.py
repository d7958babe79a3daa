"""Which blocks of a page the term files take, which the glossary has no use for, and which are left."""

from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

from glossgen.exchange.extraction import Extraction
from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.decorations import is_letter_bar
from glossgen.exchange.pages.outline import Part, Role
from glossgen.exchange.prose.cleaning import plain_name


class Ledger:
    """Keeps the account of a page's blocks, and writes it into an extraction."""

    def __init__(self, blocks: Sequence[Block], extraction: Extraction) -> None:
        self.taken: set[Block] = set()
        self.last_lines = {one: max(one.place.line, other.place.line - 1) for one, other in pairwise(blocks)}
        self._blocks = blocks
        self._extraction = extraction

    @property
    def lines(self) -> set[tuple[str, int]]:
        """The lines that are taken so far, by file."""
        extents = ((block.place, self.last_lines[block]) for block in self.taken)
        return {(place.file, line) for place, last in extents for line in range(place.line, last + 1)}

    def free(self, blocks: Iterable[Block]) -> list[Block]:
        """Those of some blocks that are still to be had. A tooltip's line belongs to every text that uses it."""
        return [block for block in blocks if block not in self.taken and block.kind is not Kind.ABBREVIATION]

    def drop(self, blocks: Sequence[Block]) -> None:
        """Take blocks that the generated glossary has no use for."""
        self.taken.update(blocks)
        texts = (block.markdown if block.cells else f"{block.markdown}\n" for block in blocks)  # a table stays whole
        self._extraction.rewritten.append("".join(texts))

    def close(self, parts: Sequence[Part]) -> None:
        """Drop what only served to find the entries, and name the text that is left."""
        first_rows = [row for above, row in pairwise(self._blocks) if row.header is above]
        needed = {row.header for row in self.free(first_rows)}
        self.drop([part.first for part in parts if part.role is Role.INDEX and part.first not in needed])
        self._drop_decorations()
        self._note_what_is_left()

    def _drop_decorations(self) -> None:
        """Drop bars of letters, and the rules and the like that touch what is taken."""
        runs = [list(run) for _, run in groupby(self._blocks, key=lambda block: block.says_something)]
        for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
            touches = not self.taken.isdisjoint([*before[-1:], *after[:1]])
            decorations = [block for block in self.free(run) if block.kind is Kind.DECORATION]
            if dropped := [block for block in decorations if touches or is_letter_bar(block.text)]:
                self.drop(dropped)

    def _note_what_is_left(self) -> None:
        extraction = self._extraction
        said = [block for block in self._blocks if block.says_something]
        left = set(self.free(said))
        if extraction.pages:
            extraction.taken = self.lines
            cut_off = [row for above, row in pairwise(said) if row in left and above not in left]
            extraction.table_heads = {row.place: row.header.markdown for row in cut_off if row.header}
        else:
            extraction.rewritten += [block.markdown for block in left]
        left -= {title for title in said[:1] if title.level}
        for is_left, run in groupby(said, key=left.__contains__):
            if is_left:
                blocks = list(run)
                first, last = blocks[0], blocks[-1]
                extraction.leave_out(first.place, last.place.line, plain_name(first.text or first.markdown))
