"""Text pasted from a web page: each name on a line of its own, with its definition below or after a dash."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.importers.formats.pasted_lines import PastedLine, Start, ends_a_sentence, lines_of
from glossgen.exchange.importers.formats.pasted_names import (
    Opening,
    are_sorted,
    choose_openings,
    is_in_order,
    is_place_in_a_book,
)
from glossgen.exchange.importers.markdown.closing_note import speaks_of_the_page
from glossgen.exchange.importers.markdown.page import Line
from glossgen.exchange.importers.markdown.text_share import account_of
from glossgen.exchange.records.columns import key_of
from glossgen.exchange.tally import Tally
from glossgen.markup.markdown_text import escaped
from glossgen.terms.model import Term
from glossgen.text.source import Source

_TITLE = re.compile(
    r"(?i)\b(?:glossary|terminology|contents|terms|definitions|vocabulary)\b|^(?:introduction|overview)$"
)
_ABOUT_THE_LIST = re.compile(
    r"(?i)\bglossary\b|\bthis (?:page|list|appendix)\b|\balphabetical"
    r"|\b(?:these|following|key) (?:terms|words|definitions)\b"
    r"|\b(?:terms|words) (?:used|that (?:we|you)|you|we|below)\b"
)
_CLOSING = re.compile(r"(?i)licen[cs]e|references|see also|footnotes|further reading|external links")
# "Symmetry Symmetry", or "SymmetrySymmetry" with a capital to show the joint.
_DOUBLED = re.compile(r"(?P<name>.{3,}?) (?i:(?P=name))|(?P<joined>[A-Z].{3,}?)(?P=joined)")
_MOST_IN_AN_INTRODUCTION = 10
_MOST_DOUBTFUL = 0.1
_MOST_SHOWN = 3


def read_pasted(source: Source) -> Extraction:
    """Read entries from pasted text.

    What stands before the first entry is left out, and lines that are in doubt are reported.
    """
    return _Reader(source).read()


@dataclass
class _Entry:
    opening: Opening
    line: PastedLine
    body: list[PastedLine]
    """The lines below the name's."""
    category: str = ""

    @property
    def texts(self) -> list[str]:
        return list(filter(None, [self.opening.text, *(line.text for line in self.body)]))


