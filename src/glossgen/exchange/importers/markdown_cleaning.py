"""Names without their markup, and text that can be cut into entries without losing its links."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.common.utils import normalizeReference
from markdown_it.token import Token
from mdit_py_plugins.footnote import footnote_plugin

from glossgen.markup.markdown_text import inert, substitute
from glossgen.text.names import one_line

# In CommonMark an HTML block runs on to the next blank line, which would hide the heading under an `<a name>`.
BLOCKS = MarkdownIt("commonmark").disable(["inline", "html_block"])

# `{#id}`, MyST's `(id)=`, or an <a> or <span> with an id or a name.
ANCHOR = re.compile(
    r"""(?x)
      \{:?\ *\#([^\s}]+)[^}]*\} | ^\(([^\s()]+)\)=$
    | <(?:a|span)\ [^>]*?(?:id|name)=["']?([^"'>\s][^"'>]*)["']?[^>]*>(?:</(?:a|span)>)?
    """
)

_INLINE = MarkdownIt("commonmark")
_WITH_FOOTNOTES = MarkdownIt("commonmark").disable(["inline", "html_block"])
_WITH_FOOTNOTES.use(footnote_plugin, inline=False, move_to_end=False)
_CODE = re.compile(r"`([^`]+)`")
_REFERENCE = re.compile(r"\[\[(?:[^\]|]*\|)?(.*?)\]\]")
# A colon or a full stop just inside the marks that close bold or italics.
_STOP_IN_EMPHASIS = re.compile(r"(?::|(?<=\w\w)\.)(?=(?:\*{1,2}|_{1,2})(?!\w))")
_FORMATTING_TAG = re.compile(r"</?(?:a|b|i|u|span|strong|em|code|dfn|abbr|sub|sup|kbd|br)\b[^>]*>")
_COMMENT = re.compile(r"<!--.*?-->", re.S)
# `[text][name]` or `[name]`, but no [[reference]], *[abbreviation] or [inline](link).
_LINK_BY_NAME = re.compile(r"(?<![\[*])\[(?P<text>[^\[\]]+)\](?:\[(?P<name>[^\[\]]*)\])?(?![(\]])")
_LINK_DEFINITION = re.compile(r" {0,3}\[[^\]^][^\]]*\]: +\S+(?: +[\"'(].*)?")


def _inline_tokens(markdown: str) -> list[Token]:
    text = ANCHOR.sub("", _with_code_as_text(markdown))
    text = _STOP_IN_EMPHASIS.sub("", _REFERENCE.sub(r"\1", text))
    return _INLINE.parseInline(text)[0].children or []


def plain_name(markdown: str) -> str:
    """A name without its formatting and its anchor. What looks like an unknown tag, as in `Vec<T>`, is text."""
    pieces = []
    for token in _inline_tokens(markdown):
        if token.type.endswith("break"):
            pieces.append(" ")
        elif token.type == "text" or (token.type == "html_inline" and not _FORMATTING_TAG.fullmatch(token.content)):
            pieces.append(token.content)
    return one_line("".join(pieces).replace("¶", ""))


def outside_address(markdown: str) -> str:
    """Where a name links to, if that is another site."""
    addresses = (str(token.attrs["href"]) for token in _inline_tokens(markdown) if token.type == "link_open")
    return next((address for address in addresses if address.startswith(("http://", "https://"))), "")


def written_anchors(markdown: str) -> list[str]:
    """The anchors that are written with a name."""
    return ["".join(groups) for groups in ANCHOR.findall(_with_code_as_text(markdown))]


def _with_code_as_text(markdown: str) -> str:
    return _CODE.sub(lambda code: inert(code[1]), markdown)


def same_lines(found: re.Match[str]) -> str:
    """Nothing but the match's line breaks, so that what follows keeps its line numbers."""
    return "\n" * found[0].count("\n")


def with_inline_links(text: str) -> tuple[str, list[str]]:
    """The text with its link targets inline, and its footnotes apart: each entry must carry its own.

    Comments go too, since readers of the source never saw them.
    """
    lines = substitute(_COMMENT, same_lines, text).split("\n")
    # Python-Markdown, unlike CommonMark, takes a link's target from the middle of a paragraph too.
    targets: dict[str, Any] = {}
    tokens = _WITH_FOOTNOTES.parse("\n".join(lines))
    code = {number for token in tokens if token.type == "fence" for number in range(*token.map or (0,))}
    for number, line in enumerate(lines):
        if number not in code and _LINK_DEFINITION.fullmatch(line):
            BLOCKS.parse(line, targets)
            lines[number] = ""
    footnotes = []
    for token in tokens:
        if token.type == "footnote_reference_open" and token.map:
            start, end = token.map
            end = next((at for at in range(start + 1, end) if lines[at].startswith("[^")), end)
            footnotes.append("\n".join(lines[start:end]).strip())
            lines[start:end] = [""] * (end - start)

    def inlined(link: re.Match[str]) -> str:
        target = targets.get("references", {}).get(normalizeReference(link["name"] or link["text"]))
        return f"[{link['text']}]({target['href']})" if target else link[0]

    return substitute(_LINK_BY_NAME, inlined, "\n".join(lines)), footnotes
