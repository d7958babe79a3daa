"""HTML: `<dl>` lists, in a page or among Markdown, and else any page by way of Markdown."""

import re
from collections.abc import Iterator

from bs4 import BeautifulSoup, Tag

from glossgen.exchange.extraction import Account, Draft, Extraction
from glossgen.exchange.steps.foreign_markup import Converter
from glossgen.findings import Place
from glossgen.terms.model import Term
from glossgen.text.names import one_line
from glossgen.text.source import Source

_NO_CONTENT = "script, style, nav, body > header, body > footer, .headerlink, .mw-editsection"
_END_OF_A_LIST = re.compile("</dl>", re.I)
_BLANK_LINES = re.compile(r"\n{3,}")


def _content(source: Source) -> Tag:
    soup = BeautifulSoup(source.text, "html.parser")
    for tag in soup.select(_NO_CONTENT):
        tag.decompose()
    return soup.select_one("main, [role=main]") or soup.body or soup


def content_html(html: str) -> str:
    """A page without its menus, scripts and the like."""
    return str(_content(Source("", html)))


def read_lists(source: Source, *, is_markdown: bool) -> Extraction:
    """Read each run of `<dt>` with the `<dd>` after it as an entry. A list marked `markdown` may hold Markdown."""
    extraction = Extraction([])
    content = _content(source)
    whole = len(one_line(content.get_text(" ")))
    lists = [each for each in content.find_all("dl") if not each.find_parent("dl")]
    for element in lists:
        start = Place(source.name, element.sourceline or 1)
        extraction.take(start, _last_line(source, start, nested=len(element.find_all("dl"))))
        is_plain = not (is_markdown and (element.has_attr("markdown") or element.select("[markdown]")))
        converter = Converter(escape_asterisks=is_plain, escape_underscores=is_plain)
        for names, parts in _items(element):
            definition = "\n\n".join(converter.convert(part.decode_contents()).strip() for part in parts)
            extraction.drafts.append(_draft(source, names, _BLANK_LINES.sub("\n\n", definition)))
    for element in lists:
        element.extract()
    if rest := one_line(content.get_text(" ")):
        extraction.leave_out(Place(source.name), 0, rest)
    extraction.account = Account(1 - min(len(rest) / max(whole, 1), 1), 0)
    return extraction


def _last_line(source: Source, start: Place, nested: int) -> int:
    ends = list(_END_OF_A_LIST.finditer(source.text, source.offset(start)))
    return source.place(ends[nested].start()).line if nested < len(ends) else start.line


def _items(element: Tag) -> Iterator[tuple[list[Tag], list[Tag]]]:
    """The `<dt>` and `<dd>` elements of each item in a list.

    End tags are optional here, and without them the parser puts each item inside the one before.
    """
    own = [each for each in element.find_all(["dt", "dd"]) if each.find_parent("dl") is element]
    for each in reversed(own):
        each.extract()
    names: list[Tag] = []
    parts: list[Tag] = []
    for each in own:
        if each.name == "dt" and parts:
            yield names, parts
            names, parts = [], []
        if each.name == "dt" or names:
            (names if each.name == "dt" else parts).append(each)
    if names:
        yield names, parts


def _anchors(element: Tag) -> list[str]:
    tags = [element, *element.find_all(True)]
    return [str(anchor) for tag in tags if (anchor := tag.get("id") or (tag.name == "a" and tag.get("name")))]


def _draft(source: Source, names: list[Tag], definition: str) -> Draft:
    name, *aliases = (one_line(each.get_text()).rstrip(":¶ ") for each in names)
    anchor, *others = [anchor for each in names for anchor in _anchors(each)] or [""]
    term = Term(term=name, aliases=tuple(filter(None, aliases)), definition=definition, former_ids=tuple(others))
    return Draft(Place(source.name, names[0].sourceline or 1), term, anchor)


def as_markdown(source: Source) -> Source:
    """Convert a page to Markdown, with its headings' anchors. Its lines are no longer the source's."""
    content = _content(source)
    for heading in content.find_all(re.compile("^h[1-6]$")):
        if anchors := _anchors(heading):
            heading.append(f" {{#{anchors[0]}}}")
    converter = Converter(escape_underscores=False, table_infer_header=True)
    return Source(source.name, converter.convert_soup(content))
