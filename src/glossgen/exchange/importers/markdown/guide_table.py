"""A "Concept | Chapter" table, which says where things are taught and defines nothing."""

import re
from collections.abc import Sequence

from glossgen.exchange.importers.columns import key_of
from glossgen.exchange.importers.extraction import Extraction, GuideRow
from glossgen.exchange.importers.markdown.cleaning import plain_name
from glossgen.exchange.importers.markdown.line_entries import table_at
from glossgen.exchange.importers.markdown.page import Page

_SUBJECT = re.compile(r"(?i)(?:key )?(?:concept|term|topic|subject|idea)s?")


def is_guide(header: Sequence[str]) -> bool:
    """Whether a table has a column of concepts, and nothing but places beside it."""
    subject, *others = map(plain_name, header)
    return bool(_SUBJECT.fullmatch(subject) and others) and all(key_of(name) == "chapters" for name in others)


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
