"""The last step of reading a Markdown page: its headings as categories, and each line as taken or left."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from textwrap import dedent

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.importers.markdown.decorations import is_decoration, is_letter_bar
from glossgen.exchange.importers.markdown.line_entries import Body
from glossgen.exchange.importers.markdown.name_markup import (
    split_ezglossary_names,
    take_markup_from_name,
    take_numbers_from_names,
)
from glossgen.exchange.importers.markdown.page import Line, Section
from glossgen.exchange.importers.markdown.shape import Shape
from glossgen.exchange.importers.markdown.text_share import account_of
from glossgen.exchange.pages.asides import Aside, Kind, with_its_asides
from glossgen.exchange.pages.cleaning import ANCHOR, ICON, linked_addresses, plain_name
from glossgen.findings import Place
from glossgen.terms.model import Category
from glossgen.terms.texts import with_markdown_changed
from glossgen.text.names import fold

_HAS_A_PICTURE_OR_FOOTNOTE = re.compile(r"!\[|<img|\[\^")
_OPENING_CODE = re.compile(r"\n*(?P<lines>(?:(?: {4}|\t).*(?:\n+|$))+)")
_NUMBERING = re.compile(r"\d+(?:\.\d+)*[.)]? +")


def gather_groups(bodies: Mapping[Section, Body], shape: Shape, extraction: Extraction) -> None:
    """Complete an extraction from the entries under each heading that is no term."""
    _Groups(bodies, shape, extraction).gather()


class _Groups:
    def __init__(self, bodies: Mapping[Section, Body], shape: Shape, extraction: Extraction) -> None:
        self._bodies = bodies
        self._shape = shape
        self._extraction = extraction
        self._drafts = sorted((draft for body in bodies.values() for draft in body.drafts), key=_place)
        self._members: dict[Section, list[Draft]] = defaultdict(list)
        for section, body in bodies.items():
            for holder in (*section.ancestors, section):
                self._members[holder] += body.drafts

    def gather(self) -> None:
        extraction = self._extraction
        uncategorised = split_ezglossary_names(self._drafts)
        for draft in self._drafts:
            self._finish(draft)
            extraction.add(draft)
        take_numbers_from_names(self._drafts, extraction)
        for section, body in self._bodies.items():
            extraction.notes += body.extraction.notes
            extraction.taken |= body.extraction.taken
            extraction.rewritten += body.extraction.rewritten
            if self._is_category(section):
                self._add_category(section, [draft for draft in self._members[section] if draft not in uncategorised])
            elif self._shape.is_letter(section):
                self._take_heading(section)
                extraction.rewritten.append(section.heading.text)
        self._take_decorations()
        self._note_what_is_left()
        extraction.account = account_of(self._shape.page.lines, extraction)

    def _finish(self, draft: Draft) -> None:
        """Drop the rule or the next entry's anchor at its end, and add the footnotes and abbreviations that it uses."""
        lines = draft.entry.definition.split("\n")
        while lines and (is_decoration(lines[-1]) or ANCHOR.fullmatch(lines[-1].strip())):
            self._extraction.rewritten.append(lines.pop())
        draft.entry = replace(draft.entry, definition=_with_opening_code_fenced("\n".join(lines)).strip())
        take_markup_from_name(draft)
        asides = [aside for aside in self._asides(draft.place) if aside.name not in draft.entry.names]
        draft.entry = with_markdown_changed(draft.entry, lambda text: with_its_asides(text, asides))

    def _asides(self, place: Place) -> list[Aside]:
        return [aside for aside in self._shape.page.asides[place.file] if aside.kind is not Kind.LINK]

    def _is_category(self, section: Section) -> bool:
        """Whether a heading sets some entries apart. One over all of them must be right above them, and no title."""
        members = self._members[section]
        if not members or not section.level or self._shape.is_letter(section):
            return False
        body = self._bodies[section]
        if section is self._shape.page.title:
            return section.level > 1 and not section.names_the_whole and len(self._shape.page.sections) == 2
        if len(members) < len(self._drafts):
            return True
        return bool(body.drafts) and section.level > 1 and not section.names_the_whole

    def _add_category(self, section: Section, members: Sequence[Draft]) -> None:
        extraction = self._extraction
        body = self._bodies[section]
        name = plain_name(ICON.sub("", section.heading.text)) or section.title
        extraction.rewritten += ICON.findall(section.heading.text)
        if number := _NUMBERING.match(name):
            name = name[number.end() :]
            extraction.rewritten.append(number[0].replace(".", " "))
        said = [line for line in body.other if line.place < self._drafts[-1].place]
        said = [line for line in said if line.is_blank or line.says_something]
        description = "\n".join(line.text for line in said).strip()
        if description and len(members) == 1:
            extraction.note(
                section.heading.place, f"'{name}' was read as a category. If it is a term, give --from headings."
            )
        if linked_addresses(section.heading.text) or _HAS_A_PICTURE_OR_FOOTNOTE.search(section.heading.text):
            description = f"{ANCHOR.sub('', section.heading.text)}\n\n{description}".strip()
        description = with_its_asides(description, self._asides(section.heading.place))
        extraction.described |= {line.place for line in said}
        extraction.categories.append(Category(category=name, description=description, columns=tuple(body.columns)))
        self._take_heading(section)
        if not members:
            extraction.rewritten.append(name)
        for draft in members:
            if fold(name) not in map(fold, draft.entry.category):
                draft.entry = replace(draft.entry, category=(*draft.entry.category, name))

    def _take_heading(self, section: Section) -> None:
        """Mark a heading's line as taken, with any that underlines it."""
        place = section.heading.place
        self._extraction.take(place, section.lines[0].place.line - 1 if section.lines else place.line + 1)

    def _is_taken(self, line: Line) -> bool:
        return (line.place.file, line.place.line) in self._extraction.taken or line.place in self._extraction.described

    def _take_decorations(self) -> None:
        """Take the bar of letters that opens the page, and each rule or the like that touches what is taken."""
        lines = list(self._shape.page.lines)
        page = self._shape.page
        opening = {line for each in page.sections if not each.level or each is page.title for line in each.lines}
        runs = [list(run) for _, run in groupby(lines, key=lambda line: line.says_something)]
        for at, run in enumerate(runs):
            if run[0].says_something:
                continue
            neighbours = [
                *(each[-1] for each in runs[max(at - 1, 0) : at]),
                *(each[0] for each in runs[at + 1 : at + 2]),
            ]
            touches = any(map(self._is_taken, neighbours))
            for line in run:
                if (
                    (touches or (line in opening and is_letter_bar(line.text)))
                    and not line.is_blank
                    and not self._is_taken(line)
                ):
                    self._extraction.take(line.place, line.place.line)
                    self._extraction.rewritten.append(line.text)

    def _note_what_is_left(self) -> None:
        said = [line for line in self._shape.page.lines if line.says_something]
        title = self._shape.page.title
        for (is_taken, _), run in groupby(said, key=lambda line: (self._is_taken(line), line.place.file)):
            lines = [line for line in run if not title or line is not title.heading]
            if lines and not is_taken:
                self._extraction.leave_out(lines[0].place, lines[-1].place.line, lines[0].text.strip())


def _with_opening_code_fenced(definition: str) -> str:
    """Fence any indented code that opens a definition, as a term file cannot keep its first line's indentation."""
    code = _OPENING_CODE.match(definition)
    if not code:
        return definition
    return f"~~~~\n{dedent(code['lines']).rstrip()}\n~~~~\n\n{definition[code.end() :]}"


def _place(draft: Draft) -> Place:
    return draft.place
