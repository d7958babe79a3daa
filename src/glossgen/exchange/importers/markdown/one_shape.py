"""Keeps the entries that have the glossary's one shape. Lines that only resemble entries, in another, are text."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from glossgen.exchange.extraction import Draft
from glossgen.exchange.importers.markdown.line_entries import Body, Form, Style, read_body
from glossgen.exchange.importers.markdown.page import Section
from glossgen.exchange.importers.markdown.shape import Shape
from glossgen.exchange.importers.order import fits_at
from glossgen.exchange.pages.cleaning import plain_name
from glossgen.findings import Place

_ADDRESS = re.compile(r"\]\([^()]*\)|https?://\S+")
_LINK_ELSEWHERE = re.compile(r"[*_]*\[[^\]]*\]\([^#][^)]*\)[*_]*")
_LABEL_OF_A_PAGE = re.compile(
    r"(?i)last (?:updated|reviewed|modified|edited)|updated|date|status|version|audience|authors?|owner|maintainers?"
)
_LONGEST_LABEL = 40
_LETTER = re.compile(r"\w")
_LETTERS_OF_A_FULL_ENTRY = 120
_SHARE_OF_A_SECOND_SHAPE = 0.3
_SHARE_UNDER_HEADINGS = 0.85


def bodies_in_one_shape(shape: Shape) -> dict[Section, Body]:
    """Each section's entries, less those that differ from the glossary and stand outside it or within a definition."""
    glossary = _Glossary(shape)
    return {section: glossary.body_of(section) for section in shape.bodies}


def _weight(draft: Draft) -> int:
    """How much an entry says, so that many bare links do not outweigh a few definitions."""
    text = " ".join((draft.entry.definition, draft.entry.abbreviation, *draft.entry.fields.values()))
    return 1 + min(len(_LETTER.findall(_ADDRESS.sub("", text))), _LETTERS_OF_A_FULL_ENTRY)


def _labels_at_the_ends(drafts: Sequence[Draft], forms: Mapping[Draft, Form]) -> set[Draft]:
    """The page's labels that read like entries, as "Status: draft" above them and "Last updated: May" below."""

    def is_a_label(draft: Draft) -> bool:
        value = draft.entry.definition.partition("\n")[0].lower()
        is_a_definition = value.startswith(("a ", "an ", "the ")) or len(value) > _LONGEST_LABEL
        is_named_so = _LABEL_OF_A_PAGE.fullmatch(plain_name(draft.entry.term))
        return forms[draft].style is Style.LINE and bool(is_named_so) and not is_a_definition

    labels = {*takewhile(is_a_label, drafts), *takewhile(is_a_label, reversed(drafts))}
    return labels if len(labels) < len(drafts) else set()