class _Reader:
    def __init__(self, source: Source) -> None:
        self._lines, furniture = lines_of(source)
        self._extraction = Extraction([], is_unmarked=True, rewritten=furniture)
        self._tally = Tally()

    def read(self) -> Extraction:
        extraction = self._extraction
        choice = choose_openings(self._lines)
        entries = self._entries(self._without_introduction(choice.openings))
        first = entries[0].opening.at if entries else len(self._lines)
        introduction = self._lift_headings(entries, self._lines[:first])
        self._leave_out(introduction)
        if len(entries) > 1 and _CLOSING.fullmatch(entries[-1].opening.name):
            closing = entries.pop()
            self._leave_out([closing.line, *closing.body])
        if entries:
            self._leave_out(_take_footer(entries[-1]))
        for entry in entries:
            last_line = (entry.body or [entry.line])[-1].place.line
            extraction.add(Draft(entry.line.place, self._term(entry), last_line=last_line))
        self._voice_doubts(entries, choice.passed_over)
        extraction.notes += self._tally.notes()
        extraction.account = account_of([Line(line.place, line.text) for line in self._lines], extraction)
        return extraction

    def _entries(self, openings: Sequence[Opening]) -> list[_Entry]:
        ends = [*(each.at for each in openings[1:]), len(self._lines)]
        return [
            _Entry(each, self._lines[each.at], self._lines[each.at + 1 : end])
            for each, end in zip(openings, ends, strict=False)
        ]

    def _without_introduction(self, openings: list[Opening]) -> list[Opening]:
        """The openings after the introduction. A title, a menu or a table's header has the shape of an entry too."""
        entries = self._entries(openings)[:_MOST_IN_AN_INTRODUCTION]
        start = 0
        while start < len(entries) - 1 and _is_introductory(entries[start]):
            start += 1
        if are_sorted(openings[start:]):
            for index, entry in enumerate(entries[start:-2], start):
                is_title = any(_TITLE.search(line.text) for line in (entry.line, *entry.body) if _is_short(line))
                following = openings[index + 1 : index + 3]
                is_misplaced = not any(is_in_order(entry.opening, each) for each in following)
                if is_misplaced and (index == start or is_title) and _starts_the_alphabet(openings[index + 1 :]):
                    start = index + 1
        return openings[start:]

    def _lift_headings(self, entries: Sequence[_Entry], introduction: list[PastedLine]) -> list[PastedLine]:
        """Make headings categories, if the first entry has one too. Returns what is left of the introduction."""
        headed = [index for index, entry in enumerate(entries[:-1]) if _ends_in_a_heading(entry)]
        if not headed or not introduction or not _is_like_a_heading(introduction[-1]):
            return introduction
        heading = introduction[-1]
        for index, entry in enumerate(entries):
            self._extraction.take(heading.place, heading.place.line)
            entry.category = heading.text
            if index in headed:
                heading = entry.body.pop()
        return introduction[:-1]

    def _leave_out(self, lines: Sequence[PastedLine]) -> None:
        if lines:
            self._extraction.leave_out(lines[0].place, lines[-1].place.line, lines[0].text)

    def _term(self, entry: _Entry) -> Term:
        name = entry.opening.name
        if doubled := _DOUBLED.fullmatch(name):
            self._tally.add(entry.line.place, "Names that the text has twice over were taken once", name)
            name = doubled["name"] or doubled["joined"]
            self._extraction.rewritten.append(name)
        paragraphs = [entry.opening.text]
        for line in entry.body:
            if line.is_wrapped or (not line.follows_a_gap and line.start is Start.NEW_LINE and line.text[0].islower()):
                paragraphs[-1] = f"{paragraphs[-1]} {line.text}".strip()
            else:
                paragraphs.append(line.text)
        definition = "\n\n".join(escaped(each) for each in paragraphs if each)
        return Term(term=name, definition=definition, category=tuple(filter(None, [entry.category])))

    def _voice_doubts(self, entries: Sequence[_Entry], passed_over: Sequence[Opening]) -> None:
        """Report the lines that may or may not be names. If there are many, object to the reading."""
        suspects = {self._lines[each.at] for each in passed_over}
        suspects.update(entry.body[-1] for entry in entries if _ends_in_a_heading(entry))
        doubtful = [line for entry in entries for line in entry.body if line in suspects]
        for line in doubtful:
            self._tally.add(line.place, "These lines may be headings or names, and are now in definitions", line.text)
        misplaced = {entry.line for entry in _misplaced(entries)}
        for entry in entries:
            if entry.opening.is_odd or entry.line in misplaced:
                doubtful.append(entry.line)
                message = "These names differ in shape or order from the rest, and may belong to the entries above them"
                self._tally.add(entry.line.place, message, entry.opening.name)
        if len(entries) > _MOST_SHOWN and len(entries[-1].body) > max(len(entry.body) for entry in entries[:-1]):
            last = entries[-1].body[-1]
            self._tally.add(
                last.place, "The last definition is the longest, and may end in the page's footer", last.text
            )
        if len(doubtful) > max(_MOST_DOUBTFUL * len(entries), _MOST_SHOWN):
            some = ", ".join(f"'{line.text[:40]}' (line {line.place.line})" for line in doubtful[:_MOST_SHOWN])
            self._extraction.objections.append(f"{len(doubtful)} lines may or may not be names: {some}.")


def _take_footer(last: _Entry) -> list[PastedLine]:
    """Take from the last entry the lines from a copyright notice or the like on."""
    own = int(not last.opening.text)  # its definition has at least one line
    start = next((at for at, line in enumerate(last.body) if at >= own and speaks_of_the_page(line.text)), None)
    if start is None or last.body[start].is_wrapped:
        return []
    last.body, footer = last.body[:start], last.body[start:]
    return footer


def _is_introductory(entry: _Entry) -> bool:
    name = entry.opening.name
    is_a_tables_header = bool(key_of(name) and key_of(entry.opening.text))
    return is_a_tables_header or bool(_TITLE.search(name) or _ABOUT_THE_LIST.search(" ".join(entry.texts[:2])))


def _starts_the_alphabet(openings: Sequence[Opening]) -> bool:
    """Whether the first opening sorts before nearly all the others, unlike in a list that restarts in each section."""
    first, *others = openings
    return sum(not is_in_order(first, other) for other in others) <= _MOST_DOUBTFUL * len(others)


def _is_short(line: PastedLine) -> bool:
    return len(line.text.split()) <= 5


def _is_like_a_heading(line: PastedLine) -> bool:
    is_words = line.text[0].isupper() and not ends_a_sentence(line.text) and ":" not in line.text
    return is_words and _is_short(line) and not is_place_in_a_book(line.text)


def _ends_in_a_heading(entry: _Entry) -> bool:
    return len(entry.texts) > 1 and entry.body[-1].start is Start.FRESH and _is_like_a_heading(entry.body[-1])


def _misplaced(entries: Sequence[_Entry]) -> list[_Entry]:
    """The entries that are out of place in one alphabetical list: their neighbours are in order without them."""
    if any(entry.category for entry in entries) or not are_sorted([entry.opening for entry in entries]):
        return []
    return [
        entry
        for before, entry, after in zip(entries, entries[1:], [*entries[2:], None], strict=False)
        if not after or is_in_order(before.opening, after.opening)
        if not is_in_order(before.opening, entry.opening) or (after and not is_in_order(entry.opening, after.opening))
    ]
