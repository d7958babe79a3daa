"""A rendered definition as plain text, for formats that have no markup."""

import re
from html import unescape

from bs4 import BeautifulSoup, Tag

from glossgen.markup.prose import read_prose
from glossgen.markup.quoting import quotable_text
from glossgen.text.splicing import Splice, spliced

_PARAGRAPHS = "p, div, pre, blockquote, details, dl, figure, table, h1, h2, h3, h4, h5, h6, :not(li) > :is(ol, ul)"
_LINES = "br, li, dt, dd, tr, summary, label, caption, figcaption"
_UNSEEN = ".footnote-backref, .headerlink, .linenos, svg"
# Stand-ins for the white space that outlasts the tidying. HTML cannot hold these characters.
_PARAGRAPH, _LINE, _SPACE, _BULLET = "\x01", "\x02", "\x03", "\x04"
_BREAK = re.compile(f"[ {_PARAGRAPH}{_LINE}]*[{_PARAGRAPH}{_LINE}][ {_PARAGRAPH}{_LINE}]*")
_AFTER_A_BULLET = re.compile(f"{_BULLET}[ {_PARAGRAPH}]*")
_WHITE_SPACE = re.compile(r"[ \t\r\n]+")
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]")


def with_brackets_as_typed(html: str) -> str:
    """The HTML of a text without references, in which the brackets that were none have their own form back."""
    typed = [Splice(each.start, each.end, f"[[{each.label}]]") for each in read_prose(html).references]
    return spliced(html, typed)


def as_plain_text(html: str) -> str:
    """The words of some HTML, with its paragraphs, list items and lines of code. A formula is LaTeX in dollars."""
    html = _CONTROL.sub("", with_brackets_as_typed(html))
    if html.count("<") == 2 and html.startswith("<p>"):
        return _tidied(unescape(html.removeprefix("<p>").rpartition("</p>")[0]))
    soup = BeautifulSoup(f"<div>{html}</div>", "html.parser")
    _spell_out_inlines(soup)
    _mark_breaks(soup)
    return _tidied(soup.get_text())


def _spell_out_inlines(soup: BeautifulSoup) -> None:
    for unseen in soup.select(_UNSEEN):
        unseen.extract()
    for formula in soup.select("math"):
        formula.replace_with(f"${formula.get('alttext', '')}$")
    for picture in soup.select("img"):
        picture.replace_with(str(picture.get("alt", "")))
    for index in soup.select("sub, sup"):
        index.replace_with(quotable_text(str(index)))
    for code in soup.select("pre"):
        code.string = code.get_text().strip("\n").replace("\n", _LINE).replace(" ", _SPACE)


def _mark_breaks(soup: BeautifulSoup) -> None:
    for item in soup.select("li"):
        item.insert(0, _bullet(item) + _BULLET)
    for cell in soup.select(":is(td, th):not(:first-child)"):
        cell.insert(0, " | ")
    for line in soup.select(_LINES):
        line.insert_before(_LINE)
    for paragraph in soup.select(_PARAGRAPHS):
        paragraph.insert_before(_PARAGRAPH)
        paragraph.insert_after(_PARAGRAPH)


def _bullet(item: Tag) -> str:
    if item.parent and item.parent.name == "ol":
        return f"{len(item.find_previous_siblings('li')) + 1}."
    return "•"


def _tidied(text: str) -> str:
    text = _AFTER_A_BULLET.sub(" ", _WHITE_SPACE.sub(" ", text))
    text = _BREAK.sub(lambda gap: "\n\n" if _PARAGRAPH in gap[0] else "\n", text)
    return text.strip().replace(_SPACE, " ")
