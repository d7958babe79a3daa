"""A page's table of contents, which the engine made before the references in its headings were resolved."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from html import escape
from operator import attrgetter
from urllib.parse import unquote

from glossgen.markup.html_tokens import Token, TokenKind, content_of, plain_text, tokenise
from glossgen.markup.prose_reader import read_prose
from glossgen.teaching.page import Page
from glossgen.text.splicing import Splice, spliced

_start = attrgetter("start")


def with_contents_retitled(document: str, page: Page) -> str:
    """A themed page whose contents show each heading that has a reference as the page itself does."""
    ids = {mention.section for mention in page.analysis.mentions if mention.reference and mention.in_heading}
    if not ids & page.headings.keys():
        return document
    titles = {each.id: each.heading.title for each in read_prose(document).sections if each.heading.id in ids}
    tokens = tokenise(document)
    splices = []
    for link in tokens:
        anchor = unquote(link.attributes.get("href", "").removeprefix("#"))
        if anchor not in titles:
            continue
        text = plain_text(content_of(link, document))
        is_outdated = text == page.headings[anchor].title != titles[anchor]
        if is_outdated or text.count("[[") > titles[anchor].count("[["):  # a notebook's are as they were typed
            first, *others = _texts_in(link, tokens, document)
            splices.append(Splice(first.start, first.end, escape(titles[anchor])))
            splices += [Splice(other.start, other.end, "") for other in others]
    return spliced(document, splices)


def _texts_in(element: Token, tokens: Sequence[Token], document: str) -> Iterator[Token]:
    first = bisect_left(tokens, element.end, key=_start)
    last = bisect_left(tokens, element.element_end, key=_start)
    for token in tokens[first:last]:
        if token.kind is TokenKind.TEXT and document[token.start : token.end].strip():
            yield token
