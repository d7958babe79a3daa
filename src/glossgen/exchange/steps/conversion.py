"""The one step that turns an extraction's entries into records that build."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from glossgen.authoring.changes.change import ChangeRefused
from glossgen.authoring.changes.yaml_edits import add_to_list
from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.prose.foreign_markup import html_as_markdown, without_warnings
from glossgen.exchange.steps.circles import break_circles
from glossgen.exchange.steps.links import Links
from glossgen.exchange.steps.placing import Placing
from glossgen.exchange.steps.relations import settle_link, settle_relations
from glossgen.exchange.steps.teaching_places import follow_guide, found_chapters, lift_closing_chapters, settle_chapters
from glossgen.exchange.steps.tooltips import join_tooltips
from glossgen.findings import Place
from glossgen.markup.markdown_text import substitute
from glossgen.markup.maths import FORMULA
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.terms.model import Category, Concept, Status, Term
from glossgen.terms.texts import with_markdown_changed
from glossgen.text.names import fold

_MOST_DRAFTS_NAMED = 5
_SPARE_BLANK_LINES = re.compile(r"\n(?: *\n){2,}(?=\S)")  # where a comment or a tag stood


class Conversion:
    """Converts an extraction whose identities are settled."""

    def __init__(self, links: Links, markdown: SafeMarkdown) -> None:
        self._links = links
        self._extraction = links.extraction
        self._markdown = markdown
        self._has_attribute_lists = "<p id=" in markdown.convert("a\n{#a}")[0]

    def tidy(self, progress: Callable[[], None]) -> None:
        """Give each entry our markup and our keys. `progress` is called once an entry."""
        for draft in self._extraction.drafts:
            self._tidy(draft)
            progress()
        break_circles(self._links)

    def place(self, placing: Placing) -> None:
        """Give each tidied record to `placing`."""
        extraction = self._extraction
        for term, chapters in follow_guide(self._links).items():
            placing.changes.append(add_to_list(term.span(), "chapters", chapters))
        whole = join_tooltips(extraction, self._links.glossary)
        self._make_drafts([draft for draft in extraction.drafts if _lacks_a_definition(draft.entry)])
        for draft in extraction.drafts:
            placing.add_term(draft, is_whole=draft in whole)
        place = extraction.drafts[0].place if extraction.drafts else Place("")
        categories = [self._category(row, place) for row in _merged(extraction)]
        placing.add_rows("_categories.yml", categories, placing.existing.categories, place)
        concepts = [self._concept(row, place) for row in extraction.concepts]
        placing.add_rows("_concepts.yml", [row for row in concepts if row.chapters], placing.existing.concepts, place)
        placing.finish()

    def _tidy(self, draft: Draft) -> None:
        links = self._links
        settle_chapters(draft, links)
        if not self._extraction.is_verbatim:
            draft.entry = with_markdown_changed(draft.entry, partial(self._as_markdown, draft.place))
            draft.entry = self._with_formula_shown(draft.entry)
            lift_closing_chapters(draft, links)
        with_references = partial(links.converted, place=draft.place)
        draft.entry = with_markdown_changed(draft.entry, with_references, partial(with_references, by_id=True))
        draft.comments += links.take_dropped()
        settle_relations(draft, links)
        settle_link(draft, links)
        draft.entry = with_markdown_changed(draft.entry, partial(self._without_warnings, draft.place))

    def _category(self, row: Category, place: Place) -> Category:
        text = row.description if self._extraction.is_verbatim else self._as_markdown(place, row.description)
        return replace(row, description=self._without_warnings(place, self._links.converted(text, place)))

    def _concept(self, row: Concept, place: Place) -> Concept:
        return replace(row, chapters=tuple(found_chapters(row.chapters, place, self._links)))

    def _as_markdown(self, place: Place, text: str) -> str:
        try:
            text = html_as_markdown(text, has_attribute_lists=self._has_attribute_lists)
        except RecursionError:
            raise ChangeRefused("This entry's HTML is nested too deeply.", place) from None
        return substitute(_SPARE_BLANK_LINES, lambda _: "\n\n", text)

    def _without_warnings(self, place: Place, text: str) -> str:
        return without_warnings(text, self._markdown, partial(self._extraction.note, place))

    def _with_formula_shown(self, entry: Term) -> Term:
        """A name is plain text, so a formula in it is drawn only as `display`."""
        if entry.display or not FORMULA.search(entry.term):
            return entry
        inline = entry.term.replace("$$", "$")
        _, problems = self._markdown.convert(inline)
        return entry if problems else replace(entry, display=inline)

    def _make_drafts(self, undefined: list[Draft]) -> None:
        for draft in undefined:
            draft.entry = replace(draft.entry, status=Status.DRAFT)
        new = [draft for draft in undefined if not draft.counterpart]
        if len(new) > _MOST_DRAFTS_NAMED:
            self._extraction.note(new[0].place, f"{len(new)} entries have no definition, so they are drafts.")
            return
        for draft in new:
            self._extraction.note(draft.place, f"'{draft.entry.term}' has no definition, so it is a draft.")


def _lacks_a_definition(entry: Term) -> bool:
    return not (entry.definition or entry.see or entry.abbreviation or entry.status is Status.DRAFT)


def _merged(extraction: Extraction) -> list[Category]:
    """Each category once, with only the columns that some term fills."""
    filled = {fold(label) for draft in extraction.drafts for label in draft.entry.fields}
    rows: dict[str, Category] = {}
    for row in extraction.categories:
        key = fold(row.category)
        if first := rows.get(key):
            rows[key] = replace(first, description=f"{first.description}\n\n{row.description}".strip())
        elif extraction.is_verbatim:
            rows[key] = row
        else:
            columns = tuple(column for column in row.columns if column == "Description" or fold(column) in filled)
            rows[key] = replace(row, columns=columns)
    return list(rows.values())
