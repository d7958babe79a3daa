"""Names without their markup, and text that can be cut into entries without losing its links."""

import re

from markdown_it import MarkdownIt
from markdown_it.token import Token

from glossgen.exchange.prose.asides import Kind, split_asides
from glossgen.markup.html_tokens import tokenise
from glossgen.markup.markdown_text import inert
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

# `A`, `#`, `A - C`, `X, Y, Z`, `Aa`, `0-9`, or a word for what is no letter.
LETTERS = re.compile(r"(?i)[^\W_]|\W|\w(?: *[-–/,] *\w)+|(\w)\1|symbols|numbers|digits|numerals")

NUMBERING = re.compile(r"\d+(?:\.\d+)*[.)]? +")
"""A heading's number, as in "3.1 " or "2) "."""

ICON = re.compile(r"(?<![\w:`]):[a-z\d][a-z\d_+-]*:(?![\w:])")
"""An emoji or an icon by its short code, as in `:bulb:`."""

# Sphinx has each word of some code in a span of the class `pre`.
_BADGE = re.compile(r"(?<=\S)\s+<(?P<tag>span|small) class=(?!\"pre\")[^>]*>(?P<words>[^<>]+)</(?P=tag)>\s*$")
_INLINE = MarkdownIt("commonmark")
_ATTRIBUTE_LIST = re.compile(r"\{:? *(?:\.[\w-]|[\w-]+=)[^{}]*\}")
_BOLD_WITH_A_SPACE = re.compile(r"\*\* ?(?P<name>[^*]*\w[^*]*?) ?\*\*")
_RAISED_OR_LOWERED = re.compile(r"(?<=\w)(?P<sign>[~^])(?P<text>\w+)(?P=sign)")  # as in H~2~O
_CODE = re.compile(r"`([^`]+)`")
_REFERENCE = re.compile(r"\[\[(?:[^\]|]*\|)?(.*?)\]\]")
# A colon or a full stop just inside the marks that close bold or italics.
_STOP_IN_EMPHASIS = re.compile(r"(?:\s?:|(?:(?<=\w\w)|(?<=\)))\.)(?=(?:\*{1,2}|_{1,2})(?!\w))")
_FORMATTING_TAG = re.compile(r"</?(?:a|b|i|u|span|strong|em|code|dfn|abbr|sub|sup|kbd|br)\b[^>]*>")


def _inline_tokens(markdown: str) -> list[Token]:
    text = _ATTRIBUTE_LIST.sub("", ANCHOR.sub("", _with_code_as_text(markdown)))
    text = _RAISED_OR_LOWERED.sub(r"\g<text>", text)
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
    name = one_line("".join(pieces).replace("¶", ""))
    return miswritten["name"] if (miswritten := _BOLD_WITH_A_SPACE.fullmatch(name)) else name


def split_badges(name: str) -> tuple[str, list[str]]:
    """A name without the labels that are styled apart at its end, and their words."""
    badges: list[str] = []
    while found := _BADGE.search(name):
        name = name[: found.start()]
        badges.insert(0, found["words"])
    return name, badges


def without_colon(name: str) -> str:
    """A name without the colon that leads to its definition."""
    return name if ICON.fullmatch(name) else name.rstrip(": ")


def linked_addresses(markdown: str) -> list[str]:
    """Where the links in a name lead."""
    tokens = _INLINE.parseInline(_with_code_as_text(markdown))[0].children or []
    addresses = [str(token.attrs["href"]) for token in tokens if token.type == "link_open"]
    tags = [tag for token in tokens if token.type == "html_inline" for tag in tokenise(token.content)]
    return [*addresses, *(tag.attributes["href"] for tag in tags if "href" in tag.attributes)]


def written_anchors(markdown: str) -> list[str]:
    """The anchors that are written with a name."""
    return ["".join(groups) for groups in ANCHOR.findall(_with_code_as_text(markdown))]


def _with_code_as_text(markdown: str) -> str:
    return _CODE.sub(lambda code: inert(code[1]), markdown)


def with_inline_links(text: str) -> tuple[str, list[str]]:
    """The text with its link targets inline and without its comments, and its footnotes apart."""
    text, asides = split_asides(text, with_abbreviations=False)
    return text, [aside.text for aside in asides if aside.kind is Kind.FOOTNOTE]
