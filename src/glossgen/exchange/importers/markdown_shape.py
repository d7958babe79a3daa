"""Whether a Markdown file has a heading per term, and at which level, or lists its entries under other headings."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import zip_longest

from glossgen.exchange.importers.markdown_sections import Section

_SAMPLED_SECTIONS = 200
_SHARE_THAT_HOLDS_ENTRIES = 0.6


def likeliest_level(sections: Sequence[Section]) -> int:
    """The level with the most different titles over text, or 0. A repeated "Example" is part of a definition."""
    levels = _possible_terms(sections)
    return max(levels, key=lambda level: (len(levels[level]), level), default=0)


def outermost_level(sections: Sequence[Section]) -> int:
    """For when the user says that the headings are the terms."""
    levels = _possible_terms(sections)
    with_terms = [
        level for level, found in levels.items() if not all(each.is_about_the_page for each in found.values())
    ]
    return min(with_terms, default=0) or likeliest_level(sections)


def _possible_terms(sections: Sequence[Section]) -> dict[int, dict[str, Section]]:
    """By level and title. A lone heading of the first level is the page's title."""
    title_counts = Counter(section.title for section in sections[:_SAMPLED_SECTIONS])
    levels: dict[int, dict[str, Section]] = defaultdict(dict)
    for section, following in zip_longest(sections, sections[1:]):
        opens_with_a_usual_part = following and following.level > section.level and title_counts[following.title] > 1
        if section.level and (section.has_text or opens_with_a_usual_part) and not section.is_letter:
            levels[section.level][section.title] = section
    if len(levels.get(1, ())) == 1:
        del levels[1]
    return levels


def lists_its_entries(sections: Sequence[Section], level: int) -> bool:
    """Whether the headings of the likeliest level are categories rather than terms."""
    name_counts = Counter(draft.entry.term for section in sections for draft in section.drafts)

    def entries_in(section: Section) -> int:
        """A name that repeats is a label inside definitions."""
        return sum(name_counts[draft.entry.term] == 1 for draft in section.drafts)

    candidates = []
    entries_elsewhere = 0
    for section in sections:
        if section.is_letter or section.is_about_the_page or section.level < level:
            entries_elsewhere += entries_in(section)
        elif section.level == level and section.has_text:
            candidates.append(section)
    if entries_elsewhere >= max(len(candidates), 1):
        return True
    holding = [section for section in candidates if entries_in(section) >= _fewest_entries(section)]
    return bool(candidates) and len(holding) >= _SHARE_THAT_HOLDS_ENTRIES * len(candidates)


def _fewest_entries(section: Section) -> int:
    """One dash in a sentence is no entry, but one row of a table or one bold name is."""
    first = next(line.text for line in section.lines if not line.is_blank)
    is_marked = first.startswith(("-", "+", "*", " ")) or "|" in first or section.body.columns
    if section.opens_with_an_entry and is_marked:
        return 1
    return 1 if any(line.text.startswith(("|", ": ")) for line in section.lines) else 2
