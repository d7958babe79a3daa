"""One file of the source as its readers had it: the passages that its reader supplies, as one piece of HTML."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from html import escape
from itertools import accumulate

from glossgen.exchange.extraction import Markup, Passage
from glossgen.exchange.prose.visible import Thing, things_in
from glossgen.findings import Place
from glossgen.markup.source_map import SourceMap
from glossgen.text.source import Source

_BETWEEN_PASSAGES = "<hr>"


class Original:
    """The things that some passages of one file show, and the line of each."""

    def __init__(self, passages: Sequence[Passage], render: Callable[[str], str]) -> None:
        self.name = passages[0].place.file
        self._passages = passages
        as_html = {Markup.NONE: escape, Markup.MARKDOWN: render, Markup.HTML: str}
        self._pieces = [as_html[each.markup](each.text) for each in passages]
        self._starts = [0, *accumulate(len(piece + _BETWEEN_PASSAGES) for piece in self._pieces)]
        self._maps: dict[int, SourceMap] = {}

    @cached_property
    def things(self) -> list[Thing]:
        """Its words, links, pictures and anchors."""
        return things_in(_BETWEEN_PASSAGES.join(self._pieces))

    def place(self, thing: Thing) -> Place:
        """The line on which one of its things is written."""
        at = bisect_right(self._starts, thing.offset) - 1
        passage, html = self._passages[at], self._pieces[at]
        offset = thing.offset - self._starts[at]
        if passage.markup is Markup.MARKDOWN:
            source_map = self._maps.setdefault(at, SourceMap(html, lambda: Source(self.name, passage.text).whole))
            lines_above = source_map.place(offset, len(html), thing.value).line - 1
        else:
            lines_above = html.count("\n", 0, offset)
        return Place(self.name, passage.place.line + lines_above)
