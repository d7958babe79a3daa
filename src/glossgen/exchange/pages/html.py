"""HTML pages. Beautiful Soup parses them, and markdownify writes their text."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from bs4 import BeautifulSoup, Tag
from bs4.element import PageElement

from glossgen.exchange.extraction import Markup, Passage
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages.blocks import Block, Kind, Page, end_of
from glossgen.exchange.pages.markdown_blocks import blocks_at, heading, with_body
from glossgen.exchange.prose.cleaning import split_badges
from glossgen.exchange.prose.foreign_markup import Converter
from glossgen.exchange.tally import Tally
from glossgen.findings import Place, Refusal
from glossgen.terms.model import Term
from glossgen.text.names import one_line

_DEEPEST = 100
_NO_CONTENT = "head, script, style, nav, template, body > :is(header, footer, button), .headerlink, .mw-editsection"
_HIDDEN = "[hidden], [style*='display:none'], [style*='display: none']"
_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_OUTLINE = [*_HEADINGS, "dl"]
_CONTAINERS = frozenset("article aside body center details div dl footer form header html li main section".split())
_CONTAINERS |= {"tr", "td", "th"}
_LEAVES = frozenset((*_HEADINGS, *"blockquote dd dt figure hr ol p pre summary table ul".split()))
_BLOCKS = list(_CONTAINERS | _LEAVES)
# Each of these elements ends the open ones beside it.
_ENDS = {"li": ("li", "p"), "dt": ("dt", "dd", "p"), "dd": ("dt", "dd", "p"), "td": ("td", "th"), "th": ("td", "th")}
_ENDS |= {"tr": ("td", "th", "tr"), **dict.fromkeys((*_HEADINGS, "dl", "p"), ("p",))}
_BLANK_LINES = re.compile(r"\n{3,}")


def read(origin: Origin) -> Page:
    """Read a page's content, without its menus, scripts and hidden text."""
    source = origin.source
    soup = _parsed(source.text, Place(source.name))
    hidden = Tally()
    for tag in soup.select(_NO_CONTENT):
        _blank(tag)
    for tag in soup.select(_HIDDEN):
        hidden.add(Place(source.name, tag.sourceline or 1), "Hidden text was left out", tag.get_text(" "))
        _blank(tag)
    content = soup.select_one("main, [role=main]") or soup.body or soup
    shown = Passage(Place(source.name, content.sourceline or 1), str(content), Markup.HTML)
    blocks = _Reader(Place(source.name), holds_markdown=False).blocks(content)
    return Page([shown], [*blocks, end_of(source)], hidden.notes())


def blocks_in(html: str, start: Place, *, holds_markdown: bool) -> list[Block]:
    """The blocks of some HTML within a Markdown page."""
    return list(_Reader(start, holds_markdown=holds_markdown).blocks(_parsed(html, start)))


class _Soup(BeautifulSoup):
    """Also knows which end tags are optional."""

    def handle_starttag(self, name: str, *args: Any, **options: Any) -> Tag | None:
        while self.currentTag and self.currentTag.name in _ENDS.get(name, ()):
            self.handle_endtag(self.currentTag.name)
        return super().handle_starttag(name, *args, **options)


def _parsed(html: str, start: Place) -> BeautifulSoup:
    soup = _Soup(html, "html.parser")
    depths = {id(soup): 0}
    for tag in soup.find_all(True):
        depths[id(tag)] = depths[id(tag.parent)] + 1
        if depths[id(tag)] > _DEEPEST:
            raise Refusal(_place(tag, start), "limit", f"This HTML is nested more than {_DEEPEST} deep.")
    return soup


def _place(tag: Tag, start: Place) -> Place:
    return Place(start.file, start.line + (tag.sourceline or 1) - 1)


def _blank(tag: Tag) -> None:
    """Take an element out, and keep its line breaks for the places of what follows."""
    tag.replace_with("\n" * str(tag).count("\n"))


def _anchors(element: Tag) -> list[str]:
    return [anchor for tag in (element, *element.find_all(True)) for anchor in _own_anchors(tag)]


def _own_anchors(tag: Tag) -> list[str]:
    anchor = tag.get("id") or (tag.name == "a" and tag.get("name"))
    return [str(anchor)] if anchor else []


def _sort_of(node: PageElement) -> str:
    """The name of a block element, or nothing for what stands within a line."""
    if not isinstance(node, Tag):
        return ""
    return node.name if node.name in _LEAVES or node.name in _CONTAINERS or node.find(_BLOCKS) else ""


