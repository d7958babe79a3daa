"""Which headings are the terms, on a page that has a heading per term."""

import re
from collections import Counter
from collections.abc import Sequence

from glossgen.exchange.importers.markdown.closing_note import speaks_of_the_page
from glossgen.exchange.importers.markdown.page import Section
from glossgen.exchange.importers.markdown.shape import Shape
from glossgen.exchange.importers.order import fits_at

_LIST_ITEM_OR_ROW = re.compile(r"\s*(?:[-*+] |\d+\. |\|)")
_ASKS_THE_READER = re.compile(r"[?？!]\W*$")
_NAMES_THE_GLOSSARY = re.compile(r"(?i)\bgloss?[aá]i?r|^(?:more|other|related|missing) terms$")
_SHARE_OF_SLIPS = 0.1


def term_sections(shape: Shape, level: int) -> set[Section]:
    """The headings of a level, less the page's own at either end, and with those that slipped to another level."""
    sections = [section for section in shape.page.sections if section.level and not shape.is_letter(section)]
    terms = [section for section in sections if section.level == level]
    for end in (0, -1):
        while len(terms) > 1 and _is_the_pages_own(terms[end], terms, shape):
            terms.pop(end)
    others = [section for section in sections if section.level != level and section is not shape.page.title]
    return {*terms, *_slipped(others, terms, shape)}


def _is_the_pages_own(section: Section, terms: Sequence[Section], shape: Shape) -> bool:
    """Whether the first or last heading is an introduction, further reading or the like."""
    others = [each for each in terms if each is not section]
    typical = others[len(others) // 2]
    if any(each.is_about_the_page for each in section.ancestors if each not in typical.ancestors):
        return True
    only_lists = _only_lists(section) and not _only_lists(typical)
    has_a_letter = section.parent is not None and shape.is_letter(section.parent)
    is_of_the_page = section.is_about_the_page or bool(_NAMES_THE_GLOSSARY.search(section.title))
    if has_a_letter or fits_at(section.title, [each.title for each in others], terms.index(section)):
        # "References" may be a term, but "Further reading" is none.
        return is_of_the_page and (only_lists or " " in section.title)
    asks = _ASKS_THE_READER.search(section.title) and not _ASKS_THE_READER.search(typical.title)
    opening = section.text.strip().partition("\n\n")[0]
    return is_of_the_page or speaks_of_the_page(opening) or bool(asks) or (only_lists and "](" in section.text)


def _only_lists(section: Section) -> bool:
    """Whether it is lists and tables, with at most a line that announces them."""
    lines = [line for line in section.lines if line.says_something and not line.indent]
    prose = [line for line in lines if not _LIST_ITEM_OR_ROW.match(line.text) and not line.text.rstrip().endswith(":")]
    return bool(lines) and not prose


def _slipped(others: Sequence[Section], terms: Sequence[Section], shape: Shape) -> list[Section]:
    """A few headings of another level are terms if they have text and stand where a term would."""
    order = {section: position for position, section in enumerate(shape.page.sections)}
    names = [section.title for section in terms]
    titles = Counter(section.title for section in others)
    possible = [each for each in others if not (each.is_about_the_page or each.names_the_whole)]
    per_level = Counter(section.level for section in possible)
    slipped = []
    for section in possible if terms else ():
        is_rare = per_level[section.level] <= max(_SHARE_OF_SLIPS * len(terms), 1)
        if not (is_rare and section.has_text and titles[section.title] == 1):
            continue
        position = sum(order[term] < order[section] for term in terms)
        if fits_at(section.title, names, position) or _breaks_the_outline(section, terms, position):
            slipped.append(section)
    return slipped


def _breaks_the_outline(section: Section, terms: Sequence[Section], position: int) -> bool:
    """Whether a higher heading stands among terms that have no such heading over them."""
    if section.level > terms[0].level or not 0 < position < len(terms):
        return False
    return all(each.level != section.level for each in terms[0].ancestors)
