"""The page that a glossary was imported from: its anchors and comments, and what stays of its text."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from enum import Enum, auto
from functools import cached_property
from html import escape
from itertools import groupby

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.prose.asides import Aside, Kind, split_asides
from glossgen.exchange.prose.visible import Sort, things_in
from glossgen.findings import Place
from glossgen.markup.markers import ENTRIES_MARKER
from glossgen.markup.prose_reader import read_prose
from glossgen.markup.source_map import SourceMap
from glossgen.text.names import is_id
from glossgen.text.source import Source


class Successor(Enum):
    """What takes the place of the entries on the page."""

    GLOSSARY = auto()
    EMBEDS = auto()
    """An embedded definition for each entry, from a glossary that is published elsewhere."""
    NOTHING = auto()


class OldPage:
    """One Markdown file with the entries that were read from it."""

    def __init__(self, source: Source, extraction: Extraction, render: Callable[[str], str]) -> None:
        self.source = source
        self.render = render
        self._extraction = extraction
        self._lines = source.text.split("\n")
        self._drafts = [draft for draft in extraction.drafts if draft.place.file == source.name]
        self._starts = [draft.place.line for draft in self._drafts]

    @cached_property
    def html(self) -> str:
        """The page's HTML, as its readers had it."""
        return self.render(next(each.text for each in self._extraction.shown if each.place.file == self.source.name))

    @cached_property
    def source_map(self) -> SourceMap:
        """The map from the page's HTML to the file's lines."""
        return SourceMap(self.html, lambda: self.source.whole)

    @cached_property
    def asides(self) -> list[Aside]:
        """Its comments and definitions. An abbreviation that is an entry is none."""
        _, asides = split_asides(self.source.text)
        return [each for each in asides if each.kind is not Kind.ABBREVIATION or each.lines[0] not in self._starts]

    @cached_property
    def _anchor_lines(self) -> dict[str, int]:
        anchors = [thing for thing in things_in(self.html) if thing.sort is Sort.ANCHOR]
        return {each.value: self.source_map.place(each.offset, len(self.html), each.value).line for each in anchors}

    @property
    def anchors(self) -> set[str]:
        """The page's anchors that a link could reach."""
        return set(self._anchor_lines)

    def entry_at(self, line: int) -> Draft | None:
        """The entry that a line is in. A letter's or a category's line goes with the next entry."""
        if not self._drafts or line not in self._gone:
            return None
        at = bisect_right(self._starts, line) - 1
        if at < 0 or 0 < self._drafts[at].last_line < line:
            at += 1
        return self._drafts[min(at, len(self._drafts) - 1)]

    def hand_anchors_to_entries(self) -> None:
        """Make each anchor among the entries a former id. Call this before the ids are settled."""
        spoken_for = {anchor for draft in self._drafts for anchor in (draft.anchor, *draft.entry.former_ids)}
        gained = [(draft, draft.plugins_anchor) for draft in self._drafts if draft.plugins_anchor]
        for anchor, line in self._anchor_lines.items():
            if anchor not in spoken_for and is_id(anchor) and (draft := self.entry_at(line)):
                gained.append((draft, anchor))
        for draft, anchor in gained:
            draft.entry = replace(draft.entry, former_ids=(*draft.entry.former_ids, anchor))

    def hand_comments_to_entries(self) -> None:
        """Give each comment that leaves the page to its entry."""
        for aside in self.asides:
            if aside.kind is Kind.COMMENT and (draft := self.entry_at(aside.lines[0])):
                draft.comments.append(aside.text)

    @cached_property
    def _gone(self) -> set[int]:
        """The lines that leave the page. A link's definition or a footnote leaves if only the entries use it."""
        name = self.source.name
        gone = {line for file, line in self._extraction.taken if file == name}
        definitions = [aside for aside in self.asides if aside.kind is not Kind.COMMENT]
        defining = {line for aside in definitions for line in aside.lines}
        gone -= defining | set(self._last_comments(gone))
        guide = {line for file, line in self._extraction.guide_lines if file == name}  # it may yet have to stay
        moved = self._used_by(gone - guide, definitions)
        needed = self._used_by(set(range(1, len(self._lines) + 1)) - gone - defining | guide, definitions)
        needed |= self._used_by({line for each in definitions if each not in moved for line in each.lines}, definitions)
        leaving = [aside for aside in moved - needed if aside.kind is not Kind.ABBREVIATION]
        return gone | {line for aside in leaving for line in aside.lines}

    def _last_comments(self, gone: set[int]) -> Iterator[int]:
        """The lines of the comments that follow the last entry's text, and so are the page's."""
        bare, _ = split_asides(self.source.text)
        shown = [number for number, line in enumerate(bare.split("\n"), 1) if line.strip() and number in gone]
        last = max(shown, default=0)
        for aside in self.asides:
            if aside.kind is Kind.COMMENT and aside.lines[0] > last:
                yield from aside.lines

    def _used_by(self, lines: Iterable[int], definitions: list[Aside]) -> set[Aside]:
        """The definitions that these lines use, directly or through a footnote."""
        used: set[Aside] = set()
        lines = set(lines)
        while lines:
            text = self._text_of(sorted(lines))
            found = {each for each in definitions if each not in used and each.lines[0] not in lines}
            found = {each for each in found if each.is_used_in(text)}
            used |= found
            lines = {line for each in found if each.kind is Kind.FOOTNOTE for line in each.lines}
        return used

    def _text_of(self, numbers: Iterable[int]) -> str:
        return "\n".join(self._lines[number - 1] for number in numbers if 0 < number <= len(self._lines))

    def _staying(self) -> Iterator[tuple[int, str]]:
        """Each run of lines that stays, as it was written, with its first line's number."""
        stays_after_all = {line for file, line in self._extraction.guide_lines - self._extraction.taken}
        gone = self._gone - stays_after_all
        for is_gone, run in groupby(range(1, len(self._lines) + 1), key=gone.__contains__):
            numbers = list(run)
            said = [number for number in numbers if self._lines[number - 1].strip()]
            if said and not is_gone:
                head = self._extraction.table_heads.get(Place(self.source.name, said[0]), "")
                yield said[0], head + self._text_of(range(said[0], said[-1] + 1))

    @property
    def text_between_entries(self) -> list[int]:
        """The first line of each text that stood among the entries, and will stand below them."""
        aside_lines = {line for aside in self.asides for line in aside.lines}
        starts = [line for line, _ in self._staying() if line not in aside_lines]
        return [line for line in starts if self._starts and self._starts[0] < line < self._starts[-1]]

    @property
    def sections_left(self) -> tuple[list[str], list[str]]:
        """The titles of the sections that stay above the entries, but for the page's own, and of those below."""
        above, below = (read_prose(self.render(_joined(side))).sections for side in self._sides())
        return [each.heading.title for each in above[1:]], [each.heading.title for each in below]

    def _sides(self) -> tuple[list[str], list[str]]:
        """The text that stays above the first entry, and all the rest."""
        first_entry = min(self._starts, default=len(self._lines))
        above = [text for line, text in self._staying() if line < first_entry]
        return above, [text for line, text in self._staying() if line >= first_entry]

    def remainder(self, successor: Successor) -> str:
        """The text without its entries, and with a stand-in for each anchor that would be lost."""
        above, below = self._sides()
        if successor is Successor.NOTHING:
            return _joined([*above, *below])
        alive = {
            thing.value for thing in things_in(self.render(_joined([*above, *below]))) if thing.sort is Sort.ANCHOR
        }
        middle = [ENTRIES_MARKER] if below else []
        if successor is Successor.EMBEDS:
            middle = [self._embed(draft, alive) for draft in self._drafts if draft.entry.id]
        alive.update(anchor for draft in self._drafts for anchor in _ids(draft))
        stand_ins = _stand_ins(anchor for anchor in self._anchor_lines if anchor not in alive)
        return _joined([*above, stand_ins, *middle, *below])

    def _embed(self, draft: Draft, alive: set[str]) -> str:
        anchors = _stand_ins(anchor for anchor in _ids(draft) if anchor in self._anchor_lines and anchor not in alive)
        return f"{anchors}\n\n<!-- glossgen: term {draft.entry.id} -->".lstrip()


def old_pages(extraction: Extraction, render: Callable[[str], str]) -> list[OldPage]:
    """The Markdown pages whose lines the entries were cut from."""
    return [OldPage(source, extraction, render) for source in extraction.pages]


def _ids(draft: Draft) -> tuple[str, ...]:
    return draft.entry.id, *draft.entry.former_ids


def _stand_ins(anchors: Iterable[str]) -> str:
    return "".join(f'<span id="{escape(anchor)}"></span>' for anchor in anchors)


def _joined(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts)) + "\n"
