"""The openings that could be entries: not the page's title, its own sections, or the labels within definitions."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property

from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.layout import Layout
from glossgen.exchange.pages.openings import IN_LINES, Opening, Shape, Style, ends_a_sentence
from glossgen.text.names import fold

_MOST_NAMESAKES = 2
LABEL = re.compile(r"(?i)(?:examples?|notes?|see(?: also)?|related|synonyms?|sources?|usage)\b")
GLOSSARY = re.compile(r"(?i)\bgloss?[aá]i?r")
_ABOUT_THE_PAGE = re.compile(
    r"""(?xi) \W* (?:\d+\.?\ )? (?:
      introduction | overview | about | (?:table\ of\ )?contents | legend | conventions | notes | footnotes
    | licen[cs]e | references | bibliography | sources | credits | acknowledge?ments | changelog
    | see\ also | next\ steps | questions | feedback | contact | contribut(?:e|ing|ions)
    | (?:(?:further|additional|related|other|more|external|useful|recommended)\ )?
      (?:readings?|resources|links|doc(?:s|umentation|uments)|pages|information|references)
    | how\ to\ use\b.*
    ) \W*
    """
)
_A_LINK = re.compile(r"[*_]*\[[^\]]*\]\([^)]*\)")


def is_a_label(opening: Opening) -> bool:
    """Whether a line has one of the usual labels of a definition's parts."""
    return opening.style in IN_LINES and bool(LABEL.fullmatch(opening.title))


class Candidates:
    """The openings of a page that could be entries."""

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        headings = [block for block in layout.blocks if block.level]
        is_titled = all(each.level > headings[0].level for each in headings[1:])
        title = headings[:1] if is_titled else []
        passed_over = {*layout.letters, *title, *_recurring(list(layout.openings.values()))}
        self.openings = {block: each for block, each in layout.openings.items() if block not in passed_over}

    def among(self, blocks: Sequence[Block]) -> list[Opening]:
        """The candidates in some blocks."""
        return [self.openings[block] for block in blocks if block in self.openings]

    def is_fresh(self, opening: Opening) -> bool:
        """Whether an opening cannot be the rest of a wrapped sentence."""
        block = opening.block
        above = self.layout.blocks[self.layout.positions[block] - 1]
        return block.is_fresh or block.kind is not Kind.TEXT or ends_a_sentence(above.text)

    def own_text(self, heading: Block) -> list[Block]:
        """What a heading has under it, up to the next that could be a name."""
        blocks = []
        for block in self.layout.section(heading):
            if block.level and (block in self.openings or block in self.layout.letters):
                break
            if block.says_something and block not in self.layout.guide:
                blocks.append(block)
        return blocks

    @cached_property
    def by_shape(self) -> dict[Shape, list[Opening]]:
        """The outermost candidates of each shape. Where most start a paragraph, only those."""
        shapes: dict[Shape, list[Opening]] = defaultdict(list)
        for block, opening in self.openings.items():
            if not block.holder and block not in self.about_the_page and not is_a_label(opening):
                shapes[opening.shape].append(opening)
        for shape, openings in shapes.items():
            fresh = list(filter(self.is_fresh, openings))
            if 2 * len(fresh) > len(openings) or shape.style in (Style.SENTENCE, Style.BARE):
                shapes[shape] = fresh
        return {shape: openings for shape, openings in shapes.items() if openings}

    @cached_property
    def about_the_page(self) -> set[Block]:
        """The blocks of the sections at either end that are an introduction, further reading or the like."""
        headings = [each for each in self.openings.values() if each.style is Style.HEADING]
        sections = [
            {heading.block, *self.layout.section(heading.block)}
            for heading in headings
            if self._is_about_the_page(heading, headings)
        ]
        held = set().union(*sections)
        others = [self.layout.positions[each.block] for each in headings if each.block not in held]
        between = self.layout.blocks[others[0] : others[-1]] if others else []
        return set().union(*(section for section in sections if section.isdisjoint(between)))

    def _is_about_the_page(self, heading: Opening, headings: Sequence[Opening]) -> bool:
        section = [block for block in self.layout.section(heading.block) if block.says_something]
        lists_links = bool(section) and all(block.kind is Kind.ITEM and _A_LINK.match(block.text) for block in section)
        if not (lists_links or _ABOUT_THE_PAGE.fullmatch(heading.title) or GLOSSARY.search(heading.title)):
            return False
        peers = [each for each in headings if each.block.level == heading.block.level and each is not heading]
        position = self.layout.positions[heading.block]
        is_filed = " " not in heading.title and self.layout.alphabet(peers).puts(heading.title, position)
        return not is_filed and 2 * len(self.among(section)) < len(self.openings)


def _recurring(openings: Sequence[Opening]) -> list[Block]:
    """The labels that several definitions have, such as "Example"."""
    possible = [each for each in openings if each.style in (*IN_LINES, Style.HEADING, Style.FOLD)]
    keys = {each: (each.style, fold(each.title)) for each in possible}
    counts = Counter(keys.values())
    return [each.block for each, key in keys.items() if counts[key] > (1 if is_a_label(each) else _MOST_NAMESAKES)]