class _Reader:
    def __init__(self, start: Place, *, holds_markdown: bool) -> None:
        self._start = start
        escapes = not holds_markdown
        self._converter = Converter(escape_asterisks=escapes, escape_underscores=escapes)

    def blocks(self, parent: Tag) -> Iterator[Block]:
        """The blocks of an element's children. Its own anchor goes to the first."""
        anchors = _own_anchors(parent)
        for block in self._children(parent):
            if block.level != 1 and block.kind is not Kind.HEADER:
                block.anchors = block.anchors or anchors
            anchors = anchors if block.kind is Kind.HEADER else []
            yield block

    def _children(self, parent: Tag) -> Iterator[Block]:
        children = [node for node in parent.children if parent.name != "dl" or str(node).strip()]
        place = _place(parent, self._start)
        for sort, run in groupby(children, key=_sort_of):
            nodes = list(run)
            tags = [node for node in nodes if isinstance(node, Tag)]
            place = _place(tags[0], self._start) if tags else place
            if sort == "dt":
                yield from self._names(tags)
            elif sort:
                yield from (block for tag in tags for block in self._element(tag))
            else:
                yield from self._text(place, "".join(map(_as_html, nodes)), tags)

    def _element(self, tag: Tag) -> Iterator[Block]:
        place = _place(tag, self._start)
        if tag.name in _HEADINGS:
            block = heading(place, int(tag.name[1]), self._line(tag), _anchors(tag))
            block.markdown += "\n"
            yield block
        elif tag.name == "dd":
            yield from with_body(Block(Kind.TEXT, place), self._markdown(tag.decode_contents()))[1:]
        elif tag.name == "details" and (title := tag.find("summary")):
            fold = self._name(Kind.FOLD, [title.extract()])
            yield from with_body(fold, self._markdown(tag.decode_contents()))
        elif tag.name in _LEAVES and not tag.find(_OUTLINE):  # else it only lays the page out
            yield from self._text(place, str(tag), [tag])
        else:
            yield from self.blocks(tag)

    def _names(self, tags: list[Tag]) -> Iterator[Block]:
        """A run of `<dt>`. A single character that has no definition of its own may be a letter of the index."""
        while tags and len(tags[0].get_text().strip()) == 1 and (tags[1:] or not tags[0].find_next_sibling("dd")):
            letter, *tags = tags
            yield from self._text(_place(letter, self._start), letter.get_text(), [letter])
        if tags:
            yield self._name(Kind.NAME, tags)

    def _name(self, kind: Kind, tags: list[Tag]) -> Block:
        name, *aliases = (self._line(tag).rstrip(":") for tag in tags)
        term = Term(term=name, aliases=tuple(filter(None, aliases)))
        markdown = "".join(f"{each}\n" for each in (name, *term.aliases))
        anchors = [anchor for tag in tags for anchor in _anchors(tag)]
        return Block(kind, _place(tags[0], self._start), markdown, name, anchors=anchors, declared=term)

    def _text(self, place: Place, html: str, tags: list[Tag]) -> list[Block]:
        """The blocks of text, a list or a table. Each item and row gets its own line and anchors."""
        blocks = blocks_at(place, self._markdown(html))
        parts = [part for tag in tags for part in tag.find_all(["li", "tr"])]
        starts = [block for block in blocks if block.kind is Kind.ITEM or any(block.cells)]
        own = dict(zip(starts, parts, strict=True)) if len(parts) == len(starts) else {}
        for block in blocks:
            if part := own.get(block):
                place, block.anchors = _place(part, self._start), _anchors(part)
            block.place = place
        if blocks and not parts:
            blocks[0].anchors = [anchor for tag in tags for anchor in _anchors(tag)]
        return blocks

    def _line(self, tag: Tag) -> str:
        """A name in Markdown. Its badges stay HTML, by which they are known."""
        name, badges = split_badges(tag.decode_contents())
        return one_line(" ".join([self._markdown(name), *(f"<span class=badge>{each}</span>" for each in badges)]))

    def _markdown(self, html: str) -> str:
        return _BLANK_LINES.sub("\n\n", self._converter.convert(html)).strip()


def _as_html(node: PageElement) -> str:
    return str(node) if isinstance(node, Tag) else node.output_ready()  # type: ignore[attr-defined]
