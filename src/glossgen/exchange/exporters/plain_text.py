"""A rendered definition as plain text, for formats that have no markup."""

import re
from collections.abc import Callable
from html import unescape

from bs4 import BeautifulSoup, Tag
from markdownify import MarkdownConverter

from glossgen.markup.prose_reader import read_prose
from glossgen.markup.quoting import quotable_text
from glossgen.text.splicing import Splice, spliced

_IN_WORDS: dict[str, Callable[[Tag], str]] = {
    ".footnote-backref, .headerlink, .linenos, svg": lambda _: "",
    "math": lambda formula: f"${formula.get('alttext', '')}$",
    "img": lambda picture: str(picture.get("alt", "")),
    "sub, sup": lambda index: quotable_text(str(index)),
}
_PARAGRAPHS = "pre, blockquote, details, dl, figure, table, h1, h2, h3, h4, h5, h6"
_LATER_LINES = ":is(dt, dd, summary, label, figcaption):not(:first-child), tbody > tr"
# It knows HTML's white space, and is given only the tags whose Markdown reads as plain text.
_LAYOUT = MarkdownConverter(
    convert=["p", "div", "br", "ol", "ul", "li"],
    bullets="•",
    escape_asterisks=False,
    escape_underscores=False,
    wrap=True,
    wrap_width=None,
)


def with_brackets_as_typed(html: str) -> str:
    """The HTML of a text without references, in which the brackets that were none have their own form back."""
    typed = [Splice(each.start, each.end, f"[[{each.label}]]") for each in read_prose(html).references]
    return spliced(html, typed)


def as_plain_text(html: str) -> str:
    """The words of some HTML, with its paragraphs, list items and lines of code. A formula is LaTeX in dollars."""
    html = with_brackets_as_typed(html).replace("<br>\n", "<br>")
    if html.count("<") == 2 and html.startswith("<p>"):  # most texts, and parsing is slow
        return re.sub(r"[ \t\n]+", " ", unescape(html.removeprefix("<p>").rpartition("</p>")[0])).strip()
    soup = BeautifulSoup(html, "html.parser")
    for selector, words in _IN_WORDS.items():
        for tag in soup.select(selector):
            tag.replace_with(words(tag))
    for cell in soup.select(":is(td, th):not(:first-child)"):
        cell.insert(0, soup.new_tag("span", string=" | "))
    for line in soup.select(_LATER_LINES):
        line.insert_before(soup.new_tag("br"))
    for paragraph in soup.select(_PARAGRAPHS):
        paragraph.wrap(soup.new_tag("div"))
    soup.smooth()  # or an empty string passes for the start of a block
    return _LAYOUT.convert_soup(soup).replace("  \n", "\n").strip()
