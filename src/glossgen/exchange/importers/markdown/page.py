"""Markdown files cut at their headings. markdown-it-py says what is a heading and what is code."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from markdown.extensions.toc import slugify, unique

from glossgen.exchange.importers.markdown.decorations import is_decoration
from glossgen.exchange.pages.asides import ABBREVIATION, Aside, split_asides
from glossgen.exchange.pages.cleaning import ANCHOR, BLOCKS, plain_name, written_anchors
from glossgen.findings import Place
from glossgen.text.source import Source

# Python-Markdown takes `##Name` for a heading, which CommonMark does not.
_HEADING_WITH_NO_SPACE = re.compile(r"#{1,6}(?=[^ \t#])")
_NAMES_THE_WHOLE = re.compile(r"(?i)\bterms\b|terminolog|gloss?[aá]i?r|definitions|vocabular")
_ABOUT_THE_PAGE = re.compile(
    r"""(?xi) \W* (?:\d+\.?\ )? (?:
      introduction | overview | about | (?:table\ of\ )?contents | index | legend | conventions | notes
    | licen[cs]e | references | bibliography | sources | credits | acknowledge?ments | footnotes | changelog
    | see\ also | next\ steps | questions | feedback | contact | contribut(?:e|ing|ions)
    | (?:(?:further|additional|related|other|more|external|useful|recommended)\ )?
      (?:readings?|resources|links|doc(?:s|umentation|uments)|pages|information|references|glossaries)
    | (?:how\ to|using|about|contributing\ to|maintaining)\ .*(?:glossary|page|terms?) | how\ to\ use
    | einleitung | einführung | weiterführende\ \w+ | siehe\ auch | quellen | literatur | kontakt
    | introducción | véase\ también | referencias | enlaces(?:\ \w+)? | bibliografía | contacto
    | voir\ aussi | références | liens(?:\ \w+)? | bibliographie | pour\ aller\ plus\ loin
    ) \W*
    """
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

    @property
    def says_something(self) -> bool:
        """Whether it is more than a blank line, a rule or the like."""
        return self.is_code or not is_decoration(self.text)

    @property
    def indent(self) -> int:
        """The width of the space that it starts with."""
        text = self.text.expandtabs(4)
        return len(text) - len(text.lstrip())


@dataclass(eq=False)
class Section:
    """A heading and the lines up to the next. What is above a file's first heading has level 0."""

    level: int
    heading: Line
    anchors: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    parent: "Section | None" = None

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
        return any(line.says_something for line in self.lines)

    @property
    def is_about_the_page(self) -> bool:
        """Whether its title is that of an introduction, a licence, further reading or the like."""
        return bool(_ABOUT_THE_PAGE.fullmatch(self.title))

    @property
    def names_the_whole(self) -> bool:
        """Whether its title is a word for a glossary."""
        return bool(_NAMES_THE_WHOLE.search(self.title))

    @property
    def ancestors(self) -> list["Section"]:
        """The sections that it is in, from the outermost."""
        return [*self.parent.ancestors, self.parent] if self.parent else []


class Page:
    """One file, or the several files of one glossary in a row."""

    def __init__(self, sources: Sequence[Source], *, lists_abbreviations: bool) -> None:
        """Cut the sources into sections.

        Unless the page `lists_abbreviations` as its entries, its `*[X]: text` lines are asides.
        """
        self.sections: list[Section] = []
        self.asides: dict[str, list[Aside]] = {}
        for source in sources:
            text, self.asides[source.name] = split_asides(source.text, with_abbreviations=not lists_abbreviations)
            self.sections += _sections(source.name, text)

    @property
    def lines(self) -> Iterator[Line]:
        """Every line of the page, headings included."""
        for section in self.sections:
            yield section.heading
            yield from section.lines

    @cached_property
    def title(self) -> Section | None:
        """The first heading, if no other is as high."""
        headed = [section for section in self.sections if section.level]
        return headed[0] if headed and all(other.level > headed[0].level for other in headed[1:]) else None


def is_mostly_abbreviations(sources: Sequence[Source]) -> bool:
    """Whether `*[X]: text` lines outweigh all else that the files show."""
    texts = [split_asides(source.text, with_abbreviations=False)[0] for source in sources]
    listed = sum(len(line[0]) for text in texts for line in ABBREVIATION.finditer(text))
    return 2 * listed > sum(len(text.strip()) - text.count("\n") for text in texts)


def _sections(name: str, text: str) -> list[Section]:
    """Cut a text into sections, each with the anchors that it was given and the one that Python-Markdown gives it."""
    texts = text.split("\n")
    code = {number for token in BLOCKS.parse(text) if token.type == "fence" for number in range(*token.map or (0,))}
    for number, line in enumerate(texts):
        if number not in code and (marks := _HEADING_WITH_NO_SPACE.match(line)):
            texts[number] = f"{marks[0]} {line[marks.end() :].lstrip()}"
    headings = _headings(texts)
    sections = [Section(0, Line(Place(name, 0), ""))]
    taken: set[str] = set()
    body_starts = 0
    for number, line in enumerate(texts):
        place = Place(name, number + 1)
        if number in headings:
            level, title, body_starts = headings[number]
            above = [*sections[-1].ancestors, sections[-1]]
            parent = next((each for each in reversed(above) if 0 < each.level < level), None)
            section = Section(level, Line(place, title), parent=parent)
            section.anchors = _anchors(section, sections[-1].lines, taken)
            sections.append(section)
        elif number >= body_starts:
            sections[-1].lines.append(Line(place, line, is_code=number in code))
    return sections


def _headings(lines: Sequence[str]) -> dict[int, tuple[int, str, int]]:
    """The headings by line, each as its level, its text and the line after it.

    A rule under a paragraph of several lines makes none.
    """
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
