"""A chapter's words as Markdown for a definition: text stays text, code stays code, and a formula stays one."""

import re

from glossgen.markup.markdown_text import as_code, escaped
from glossgen.markup.maths import FORMULA
from glossgen.markup.quoting import quotable_text

CODE_MARK = "\x04"
_HELD = "\x05"
_CODE = re.compile(r"<code\b[^>]*>(.*?)</code>", re.S)
_MARKED_CODE = re.compile(f"{CODE_MARK}([^{CODE_MARK}]*){CODE_MARK}")
_MATHML = re.compile(r"<math\b.*?</math>", re.S)


def with_code_marked(html: str) -> str:
    """The HTML with a `CODE_MARK` on each side of its code, which outlasts the tags."""
    return _CODE.sub(rf"{CODE_MARK}\1{CODE_MARK}", html)


def markdown_of_html(html: str) -> str:
    """Markdown that reads as some of a page's HTML does."""
    return markdown_of(quotable_text(_MATHML.sub(r"$\g<0>$", with_code_marked(html))))


def markdown_of(text: str) -> str:
    """Markdown that reads as a text does, whose code is between marks."""
    held: list[str] = []

    def hold(markdown: str) -> str:
        held.append(markdown)
        return f"{_HELD}{len(held) - 1}{_HELD}"

    text = _MARKED_CODE.sub(lambda code: hold(as_code(code[1])), text.replace(_HELD, ""))
    text = FORMULA.sub(lambda formula: hold(formula[0]), text)
    markdown = escaped(text)
    for number in reversed(range(len(held))):  # a formula may have taken in some code
        markdown = markdown.replace(f"{_HELD}{number}{_HELD}", held[number])
    return markdown