class _Glossary:
    def __init__(self, shape: Shape) -> None:
        self._shape = shape
        self._forms = {draft: form for body in shape.bodies.values() for draft, form in body.forms.items()}
        self._weights = {draft: _weight(draft) for draft in self._forms}
        self._apparatus = self._if_few([section for section in shape.bodies if self._is_apparatus(section)], 0.5)
        self._apparatus |= self._if_few(list(self._above_the_headings()), 1 - _SHARE_UNDER_HEADINGS)
        self._drafts = [
            draft for section, body in shape.bodies.items() if section not in self._apparatus for draft in body.drafts
        ]
        self._labels = _labels_at_the_ends(self._drafts, self._forms)
        self._usual = self._of_a_usual_form(self._drafts) - self._labels
        self._names = [plain_name(draft.entry.term) for draft in self._drafts if draft in self._usual]
        self._usual_before: dict[Draft, int] = {}
        count = 0
        for draft in self._drafts:
            self._usual_before[draft] = count
            count += draft in self._usual

    def _is_apparatus(self, section: Section) -> bool:
        """Whether it is further reading or the like. A category may have such a title too, but not its bare links."""
        drafts = self._shape.bodies[section].drafts
        is_listing_links = bool(drafts) and all(_LINK_ELSEWHERE.fullmatch(draft.entry.term) for draft in drafts)
        if is_listing_links and not self._shape.is_letter(section):
            return self._is_at_an_end(section)
        is_titled_so = any(each.is_about_the_page for each in (*section.ancestors, section))
        return is_titled_so and self._is_at_an_end(section)

    def _is_at_an_end(self, section: Section) -> bool:
        """Whether no ordinary section with entries stands on one side of it."""
        ordinary = [
            each
            for each, body in self._shape.bodies.items()
            if each is section or (body.drafts and not any(one.is_about_the_page for one in (*each.ancestors, each)))
        ]
        return section in (ordinary[0], ordinary[-1])

    def _above_the_headings(self) -> Iterator[Section]:
        """The opening of a page whose entries have headings over them."""
        page = self._shape.page
        for section in page.sections:
            if section.level and section is not page.title:
                return
            yield section

    def _if_few(self, sections: Sequence[Section], share: float) -> set[Section]:
        weight = sum(self._weights[draft] for section in sections for draft in self._shape.bodies[section].drafts)
        return set(sections) if weight < share * sum(self._weights.values()) else set()

    def _of_a_usual_form(self, drafts: Sequence[Draft]) -> set[Draft]:
        weights: Counter[Form] = Counter()
        for draft in drafts:
            weights[self._forms[draft]] += self._weights[draft]
        least = min(_SHARE_OF_A_SECOND_SHAPE * weights.total(), max(weights.values(), default=0))
        return {draft for draft in drafts if weights[self._forms[draft]] >= least}

    def _is_in_its_place(self, draft: Draft) -> bool:
        """Whether it is an entry that its author wrote in another way. A table is no such slip."""
        if self._forms[draft].style is Style.TABLE or draft in self._labels:
            return False
        return fits_at(plain_name(draft.entry.term), self._names, self._usual_before[draft])

    def _is_between_entries(self, draft: Draft) -> bool:
        return 0 < self._usual_before[draft] < len(self._names)

    def body_of(self, section: Section) -> Body:
        body = self._shape.bodies[section]
        if section in self._apparatus:
            return Body(other=list(section.lines))
        odd = [draft for draft in body.drafts if draft not in self._usual]
        if not odd:
            return body
        if len(odd) == len(body.drafts):
            is_a_lone_dash = len(odd) == 1 and not self._forms[odd[0]].is_marked
            is_inside = self._shape.is_letter(section) or (self._is_between_entries(odd[0]) and not is_a_lone_dash)
            return body if is_inside else Body(other=list(section.lines))
        if all(map(self._is_in_its_place, odd)):
            return body
        styles = {self._forms[draft].style for draft in body.drafts if draft in self._usual}
        styles |= self._shape.styles & {Style.COLON, Style.TREE}
        return read_body(section.lines, styles, outside=self._lines_outside(section, odd))

    def _lines_outside(self, section: Section, odd: Sequence[Draft]) -> set[Place]:
        """The lines of a section that belong in no entry.

        Those before the first usual entry if an odd one is among them, and those of odd ones after the last.
        """
        outside = set()
        first_usual = next(draft for draft in self._shape.bodies[section].drafts if draft in self._usual)
        for draft in odd:
            if self._is_between_entries(draft) or self._is_in_its_place(draft):
                continue
            if draft.place < first_usual.place:
                outside |= {line.place for line in section.lines if line.place < first_usual.place}
            else:
                outside |= _unannounced_from(draft, section)
        return outside


def _unannounced_from(draft: Draft, section: Section) -> set[Place]:
    """The lines from the start of an entry's table or list on, unless a line that ends in a colon leads up to it."""
    above = [line for line in section.lines if line.place < draft.place]
    while above and not above[-1].is_blank:
        above.pop()
    said = [line.text.rstrip() for line in above if not line.is_blank]
    is_announced = bool(said) and said[-1].endswith(":")
    return set() if is_announced else {line.place for line in section.lines[len(above) :]}
