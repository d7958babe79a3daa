"""The parts of a page as entries and categories, with each line taken or left."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby, pairwise

from glossgen.exchange.extraction import Draft, Extraction, GuideRow
from glossgen.exchange.pages.asides import Aside, with_its_asides
from glossgen.exchange.pages.asides import Kind as AsideKind
from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.cleaning import ANCHOR, ICON, linked_addresses, plain_name
from glossgen.exchange.pages.decorations import is_letter_bar
from glossgen.exchange.pages.definitions import definition_of, without_trailing_marks
from glossgen.exchange.pages.layout import Layout
from glossgen.exchange.pages.name_markup import split_ezglossary_names, take_markup_from_name, take_numbers_from_names
from glossgen.exchange.pages.openings import Opening
from glossgen.exchange.pages.outline import Part, Role
from glossgen.exchange.records.columns import Row
from glossgen.terms.model import Category, Term
from glossgen.terms.texts import with_markdown_changed
from glossgen.text.names import fold

_HAS_A_PICTURE_OR_FOOTNOTE = re.compile(r"!\[|<img|\[\^")
_NUMBERING = re.compile(r"\d+(?:\.\d+)*[.)]? +")


def extraction_of(layout: Layout, parts: Sequence[Part]) -> Extraction:
    """Read the entries and categories of an outline."""
    return _Reader(layout, parts).read()


class _Reader:
    def __init__(self, layout: Layout, parts: Sequence[Part]) -> None:
        page = layout.page
        self._layout = layout
        self._parts = parts
        self._entries = [part for part in parts if part.opening]
        self._extraction = Extraction(page.shown, notes=list(page.notes), pages=page.files)
        self._taken: set[Block] = set()
        self._last_lines = {one: max(one.place.line, other.place.line - 1) for one, other in pairwise(page.blocks)}
        self._columns: dict[Block, list[str]] = {}
        named = {part.first for part in self._entries}
        self._tooltips = [each for each in page.blocks if each.kind is Kind.ABBREVIATION and each not in named]
        self._extraction.lists_abbreviations = bool(named) and all(each.kind is Kind.ABBREVIATION for each in named)

    def read(self) -> Extraction:
        extraction = self._extraction
        headers = [block.cells for block in self._layout.blocks if block.kind is Kind.HEADER]
        extraction.headers = {fold(cell) for cells in headers for cell in cells}
        self._take_guide()
        drafts = self._drafts()
        extraction.drafts = list(drafts.values())
        uncategorised = split_ezglossary_names(extraction.drafts)
        for part, draft in drafts.items():
            take_markup_from_name(draft, part.first.anchors)
            self._add_asides(draft)
        take_numbers_from_names(extraction.drafts)
        filed = {entry: draft for entry, draft in drafts.items() if draft not in uncategorised}
        for part in self._parts:
            if part.role is Role.CATEGORY:
                self._add_category(part, {entry: draft for entry, draft in filed.items() if part in entry.categories})
        _add_broader({entry.first: draft for entry, draft in drafts.items()})
        self._drop_the_index()
        self._account()
        return extraction

    def _drafts(self) -> dict[Part, Draft]:
        rows = self._rows()
        drafts = {}
        for part in self._entries:
            if draft := rows.get(part.first) if part.first.header else self._draft(part):
                drafts[part] = draft
                draft.last_line = self._last_lines[without_trailing_marks(part.blocks)[-1]]
        return drafts

    def _draft(self, part: Part) -> Draft | None:
        opening: Opening | None = part.opening
        if opening is None:
            return None
        blocks = without_trailing_marks(self._own(part.blocks[1:]))
        self._taken.update([part.first, *blocks])
        term = replace(part.first.declared or Term(term=""), term=opening.name)
        return Draft(part.first.place, replace(term, definition=definition_of(opening, blocks)))

    def _own(self, blocks: Sequence[Block]) -> list[Block]:
        return [block for block in blocks if block.kind is not Kind.ABBREVIATION and block not in self._taken]

    def _rows(self) -> dict[Block, Draft]:
        extraction = self._extraction
        by_table: dict[object, list[Block]] = {}
        for part in self._entries:
            if part.first.header:
                by_table.setdefault(self._layout.tables[part.first], []).append(part.first)
        drafts = {}
        for blocks in by_table.values():
            # A row's column tells it from the others on its line of HTML.
            rows = {replace(block.place, column=at): block for at, block in enumerate(blocks, 1)}
            extraction.drafts = []
            columns = self._layout.tables[blocks[0]].read([Row(at, row.cells) for at, row in rows.items()], extraction)
            for draft in extraction.drafts:
                block = rows[draft.place]
                draft.place = block.place
                drafts[block] = draft
                self._columns[block] = columns
        self._taken.update(drafts)
        return drafts

    def _take_guide(self) -> None:
        """Take each table of concepts, with any heading that has nothing else under it."""
        extraction = self._extraction
        for part in self._parts:
            guide = [block for block in part.blocks if block in self._layout.guide]
            for row in guide:
                if row.kind is Kind.ROW:
                    places = list(filter(None, row.cells[1:]))
                    extraction.guide.append(GuideRow(row.place, plain_name(row.cells[0]), places))
            if guide and part.role is Role.OTHER and part.first.level > 1 and part.body == guide:
                guide.insert(0, part.first)
            self._drop(guide)
        extraction.guide_lines = self._lines_of(self._taken)

    def _asides(self, file: str) -> list[Aside]:
        tooltips = [
            Aside(AsideKind.ABBREVIATION, each.text, each.markdown.strip(), range(0)) for each in self._tooltips
        ]
        return [*self._layout.page.asides.get(file, ()), *tooltips]

    def _add_asides(self, draft: Draft) -> None:
        asides = [aside for aside in self._asides(draft.place.file) if aside.name not in draft.entry.names]
        draft.entry = with_markdown_changed(draft.entry, lambda text: with_its_asides(text, asides))

    def _add_category(self, part: Part, members: dict[Part, Draft]) -> None:
        """Add a category. The text under its heading, and any between its entries, describes it."""
        extraction = self._extraction
        title = " ".join(filter(None, part.first.cells)) or part.first.text
        name = (plain_name(ICON.sub("", title)) or plain_name(title)).rstrip(": ")
        extraction.rewritten += ICON.findall(title)
        if number := _NUMBERING.match(name):
            name = name[number.end() :]
            extraction.rewritten.append(number[0].replace(".", " "))
        texts = [part.blocks[1:]]
        for other in self._parts[: self._parts.index(self._entries[-1])]:
            if other.role is Role.OTHER and other.categories[-1:] == [part] and not other.first.level:
                texts.append(other.blocks)
        blocks = [block for text in texts for block in self._own(text) if block.says_something]
        description = "".join(block.markdown for block in blocks).strip()
        if linked_addresses(title) or _HAS_A_PICTURE_OR_FOOTNOTE.search(title):
            description = f"{ANCHOR.sub('', title)}\n\n{description}".strip()
        description = with_its_asides(description, self._asides(part.first.place.file))
        columns = dict.fromkeys(column for entry in members for column in self._columns.get(entry.first, ()))
        extraction.categories.append(Category(category=name, description=description, columns=tuple(columns)))
        self._taken.update([part.first, *blocks])
        if not members:
            extraction.rewritten.append(name)
        for draft in members.values():
            if fold(name) not in map(fold, draft.entry.category):
                draft.entry = replace(draft.entry, category=(*draft.entry.category, name))

    def _drop(self, blocks: Sequence[Block]) -> None:
        """Take blocks that the generated glossary has no use for."""
        self._taken.update(blocks)
        self._extraction.rewritten.append("".join(block.markdown + "\n" * (not block.cells) for block in blocks))

    def _drop_the_index(self) -> None:
        """Drop letters, tables' headers, and the rules and bars beside what is taken."""
        blocks = self._layout.blocks
        needed = {block for block, row in pairwise(blocks) if row.header is block and row not in self._taken}
        self._drop([part.first for part in self._parts if part.role is Role.INDEX and part.first not in needed])
        inner = {block for part in self._entries[:-1] for block in part.blocks[1:] if block.says_something}
        self._drop([block for block in blocks if block in inner - self._taken and block.kind is Kind.TEXT])
        runs = [list(run) for _, run in groupby(blocks, key=lambda block: block.says_something)]
        for before, run, after in zip([[], *runs], runs, [*runs[1:], []], strict=False):
            touches = not self._taken.isdisjoint([*before[-1:], *after[:1]])
            for block in run:
                is_free = block.kind is Kind.DECORATION and block not in self._taken
                if is_free and (touches or is_letter_bar(block.text)):
                    self._drop([block])

    def _lines_of(self, blocks: set[Block]) -> set[tuple[str, int]]:
        extents = ((each.place, self._last_lines[each]) for each in blocks if each.kind is not Kind.END)
        return {(place.file, line) for place, last in extents for line in range(place.line, last + 1)}

    def _account(self) -> None:
        """Say which lines are taken, and name the text that is not."""
        extraction = self._extraction
        said = [each for each in self._layout.blocks if each.says_something and each not in self._tooltips]
        if extraction.pages:
            extraction.taken = self._lines_of(self._taken)
            cut_off = [row for above, row in pairwise(said) if above in self._taken and row not in self._taken]
            extraction.table_heads = {row.place: row.header.markdown for row in cut_off if row.header}
        else:
            extraction.rewritten.append("\n\n".join(block.markdown for block in said if block not in self._taken))
        for is_taken, run in groupby(said[said[0].level > 0 :] if said else (), key=self._taken.__contains__):
            left = list(run)
            if not is_taken:
                extraction.leave_out(left[0].place, left[-1].place.line, plain_name(left[0].text or left[0].markdown))


def _add_broader(drafts: dict[Block, Draft]) -> None:
    """An entry that stands within another is narrower than that."""
    for block, draft in drafts.items():
        if block.holder in drafts:
            draft.entry = replace(draft.entry, broader=(drafts[block.holder].entry.term,))
