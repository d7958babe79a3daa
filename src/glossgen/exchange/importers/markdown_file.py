"""A glossary kept in Markdown: a heading per term, or entries under letter or category headings."""

import re
from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, field, replace
from hashlib import md5

from glossgen.exchange.importers.account import account_of
from glossgen.exchange.importers.guide import take_guide
from glossgen.exchange.importers.harvest import Draft, Harvest
from glossgen.exchange.importers.markdown_cleaning import ANCHOR, outside_address, plain_name, written_anchors
from glossgen.exchange.importers.markdown_lines import EVERY_STYLE, Style
from glossgen.exchange.importers.markdown_page import Line, Page, Section, is_decoration
from glossgen.exchange.importers.markdown_shape import Shape
from glossgen.glossary.model import Category, Term
from glossgen.text.source import Source

_EZGLOSSARY_NAME = re.compile(r"(?P<section>[\w-]+):(?![:/ ])(?P<name>.+)")
_EZGLOSSARY_DEFAULT_SECTION = "_"
_NUMBERING = re.compile(r"^\d+[.)]? +")
_NAMES_THE_WHOLE = re.compile("terms|terminology|glossary|definitions|vocabulary", re.I)
_LINK_FIELD = "Link"


def readings_of(sources: Sequence[Source]) -> Iterator[Harvest]:
    """Each way in which Markdown may hold a glossary. The way that its headings suggest comes first."""
    reader = _Reader(sources, EVERY_STYLE)
    if reader.shape.has_a_heading_per_term:
        yield reader.by_headings(reader.shape.likeliest_level)
        reader = _Reader(sources, EVERY_STYLE)
    yield reader.by_lines()
    yield read_styles(sources, {*EVERY_STYLE, Style.COLON})


def read_headings(sources: Sequence[Source]) -> Harvest:
    """With a heading per term."""
    reader = _Reader(sources, EVERY_STYLE)
    return reader.by_headings(reader.shape.outermost_level)


def read_styles(sources: Sequence[Source], styles: Set[Style]) -> Harvest:
    """With entries as definition lists, lines, tables or abbreviations."""
    return _Reader(sources, styles).by_lines()


@dataclass
class _Group:
    """A heading that is no term, and what is under it."""

    section: Section
    other: Sequence[Line]
    drafts: list[Draft] = field(default_factory=list)
    columns: Sequence[str] = ()


class _Reader:
    """It makes one reading."""

    def __init__(self, sources: Sequence[Source], styles: Set[Style]) -> None:
        self._harvest = Harvest(is_unmarked=Style.COLON in styles)
        self._page = Page(sources)
        self._uncategorised: set[Draft] = set()
        take_guide(self._page, self._harvest)
        self.shape = Shape(self._page, styles)

    def by_headings(self, level: int) -> Harvest:
        groups: list[_Group] = []
        draft = None
        for section in self._page.sections:
            if level and section.level == level and not self.shape.is_letter(section):
                draft = _headed_entry(section)
                groups[-1].drafts.append(draft)
            elif section.level > level and draft:
                part = f"\n{'#' * section.level} {section.heading.text}\n{section.text}"
                draft.entry = replace(draft.entry, definition=draft.entry.definition + part)
                draft.last_line = _last_line(section)
            else:
                draft = None
                groups.append(_Group(section, section.lines))
        return self._harvested(groups)

    def by_lines(self) -> Harvest:
        bodies = self.shape.bodies
        drafts = [draft for body in bodies.values() for draft in body.drafts]
        self._split_ezglossary_names(drafts)
        for draft in drafts:
            _take_markup_from_name(draft)
        for body in bodies.values():
            self._harvest.notes += body.harvest.notes
            self._harvest.taken |= body.harvest.taken
        return self._harvested([_Group(each, body.other, body.drafts, body.columns) for each, body in bodies.items()])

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
            draft.plugins_anchor = md5(found[0].lower().encode(), usedforsecurity=False).hexdigest()

    def _harvested(self, groups: Sequence[_Group]) -> Harvest:
        harvest = self._harvest
        categories = self._categories_among(groups)
        for group in groups:
            text = [line for line in group.other if not is_decoration(line.text)]
            if group.section in categories:
                self._add_category(group)
            elif text:
                harvest.leave_out(text[0].place, text[-1].place.line, text[0].text.strip())
            if group.section in categories or self.shape.is_letter(group.section):
                harvest.take(group.section.heading.place, _first_line(group.section) - 1)
            for draft in group.drafts:
                draft.entry = replace(draft.entry, definition=self._finished(draft.entry.definition))
                harvest.add(draft)
        every_text = "\n".join(line.text for line in self._page.lines)
        for footnote, place in self._page.footnotes.items():
            if _mark_of(footnote) not in every_text:
                harvest.note(place, f"Not imported, as nothing refers to it: {footnote[:60]}")
        harvest.account = account_of(self._page.lines, harvest)
        return harvest

    def _categories_among(self, groups: Sequence[_Group]) -> set[Section]:
        """A heading over entries is their category, unless it is a letter, or is the only one and names the whole."""
        headed = [each for each in groups if each.drafts and each.section.level]
        headed = [each for each in headed if not self.shape.is_letter(each.section)]
        if len(headed) == 1 and not headed[0].columns:
            section = headed[0].section
            if section.level == 1 or _NAMES_THE_WHOLE.search(section.title):
                return set()
        return {group.section for group in headed}

    def _add_category(self, group: _Group) -> None:
        name = _NUMBERING.sub("", group.section.title)
        said = [line for line in group.other if line.is_blank or not is_decoration(line.text)]
        description = "\n".join(line.text for line in said).strip()
        if description:
            message = f"'{name}' was read as a category. If it is a term, give --from headings."
            self._harvest.note(group.section.heading.place, message)
        self._harvest.described |= {line.place for line in said}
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
        return "\n\n".join([text, *(footnote for footnote in self._page.footnotes if _mark_of(footnote) in text)])


def _first_line(section: Section) -> int:
    return section.lines[0].place.line if section.lines else section.heading.place.line + 1


def _last_line(section: Section) -> int:
    return (section.lines[-1] if section.lines else section.heading).place.line


def _headed_entry(section: Section) -> Draft:
    anchor, *others = section.anchors or [""]
    term = Term(term=section.title, definition=section.text, former_ids=tuple(others))
    if address := outside_address(section.heading.text):
        term = replace(term, fields={_LINK_FIELD: f"<{address}>"})
    return Draft(section.heading.place, term, anchor, _last_line(section))


def _take_markup_from_name(draft: Draft) -> None:
    entry = draft.entry
    anchors = [anchor for name in (entry.term, *entry.aliases) for anchor in written_anchors(name)]
    draft.anchor, *others = filter(None, (draft.anchor, *anchors)) if draft.anchor or anchors else ("",)
    if address := outside_address(entry.term):
        entry = replace(entry, fields={**entry.fields, _LINK_FIELD: f"<{address}>"})
    aliases = tuple(map(plain_name, entry.aliases))
    draft.entry = replace(entry, term=plain_name(entry.term), aliases=aliases, former_ids=(*entry.former_ids, *others))


def _mark_of(footnote: str) -> str:
    return footnote.partition(":")[0]
