"""Markdown that holds nothing live, for a file that goes to a renderer with no sanitiser."""

import re

from markdown import Markdown
from markdown_it import MarkdownIt

from glossgen.markup.html_tokens import Token, TokenKind, tokenise
from glossgen.markup.markdown_source import blank_code
from glossgen.markup.markdown_text import as_entity, substitute, tags_as_text
from glossgen.markup.maths import FORMULA
from glossgen.markup.safe_markdown import FORMATTING_TAGS, URL_SCHEMES

_RENDERED_TAGS = FORMATTING_TAGS | frozenset(
    "a blockquote dd div dl dt h1 h2 h3 h4 h5 h6 hr img li ol p pre table tbody td th thead tr ul".split()
)
_RENDERED_ATTRIBUTES = frozenset(("alt", "class", "href", "id", "src", "start", "title"))
_TAG_START = re.compile(r"<(?=[A-Za-z/!?])")
# The start of a link's address, `](` or `]:`, if a scheme follows that is not an ordinary one.
_SCRIPT_LINK = re.compile(r"(?:\]\(|\]:)(?=\s*<?(?!https?:|mailto:|tel:|ftp:)[^\s/()#?]*(?::|&#|&colon))")
_SCHEME = re.compile(r"([^/?#]*?):")
_FENCE = re.compile(r"`{3,}|~{3,}")
_ACTIVE_SIGN = re.compile(r"[<\[{`~]")
_MOST_FENCES_TRIED = 10


def inert_markdown(text: str) -> str:
    """The text with tags and script links as text, and its code and maths as they were wherever that is safe."""
    if not _ACTIVE_SIGN.search(text):
        return text
    text = _with_tags_broken_in_maths(text)
    text = substitute(_SCRIPT_LINK, lambda start: "]\\" + start[0][1:], tags_as_text(text))
    if _renders_live(text):
        return _ACTIVE_SIGN.sub(as_entity, text)
    return text


def _with_tags_broken_in_maths(text: str) -> str:
    """The text with a space after each `<` in maths that could start a tag.

    A renderer that knows no maths would see a tag in `$a<b$`. LaTeX ignores the space that breaks it.
    """
    for formula in reversed(list(FORMULA.finditer(blank_code(text)))):
        start, end = formula.span()
        text = text[:start] + _TAG_START.sub("< ", text[start:end]) + text[end:]
    return text


def _renders_live(text: str) -> bool:
    """Whether the text renders to any unsafe tag or attribute.

    Renderers disagree on where code ends, so both common kinds are asked. A fence left open would turn the next entry's
    code into prose. Sample code after the text shows that.
    """
    fences = set(_FENCE.findall(text))
    if len(fences) > _MOST_FENCES_TRIED:
        return True
    common_mark = MarkdownIt().enable("table")
    common_mark.validateLink = lambda url: True  # type: ignore[method-assign]
    for sample in [f"{fence}\n<script>\n{fence}" for fence in sorted(fences)] or [""]:
        for render in (common_mark.render, Markdown(extensions=["extra"]).convert):
            if any(map(_is_live, tokenise(render(f"{text}\n\n{sample}")))):
                return True
    return False


def _is_live(token: Token) -> bool:
    if token.kind is TokenKind.TEXT:
        return False
    return token.name not in _RENDERED_TAGS or any(_acts(name, value) for name, value in token.attributes.items())


def _acts(attribute: str, value: str) -> bool:
    if attribute == "style":
        return not re.fullmatch(r"text-align: ?\w+;?", value)
    if attribute in ("href", "src") and (scheme := _SCHEME.match(value)):
        return scheme[1].lower() not in URL_SCHEMES
    return attribute not in _RENDERED_ATTRIBUTES
