"""From a harvest to records that build."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from glossgen.exchange.importers.foreign_markup import html_as_markdown, without_warnings
from glossgen.exchange.importers.harvest import Draft, Harvest
from glossgen.exchange.importers.identities import settle_identities
from glossgen.exchange.importers.links import Links
from glossgen.exchange.importers.placing import Placing
from glossgen.exchange.importers.relations import break_circles, existing_pages, settle_relations
from glossgen.findings import Place
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Category, Status
from glossgen.glossary.texts import with_markdown_changed
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.text.names import fold


def convert(harvest: Harvest, placing: Placing, *, from_folder: bool, progress: Callable[[], None]) -> None:
    """Tidy the harvest, and give each record to `placing`. `progress` is called once an entry."""
    settle_identities(harvest)
    harvest.drafts = placing.acceptable(harvest.drafts)
    links = Links(harvest, _with_existing(harvest, placing.existing), placing.project, from_folder=from_folder)
    markdown = SafeMarkdown(placing.project.markdown)
    for draft in harvest.drafts:
        _tidy(draft, links, markdown)
        progress()
    break_circles(harvest)
    for draft in harvest.drafts:
        _make_up_for_a_definition(draft, harvest)
        placing.add_term(draft)
    place = harvest.drafts[0].place if harvest.drafts else Place("")
    categories = []
    for row in harvest.categories:
        description = without_warnings(links.converted(row.description, place), markdown, partial(harvest.note, place))
        categories.append(replace(row, description=description))
    placing.add_rows("_categories.yml", _merged(categories, harvest), place)
    concepts = [replace(row, chapters=existing_pages(row.chapters, place, links)) for row in harvest.concepts]
    placing.add_rows("_concepts.yml", [row for row in concepts if row.chapters], place)


def _with_existing(harvest: Harvest, existing: Glossary) -> Glossary:
    incoming = {draft.entry.id: draft.entry for draft in harvest.drafts}
    return Glossary((*incoming.values(), *(term for term in existing.terms if term.id not in incoming)))


def _tidy(draft: Draft, links: Links, markdown: SafeMarkdown) -> None:
    if not links.harvest.is_verbatim:
        draft.entry = with_markdown_changed(draft.entry, html_as_markdown)
    with_references = partial(links.converted, place=draft.place)
    draft.entry = with_markdown_changed(draft.entry, with_references, partial(with_references, by_id=True))
    settle_relations(draft, links)
    note = partial(links.harvest.note, draft.place)
    draft.entry = with_markdown_changed(draft.entry, lambda text: without_warnings(text, markdown, note))


def _make_up_for_a_definition(draft: Draft, harvest: Harvest) -> None:
    entry = draft.entry
    if entry.definition or entry.see or entry.abbreviation or entry.status is Status.DRAFT:
        return
    if entry.fields:  # a table with no description: its fullest cell is the nearest thing to one
        label = max(entry.fields, key=lambda label: len(entry.fields[label]))
        draft.entry = replace(entry, definition=entry.fields[label])
        harvest.note(draft.place, f"'{entry.term}' has no definition, so its '{label}' serves as one.")
    else:
        draft.entry = replace(entry, status=Status.DRAFT)
        harvest.note(draft.place, f"'{entry.term}' has no definition, so it is a draft.")


def _merged(categories: list[Category], harvest: Harvest) -> list[Category]:
    """Each category once, with only the columns that some term fills."""
    filled = {fold(label) for draft in harvest.drafts for label in draft.entry.fields}
    rows: dict[str, Category] = {}
    for row in categories:
        key = fold(row.category)
        if first := rows.get(key):
            rows[key] = replace(first, description=f"{first.description}\n\n{row.description}".strip())
        elif harvest.is_verbatim:
            rows[key] = row
        else:
            columns = tuple(column for column in row.columns if column == "Description" or fold(column) in filled)
            rows[key] = replace(row, columns=columns)
    return list(rows.values())
