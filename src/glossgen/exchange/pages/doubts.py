"""The reasons to ask whether the entries that were found are the right ones. None of them decides anything."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.candidates import GLOSSARY, LABEL, Candidates, is_a_label
from glossgen.exchange.pages.decorations import is_rule
from glossgen.exchange.pages.openings import IN_LINES, IN_PROSE, Opening, Shape, Style
from glossgen.exchange.pages.order import are_sorted, filed
from glossgen.exchange.pages.outline import Part, Role
from glossgen.exchange.pages.tables import has_prose, has_terms
from glossgen.exchange.prose.cleaning import plain_name
from glossgen.exchange.records.columns import is_guide, key_of

_A_LIST = 3
_ENOUGH_TO_SHOW_AN_ORDER = 6
_MOST_WORDS = 10
_MOST_WORDS_IN_PROSE = 5
_LONGEST_EXCERPT = 50
_IN_BOLD = (Style.BOLD, Style.BOLD_LINE)
_WITHIN_A_DEFINITION = (Style.HEADING, Style.NAME, *_IN_BOLD, Style.DASH, Style.COLON, Style.SENTENCE)
_BRACKETS = re.compile(r"\([^()]*\)")
_A_DATE = re.compile(r"\W*(?:\w+\W+){0,2}(?:19|20)\d\d(?:[-/.]\d+){0,2}\W*")
_A_SENTENCE = re.compile(r"[?？!]\W*$|(?:\S+ ){3}\S+\.$")


class Doubt(NamedTuple):
    """A reason to ask."""

    block: Block
    message: str
    openings: Sequence[Opening] = ()
    """What may be entries too."""


class Doubts:
    """Looks for a rival to the one shape that was found."""

    def __init__(self, openings: Sequence[Opening], candidates: Candidates, parts: Sequence[Part]) -> None:
        self._openings = openings
        self._candidates = candidates
        self._parts = parts
        self._entries = [part for part in parts if part.opening]
        self._shape = Counter(entry.shape for entry in openings).most_common(1)[0][0]
        self._separator = Counter(entry.separator for entry in openings).most_common(1)[0][0]
        self._alphabet = candidates.layout.alphabet(openings)

    def __iter__(self) -> Iterator[Doubt]:
        style = self._shape.style
        if style is Style.BARE:
            yield Doubt(self._entries[0].first, "The names seem to be bare lines, and any short line could be one.")
        elif style is Style.NAME:
            yield from self._other_shapes()
        elif style not in (Style.TERM, Style.ABBREVIATION):
            yield from self._other_shapes()
            yield from self._lists_as_definitions()
            yield from self._lines_within_definitions()
            yield from self._odd_names()
            yield from self._unlike_tables()
            yield from self._first_rows()
            yield from self._at_the_ends()
            yield from self._closing_words()

    def _other_shapes(self) -> Iterator[Doubt]:
        """Entries of another shape: any that stand among the entries, or a list of them above or below."""
        start, end = self._parts.index(self._entries[0]), self._parts.index(self._entries[-1])
        above = [part.first for part in self._parts[:end] if not part.opening and part.first.level]
        levels = {block.level for block in above if block in self._candidates.openings}
        rivals: dict[Shape, list[Opening]] = defaultdict(list)
        among = set()
        for at, part in enumerate(self._parts):
            for opening in filter(self._is_a_rival, self._left_in(part)):
                rivals[opening.shape].append(opening)
                is_like_a_category = part.first.level in levels and not opening.block.level
                is_beside = at == start - 1 and self._is_bold_alike(opening, part)
                if start < at < end or is_like_a_category or is_beside:
                    among.add(opening.shape)
        for shape, openings in rivals.items():
            fewest = min(_A_LIST, len(self._entries) / 2) if shape.level else _A_LIST
            if shape in among or len(openings) >= fewest:
                message = f"These {shape.style.value} may be entries too: {_some(openings)}."
                yield Doubt(openings[0].block, message, openings)

    def _is_bold_alike(self, opening: Opening, part: Part) -> bool:
        """Whether a paragraph opens in bold as the entries do, with no heading or rule between it and them."""
        is_alike = self._shape.style in _IN_BOLD and opening.shape.is_item == self._shape.is_item
        is_alike &= opening.style in IN_LINES and opening.block.text.startswith(("**", "__"))
        return is_alike and not any(is_rule(block.text) for block in part.blocks)

    def _left_in(self, part: Part) -> list[Opening]:
        if part.role is Role.ENTRY:
            return []
        has_text = not self._candidates.layout.guide.issuperset(part.body)
        may_open = part.role is Role.OTHER and (has_text or not part.first.level)
        return self._candidates.among(part.blocks if may_open else part.body)

    def _is_a_rival(self, opening: Opening) -> bool:
        block = opening.block
        if block.holder or block in self._candidates.about_the_page or is_a_label(opening):
            return False
        if opening.style in (Style.BARE, Style.ABBREVIATION):
            return False
        opens_in_bold = opening.style is Style.SENTENCE and block.text.startswith(opening.name) and block.is_fresh
        is_like_the_entries = opening.style is self._shape.style or (opens_in_bold and self._shape.style in _IN_BOLD)
        return opening.style not in IN_PROSE or opening.shape.is_item or is_like_the_entries

    def _lists_as_definitions(self) -> Iterator[Doubt]:
        """Definitions that are lists, with at least half as many items as there are entries."""
        lists = {entry: listed for entry in self._entries if len(listed := self._listed_in(entry)) >= _A_LIST}
        if lists and 2 * sum(map(len, lists.values())) >= len(self._entries):
            entry = max(lists, key=lambda each: len(lists[each]))
            yield Doubt(entry.first, f"The text under '{entry.title}' may be a list of entries: {_some(lists[entry])}.")

    def _listed_in(self, entry: Part) -> list[Opening]:
        """The openings of a definition's commonest shape, if they make up most of it."""
        inner = [each for each in self._candidates.among(entry.body) if not is_a_label(each)]
        inner = [each for each in inner if each.style is not Style.BARE or each.shape.is_item]
        shapes = Counter(each.shape for each in inner)
        listed = [each for each in inner if each.shape == max(shapes, key=shapes.__getitem__)]
        sizes = [len(block.markdown) for block in entry.body]
        return listed if listed and 2 * sum(sizes[: entry.body.index(listed[0].block)]) < sum(sizes) else []

    def _lines_within_definitions(self) -> Iterator[Doubt]:
        for entry in self._entries:
            for block in entry.body:
                if block.kind is Kind.HEADER and has_terms(block) and not is_guide(block.cells):
                    yield Doubt(block, f"This table under '{entry.title}' may hold entries: {_excerpt(block)}")
                if not (block.holder and block.indent) and self._may_be_an_entry(block, entry):
                    message = f"This may be an entry, or a part of '{entry.title}': {_excerpt(block)}"
                    yield Doubt(block, message, self._candidates.among([block]))

    def _may_be_an_entry(self, block: Block, entry: Part) -> bool:
        """Whether a line stands where an entry would, or looks as one does."""
        shape = self._shape
        if shape.is_item and block.kind is Kind.ITEM:
            return True
        if shape.style in IN_PROSE and not shape.is_item and block.kind is Kind.TEXT and block.is_fresh:
            return True
        opening = self._candidates.openings.get(block)
        if not opening or opening.shape.is_item or opening.style not in _WITHIN_A_DEFINITION:
            return False
        if opening.shape == shape and shape.style in IN_LINES and opening.separator == self._separator:
            return True
        if is_a_label(opening) or filed(opening.title) == filed(entry.title) or not self._candidates.is_fresh(opening):
            return False
        if shape.style in _IN_BOLD and opening.style in _IN_BOLD and not self._alphabet.is_kept:
            return True
        is_prose = block is entry.first_text or (opening.style in IN_PROSE and shape.style not in IN_LINES)
        return not is_prose and self._alphabet.puts(opening.title, self._candidates.layout.positions[block])

    def _odd_names(self) -> Iterator[Doubt]:
        is_prose = self._shape.style in IN_PROSE and not self._shape.is_item
        wraps = any(not block.is_fresh for entry in self._entries for block in entry.body)
        for entry, opening in zip(self._entries, self._openings, strict=True):
            words = len(_BRACKETS.sub("", entry.title).split())
            if words > (_MOST_WORDS_IN_PROSE if is_prose else _MOST_WORDS) or _A_SENTENCE.search(entry.title):
                yield Doubt(entry.first, f"This may be no name: {entry.title[:_LONGEST_EXCERPT]}")
            elif _is_empty(entry) and not (self._alphabet.is_kept and len(self._entries) > _ENOUGH_TO_SHOW_AN_ORDER):
                yield Doubt(entry.first, f"'{entry.title}' has no definition, so it may be no entry.")
            elif self._shape.style in IN_LINES and _A_DATE.fullmatch(opening.text):
                yield Doubt(entry.first, f"'{entry.title}' has only a date, so it may be no entry.")
            elif wraps and not self._candidates.is_fresh(opening):
                yield Doubt(entry.first, f"This may go on from the line above: {_excerpt(entry.first)}")

    def _unlike_tables(self) -> Iterator[Doubt]:
        """Among tables that differ, those whose headers do not say that they have terms."""
        headers = {tuple(header.cells): header for entry in self._entries if (header := entry.first.header)}
        for cells, header in headers.items() if len({cells[0] for cells in headers}) > 1 else ():
            if {"term", "abbreviation"}.isdisjoint(map(key_of, cells)):
                yield Doubt(header, f"This table may hold no entries: {_excerpt(header)}")

    def _first_rows(self) -> Iterator[Doubt]:
        """In a table with no header, a first row that is as short as one."""
        entry = self._entries[0]
        if entry.first.header and not any(entry.first.header.cells) and not has_prose(entry.first.cells):
            yield Doubt(entry.first, f"This may be the table's header: {_excerpt(entry.first)}")

    def _at_the_ends(self) -> Iterator[Doubt]:
        """A first or last entry that stands apart from the others, and so may be the page's own text."""
        entries = self._entries
        ruled = [at for at, entry in enumerate(entries[:-1]) if any(is_rule(block.text) for block in entry.blocks)]
        if len(entries) > _A_LIST and ruled in ([0], [len(entries) - 2]) and not entries[0].categories:
            entry = entries[-1 if ruled[0] else 0]
            yield Doubt(entry.first, f"A rule sets '{entry.title}' apart, so it may be no entry.")
        titles = [entry.title for entry in entries]
        for entry, others, pair in ((entries[0], titles[1:], titles[:2]), (entries[-1], titles[:-1], titles[-2:])):
            if not self._shape.level or entry.categories or len(others) < _A_LIST:
                continue
            one, other = (filed(title)[:1] for title in pair)
            if len(others) >= _ENOUGH_TO_SHOW_AN_ORDER and are_sorted(others) and one > other and other.isalpha():
                yield Doubt(entry.first, f"'{entry.title}' is out of alphabetical order, so it may be no entry.")
            elif any(GLOSSARY.search(plain_name(block.text)) for block in entry.body[:1]):
                yield Doubt(entry.first, f"'{entry.title}' speaks of the glossary, so it may be no entry.")

    def _closing_words(self) -> Iterator[Doubt]:
        """A paragraph that the last entry has beyond what others have, or that speaks of the glossary."""
        *others, last = map(self._later_paragraphs, self._entries)
        is_unusual = len(self._entries) >= _A_LIST and not any(others)
        for block in last:
            if is_unusual or GLOSSARY.search(plain_name(block.text)):
                name = self._entries[-1].title
                yield Doubt(block, f"This may be the page's closing words, or a part of '{name}': {_excerpt(block)}")
                return

    def _later_paragraphs(self, entry: Part) -> list[Block]:
        """A definition's paragraphs after the first, but for those that have a usual label."""
        later = [block for block in entry.body if block is not entry.first_text]
        paragraphs = [block for block in later if block.is_fresh and not block.indent and block.kind is Kind.TEXT]
        return [block for block in paragraphs if not block.holder and not LABEL.match(plain_name(block.text))]


def _is_empty(entry: Part) -> bool:
    return not entry.first_text and sum(map(bool, entry.first.cells)) <= 1


def _excerpt(block: Block) -> str:
    return block.text[:_LONGEST_EXCERPT]


def _some(openings: Sequence[Opening]) -> str:
    more = f" and {len(openings) - _A_LIST} more" if len(openings) > _A_LIST else ""
    return ", ".join(f"'{each.title[:_LONGEST_EXCERPT]}'" for each in openings[:_A_LIST]) + more
