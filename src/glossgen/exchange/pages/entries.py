"""The parts of a page as entries and categories."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import takewhile

from glossgen.exchange.extraction import Draft, Extraction, GuideRow
from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.definitions import definition_of, without_trailing_marks
from glossgen.exchange.pages.layout import Layout
from glossgen.exchange.pages.ledger import Ledger
from glossgen.exchange.pages.name_markup import split_ezglossary_names, take_markup_from_name, take_numbers_from_names
from glossgen.exchange.pages.names_list import lines_for
from glossgen.exchange.pages.openings import Opening
from glossgen.exchange.pages.outline import Part, Role
from glossgen.exchange.prose import asides
from glossgen.exchange.prose.cleaning import ANCHOR, ICON, NUMBERING, linked_addresses, plain_name
from glossgen.exchange.records.columns import Columns, Row
from glossgen.markup.markdown_text import escaped
from glossgen.terms.model import Category, Term
from glossgen.terms.texts import with_markdown_changed
from glossgen.text.names import fold

_HAS_A_PICTURE_OR_FOOTNOTE = re.compile(r"!\[|<img|\[\^")


def extraction_of(layout: Layout, parts: Sequence[Part]) -> Extraction:
    """Read the entries and categories of an outline."""
    return _Reader(layout, parts).read()


class _Reader:
    def __init__(self, layout: Layout, parts: Sequence[Part]) -> None:
        page = layout.page
        self._layout = layout
        self._parts = parts
        self._entries = {part.first: part for part in parts if part.opening}
        self._extraction = Extraction(page.shown, notes=list(page.notes), pages=page.files)
        self._ledger = Ledger(page.blocks, self._extraction)
        self._columns: dict[Block, list[str]] = {}

    def read(self) -> Extraction:
        extraction = self._extraction
        extraction.headers = {fold(cell) for row in self._layout.tables if row.header for cell in row.header.cells}
        extraction.lists_abbreviations = {block.kind for block in self._entries} == {Kind.ABBREVIATION}
        extraction.names = list(lines_for(self._parts))
        self._take_guide()
        drafts = self._drafts()
        extraction.drafts = list(drafts.values())
        uncategorised = split_ezglossary_names(extraction.drafts)
        members: dict[Part, dict[Block, Draft]] = defaultdict(dict)
        for block, draft in drafts.items():
            self._finish(draft, block, wider=drafts.get(block.holder) if block.holder else None)
            for category in self._entries[block].categories if draft not in uncategorised else ():
                members[category][block] = draft
        take_numbers_from_names(extraction.drafts)
        for category, description in self._descriptions().items():
            self._add_category(category, description, members[category])
        extraction.rewritten += [escaped(tooltip.text) for tooltip in self._tooltips]  # their lines stay
        self._ledger.close(self._parts)
        return extraction

    def _take_guide(self) -> None:
        """Take each table of concepts, with any heading that has nothing else under it."""
        for part in self._parts if self._layout.guide else ():
            guide = [block for block in part.blocks if block in self._layout.guide]
            for row in (block for block in guide if block.kind is Kind.ROW):
                concept, *places = row.cells
                self._extraction.guide.append(GuideRow(row.place, plain_name(concept), list(filter(None, places))))
            if guide and part.role is Role.OTHER and part.first.level > 1 and part.body == guide:
                guide.insert(0, part.first)
            self._ledger.drop(guide)
        self._extraction.guide_lines = self._ledger.lines

    def _drafts(self) -> dict[Block, Draft]:
        drafts = self._rows()
        for block, part in self._entries.items():
            if part.opening and not block.header:
                drafts[block] = self._draft(part.opening, part)
        return {block: drafts[block] for block in self._entries if block in drafts}

    def _draft(self, opening: Opening, part: Part) -> Draft:
        stacked = list(takewhile(lambda block: 0 < block.level == part.first.level, part.blocks[1:]))
        body = self._ledger.free(part.blocks[1 + len(stacked) :])
        text = without_trailing_marks(body)
        own = [part.first, *stacked, *text]
        self._ledger.taken.update(own)
        if part.first is not next(reversed(self._entries)):  # the tags between two entries cancel out
            self._ledger.drop([block for block in body[len(text) :] if block.says_something])
        term = replace(part.first.declared or Term(term=""), term=opening.name, definition=definition_of(opening, text))
        term = replace(term, aliases=(*term.aliases, *(block.text for block in stacked)))
        return Draft(part.first.place, term, last_line=self._ledger.last_lines[own[-1]])

    def _rows(self) -> dict[Block, Draft]:
        tables: dict[Columns, list[Block]] = defaultdict(list)
        for block in self._entries:
            if block.header:
                tables[self._layout.tables[block]].append(block)
        drafts = {}
        for table, blocks in tables.items():
            # A row's column tells it from the others on its line of HTML.
            rows = {replace(block.place, column=at): block for at, block in enumerate(blocks, 1)}
            self._extraction.drafts = []
            columns = table.read([Row(place, block.cells) for place, block in rows.items()], self._extraction)
            self._columns |= dict.fromkeys(blocks, columns)
            for draft in self._extraction.drafts:
                block = rows[draft.place]
                drafts[block] = replace(draft, place=block.place, last_line=block.place.line)
        self._ledger.taken.update(drafts)
        return drafts

    @cached_property
    def _tooltips(self) -> list[asides.Aside]:
        blocks = [each for each in self._layout.blocks if each.kind is Kind.ABBREVIATION and each not in self._entries]
        return [asides.Aside(asides.Kind.ABBREVIATION, each.text, each.markdown.strip(), range(0)) for each in blocks]

    def _with_asides(self, block: Block, names: Sequence[str], markdown: str) -> str:
        """Some text with the footnotes that it uses, and with the tooltips of other names than these."""
        every = [*self._layout.page.asides.get(block.place.file, ()), *self._tooltips]
        return asides.with_its_asides(markdown, [aside for aside in every if aside.name not in names])

    def _finish(self, draft: Draft, block: Block, wider: Draft | None) -> None:
        take_markup_from_name(draft, block.anchors)
        draft.entry = with_markdown_changed(draft.entry, partial(self._with_asides, block, draft.entry.names))
        if wider:
            draft.entry = replace(draft.entry, broader=(wider.entry.term,))

    def _descriptions(self) -> dict[Part, list[Block]]:
        """Each category with the text under its heading, and with any between its entries."""
        descriptions = {part: list(part.body) for part in self._parts if part.role is Role.CATEGORY}
        last = max((at for at, part in enumerate(self._parts) if part.opening), default=0)
        for part in self._parts[:last]:
            if part.role is Role.OTHER and part.categories and not part.first.level:
                descriptions[part.categories[-1]] += [part.first, *part.body]
        return descriptions

    def _add_category(self, part: Part, blocks: Sequence[Block], members: Mapping[Block, Draft]) -> None:
        extraction = self._extraction
        title = " ".join(filter(None, part.first.cells)) or part.first.text
        name = (plain_name(ICON.sub("", title)) or plain_name(title)).rstrip(": ")
        extraction.rewritten += ICON.findall(title)
        if number := NUMBERING.match(name):
            name = name[number.end() :]
            extraction.rewritten.append(number[0].replace(".", " "))
        if not members:  # ezglossary's default section has them all
            self._ledger.drop([] if blocks else [part.first])
            return
        blocks = self._ledger.free(blocks)
        self._ledger.taken.update([part.first, *blocks])
        description = "".join(block.markdown for block in blocks)
        if linked_addresses(title) or _HAS_A_PICTURE_OR_FOOTNOTE.search(title):
            description = f"{ANCHOR.sub('', title)}\n\n{description}"
        description = self._with_asides(part.first, (), description.strip())
        columns = dict.fromkeys(column for block in members for column in self._columns.get(block, ()))
        extraction.categories.append(Category(category=name, description=description, columns=tuple(columns)))
        for draft in members.values():
            if fold(name) not in map(fold, draft.entry.category):
                draft.entry = replace(draft.entry, category=(*draft.entry.category, name))
