"""A "Concept | Chapter" table, which says where things are taught and defines nothing."""

import re
from collections.abc import Sequence

from glossgen.exchange.importers.columns import key_of
from glossgen.exchange.importers.harvest import GuideRow, Harvest
from glossgen.exchange.importers.markdown_cleaning import plain_name
from glossgen.exchange.importers.markdown_lines import table_at
from glossgen.exchange.importers.markdown_page import Page

_SUBJECT = re.compile(r"(?i)(?:key )?(?:concept|term|topic|subject|idea)s?")


def is_guide(header: Sequence[str]) -> bool:
    """Whether a table has a column of concepts, and nothing but places beside it."""
    subject, *others = map(plain_name, header)
    return bool(_SUBJECT.fullmatch(subject) and others) and all(key_of(name) == "chapters" for name in others)


def take_guide(page: Page, harvest: Harvest) -> None:
    """Move such tables from the page to the harvest, with any heading that has nothing else under it."""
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
                harvest.guide.append(GuideRow(row.place, plain_name(row.cells[0]), list(filter(None, row.cells[1:]))))
            harvest.take(section.lines[at].place, section.lines[table.end - 1].place.line)
            harvest.rewritten.append("\n".join(line.text for line in section.lines[at : table.end]))
            at = table.end
        had_a_guide = len(kept) < len(section.lines)
        section.lines = kept
        if had_a_guide and section.level > 1 and not section.has_text:
            harvest.take(section.heading.place, section.heading.place.line)
            harvest.rewritten.append(section.heading.text)
            page.sections.remove(section)
    harvest.guide_lines = set(harvest.taken)
