"""A glossary kept in one Markdown file: a heading per term, or entries under letter or category headings."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from glossgen.exchange.importers.harvest import Draft, Harvest
from glossgen.exchange.importers.markdown_cleaning import (
    ANCHOR,
    plain_name,
    same_lines,
    with_inline_links,
    written_anchor,
)
from glossgen.exchange.importers.markdown_lines import Line
from glossgen.exchange.importers.markdown_sections import Section, is_decoration, sections_of
from glossgen.exchange.importers.markdown_shape import likeliest_level, lists_its_entries, outermost_level
from glossgen.exchange.importers.origin import Origin
from glossgen.findings import Place
from glossgen.glossary.model import Category, Term
from glossgen.markup.markdown_source import FRONT_MATTER
from glossgen.text.source import Source

_NAME_AND_COLON = re.compile(r"^([^\s#][^:\n]{0,40}): +(?=\S)", re.M)
_EZGLOSSARY_NAME = re.compile(r"(?P<section>[\w-]+):(?![:/ ])(?P<name>.+)")
_EZGLOSSARY_DEFAULT_SECTION = "_"
_NUMBERING = re.compile(r"^\d+[.)]? +")
_NAMES_THE_WHOLE = re.compile("terms|glossary|definitions", re.I)


def read_markdown(origin: Origin, harvest: Harvest) -> None:
    """In whichever way fits the file."""
    page = _Page(origin.source, harvest)
    level = likeliest_level(page.sections)
    if level and not lists_its_entries(page.sections, level):
        page.read_headings(level)
    else:
        page.read_lines()


def read_headings(origin: Origin, harvest: Harvest) -> None:
    """With a heading per term."""
    page = _Page(origin.source, harvest)
    page.read_headings(outermost_level(page.sections))


def read_lines(origin: Origin, harvest: Harvest) -> None:
    """With entries as definition lists, lines or tables."""
    _Page(origin.source, harvest).read_lines()


@dataclass
class _Group:
    """A heading that is no term, and what is under it."""

    section: Section
    other: Sequence[Line]
    drafts: list[Draft] = field(default_factory=list)
    columns: Sequence[str] = ()


class _Page:
    def __init__(self, source: Source, harvest: Harvest) -> None:
        self._source = source
        self._harvest = harvest
        self._uncategorised: set[Draft] = set()
        text = source.text
        if front := FRONT_MATTER.match(text):
            text = same_lines(front) + text[front.end() :]
        self._text, self._footnotes = with_inline_links(text)
        self.sections = sections_of(source.name, self._text)
        if not any(section.drafts for section in self.sections) and not likeliest_level(self.sections):
            self.sections = sections_of(source.name, _NAME_AND_COLON.sub(r"\1 — ", self._text))  # a last resort

    def read_headings(self, level: int) -> None:
        groups: list[_Group] = []
        draft = None
        for section in self.sections:
            if section.level == level and not section.is_letter:
                draft = Draft(section.heading.place, Term(term=section.title, definition=section.text), section.anchor)
                if groups:  # with no heading at all, the whole text is no term
                    groups[-1].drafts.append(draft)
            elif section.level > level and draft:
                part = f"\n{'#' * section.level} {section.heading.text}\n{section.text}"
                draft.entry = replace(draft.entry, definition=draft.entry.definition + part)
            else:
                draft = None
                groups.append(_Group(section, section.lines))
        self._harvest_groups(groups)

    def read_lines(self) -> None:
        drafts = [draft for section in self.sections for draft in section.drafts]
        self._split_ezglossary_names(drafts)
        for draft in drafts:
            entry = draft.entry
            draft.anchor = draft.anchor or written_anchor(entry.term)
            draft.entry = replace(entry, term=plain_name(entry.term), aliases=tuple(map(plain_name, entry.aliases)))
        for section in self.sections:
            self._harvest.notes += section.body.harvest.notes
        self._harvest_groups([_Group(each, each.body.other, each.drafts, each.body.columns) for each in self.sections])

    def _split_ezglossary_names(self, drafts: Sequence[Draft]) -> None:
        """Only if at least half the names are written `section:term`."""
        prefixed = {draft: found for draft in drafts if (found := _EZGLOSSARY_NAME.fullmatch(draft.entry.term))}
        if 2 * len(prefixed) < len(drafts):
            return
        for draft, found in prefixed.items():
            category: tuple[str, ...] = (found["section"],)
            if found["section"] == _EZGLOSSARY_DEFAULT_SECTION:
                self._uncategorised.add(draft)
                category = ()
            draft.entry = replace(draft.entry, term=found["name"], category=category)

    def _harvest_groups(self, groups: Sequence[_Group]) -> None:
        categories = _categories_among(groups)
        for group in groups:
            if group.section in categories:
                self._add_category(group)
            elif text := [line for line in group.other if not is_decoration(line.text)]:
                message = f"Not imported, as it is in no entry (to line {text[-1].place.line})"
                self._harvest.note(text[0].place, f"{message}: {text[0].text.strip()[:60]}")
            for draft in group.drafts:
                draft.entry = replace(draft.entry, definition=self._finished(draft.entry.definition))
                self._harvest.drafts.append(draft)
        for footnote in self._footnotes:
            if _mark_of(footnote) not in self._text:
                line = self._source.text.count("\n", 0, self._source.text.find(footnote)) + 1
                message = f"Not imported, as nothing refers to it: {footnote[:60]}"
                self._harvest.note(Place(self._source.name, line), message)

    def _add_category(self, group: _Group) -> None:
        name = _NUMBERING.sub("", group.section.title)
        description = "\n".join(
            line.text for line in group.other if line.is_blank or not is_decoration(line.text)
        ).strip()
        if description:
            message = f"'{name}' was read as a category. If it is a term, give --from headings."
            self._harvest.note(group.section.heading.place, message)
        self._harvest.categories.append(Category(category=name, description=description, columns=tuple(group.columns)))
        for draft in group.drafts:
            if not draft.entry.category and draft not in self._uncategorised:
                draft.entry = replace(draft.entry, category=(name,))

    def _finished(self, definition: str) -> str:
        """Less the rule or the next entry's anchor at its end, and with the footnotes that it uses."""
        lines = definition.split("\n")
        while lines and (is_decoration(lines[-1]) or ANCHOR.fullmatch(lines[-1].strip())):
            lines.pop()
        text = "\n".join(lines).strip()
        return "\n\n".join([text, *(footnote for footnote in self._footnotes if _mark_of(footnote) in text)])


def _mark_of(footnote: str) -> str:
    return footnote.partition(":")[0]


def _categories_among(groups: Sequence[_Group]) -> set[Section]:
    """A heading over entries is their category, unless it is a letter, or is the only one and names the whole."""
    headed = [group for group in groups if group.drafts and group.section.level and not group.section.is_letter]
    if len(headed) == 1 and not headed[0].columns:
        section = headed[0].section
        if section.level == 1 or _NAMES_THE_WHOLE.search(section.title):
            return set()
    return {group.section for group in headed}
