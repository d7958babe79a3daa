"""Names without their markup, and text that can be cut into entries without losing its links."""

import re
from html import unescape

from glossgen.markup.markdown_text import inert, substitute
from glossgen.text.names import one_line

# `{#id}`, or an <a> or <span> with an id or a name.
ANCHOR = re.compile(
    r"""\{:? *#([^\s}]+)[^}]*\}|<(?:a|span) [^>]*?(?:id|name)=["']([^"']+)["'][^>]*>(?:</(?:a|span)>)?"""
)

_CODE = re.compile(r"`([^`]+)`")
_REFERENCE_OR_LINK = re.compile(r"\[\[(.*?)\]\]|\[([^\]]*)\]\([^)]*\)")
# Bold or italics, less a colon or a full stop just inside the closing marks.
_EMPHASIS = re.compile(
    r"(?<![\w\\])(?P<marks>\*{1,2}|_{1,2})(?=\S)(?P<text>.+?)(?::|(?<=\w\w)\.)?(?<!\\)(?P=marks)(?!\w)"
)
_INLINE_TAG = re.compile(r"</?(?:a|b|span|strong|em|code|dfn)>|¶")
_ESCAPE = re.compile(r"\\([^\w\s]|_)")
_COMMENT = re.compile(r"<!--.*?-->", re.S)
_LINK_DEFINITION = re.compile(r"^ {0,3}\[(?P<name>[^\]^][^\]]*)\]: +<?(?P<target>[^\s>]+)>?(?: +[\"'(].*)?$", re.M)
_FOOTNOTE = re.compile(r"^\[\^[^\]]+\]:.*(?:\n {4}.*)*", re.M)
# `[text][name]` or `[name]`, but no [[reference]], *[abbreviation] or [inline](link).
_LINK_BY_NAME = re.compile(r"(?<![\[*])\[(?P<text>[^\[\]]+)\](?:\[(?P<name>[^\[\]]*)\])?(?![(\]])")


def plain_name(markdown: str) -> str:
    """A name without its formatting and its anchor."""
    text = ANCHOR.sub("", _with_code_as_text(markdown))
    text = _REFERENCE_OR_LINK.sub(lambda link: link[1] or link[2] or "", text)
    text = _EMPHASIS.sub(r"\g<text>", text)
    text = _ESCAPE.sub(r"\1", _INLINE_TAG.sub("", text))
    return one_line(unescape(text))


def written_anchor(markdown: str) -> str:
    """The anchor that is written with a name, if any."""
    anchor = ANCHOR.search(_with_code_as_text(markdown))
    return (anchor[1] or anchor[2]) if anchor else ""


def _with_code_as_text(markdown: str) -> str:
    return _CODE.sub(lambda code: inert(code[1]), markdown)


def same_lines(found: re.Match[str]) -> str:
    """Nothing but the match's line breaks, so that what follows keeps its line numbers."""
    return "\n" * found[0].count("\n")


def with_inline_links(text: str) -> tuple[str, list[str]]:
    """The text with its link targets inline, and its footnotes apart: each entry must carry its own.

    Comments go too, since readers of the source never saw them.
    """
    targets: dict[str, str] = {}
    footnotes: list[str] = []

    def take_target(definition: re.Match[str]) -> str:
        targets[definition["name"].lower()] = definition["target"]
        return same_lines(definition)

    def take_footnote(footnote: re.Match[str]) -> str:
        footnotes.append(footnote[0])
        return same_lines(footnote)

    def inlined(link: re.Match[str]) -> str:
        target = targets.get(one_line(link["name"] or link["text"]).lower())
        return f"[{link['text']}]({target})" if target else link[0]

    text = substitute(_COMMENT, same_lines, text)
    text = substitute(_LINK_DEFINITION, take_target, text)
    text = substitute(_FOOTNOTE, take_footnote, text)
    return substitute(_LINK_BY_NAME, inlined, text), footnotes
