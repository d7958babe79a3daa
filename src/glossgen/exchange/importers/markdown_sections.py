"""A Markdown file cut at its headings."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from markdown.extensions.toc import slugify, unique

from glossgen.exchange.importers.harvest import Draft
from glossgen.exchange.importers.markdown_cleaning import ANCHOR, plain_name, written_anchor
from glossgen.exchange.importers.markdown_lines import Body, Line, read_body
from glossgen.findings import Place
from glossgen.text.names import strip_accents

_HEADING = re.compile(r"(?P<marks>#{1,6}) +(?P<text>.+?)(?: +#+)? *$")
_UNDERLINE = re.compile("={3,}|-{3,}")
_FENCE = re.compile(r" *(`{3,}(?!.*`)|~{3,})")
# `A`, `#`, `A - C`, `X, Y, Z`, `Aa`, or a word for what is no letter.
_LETTERS = re.compile(r"(?i)[^\W_]|\W|\w(?: *[-–/,] *\w)+|(\w)\1|symbols|numbers|digits")
# A rule, a link back to the top, or nothing.
_DECORATION = re.compile(r"\s*(?:[-*_] *){3,}|(?i:\W*(?:back to top|top(?=\]))\W*(?:\(#[^)]*\)\W*)?)|\s*")
_ABOUT_THE_PAGE = re.compile(
    r"(?i)introduction|overview|about|(table of )?contents|licen[cs]e|references|see also|contributing|terms"
)


def is_decoration(text: str) -> bool:
    """Whether a line says nothing."""
    return bool(_DECORATION.fullmatch(text))


@dataclass(eq=False)
class Section:
    """A heading and the lines up to the next. What is above the first heading has level 0."""

    level: int
    heading: Line
    anchor: str = ""
    lines: list[Line] = field(default_factory=list)

    @cached_property
    def title(self) -> str:
        """The heading without its markup."""
        return plain_name(self.heading.text)

    @property
    def text(self) -> str:
        """The lines as they are written."""
        return "\n".join(line.text for line in self.lines)

    @cached_property
    def body(self) -> Body:
        """The lines read as entries."""
        return read_body(self.lines)

    @property
    def drafts(self) -> list[Draft]:
        """The entries in its lines."""
        return self.body.harvest.drafts

    @property
    def has_text(self) -> bool:
        """Whether any line says something."""
        return not all(is_decoration(line.text) for line in self.lines)

    @property
    def is_about_the_page(self) -> bool:
        """As an introduction or a licence is."""
        return bool(_ABOUT_THE_PAGE.fullmatch(self.title))

    @property
    def is_letter(self) -> bool:
        """`## R` over a definition is a term; over entries that start with R, or over nothing, it is a letter."""
        if not _LETTERS.fullmatch(self.title):
            return False
        if not self.has_text:
            return True
        if len(self.title) == 1 and self.title.isalpha():
            names = (strip_accents(plain_name(draft.entry.term)) for draft in self.drafts)
            return any(name.upper().startswith(self.title.upper()) for name in names)
        return self.opens_with_an_entry

    @property
    def opens_with_an_entry(self) -> bool:
        """As opposed to a paragraph that has entries below it."""
        first = next((line for line in self.lines if not is_decoration(line.text)), None)
        return bool(self.drafts) and first not in self.body.other


def sections_of(name: str, text: str) -> list[Section]:
    """Each with the anchor that it was given, or else the one that Python-Markdown gives it."""
    sections = [Section(0, Line(Place(name), ""))]
    anchors: set[str] = set()
    for line in _lines(name, text):
        above = sections[-1].lines
        section = _section_opened_by(line, above)
        if section is None:
            above.append(line)
            continue
        section.anchor = written_anchor(section.heading.text) or _anchor_above(above)
        if not section.anchor and (implied := slugify(section.title, "-")):
            section.anchor = unique(implied, anchors)
        sections.append(section)
    return sections


def _lines(name: str, text: str) -> list[Line]:
    lines = []
    open_fence = ""
    for number, line in enumerate(text.split("\n"), 1):
        found = _FENCE.match(line)
        fence = found[1] if found else ""
        lines.append(Line(Place(name, number), line, is_code=bool(open_fence or fence)))
        if not open_fence:
            open_fence = fence
        elif fence.startswith(open_fence):
            open_fence = ""
    return lines


def _section_opened_by(line: Line, above: list[Line]) -> Section | None:
    """An underline makes a heading of the line above, which is then taken out of `above`."""
    if line.is_code:
        return None
    if heading := _HEADING.match(line.text):
        return Section(len(heading["marks"]), Line(line.place, heading["text"]))
    follows_a_lone_line = above and not above[-1].is_blank and (len(above) == 1 or above[-2].is_blank)
    if follows_a_lone_line and _UNDERLINE.fullmatch(line.text):
        return Section(1 if line.text.startswith("=") else 2, above.pop())
    return None


def _anchor_above(lines: list[Line]) -> str:
    last = next((line.text.strip() for line in reversed(lines) if not line.is_blank), "")
    return written_anchor(last) if ANCHOR.fullmatch(last) else ""
