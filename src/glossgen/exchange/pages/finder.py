"""The first guess at a page's entries: the openings of its commonest shape. `doubts/` says whether to ask."""

from collections.abc import Iterator, Sequence, Set
from functools import cached_property

from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.candidates import Candidates, is_a_label
from glossgen.exchange.pages.openings import IN_LINES, IN_PROSE, Opening, Shape, Style
from glossgen.exchange.pages.tables import has_terms


class Finder:
    """Finds the entries of a page, in any style or in those that the user gave."""

    def __init__(self, candidates: Candidates, styles: Set[Style]) -> None:
        self._candidates = candidates
        self._by_shape = candidates.by_shape
        self._positions = candidates.layout.positions
        self._styles = styles

    @cached_property
    def shape(self) -> Shape | None:
        """The shape that most entries have. Headings are terms, unless most have lists of entries under them."""
        shapes = list(filter(self._is_possible, self._by_shape))
        if declared := [shape for shape in shapes if shape.style is Style.TERM]:
            return declared[0]
        levels = sorted((shape for shape in shapes if shape.level and self._sections(shape)), key=lambda one: one.level)
        if levels and self._styles:
            return levels[0]
        headed = max(levels, key=lambda shape: len(self._sections(shape)), default=None)
        lined = max((shape for shape in shapes if not shape.level), key=self._rank, default=None)
        if not (headed and lined):
            return headed or lined
        return lined if self._outweighs(lined, self._sections(headed)) else headed

    def _is_possible(self, shape: Shape) -> bool:
        """Whether the entries may have a shape. Abbreviations beside more text are that text's tooltips."""
        if self._styles or shape.style is not Style.ABBREVIATION:
            return shape.style in (self._styles or Style)
        listed = sum(len(each.block.markdown) for each in self._by_shape[shape])
        return 2 * listed > sum(len(block.markdown) for block in self._positions)

    def _sections(self, headings: Shape) -> list[list[Block]]:
        texts = (self._candidates.own_text(heading.block) for heading in self._by_shape[headings])
        return list(filter(None, texts))

    def _rank(self, shape: Shape) -> tuple[float, int]:
        """The more the better, and then the plainer. What running text has too counts half."""
        count = len(self._by_shape[shape])
        is_common = shape.style in IN_PROSE and shape.style is not Style.DASH
        return count / 2 if is_common else count, -list(Style).index(shape.style)

    def _outweighs(self, lined: Shape, sections: Sequence[Sequence[Block]]) -> bool:
        """Whether lines of a shape are the entries, and not the headings of some sections."""
        openings = {each.block for each in self._by_shape[lined]}
        defining = [section for section in sections if not _is_a_list(section, openings, lined)]
        if lined.style in (Style.BARE, Style.SENTENCE):
            return not defining
        elsewhere = openings.difference(*defining)
        do_most_define = 2 * len(defining) > len(sections)
        to_beat = 2 * len(defining) if do_most_define else len(defining)
        return len(elsewhere) > to_beat

    @cached_property
    def entries(self) -> list[Opening]:
        """The openings of the page's shape, with any that are plainly entries beside them."""
        if not self.shape:
            return []
        alike = [each for shape, own in self._by_shape.items() if self._is_taken(shape) for each in own]
        found = {*alike, *self._narrower(alike), *self._slipped(alike), *self._all_in_bold(alike)}
        return sorted(found, key=lambda each: self._positions[each.block])

    def _is_taken(self, shape: Shape) -> bool:
        is_given = shape.style in self._styles and shape.style not in (Style.COLON, Style.HEADING)
        return is_given or shape == self.shape

    def _narrower(self, entries: Sequence[Opening]) -> list[Opening]:
        """The bullets within bullets, where most entries have some."""
        outermost = {entry.block for entry in entries}
        held = set(outermost)
        nested = []
        for block, opening in self._candidates.openings.items():
            is_alike = block.kind is Kind.ITEM and opening.shape == self.shape and not is_a_label(opening)
            if is_alike and opening.text and block.holder in held and not block.holder.announces:
                held.add(block)
                nested.append(opening)
        return nested if 2 * len(outermost & {each.block.holder for each in nested}) > len(entries) else []

    def _all_in_bold(self, entries: Sequence[Opening]) -> list[Opening]:
        """Each paragraph or item among the entries, if all open in bold. What follows the bold is then no matter."""
        first, last = entries[0].block, entries[-1].block
        span = self._candidates.layout.blocks[self._positions[first] : self._positions[last] + 1]
        peers = [block for block in span if block.kind is first.kind and block.is_fresh and not block.holder]
        openings = self._candidates.among(peers)
        in_bold = [each for each in openings if each.style in IN_LINES and each.opens_in_bold and not is_a_label(each)]
        return in_bold if len(in_bold) == len(peers) else []

    def _slipped(self, entries: Sequence[Opening]) -> Iterator[Opening]:
        """The higher headings over text that stand where the alphabet puts them."""
        alphabet = self._candidates.layout.alphabet(entries)
        for shape, headings in self._by_shape.items():
            for heading in headings if 0 < shape.level < entries[0].block.level else ():
                is_in_place = alphabet.puts(heading.title, self._positions[heading.block])
                if is_in_place and self._candidates.own_text(heading.block):
                    yield heading


def _is_a_list(section: Sequence[Block], openings: Set[Block], shape: Shape) -> bool:
    """Whether a section is a list of entries: it has several, opens with one, or has a table of terms."""
    listed = [block for block in section if block in openings]
    is_marked = shape.is_item or shape.style not in IN_PROSE
    opens_with_one = is_marked and any(section[0] in (block, block.header) for block in listed)
    return len(listed) > 1 or opens_with_one or any(has_terms(block.header) for block in listed)
