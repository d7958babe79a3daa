"""A "Concept | Chapter" table, which says where things are taught and defines nothing."""

from glossgen.exchange.extraction import Extraction, GuideRow
from glossgen.exchange.importers.markdown.line_entries import table_at
from glossgen.exchange.importers.markdown.page import Page
from glossgen.exchange.pages.cleaning import plain_name
from glossgen.exchange.records.columns import is_guide


def take_guide(page: Page, extraction: Extraction) -> None:
    """Move such tables from the page to the extraction, with any heading that has nothing else under it."""
    for section in list(page.sections):
        kept = []
        at = 0
        while at < len(section.lines):
            table = table_at(section.lines, at)
            if not table or not is_guide(table.header):
                kept.append(section.lines[at])
                at += 1
                continue
            for row in table.rows:
                extraction.guide.append(
                    GuideRow(row.place, plain_name(row.cells[0]), list(filter(None, row.cells[1:])))
                )
            extraction.take(section.lines[at].place, section.lines[table.end - 1].place.line)
            extraction.rewritten.append("\n".join(line.text for line in section.lines[at : table.end]))
            at = table.end
        had_a_guide = len(kept) < len(section.lines)
        section.lines = kept
        if had_a_guide and section.level > 1 and not section.has_text:
            extraction.take(section.heading.place, section.heading.place.line)
            extraction.rewritten.append(section.heading.text)
            page.sections.remove(section)
    extraction.guide_lines = set(extraction.taken)
