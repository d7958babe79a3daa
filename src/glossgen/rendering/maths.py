"""LaTeX as MathML, which browsers show with no script, and which MathJax and KaTeX have no need to touch."""

import html
import re
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element
from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

TAGS = frozenset(
    "math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mroot mrow ms mspace msqrt mstyle msub"
    " msubsup msup mtable mtd mtext mtr munder munderover".split()
)
ATTRIBUTES = frozenset(
    "accent accentunder alttext columnalign columnspacing depth display displaystyle fence form height largeop"
    " linethickness lspace mathcolor mathsize mathvariant maxsize minsize movablelimits notation rowspacing"
    " rspace scriptlevel separator stretchy symmetric width".split()
)
MAX_FORMULA = 5000

# Pandoc's rule keeps prices as text: no space just inside a single dollar, and no digit after the closing one.
FORMULA = (
    r"(?<!\\)(?:\$\$(?P<dollars>[^$]+)\$\$"
    r"|(?:^|(?<=\n))\\\[(?P<own_line>(?:(?!\\\]).)+)\\\](?=\n|$)"
    r"|\\\[(?P<brackets>(?=[^\]]*?[=^_\\](?!\]))(?:(?!\\\]).)+)\\\]"
    r"|(?P<environment>\\begin\{(?P<name>[a-z]+\*?)\}.+?\\end\{(?P=name)\})"
    r"|\\\((?P<parentheses>.+?)\\\)"
    r"|\$(?![\s$])(?P<dollar>(?:\\.|[^$\\\x02])+)(?<![\s/:])\$(?!\d))"
)
_INLINE_GROUPS = ("parentheses", "dollar")
_DISPLAY_GROUPS = ("dollars", "own_line", "brackets", "environment")
_ALIGNED = re.compile(r"\\(begin|end)\{(?:aligned|align|gathered|gather\*?)\}")
_DELIMITER = re.compile(r"""<(code|math)\b.*?</\1>|<(?:"[^"]*"|[^">])*>|\$|\\(?=[(\[]|begin|ref|eqref)""", re.S)
_WRAPPER = re.compile(r"\\(?:begin|end)\{equation\*?\}")


def without_delimiters(markup: str) -> str:
    """MathJax and KaTeX look for formulas within one run of text, so a sign in an element of its own starts none."""
    if "$" not in markup and "\\" not in markup:
        return markup
    return _DELIMITER.sub(lambda found: found[0] if found[0][0] == "<" else f"<span>{found[0]}</span>", markup)


class MathExtension(Extension):
    """Always on in definitions. A site may list it as `glossgen.mathml` to have the same in its chapters."""

    def __init__(self, report: Callable[[str, str], None] | None = None) -> None:
        super().__init__()
        self._report = report

    def extendMarkdown(self, md: Markdown) -> None:
        if "$" not in md.ESCAPED_CHARS:
            md.ESCAPED_CHARS = [*md.ESCAPED_CHARS, "$"]
        # After code spans (190), before backslash escapes (180).
        md.inlinePatterns.register(_Formulas(md, self._report), "glossgen-maths", 188)


class _Formulas(InlineProcessor):
    def __init__(self, md: Markdown, report: Callable[[str, str], None] | None) -> None:
        super().__init__(FORMULA, md)
        self._report = report

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        group = next(name for name in (*_INLINE_GROUPS, *_DISPLAY_GROUPS) if m[name])
        display = "inline" if group in _INLINE_GROUPS else "block"
        try:
            shown = Element("span", {"class": f"glossgen-math glossgen-math-{display}"})
            shown.append(_mathml(m[group].strip(), display))
        except ValueError as error:
            if self._report:
                self._report(m[0], str(error))
            shown = Element("code")
            shown.text = AtomicString(html.escape(m[0], quote=False))
        return shown, m.start(), m.end()


def _mathml(latex: str, display: str) -> Element:
    if len(latex) > MAX_FORMULA:
        raise ValueError(f"it is longer than {MAX_FORMULA:,} characters")
    bare = re.sub(r"\\[\\{}]", "", latex)
    if bare.count("{") != bare.count("}"):
        raise ValueError("its braces do not pair up")
    if re.search(r"\\(?:def|(?:re)?newcommand|newenvironment)\b", latex):
        raise ValueError("macro definitions are not supported")
    try:
        math: Element = convert_to_element(_ALIGNED.sub(r"\\\1{align*}", _WRAPPER.sub("", latex)), display=display)
    except Exception as error:  # latex2mathml raises many unrelated classes, with no message
        words = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", type(error).__name__.removesuffix("Error")).lower()
        known = type(error).__module__.startswith("latex2mathml") and "tokens" not in words
        raise ValueError(words if known else "it is incomplete") from None
    for element in math.iter():
        text = html.unescape(element.text or "")
        if element.tag != "mtext" and re.match(r"\\[A-Za-z]", text):
            raise ValueError(f"'{text}' is not a known command")
        element.text = AtomicString(text)
        element.attrib = {name: value for name, value in element.attrib.items() if name in ATTRIBUTES}
    math.set("alttext", " ".join(latex.split()))
    return math
