"""HTML as tokens that know their offsets, so that it can be changed in one place and nowhere else."""

import html
import re
from enum import Enum, auto
from html.parser import HTMLParser
from itertools import pairwise

from msgspec import Struct, field

from glossgen.text.names import one_line

# For text alone, which is wanted of every definition and name; the tokeniser would take ten times as long.
_MARKUP = re.compile(
    r"""(?x)
      <!-- .*? (?: --> | \Z )                                              # a comment
    | <(script|style|template)(?=[\s>]) .*? (?: </\1\s*> | \Z )            # an element whose text is not shown
    | </?[a-zA-Z] (?: [^<>"']++ | "[^<"]*+" | '[^<']*+' | ["'] )*+ >       # a tag, whose quoted values may hold a >
    """,
    re.S | re.I,
)


class TokenKind(Enum):
    """What a stretch of HTML is."""

    TEXT = auto()
    START = auto()
    END = auto()
    EMPTY = auto()
    """A tag that closes itself, as `<br/>` does."""
    COMMENT = auto()
    DECLARATION = auto()


class Token(Struct, array_like=True, gc=False):
    """One tag, comment or run of text. Together a text's tokens cover all of it."""

    kind: TokenKind
    start: int
    end: int
    name: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    closed_by: "Token | None" = None
    """For a start tag, its end tag, unless the element is never closed."""

    @property
    def element_end(self) -> int:
        """The offset just past the end tag, or past this tag if there is none."""
        return (self.closed_by or self).end

    @property
    def classes(self) -> list[str]:
        """The names in its `class` attribute."""
        return self.attributes.get("class", "").split()

    @property
    def hides_content(self) -> bool:
        """Whether it starts an element that has content, and whose own attributes keep that from being shown."""
        if self.closed_by is None or self.closed_by.start == self.end:
            return False
        return "hidden" in self.attributes or "display:none" in self.attributes.get("style", "").replace(" ", "")


def tokenise(source: str) -> list[Token]:
    """The tokens in order, with each start tag paired to its end tag."""
    parser = _Tokeniser(source)
    parser.feed(source)
    parser.close()
    tokens = parser.tokens
    for token, following in pairwise(tokens):
        token.end = following.start
    if tokens:
        tokens[0].start = 0
    return tokens


def content_of(element: Token, source: str) -> str:
    """The HTML between a start tag and its end tag."""
    return source[element.end : element.closed_by.start] if element.closed_by else ""


def plain_text(source: str) -> str:
    """What a reader sees of some HTML, on one line."""
    if "<" in source:
        source = _MARKUP.sub("", source)
    return one_line(html.unescape(source))


class _Tokeniser(HTMLParser):
    def __init__(self, source: str) -> None:
        super().__init__()
        self.tokens: list[Token] = []
        self._length = len(source)
        self._offset = 0
        self._open: dict[str, list[Token]] = {}

    def updatepos(self, i: int, j: int) -> int:
        """Track the offset as the parser moves on. The base class would count lines."""
        if j > i:
            self._offset += j - i
        return j

    def _add(self, kind: TokenKind, name: str = "") -> Token:
        token = Token(kind, self._offset, self._length, name, {})
        self.tokens.append(token)
        return token

    def _add_tag(self, kind: TokenKind, name: str, attributes: list[tuple[str, str | None]]) -> Token:
        token = self._add(kind, name)
        for key, value in attributes:
            token.attributes.setdefault(key, value or "")
        return token

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        still_open = self._open.setdefault(tag, [])
        if tag == "a":  # links do not nest, so an earlier one was never closed
            still_open.clear()
        still_open.append(self._add_tag(TokenKind.START, tag, attrs))

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._add_tag(TokenKind.EMPTY, tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        token = self._add(TokenKind.END, tag)
        if still_open := self._open.get(tag):
            still_open.pop().closed_by = token

    def handle_data(self, data: str) -> None:
        self._add(TokenKind.TEXT)

    def handle_comment(self, data: str) -> None:
        self._add(TokenKind.COMMENT)

    def handle_decl(self, decl: str) -> None:
        self._add(TokenKind.DECLARATION)

    def handle_pi(self, data: str) -> None:
        self._add(TokenKind.DECLARATION)

    def unknown_decl(self, data: str) -> None:
        self._add(TokenKind.DECLARATION)

    def parse_marked_section(self, i: int, report: bool = True) -> int:
        """Read `<![…>` as a comment, as a browser does. Python's parser raises on any that it does not know."""
        return self.parse_bogus_comment(i)
