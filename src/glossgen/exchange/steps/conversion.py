"""Converts an extraction to records that build."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from glossgen.authoring.changes.yaml_edits import add_to_list
from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.steps.foreign_markup import html_as_markdown, without_warnings
from glossgen.exchange.steps.links import Links
from glossgen.exchange.steps.own_link import settle_link
from glossgen.exchange.steps.placing import Placing
from glossgen.exchange.steps.relations import break_circles, settle_relations
from glossgen.exchange.steps.teaching_places import (
    follow_guide,
    found_chapters,
    lift_closing_chapters,
    settle_chapters,
)
from glossgen.findings import Place
from glossgen.markup.markdown_text import substitute
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Category, Status, Term
from glossgen.terms.texts import with_markdown_changed
from glossgen.text.names import fold

_MOST_DRAFTS_NAMED = 5
_SPARE_BLANK_LINES = re.compile(r"\n(?: *\n){2,}(?=\S)")  # where a comment or a tag stood


def tidy(links: Links, markdown: SafeMarkdown, progress: Callable[[], None]) -> list[Draft]:
    """Tidy the entries of an extraction whose identities are settled. Returns those that lack a definition.

    `progress` is called once an entry.
    """
    extraction = links.extraction
    as_markdown = _html_converter(markdown)
    for draft in extraction.drafts:
        _tidy(draft, links, markdown, as_markdown)
        progress()
    break_circles(extraction)
    undefined = [draft for draft in extraction.drafts if _lacks_a_definition(draft.entry)]
    for draft in undefined:
        draft.entry = replace(draft.entry, status=Status.DRAFT)
    return undefined


def convert(placing: Placing, links: Links, markdown: SafeMarkdown, progress: Callable[[], None]) -> None:
    """Tidy an extraction, and give each record to `placing`."""
    extraction = links.extraction
    undefined = tidy(links, markdown, progress)
    for term, chapters in follow_guide(links).items():
        placing.changes.append(add_to_list(term.span(), "chapters", chapters))
    for draft in extraction.drafts:
        placing.add_term(draft)
    _note_undefined([draft for draft in undefined if draft in placing.written and not draft.counterpart], extraction)
    as_markdown = _html_converter(markdown)
    place = extraction.drafts[0].place if extraction.drafts else Place("")
    categories = []
    for row in extraction.categories:
        description = row.description if extraction.is_verbatim else as_markdown(row.description)
        description = without_warnings(links.converted(description, place), markdown, partial(extraction.note, place))
        categories.append(replace(row, description=description))
    placing.add_rows("_categories.yml", _merged(categories, extraction), place)
    concepts = [replace(row, chapters=tuple(found_chapters(row.chapters, place, links))) for row in extraction.concepts]
    placing.add_rows("_concepts.yml", [row for row in concepts if row.chapters], place)
    placing.finish()


def with_existing(extraction: Extraction, existing: Glossary) -> Glossary:
    """A glossary of the drafts and the project's other terms."""
    incoming = {draft.entry.id: draft.entry for draft in extraction.drafts}
    return Glossary((*incoming.values(), *(term for term in existing.terms if term.id not in incoming)))


def _html_converter(markdown: SafeMarkdown) -> Callable[[str], str]:
    has_attribute_lists = "<p id=" in markdown.convert("a\n{#a}")[0]
    return partial(html_as_markdown, has_attribute_lists=has_attribute_lists)


def _tidy(draft: Draft, links: Links, markdown: SafeMarkdown, as_markdown: Callable[[str], str]) -> None:
    settle_chapters(draft, links)
    if not links.extraction.is_verbatim:
        draft.entry = with_markdown_changed(draft.entry, as_markdown)
        draft.entry = with_markdown_changed(draft.entry, partial(substitute, _SPARE_BLANK_LINES, lambda _: "\n\n"))
        lift_closing_chapters(draft, links)
    with_references = partial(links.converted, place=draft.place)
    draft.entry = with_markdown_changed(draft.entry, with_references, partial(with_references, by_id=True))
    draft.comments += links.take_dropped()
    settle_relations(draft, links)
    settle_link(draft, links)
    note = partial(links.extraction.note, draft.place)
    draft.entry = with_markdown_changed(draft.entry, lambda text: without_warnings(text, markdown, note))


def _lacks_a_definition(entry: Term) -> bool:
    return not (entry.definition or entry.see or entry.abbreviation or entry.status is Status.DRAFT)


def _note_undefined(drafts: list[Draft], extraction: Extraction) -> None:
    if len(drafts) > _MOST_DRAFTS_NAMED:
        extraction.note(drafts[0].place, f"{len(drafts)} entries have no definition, so they are drafts.")
        return
    for draft in drafts:
        extraction.note(draft.place, f"'{draft.entry.term}' has no definition, so it is a draft.")


def _merged(categories: list[Category], extraction: Extraction) -> list[Category]:
    """Each category once, with only the columns that some term fills."""
    filled = {fold(label) for draft in extraction.drafts for label in draft.entry.fields}
    rows: dict[str, Category] = {}
    for row in categories:
        key = fold(row.category)
        if first := rows.get(key):
            rows[key] = replace(first, description=f"{first.description}\n\n{row.description}".strip())
        elif extraction.is_verbatim:
            rows[key] = row
        else:
            columns = tuple(column for column in row.columns if column == "Description" or fold(column) in filled)
            rows[key] = replace(row, columns=columns)
    return list(rows.values())
