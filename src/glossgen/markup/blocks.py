"""The blocks of a definition's sanitised HTML: its opening, its headings, and a lone paragraph's content."""

from collections.abc import Iterator

from glossgen.markup import latex
from glossgen.markup.html_tokens import TokenKind, plain_text, tokenise
from glossgen.markup.quoting import without_footnote_marks
from glossgen.markup.safe_markdown import FORMATTING_TAGS
from glossgen.text.splicing import Splice, spliced

_SUBHEADING = '<p class="glossgen-subheading">'
_HEADINGS = frozenset("h1 h2 h3 h4 h5 h6".split())
_BLOCKS = frozenset("blockquote details div dl figure ol p pre table ul".split())
_INLINE = frozenset((*FORMATTING_TAGS, *latex.TAGS, "span")) - {"br"}


def without_headings(html: str) -> str:
    """The HTML with its headings turned into styled paragraphs.

    A real heading would break the page's outline and become a search result of its own.
    """
    if "</h" not in html:
        return html
    splices = []
    for token in tokenise(html):
        if token.name in _HEADINGS:
            splices.append(Splice(token.start, token.end, "</p>" if token.kind is TokenKind.END else _SUBHEADING))
    return spliced(html, splices)


def inline_only(html: str) -> str:
    """The words with their formatting and maths, and no tag that a heading or a link could not hold."""
    unfit = [token for token in tokenise(html) if token.name and token.name not in _INLINE]
    return spliced(html, [Splice(token.start, token.end, "") for token in unfit]).strip()


def is_one_paragraph(html: str) -> bool:
    """Whether the HTML is one plain `<p>` and nothing else."""
    return html.startswith("<p>") and html.endswith("</p>") and html.count("</p>") == 1


def unwrapped(html: str) -> str:
    """A lone paragraph's content, to stand in a line or a table cell."""
    if is_one_paragraph(html):
        return html.removeprefix("<p>").removesuffix("</p>")
    return html


def opening(html: str) -> str:
    """The opening of a text: all up to its first paragraph, and the formula, list or code that completes it."""
    # The sanitiser never leaves a paragraph inside another, so the usual case needs no tokeniser.
    first, end, rest = html.partition("</p>")
    if first.startswith("<p>") and _stands_alone(first, rest):
        return without_footnote_marks(first + end if rest else html)
    blocks = [block for block in _blocks(html) if plain_text(block) and not block.startswith(_SUBHEADING)]
    paragraphs = [number for number, block in enumerate(blocks, 1) if block.startswith(("<p>", "<p "))]
    count = min(paragraphs, default=1)
    if count < len(blocks) and _goes_on(plain_text(blocks[count - 1]), blocks[count]):
        count += 1
    return without_footnote_marks("\n".join(blocks[:count]))


def _stands_alone(paragraph: str, rest: str) -> bool:
    if not rest:
        return True
    words = plain_text(paragraph)
    return bool(words) and not _goes_on(words, rest)


def _goes_on(words: str, following: str) -> bool:
    announces_more = words.endswith(":")
    formula_follows = "glossgen-math-block" in following.lstrip()[:60]
    return announces_more or formula_follows


def _blocks(html: str) -> Iterator[str]:
    done = 0
    for token in tokenise(html):
        if token.name in _BLOCKS and token.start >= done and token.closed_by:
            if loose := html[done : token.start].strip():  # the text that follows a code fence with no blank line
                yield f"<p>{loose}</p>"
            done = token.element_end
            yield html[token.start : done]
