"""A part of a page's HTML, to be shown somewhere else."""

import re
from html import escape

import nh3

from glossgen.markup import latex
from glossgen.markup.html_tokens import Token, plain_text, tokenise
from glossgen.text.sentences import has_a_stop
from glossgen.text.splicing import Splice, spliced

_KEPT_TAGS = frozenset("code del em i ins kbd s samp span sub sup var".split())
_CLASSES_OF_MATHS = {"arithmatex", "glossgen-math", "glossgen-math-inline", "glossgen-math-block", "glossgen-math-long"}
_PLAIN = "0123456789+-"
_RAISED_OR_LOWERED = {
    "sup": ("^", str.maketrans(_PLAIN, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")),
    "sub": ("_", str.maketrans(_PLAIN, "₀₁₂₃₄₅₆₇₈₉₊₋")),
}
_DISPLAY_NEXT = re.compile(
    r"""(?x) (?:</p>)? \s* (?:
      < (?:div|ol|pre|table|ul) \b                                  # a list, a table, code, or a formula's box
    | <p> (?: <span[^>]*glossgen-math-block | \$\$ | \\begin )     # a formula that is a paragraph
    )"""
)
_CLEANER = nh3.Cleaner(
    tags={*_KEPT_TAGS, *latex.TAGS},
    attributes={tag: set(latex.ATTRIBUTES) for tag in latex.TAGS},
    allowed_classes={"span": _CLASSES_OF_MATHS},
    filter_style_properties=set(latex.STYLE_PROPERTIES),
    clean_content_tags={"script", "style", "template"},
    link_rel=None,
)


def quotable_html(html: str) -> str:
    """The words with their formatting and maths, and with no link, id, picture or footnote's mark."""
    return _CLEANER.clean(without_footnote_marks(html).replace("<br", " <br")).strip()


def quotable_text(html: str) -> str:
    """The HTML as plain text, in which 10³ does not become 103. A formula is given as its LaTeX."""
    if "<su" not in html and "<math" not in html:
        return plain_text(html)
    html = without_footnote_marks(html)
    splices: list[Splice] = []
    for token in tokenise(html):
        is_inside_the_last = bool(splices) and token.start < splices[-1].end
        if token.closed_by and not is_inside_the_last and (text := _as_text(token, html)) is not None:
            splices.append(Splice(token.start, token.element_end, escape(text)))
    return plain_text(spliced(html, splices))


def is_a_lead_in(sentence: str, html: str, end: int) -> bool:
    """Whether a quoted sentence, which ends at that offset of its page, needs what follows it to be complete."""
    text = plain_text(sentence)
    return text.endswith((":", "：")) or (not has_a_stop(text) and bool(_DISPLAY_NEXT.match(html, end)))


def without_footnote_marks(html: str) -> str:
    """The HTML without the numbers that lead to its footnotes."""
    if "fnref" not in html:
        return html
    marks = [token for token in tokenise(html) if token.name == "sup" and "fnref" in token.attributes.get("id", "")]
    return spliced(html, [Splice(mark.start, mark.element_end, "") for mark in marks])


def _as_text(element: Token, html: str) -> str | None:
    if element.name == "math":
        return element.attributes.get("alttext")
    if element.name not in _RAISED_OR_LOWERED:
        return None
    sign, small = _RAISED_OR_LOWERED[element.name]
    text = plain_text(html[element.end : element.element_end]).replace("−", "-")
    if not text.strip(_PLAIN):
        return text.translate(small)
    is_an_ending = text in ("st", "nd", "rd", "th", "®", "™")
    return text if is_an_ending else sign + text
