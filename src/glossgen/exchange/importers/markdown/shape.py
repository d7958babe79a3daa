"""Whether a Markdown page has a heading per term, and at which level, or lists its entries under other headings."""

from collections import Counter, defaultdict
from collections.abc import Set
from functools import cached_property
from itertools import zip_longest

from glossgen.exchange.importers.markdown.line_entries import FOLD, Form, Style, read_body
from glossgen.exchange.importers.markdown.openings import is_a_tree
from glossgen.exchange.importers.markdown.page import Page, Section
from glossgen.exchange.pages.cleaning import LETTERS, plain_name
from glossgen.text.names import strip_accents

_WORDS_FOR_A_GLOSSARY = (
    "terms",
    "key terms",
    "glossary",
    "glossary of terms",
    "terminology",
    "definitions",
    "vocabulary",
)
_SAMPLED_SECTIONS = 200
_SHARE_THAT_HOLDS_ENTRIES = 0.6
_OTHER_TABLE = Form(Style.TABLE, is_marked=False)
_FEWEST_FOLDS = 3


def habits_of(page: Page) -> set[Style]:
    """The rarer styles that a page is mostly written in."""
    habits = {Style.TREE} if is_a_tree(page.lines) else set()
    outermost = [line for section in page.sections for line in section.lines if line.says_something and not line.indent]
    titles = {found["name"] for line in outermost if (found := FOLD.fullmatch(line.text))}
    if len(titles) >= max(_FEWEST_FOLDS, len(outermost) / 2):
        habits.add(Style.FOLD)
    return habits


class Shape:
    """A page, with each section's lines read as entries in some styles."""

    def __init__(self, page: Page, styles: Set[Style]) -> None:
        self.page = page
        self.styles = styles
        self.bodies = {section: read_body(section.lines, styles) for section in page.sections}

    def is_letter(self, section: Section) -> bool:
        """Whether a heading is a letter of the index.

        `## R` over a definition is a term; over entries that start with R, or over nothing, it is a letter.
        """
        title = section.title
        if not LETTERS.fullmatch(title):
            return False
        if not section.has_text:
            return True
        if len(title) == 1 and title.isalpha():
            names = (strip_accents(plain_name(draft.entry.term)) for draft in self.bodies[section].drafts)
            return any(name.upper().startswith(title.upper()) for name in names)
        return self._opens_with_an_entry(section)

    def _opens_with_an_entry(self, section: Section) -> bool:
        """Whether a section opens with an entry, and not with a paragraph that has entries below it."""
        body = self.bodies[section]
        first = next((line for line in section.lines if line.says_something), None)
        return bool(body.drafts) and first not in body.other

    @cached_property
    def likeliest_level(self) -> int:
        """The level with the most different titles over text, or 0. A repeated "Example" is part of a definition."""
        levels = self._possible_terms()
        return max(levels, key=lambda level: (len(levels[level]), level), default=0)

    @property
    def outermost_level(self) -> int:
        """The highest heading level that has terms, for when the user says that the headings are the terms."""
        levels = self._possible_terms()
        with_terms = [level for level, found in levels.items() if not all(map(_is_no_term, found.values()))]
        return min(with_terms, default=0) or self.likeliest_level

    def _possible_terms(self) -> dict[int, dict[str, Section]]:
        """The sections that may be terms, by level and title. A lone heading of the first level is the page's title."""
        sections = self.page.sections
        title_counts = Counter(section.title for section in sections[:_SAMPLED_SECTIONS])
        levels: dict[int, dict[str, Section]] = defaultdict(dict)
        for section, following in zip_longest(sections, sections[1:]):
            opens_with_a_part = following and following.level > section.level and title_counts[following.title] > 1
            if section.level and (section.has_text or opens_with_a_part) and not self.is_letter(section):
                levels[section.level][section.title] = section
        if len(levels.get(1, ())) == 1:
            del levels[1]
        return levels

    @property
    def has_a_heading_per_term(self) -> bool:
        """Whether the page's headings are terms, and not categories."""
        level = self.likeliest_level
        name_counts = Counter(draft.entry.term for body in self.bodies.values() for draft in body.drafts)

        def entries_in(section: Section) -> int:
            """Count a section's entries. A name that repeats is a label inside definitions, and does not count."""
            forms = self.bodies[section].forms
            return sum(name_counts[draft.entry.term] == 1 and forms[draft] != _OTHER_TABLE for draft in forms)

        candidates = []
        entries_elsewhere = 0
        for section in self.page.sections:
            if self.is_letter(section) or section.title.lower() in _WORDS_FOR_A_GLOSSARY or section.level < level:
                entries_elsewhere += entries_in(section)
            elif section.level == level and section.has_text and not section.is_about_the_page:
                candidates.append(section)
        if not level or entries_elsewhere >= max(len(candidates), 1):
            return False
        holding = [section for section in candidates if entries_in(section) >= self._fewest_entries(section)]
        return not candidates or len(holding) < _SHARE_THAT_HOLDS_ENTRIES * len(candidates)

    def _fewest_entries(self, section: Section) -> int:
        """How many entries a section needs to count as a list of them.

        One dash in a sentence is no entry, but one row of a table or one bold name is.
        """
        first = next(line.text for line in section.lines if not line.is_blank)
        is_marked = first.startswith(("-", "+", "*", " ", "!!!", "???")) or "|" in first or self.bodies[section].columns
        if self._opens_with_an_entry(section) and is_marked:
            return 1
        return 1 if any(line.text.startswith(("|", ": ")) for line in section.lines) else 2


def _is_no_term(section: Section) -> bool:
    return section.is_about_the_page or section.title.lower() in _WORDS_FOR_A_GLOSSARY
