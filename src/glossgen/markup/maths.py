"""LaTeX as MathML, which browsers show with no script, and which MathJax and KaTeX have no need to touch."""

import html
import re
from collections.abc import Callable
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import InlineProcessor
from markdown.util import AtomicString

from glossgen.markup.html_tokens import TokenKind, tokenise
from glossgen.markup.latex import FormulaError, mathml
from glossgen.text.splicing import Splice, spliced

# A `\text{...}` group, which may hold a formula with dollars of its own, and braces two levels deep.
_TEXT_GROUP = r"\\(?:text[a-z]*|mbox)\{(?:[^{}\x02]|\{(?:[^{}\x02]|\{[^{}\x02]*+\})*+\})*+\}"

# Exactly one of the named groups holds the LaTeX. `\x02` starts Markdown's placeholder for a code span.
FORMULA = re.compile(
    rf"""(?x) (?<!\\) (?:
      \$\$ (?P<dollars> (?:{_TEXT_GROUP}|\\\$|[^$])++ ) \$\$
    | (?:^|(?<=\n)) \\\[ (?P<own_line> (?:(?!\\\]).)++ ) \\\] (?=\n|$)
      # Within a line, \[1\] is an escaped bracket unless it holds a sign of maths.
    | \\\[ (?P<brackets> (?=[^\]]*?[=^_\\](?!\])) (?:(?!\\\]).)++ ) \\\]
    | (?P<environment> \\begin\{{(?P<name>[a-z]+\*?)\}} .+? \\end\{{(?P=name)\}} )
    | \\\( (?P<parentheses> .+? ) \\\)
      # Pandoc's rule keeps prices as text: no space just inside a single dollar, and no digit after the closing one.
    | \$ (?![\s$]) (?P<dollar> (?:{_TEXT_GROUP}|\\.|[^$\\\x02])++ ) (?<![\s/:]) \$ (?!\d)
)""",
    re.S,
)
_INLINE_GROUPS = ("parentheses", "dollar")
_DISPLAY_GROUPS = ("dollars", "own_line", "brackets", "environment")
_DELIMITER = re.compile(r"\$|\\(?=[(\[]|begin|ref|eqref)")
_LONGEST_THAT_FITS_A_PHONE = 20


def without_delimiters(markup: str) -> str:
    """The HTML with each maths delimiter in its prose wrapped in a `<span>`.

    MathJax and KaTeX look for formulas within one run of text, so a sign in an element of its own starts none.
    """
    if "$" not in markup and "\\" not in markup:
        return markup
    splices = []
    skipped_to = 0
    for token in tokenise(markup):
        if token.name in ("code", "math"):
            skipped_to = max(skipped_to, token.element_end)
        elif token.kind is TokenKind.TEXT and token.start >= skipped_to:
            for sign in _DELIMITER.finditer(markup, token.start, token.end):
                splices.append(Splice(sign.start(), sign.end(), f"<span>{sign[0]}</span>"))
    return spliced(markup, splices)


class MathExtension(Extension):
    """The Markdown extension that renders LaTeX as MathML.

    It is always on in definitions. A site may list it as `glossgen.mathml` to have the same in its chapters.
    """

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
        super().__init__(FORMULA.pattern, md)
        self._report = report

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        group = next(name for name in (*_INLINE_GROUPS, *_DISPLAY_GROUPS) if m[name])
        try:
            shown = _drawn(m[group].strip(), displayed=group in _DISPLAY_GROUPS)
        except FormulaError as error:
            if self._report:
                self._report(m[0], str(error))
            shown = Element("code")
            shown.text = AtomicString(html.escape(m[0], quote=False))
        return shown, m.start(), m.end()


def _drawn(latex: str, *, displayed: bool) -> Element:
    math = mathml(latex, displayed=displayed)
    for element in math.iter():
        element.text = AtomicString(element.text or "")
        element.tail = AtomicString(element.tail or "")
    wrapper = Element("span", {"class": f"glossgen-math glossgen-math-{math.get('display')}"})
    is_long_in_a_line = not displayed and len(latex) > _LONGEST_THAT_FITS_A_PHONE
    if displayed or is_long_in_a_line:
        wrapper.set("tabindex", "0")  # on a narrow screen it scrolls, and keys can scroll only what has the focus
    if is_long_in_a_line:
        wrapper.set("class", f"{wrapper.get('class')} glossgen-math-long")
    wrapper.append(math)
    return wrapper
