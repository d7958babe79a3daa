"""One LaTeX formula as MathML Core, the part of MathML that every browser draws."""

import html
import re
from xml.etree.ElementTree import Element, ParseError, fromstring

from math_core import LatexError, LatexToMathML

from glossgen.findings import GlossgenError
from glossgen.markup.latex_dialect import MACROS, as_strict_latex

MAX_FORMULA = 5000
MAX_DEPTH = 100

TAGS = frozenset(
    "math menclose mfrac mi mmultiscripts mn mo mover mpadded mphantom mprescripts mroot mrow ms mspace msqrt mstyle"
    " msub msubsup msup mtable mtd mtext mtr munder munderover".split()
)
ATTRIBUTES = frozenset(
    "accent accentunder alttext class columnspan depth display displaystyle fence form height largeop linethickness"
    " lspace mathvariant maxsize minsize movablelimits notation rspace scriptlevel separator stretchy style symmetric"
    " voffset width".split()
)

STYLE_PROPERTIES = frozenset(
    "border-bottom border-left border-right border-top color font-size font-variant-caps justify-items margin-left"
    " math-shift padding padding-bottom padding-left padding-right padding-top text-align width".split()
)

_CONVERTER = LatexToMathML(
    macros=MACROS, fancy_error=False, allow_unreliable_rendering=True, max_expansions=MAX_FORMULA
)
# HTML's named characters, such as `&ApplyFunction;`, which an XML parser does not know.
_HTML_ENTITY = re.compile(r"&(?!amp;|lt;|gt;|quot;)[A-Za-z]+;")
_LINE_ACCENT = "\u0332"
_LINES = {"mover": "top", "munder": "bottom"}


class FormulaError(GlossgenError):
    """The error raised when a formula cannot be drawn rightly. The message says why, as a clause."""


def mathml(latex: str, *, displayed: bool) -> Element:
    """The `<math>` element for a formula without its delimiters."""
    if len(latex) > MAX_FORMULA:
        raise FormulaError(f"it is longer than the limit of {MAX_FORMULA:,} characters")
    try:
        markup = _CONVERTER.convert_with_local_state(as_strict_latex(latex), displaystyle=displayed)
    except (LatexError, ValueError) as error:
        raise FormulaError(_as_clause(str(error))) from None
    try:
        math = fromstring(_HTML_ENTITY.sub(lambda entity: html.unescape(entity[0]), markup))
    except ParseError:
        raise FormulaError("it holds a character that a page cannot have") from None
    _check_depth(math)
    for element in math.iter():
        _draw_line_as_border(element)
        element.attrib = {name: value for name, value in element.attrib.items() if name in ATTRIBUTES}
    math.set("display", "block" if displayed else "inline")
    math.set("alttext", " ".join(latex.split()))
    return math


def _as_clause(message: str) -> str:
    """The converter's message, less its offset, which counts in a text that the author never saw."""
    sentence = message.lstrip("0123456789: ").removesuffix(".")
    return sentence[:1].lower() + sentence[1:]


def _check_depth(math: Element) -> None:
    level = [math]
    for _ in range(MAX_DEPTH):
        level = [child for element in level for child in element]
    if level:
        raise FormulaError(f"it is nested deeper than the limit of {MAX_DEPTH} levels")


def _draw_line_as_border(element: Element) -> None:
    """Turn an overline or underline into a border that the style sheet draws.

    Chromium does not stretch the accent of `\\overline` and `\\underline`.
    """
    if element.tag in _LINES and element[-1].text == _LINE_ACCENT:
        element.attrib = {"notation": _LINES[element.tag]}
        element.tag = "menclose"
        element.remove(element[-1])
