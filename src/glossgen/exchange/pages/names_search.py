"""Where the lines of a list of names stand in a page."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property

from glossgen.exchange.extraction import Note
from glossgen.exchange.pages.blocks import Block, Kind, Page
from glossgen.exchange.pages.layout import Layout
from glossgen.exchange.pages.names_list import Listed, shown_of
from glossgen.exchange.pages.openings import SEPARATOR, Opening, Style
from glossgen.exchange.pages.outline import Cuts, Role
from glossgen.exchange.prose.cleaning import NUMBERING, plain_name
from glossgen.markup.markdown_text import escaped
from glossgen.text.names import fold
from glossgen.text.stems import UNSPACED

_NUMBER_OR_BRACKET = re.compile(rf"^{NUMBERING.pattern}| ?\([^()]*\)$")
_EMPHASISED = re.compile(r"(\*{1,2}|_{1,2}|`)(?P<words>\S.*?)\1")
# In a script without spaces, every position is one.
_EDGE_OF_A_WORD = re.compile(rf"(?<![^\W{UNSPACED}])|(?![^\W{UNSPACED}])")
# A separator, a line's end, or a space before anything but a small letter, which would go on with a sentence.
_AFTER_A_NAME = re.compile(rf"{SEPARATOR.pattern}|[.,] +| *<br ?/?> *| *\\?$| +(?![a-zß-ÿа-я])")

_Found = dict[int, tuple[Block, Opening | Role]]


class NotFound(Exception):
    """Some lines of a list are not in the source."""

    def __init__(self, notes: Sequence[Note]) -> None:
        super().__init__()
        self.notes = notes


def cuts_at(listed: Sequence[Listed], layout: Layout, guess: Sequence[Opening]) -> Cuts:
    """Find each line of a list in the page, in order. Raises `NotFound`."""
    return _Search(listed, layout).cuts(guess)


def with_names_unwrapped(page: Page, listed: Sequence[Listed]) -> Page:
    """The page with two lines as one wherever a name runs from the first into the second."""
    names: dict[str, list[str]] = defaultdict(list)
    for words in (_key(line.text).split() for line in listed):
        for count in range(1, len(words)):
            names[" ".join(words[:count])].append(" ".join(words))
    blocks: list[Block] = []
    for block in page.blocks:
        above = blocks[-1] if blocks and blocks[-1].kind is block.kind is Kind.TEXT else None
        joined = above and replace(above, text=f"{above.text} {block.text}", markdown=above.markdown + block.markdown)
        if above and joined and _key(shown_of(joined)).startswith(tuple(names.get(_key(shown_of(above)), ()))):
            blocks[-1] = joined
        else:
            blocks.append(block)
    return replace(page, blocks=blocks)


def _key(text: str) -> str:
    return fold(text).strip(":. ")


def _split(markdown: str, line: Listed) -> tuple[str, str] | None:
    """The name that opens some text, and its definition. That is all of the text, if the name is its subject."""
    for edge in _EDGE_OF_A_WORD.finditer(markdown):
        name, rest = markdown[: edge.start()], markdown[edge.start() :]
        if _key(plain_name(name)) == _key(line.text):
            gap = _AFTER_A_NAME.match(rest)
            return name, rest[gap.end() :] if gap else markdown
    return None


class _Search:
    """Places the lines that plainly match first, and then each other line between its neighbours."""

    def __init__(self, listed: Sequence[Listed], layout: Layout) -> None:
        self._listed = listed
        self._layout = layout
        self._found: _Found = {}

    @cached_property
    def _texts(self) -> dict[Block, str]:
        return {block: _key(shown_of(block)) for block in self._layout.blocks if block.says_something}

    def cuts(self, guess: Sequence[Opening]) -> Cuts:
        guessed = {opening.block: opening for opening in guess}
        marked = {block: each for block, each in self._layout.openings.items() if each.style is not Style.BARE}
        for openings in (guessed, marked):
            for lines, blocks in list(self._gaps()):
                self._align(lines, [openings[block] for block in blocks if block in openings])
        for match in (self._as_the_whole, self._as_the_start, self._as_a_word):
            for lines, blocks in list(self._gaps()):
                self._scan(lines, blocks, match)
        if lacking := [at for at in range(len(self._listed)) if at not in self._found]:
            raise NotFound([self._not_found(at) for at in lacking])
        return dict(self._found.values())

    def _gaps(self) -> Iterator[tuple[range, list[Block]]]:
        """Each run of lines that are not placed yet, with the blocks that it may be in."""
        layout = self._layout
        placed = [(at, layout.positions[block]) for at, (block, _) in sorted(self._found.items())]
        line, position = -1, -1
        for next_line, next_position in [*placed, (len(self._listed), len(layout.blocks))]:
            if next_line > line + 1:
                blocks = layout.blocks[position + 1 : next_position]
                yield range(line + 1, next_line), [block for block in blocks if block.says_something]
            line, position = next_line, next_position

    def _align(self, lines: range, openings: Sequence[Opening]) -> None:
        names = [at for at in lines if self._listed[at].role is Role.ENTRY]
        keys = [_key(self._listed[at].text) for at in names], [_key(each.title) for each in openings]
        for match in SequenceMatcher(None, *keys, autojunk=False).get_matching_blocks():
            for at, opening in zip(names[match.a :][: match.size], openings[match.b :], strict=False):
                self._found[at] = opening.block, opening

    def _scan(self, lines: range, blocks: list[Block], match: Callable[[Listed, Block], Opening | Role | None]) -> None:
        start = 0
        for at in lines:
            for position in range(start, len(blocks)):
                if cut := match(self._listed[at], blocks[position]):
                    self._found[at] = blocks[position], cut
                    start = position + 1
                    break

    def _as_the_whole(self, line: Listed, block: Block) -> Opening | Role | None:
        opening = self._layout.openings.get(block)
        if line.role is Role.ENTRY and opening and _key(_NUMBER_OR_BRACKET.sub("", opening.title)) == _key(line.text):
            return opening
        if _key(line.text) not in (self._texts[block], _NUMBER_OR_BRACKET.sub("", self._texts[block])):
            return None
        return Opening(block, Style.BARE, block.text) if line.role is Role.ENTRY else line.role

    def _as_the_start(self, line: Listed, block: Block) -> Opening | Role | None:
        if not self._texts[block].startswith(_key(line.text)):
            return None
        if line.role is not Role.ENTRY:
            return line.role
        if block.cells:
            return None
        if cut := _split(block.text, line):
            return Opening(block, Style.BARE, *cut)
        opening = self._layout.openings.get(block)  # the name may end within its markup
        if opening and (cut := _split(escaped(opening.title, keeps_lines=False), line)):
            return Opening(block, Style.BARE, cut[0], "\n\n".join(filter(None, (cut[1], opening.text))))
        return None

    def _as_a_word(self, line: Listed, block: Block) -> Opening | None:
        """A name that the first sentence of its definition marks, or has among its first words."""
        name = _key(line.text)
        if line.role is not Role.ENTRY or block.cells or name not in self._texts[block]:
            return None
        is_marked = any(_key(plain_name(found["words"])) == name for found in _EMPHASISED.finditer(block.text))
        is_early = block.is_fresh and re.match(rf"(?:\S+ ){{1,3}}{re.escape(name)}(?!\w)", self._texts[block])
        return Opening(block, Style.SENTENCE, escaped(line.text), block.text) if is_marked or is_early else None

    def _not_found(self, at: int) -> Note:
        line = self._listed[at]
        placed = {block for block, _ in self._found.values()}
        for block in self._texts:
            if block not in placed and self._as_the_whole(line, block):
                return Note(line.place, f"'{line.text}' is out of order: the source has it at line {block.place.line}.")
        return Note(line.place, f"'{line.text}' is not in the source at this point.")
