"""Markdown files cut at their headings. markdown-it-py says what is a heading, what is code and what is a comment."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from markdown.extensions.toc import slugify, unique

from glossgen.exchange.importers.markdown_cleaning import (
    ANCHOR,
    BLOCKS,
    plain_name,
    same_lines,
    with_inline_links,
    written_anchors,
)
from glossgen.findings import Place
from glossgen.markup.markdown_source import FRONT_MATTER
from glossgen.text.source import Source

# Python-Markdown takes `##Name` for a heading, which CommonMark does not.
_HEADING_WITH_NO_SPACE = re.compile(r"#{2,6}(?=[^ \t#])")
# `A`, `#`, `A - C`, `X, Y, Z`, `Aa`, `0-9`, or a word for what is no letter.
LETTERS = re.compile(r"(?i)[^\W_]|\W|\w(?: *[-–/,] *\w)+|(\w)\1|symbols|numbers|digits|numerals")
_DECORATION = re.compile(
    r"""(?xi)
      \s* (?:[-*_]\ *){3,}                                        # a rule
    | \W* (?:(?:back|return|go)\ to\ (?:the\ )?top|top(?=\])) \W* (?:\(\#[^)]*\)\W*)?   # a link back to the top
    | \W* (?: \[?\b\w\b\]? (?:\(\#[^)]*\))? [^\w\[]* ){4,}         # a bar of letters, maybe with links
    | \s*
    """
)
_LONGEST_DECORATION = 2000
_ABOUT_THE_PAGE = re.compile(
    r"(?i)introduction|overview|about|(table of )?contents|licen[cs]e|references|see also|contributing"
    r"|(key |glossary of )?terms|terminology|glossary|definitions|vocabulary"
)


@dataclass(frozen=True)
class Line:
    """One line of the source."""

    place: Place
    text: str
    is_code: bool = False

    @property
    def is_blank(self) -> bool:
        """Whether it has nothing but spaces."""
        return not self.text.strip()


def is_decoration(text: str) -> bool:
    """Whether a line says nothing."""
    return len(text) < _LONGEST_DECORATION and bool(_DECORATION.fullmatch(text))


@dataclass(eq=False)
class Section:
    """A heading and the lines up to the next. What is above a file's first heading has level 0."""

    level: int
    heading: Line
    anchors: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)

    @cached_property
    def title(self) -> str:
        """The heading without its markup."""
        return plain_name(self.heading.text)

    @property
    def text(self) -> str:
        """The lines as they are written."""
        return "\n".join(line.text for line in self.lines)

    @property
    def has_text(self) -> bool:
        """Whether any line says something."""
        return not all(is_decoration(line.text) for line in self.lines)

    @property
    def is_about_the_page(self) -> bool:
        """As an introduction or a licence is."""
        return bool(_ABOUT_THE_PAGE.fullmatch(self.title))


class Page:
    """One file, or the several files of one glossary in a row."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.sections: list[Section] = []
        self.footnotes: dict[str, Place] = {}
        for source in sources:
            text = source.text
            if front := FRONT_MATTER.match(text):
                text = same_lines(front) + text[front.end() :]
            text, footnotes = with_inline_links(text)
            self.footnotes |= {footnote: source.place(max(source.text.find(footnote), 0)) for footnote in footnotes}
            self.sections += _sections(source.name, text)

    @property
    def lines(self) -> Iterator[Line]:
        """With the headings."""
        for section in self.sections:
            yield section.heading
            yield from section.lines


def _sections(name: str, text: str) -> list[Section]:
    """Each with the anchors that it was given, and the one that Python-Markdown gives it."""
    texts = text.split("\n")
    code = {number for token in BLOCKS.parse(text) if token.type == "fence" for number in range(*token.map or (0,))}
    for number, line in enumerate(texts):
        if number not in code and (marks := _HEADING_WITH_NO_SPACE.match(line)):
            texts[number] = f"{marks[0]} {line[marks.end() :].lstrip()}"
    headings = _headings(texts)
    sections = [Section(0, Line(Place(name), ""))]
    taken: set[str] = set()
    body_starts = 0
    for number, line in enumerate(texts):
        place = Place(name, number + 1)
        if number in headings:
            level, title, body_starts = headings[number]
            section = Section(level, Line(place, title))
            section.anchors = _anchors(section, sections[-1].lines, taken)
            sections.append(section)
        elif number >= body_starts:
            sections[-1].lines.append(Line(place, line, is_code=number in code))
    return sections


def _headings(lines: Sequence[str]) -> dict[int, tuple[int, str, int]]:
    """By line: the level, the text, and the line after it. A rule under a paragraph of several lines makes none."""
    tokens = BLOCKS.parse("\n".join(lines))
    headings = {}
    for opening, inline in pairwise(tokens):
        if opening.type != "heading_open" or opening.level or not opening.map:
            continue
        start, end = opening.map
        is_a_sentence = opening.markup == "-" and inline.content.endswith(".")
        if end - start <= 2 and not is_a_sentence and not lines[start].startswith(" "):
            headings[start] = (int(opening.tag[1]), inline.content, end)
    return headings


def _anchors(section: Section, above: Sequence[Line], taken: set[str]) -> list[str]:
    last = next((line.text.strip() for line in reversed(above) if not line.is_blank), "")
    anchors = written_anchors(section.heading.text)
    if ANCHOR.fullmatch(last):
        anchors += written_anchors(last)
    has_its_own_id = "{" in section.heading.text and bool(anchors)
    if not has_its_own_id and (implied := slugify(section.title, "-")):
        anchors.append(unique(implied, taken))
    return list(dict.fromkeys(anchors))
