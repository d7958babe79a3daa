"""Markdown pages, with any MyST directives and any HTML that may hold entries."""

import re
from collections.abc import Iterator, Sequence
from textwrap import dedent

from markdown.extensions.toc import slugify, unique

from glossgen.exchange.extraction import Markup, Passage
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages import html, myst
from glossgen.exchange.pages.blocks import Block, Kind, Line, Page, Stretch, end_of
from glossgen.exchange.pages.markdown_blocks import blocks_of, with_body
from glossgen.exchange.prose.asides import split_asides
from glossgen.exchange.prose.cleaning import plain_name
from glossgen.exchange.records.folder import markdown_files
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.markup.html_tokens import Token, tokenise
from glossgen.markup.markdown_source import blank_code
from glossgen.terms.model import Term
from glossgen.text.source import Source

# A no-break space that joins no words: beside an ordinary space, or after a bullet or other mark.
_IDLE_NO_BREAK_SPACE = re.compile(r"\xa0(?= )|(?<= )\xa0|(?<=^[-+])\xa0|(?<=[#*:—])\xa0", re.M)
_ELEMENT = re.compile(r"^<(?:dl|table|details|h[1-6])\b", re.M)
_MERGED_CELLS = re.compile(r"\b(?:rowspan|colspan)=")
_DETAILS = re.compile(r"<details[^>]*>\s*<summary[^>]*>(?P<title>.*?)</summary>(?P<body>.*)</details>", re.S)


def read(origin: Origin) -> Page:
    """Read a page, or a folder's pages in a row."""
    paths = markdown_files(origin.path) if origin.path.is_dir() else []
    page = Page([], [], files=[origin.within(path).source for path in paths] or [origin.source])
    tally = Tally()
    for source in page.files:
        text, page.asides[source.name] = split_asides(with_plain_spaces(source.text), with_abbreviations=False)
        bare = Source(source.name, text)
        directives = myst.directives_in(bare, tally)
        lines = [Line(Place(source.name, number), line) for number, line in enumerate(text.split("\n"), 1)]
        blocks = blocks_of(lines, {**dict(_elements(bare)), **directives})
        _add_implied_anchors(blocks)
        page.blocks += [*blocks, end_of(source)]
        tooltips = [block for block in blocks if block.kind is Kind.ABBREVIATION]
        apart = {at for start, stretch in directives.items() for at in range(start, stretch.end)}
        apart |= {block.place.line - 1 for block in tooltips}
        page.shown.append(Passage(Place(source.name), _without(apart, source.text), Markup.MARKDOWN))
        page.shown += [Passage(block.place, block.markdown) for block in tooltips]
        page.shown += myst.shown_in(bare)
    page.notes += tally.notes()
    return page


def with_plain_spaces(text: str) -> str:
    """The text with ordinary spaces where markup needs them, as text copied from a web page has no-break ones."""
    return _IDLE_NO_BREAK_SPACE.sub(" ", text)


def _without(positions: set[int], text: str) -> str:
    return "\n".join("" if at in positions else line for at, line in enumerate(text.split("\n")))


def _elements(source: Source) -> Iterator[tuple[int, Stretch]]:
    """The lists, tables, folds and headings that are written in HTML, on lines of their own."""
    prose = blank_code(source.text)
    for tag in tokenise(prose) if _ELEMENT.search(prose) else ():
        is_alone = prose[tag.element_end : tag.element_end + 80].partition("\n")[0].strip() == ""
        if tag.closed_by and is_alone and _ELEMENT.match(prose, tag.start) and (blocks := _element(tag, source)):
            yield source.place(tag.start).line - 1, Stretch(blocks, source.place(tag.element_end).line)


def _element(tag: Token, source: Source) -> list[Block]:
    written = source.text[tag.start : tag.element_end]
    start, end = (Place(source.name, source.place(at).line) for at in (tag.start, tag.element_end))
    if tag.name == "details" and (parts := _DETAILS.fullmatch(written)):
        title = " ".join(parts["title"].split())
        fold = Block(Kind.FOLD, start, f"**{plain_name(title)}**\n", title, declared=Term(term=title))
        return with_body(fold, dedent(parts["body"]))
    if tag.name == "details" or _MERGED_CELLS.search(written):
        return []
    blocks = html.blocks_in(written, start, holds_markdown=bool(re.search(r"<[^<>]*\smarkdown\b", written)))
    return [Block(Kind.DECORATION, start), *blocks, Block(Kind.DECORATION, end)] if tag.name == "dl" else blocks


def _add_implied_anchors(blocks: Sequence[Block]) -> None:
    """Give each heading the anchor that Python-Markdown makes for it."""
    taken: set[str] = set()
    for block in blocks:
        has_its_own_id = "{" in block.text and bool(block.anchors)
        if block.kind is Kind.HEADING and not has_its_own_id and (implied := slugify(plain_name(block.text), "-")):
            block.anchors = [*block.anchors, unique(implied, taken)]
