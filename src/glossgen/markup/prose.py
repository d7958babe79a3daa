"""HTML reduced to its prose, offset for offset, so that links go in without touching any other byte."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter

from msgspec import Struct

from glossgen.markup.html_tokens import Token, TokenKind, plain_text
from glossgen.markup.quoting import quotable_text
from glossgen.text.sentences import sentence_spans

THROUGH = "\x01"
"""The placeholder for formatting tags, which words and names run through."""
STOP = "\x02"
"""The placeholder for everything that is not prose."""
TAIL = "\x03"
"""The placeholder for the rest of an entity, after the character that it means."""

MARK = "glossgen-ref"
"""The element in which `references.py` leaves a `[[reference]]` for the linker."""
CODE_CELL = "jp-CodeCell"
"""The class of a notebook's code cell, which holds its outputs too."""
HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)}

_LONGEST_HALF_SENTENCE = 600
_start = attrgetter("start")

Stretch = tuple[int, int]
"""The start and end of a part of some HTML."""


class Heading(Struct, frozen=True, array_like=True, gc=False):
    """A heading of a page."""

    level: int
    id: str
    title: str


class Section(Struct, frozen=True, array_like=True, gc=False):
    """What follows a heading. One with no id of its own goes by the id before it."""

    start: int
    heading_end: int
    heading: Heading
    id: str


class Reference(Struct, frozen=True, array_like=True, gc=False):
    """A `[[reference]]`, from the start of its mark to the end."""

    start: int
    end: int
    target: str
    label: str
    """The HTML to show: the label if one was given, else the words as written."""
    is_labelled: bool
    is_doubtful: bool
    """Whether it may well be something else, such as `x[[1]]`. If nothing has that name, it stays as typed."""
    is_linkable: bool
    """Whether it can become a link. False inside a link or any other element that is not prose."""


class Prose(Struct, array_like=True):
    """A piece of HTML and what is known of its structure. Every list is in the order of the text."""

    html: str
    text: str = ""
    """The prose alone, as long as `html`, with `THROUGH`, `STOP` and `TAIL` in the place of all else."""
    sections: list[Section] = []
    section_starts: list[int] = []
    references: list[Reference] = []
    links: list[Token] = []
    comments: list[Token] = []
    summaries: list[Token] = []
    folds: list[list[Token]] = []
    """The closed folds and the tabs, whose text a reader may never see. Each ends a list of those around it."""
    emphasis: list[Token] = []
    """The start tags of bold, italics and `<dfn>`. Of nested elements, only the outermost is listed."""
    formatting: list[Token] = []
    block_edges: list[int] = []
    anchors: set[str] = set()
    unsearched: list[Token] = []
    """The elements that are hidden, or that their author keeps out of searches."""

    def section_at(self, offset: int) -> Section | None:
        """The section that an offset is in, unless it is before the first heading."""
        above = bisect_right(self.section_starts, offset)
        return self.sections[above - 1] if above else None

    def is_emphasised(self, start: int, end: int) -> bool:
        """Whether a stretch is wholly in bold, italics or `<dfn>`."""
        return self.emphasis_around(start, end) is not None

    def emphasis_around(self, start: int, end: int) -> Token | None:
        """The start tag of the bold, italics or `<dfn>` that holds a whole stretch."""
        return _element_around(self.emphasis, start, end)

    def is_in_summary(self, offset: int) -> bool:
        """Whether the offset is in the title of a fold, where a click has another job."""
        return _element_around(self.summaries, offset, offset) is not None

    def folds_around(self, offset: int) -> list[Token]:
        """The closed folds and the tabs that hold an offset, from the outermost."""
        if not self.folds:
            return []
        before = bisect_right(self.folds, offset, key=lambda nested: nested[-1].start)
        return [fold for fold in self.folds[before - 1] if offset < fold.element_end] if before else []

    def unsearched_stretches(self) -> Iterator[Stretch]:
        """What the site's search leaves out, or a reader does not see. A heading stands for its section."""
        for element in self.unsearched:
            is_heading = element.name in HEADING_LEVELS
            yield self.section_around(element.start) if is_heading else (element.start, element.element_end)

    def is_in_table(self, offset: int) -> bool:
        """Whether an offset is in a table's cell."""
        return self.html.rfind("<table", 0, offset) > self.html.rfind("</table", 0, offset)

    def sentence_around(self, start: int, end: int) -> str:
        """The sentence that holds a stretch, as a reader sees it."""
        return quotable_text(self.html[slice(*self.sentence_bounds(start, end))])

    def sentence_halves(self, start: int, end: int) -> tuple[str, str]:
        """What a reader sees of a stretch's sentence before the stretch, and after it."""
        first, last = self.sentence_bounds(start, end)
        return plain_text(self.html[first:start]), plain_text(self.html[end:last])

    def block_around(self, start: int, end: int) -> tuple[int, int]:
        """The bounds of the paragraph, list item or cell that holds a stretch."""
        edges = self.block_edges
        before = bisect_right(edges, start)
        after = bisect_left(edges, end)
        return edges[before - 1] if before else 0, edges[after] if after < len(edges) else len(self.text)

    def section_around(self, offset: int) -> tuple[int, int]:
        """The bounds of the section at an offset, from the heading above it to the next one."""
        above = bisect_right(self.section_starts, offset)
        first = self.sections[above - 1].start if above else 0
        return first, self.sections[above].start if above < len(self.sections) else len(self.text)

    def sentence_bounds(self, start: int, end: int, reach: int = _LONGEST_HALF_SENTENCE) -> tuple[int, int]:
        """The bounds of the sentence that holds a stretch. Past the reach it is cut at a space, never inside a tag."""
        first, last = self.block_around(start, end)
        if start - first > reach:
            first = max(first, self.text.find(" ", start - reach, start))
        if (space := self.text.find(" ", end + reach, last)) >= 0:
            last = space
        for opening, closing in sentence_spans(self.text, first, last):
            if opening <= start:
                first = opening
            if closing >= end:
                return first, closing
        return first, last

    def wrappable(self, start: int, end: int) -> tuple[int, int] | None:
        """Widen a stretch over adjoining tags until a link can wrap it, as for `<abbr>KV</abbr> cache`."""
        if THROUGH not in self.text[start:end]:
            return start, end
        first = bisect_left(self.formatting, start, key=_start)
        last = bisect_left(self.formatting, end, key=_start)
        unclosed: list[str] = []
        for tag in self.formatting[first:last]:
            if tag.kind is TokenKind.START and tag.name != "wbr":
                unclosed.append(tag.name)
            elif tag.kind is TokenKind.END and unclosed:
                unclosed.pop()
            elif tag.kind is TokenKind.END:
                opening = self.formatting[first - 1] if first else None
                if opening is None or opening.end != start or opening.closed_by != tag:
                    return None
                start = opening.start
                first -= 1
        closing = "".join(f"</{name}>" for name in reversed(unclosed))
        if not self.html.startswith(closing, end):
            return None
        return start, end + len(closing)


def _element_around(elements: Sequence[Token], start: int, end: int) -> Token | None:
    before = bisect_right(elements, start, key=_start)
    if before > 0 and end < elements[before - 1].element_end:
        return elements[before - 1]
    return None
