"""The list of names in which a person says what the entries of a page are."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from glossgen.exchange.pages.blocks import Block
from glossgen.exchange.pages.outline import Part, Role
from glossgen.exchange.prose.cleaning import plain_name
from glossgen.findings import Place
from glossgen.text.names import one_line
from glossgen.text.source import Source

_MARKS = {Role.CATEGORY: "# ", Role.OTHER: "- "}
COMMENT = "// "
_ESCAPE = "\\"
_LONGEST_TEXT = 70


class Listed(NamedTuple):
    """One line of a list."""

    place: Place
    role: Role
    text: str


def lines_for(parts: Sequence[Part]) -> Iterator[str]:
    """The list that gives these parts. The text above the first heading or entry needs no line."""
    for part in parts:
        if part.opening:
            name = part.opening.title
            yield _ESCAPE + name if name.startswith((*_MARKS.values(), COMMENT, _ESCAPE)) else name
        elif part.role in _MARKS and (part is not parts[0] or part.role is Role.CATEGORY) and part.first.says_something:
            text = shown_of(part.first)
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


def shown_of(block: Block) -> str:
    """The text by which a list names a block."""
    return plain_name(" ".join(block.cells) or block.text).rstrip(": ") or one_line(block.markdown)
