"""The list of names in which a person says what the entries of a page are."""

import re
from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from glossgen.exchange.extraction import Note
from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.cleaning import plain_name
from glossgen.exchange.pages.layout import Layout
from glossgen.exchange.pages.openings import SEPARATOR, Opening, Style
from glossgen.exchange.pages.outline import Cuts, Part, Role
from glossgen.findings import Place
from glossgen.markup.markdown_text import escaped
from glossgen.text.names import fold, one_line
from glossgen.text.source import Source
from glossgen.text.stems import UNSPACED

_MARKS = {Role.CATEGORY: "# ", Role.OTHER: "- "}
COMMENT = "// "
_ESCAPE = "\\"
_LONGEST_TEXT = 70
_NUMBER_OR_BRACKET = re.compile(r"^\d+(?:\.\d+)*[.)]? +| ?\([^()]*\)$")
_EMPHASISED = re.compile(r"(\*{1,2}|_{1,2}|`)(?P<words>\S.*?)\1")
_PARTS_NO_WORD = rf"(?<![^\W{UNSPACED}])|(?![^\W{UNSPACED}])"
_EDGE_OF_A_WORD = re.compile(_PARTS_NO_WORD)
_AFTER_A_NAME = re.compile(rf"{SEPARATOR.pattern}|[.,] +| *<br ?/?> *| *\\?$| +(?![a-zß-ÿа-я])")


class Listed(NamedTuple):
    """One line of a list."""

    place: Place
    role: Role
    text: str


class NotFound(Exception):
    """Some lines of a list are not in the source."""

    def __init__(self, notes: Sequence[Note]) -> None:
        super().__init__()
        self.notes = notes


def lines_for(parts: Sequence[Part]) -> Iterator[str]:
    """The list that gives these parts. The text above the first heading or entry needs no line."""
    for part in parts:
        if part.opening:
            name = part.opening.title
            yield _ESCAPE + name if name.startswith((*_MARKS.values(), COMMENT, _ESCAPE)) else name
        elif part.role in _MARKS and (part is not parts[0] or part.role is Role.CATEGORY) and part.first.says_something:
            text = _shown(part.first)
            yield _MARKS[part.role] + (text if part.role is Role.CATEGORY else text[:_LONGEST_TEXT].rstrip())


def read_list(source: Source) -> list[Listed]:
    """The lines of a list."""
    listed = []
    for number, line in enumerate(map(one_line, source.text.split("\n")), 1):
        role = next((role for role, mark in _MARKS.items() if line.startswith(mark)), Role.ENTRY)
        text = line.removeprefix(_MARKS.get(role, _ESCAPE))
        if text and not line.startswith(COMMENT):
            listed.append(Listed(Place(source.name, number), role, text))
    return listed


def cuts_at(listed: Sequence[Listed], layout: Layout, guess: Sequence[Part]) -> Cuts:
    """Find each line of a list in the page, in order. Raises `NotFound`."""
    return _Search(listed, layout, guess).cuts()


def _shown(block: Block) -> str:
    return plain_name(" ".join(block.cells) or block.text).rstrip(": ") or one_line(block.markdown)


def _key(text: str) -> str:
    return fold(text).strip(":. ")


_Found = dict[int, tuple[Block, Opening | Role]]


class _Search:
    """Places the lines that plainly match first, and then each other line between its neighbours."""

    def __init__(self, listed: Sequence[Listed], layout: Layout, guess: Sequence[Part]) -> None:
        self._listed = listed
        self._layout = layout
        self._guess = guess
        self._found: _Found = {}

    @cached_property
    def _texts(self) -> dict[Block, str]:
        return {block: _key(_shown(block)) for block in self._layout.blocks if block.says_something}

    def cuts(self) -> Cuts:
        guessed = {part.first: part.opening for part in self._guess if part.opening}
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
        for edge in _EDGE_OF_A_WORD.finditer(block.text) if block.kind is not Kind.ROW else ():
            name, rest = block.text[: edge.start()], block.text[edge.start() :]
            if _key(plain_name(name)) == _key(line.text):
                gap = _AFTER_A_NAME.match(rest)
                return Opening(block, Style.BARE, name, rest[gap.end() :] if gap else block.text)
        return None

    def _as_a_word(self, line: Listed, block: Block) -> Opening | None:
        """A name that the first sentence of its definition marks, or has among its first words."""
        name = _key(line.text)
        if line.role is not Role.ENTRY or not block.is_fresh or name not in self._texts[block]:
            return None
        is_marked = any(_key(plain_name(found["words"])) == name for found in _EMPHASISED.finditer(block.text))
        is_early = re.match(rf"(?:\S+ ){{1,3}}{re.escape(name)}(?!\w)", self._texts[block])
        return Opening(block, Style.SENTENCE, escaped(line.text), block.text) if is_marked or is_early else None

    def _not_found(self, at: int) -> Note:
        line = self._listed[at]
        above = [self._found[earlier][0] for earlier in range(at) if earlier in self._found]
        below = [block for later, (block, _) in sorted(self._found.items()) if later > at]
        bounds = [f"below line {block.place.line}" for block in above[-1:]]
        bounds += [f"above line {block.place.line}" for block in below[:1]]
        where = f" {' and '.join(bounds)}, where the list puts it" if bounds else ""
        return Note(line.place, f"'{line.text}' starts no line of the source{where}.")
