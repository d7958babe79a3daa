"""A glossary kept in Markdown: a heading per term, or entries under letter or category headings."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import replace

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.importers.markdown.closing_note import closing_note_start
from glossgen.exchange.importers.markdown.groups import gather_groups
from glossgen.exchange.importers.markdown.guide_table import take_guide
from glossgen.exchange.importers.markdown.heading_terms import term_sections
from glossgen.exchange.importers.markdown.line_entries import USUAL_STYLES, Body, Style, definition_text, read_body
from glossgen.exchange.importers.markdown.look_alikes import voice_look_alikes
from glossgen.exchange.importers.markdown.one_shape import bodies_in_one_shape
from glossgen.exchange.importers.markdown.openings import is_bullet
from glossgen.exchange.importers.markdown.page import Line, Page, Section, is_mostly_abbreviations
from glossgen.exchange.importers.markdown.shape import Shape, habits_of
from glossgen.exchange.pages.cleaning import plain_name
from glossgen.terms.model import Term
from glossgen.text.source import Source


def readings_of(sources: Sequence[Source]) -> Iterator[Extraction]:
    """Each way in which Markdown may hold a glossary. The way that its headings suggest comes first."""
    styles = USUAL_STYLES | ({Style.ABBREVIATION} if is_mostly_abbreviations(sources) else set())
    reader = _Reader(sources, styles, guesses=True)
    if reader.shape.has_a_heading_per_term:
        yield reader.by_headings(reader.shape.likeliest_level)
        reader = _Reader(sources, styles, guesses=True)
    yield reader.by_lines()
    yield _Reader(sources, {*styles, Style.COLON}, guesses=True).by_lines()


def read_headings(sources: Sequence[Source]) -> Extraction:
    """Read Markdown that has a heading per term."""
    reader = _Reader(sources, USUAL_STYLES)
    return reader.by_headings(reader.shape.outermost_level)


def read_styles(sources: Sequence[Source], styles: Set[Style]) -> Extraction:
    """Read Markdown whose entries are in these styles: definition lists, lines, tables or abbreviations."""
    return _Reader(sources, styles).by_lines()


class _Reader:
    """Makes one reading of a page. One that `guesses` has no word from the user on the page's shape."""

    def __init__(self, sources: Sequence[Source], styles: Set[Style], *, guesses: bool = False) -> None:
        self._extraction = Extraction(
            [], is_unmarked=Style.COLON in styles, lists_abbreviations=Style.ABBREVIATION in styles
        )
        self._page = Page(sources, lists_abbreviations=Style.ABBREVIATION in styles)
        take_guide(self._page, self._extraction)
        self._guesses = guesses
        habits = habits_of(self._page)
        self.shape = Shape(self._page, styles | (habits if guesses else habits & {Style.TREE}))

    def by_headings(self, level: int) -> Extraction:
        terms = term_sections(self.shape, level)
        bodies: dict[Section, Body] = {}
        entries: dict[Draft, list[Line]] = {}
        lines: list[Line] | None = None
        for section in self._page.sections:
            if section in terms:
                anchor, *others = section.anchors or [""]
                draft = Draft(section.heading.place, Term(term=section.heading.text, former_ids=tuple(others)), anchor)
                lines = entries[draft] = [section.heading, *section.lines]
                self._body_for(section, bodies).drafts.append(draft)
            elif lines and section.level > level:
                lines += [
                    replace(section.heading, text=f"{'#' * section.level} {section.heading.text}"),
                    *section.lines,
                ]
            else:
                lines = None
                bodies[section] = Body(other=list(section.lines))
        self._fill_in(entries, bodies)
        return self._completed(bodies)

    def _completed(self, bodies: dict[Section, Body]) -> Extraction:
        gather_groups(bodies, self.shape, self._extraction)
        voice_look_alikes(self.shape, self._extraction, may_object=self._guesses)
        return self._extraction

    def _body_for(self, section: Section, bodies: dict[Section, Body]) -> Body:
        """The body that a term's section belongs to: that of the last higher heading above it."""
        return next(bodies[each] for each in reversed(bodies) if each.level < section.level)

    def _fill_in(self, entries: dict[Draft, list[Line]], bodies: dict[Section, Body]) -> None:
        """Give each entry the text under its heading, but for the page's closing note."""
        for draft, lines in entries.items():
            _define(draft, lines)
        if not entries:
            return
        last = next(reversed(entries))
        lines = entries[last]
        if closing := _closing_note(last, lines, list(entries)):
            _define(last, lines[: lines.index(closing)])
            next(body for body in bodies.values() if last in body.drafts).other += lines[lines.index(closing) :]

    def by_lines(self) -> Extraction:
        bodies = bodies_in_one_shape(self.shape)
        with_entries = [section for section, body in bodies.items() if body.drafts]
        for section in with_entries[:-1]:
            if self.shape.is_letter(section):
                bodies[section].extend_last_entry()
            elif _ends_in_a_bullet(section, bodies[section]):  # what follows the list is about the category
                bodies[section] = self._without_closing_note(section, bodies[section], bodies[section].drafts)
        if with_entries:
            section = with_entries[-1]
            drafts = [draft for body in bodies.values() for draft in body.drafts]
            bodies[section] = self._without_closing_note(section, bodies[section], drafts)
        return self._completed(bodies)

    def _without_closing_note(self, section: Section, body: Body, drafts: Sequence[Draft]) -> Body:
        last = drafts[-1]
        lines = [line for line in section.lines if last.place.line <= line.place.line <= last.last_line]
        closing = _closing_note(last, lines, drafts)
        if closing is None:
            return body
        before = {line.place for line in body.other if line.place < body.drafts[0].place}
        after = {line.place for line in section.lines if line.place >= closing.place}
        styles = {form.style for form in body.forms.values()} | (self.shape.styles & {Style.COLON, Style.TREE})
        return read_body(section.lines, styles, outside=before | after)


def _ends_in_a_bullet(section: Section, body: Body) -> bool:
    return any(line.place == body.drafts[-1].place and is_bullet(line) for line in section.lines)


def _define(draft: Draft, lines: Sequence[Line]) -> None:
    heading, *text = lines
    draft.entry = replace(draft.entry, definition=definition_text(text))
    draft.last_line = (text[-1] if text else heading).place.line


def _closing_note(last: Draft, lines: Sequence[Line], drafts: Sequence[Draft]) -> Line | None:
    others = [draft.entry.definition for draft in drafts if draft is not last]
    return closing_note_start(plain_name(last.entry.term), lines, others)
