"""HTML as tokens that know their offsets, so that it can be changed in one place and nowhere else."""

import html
import re
from collections import defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache

from msgspec import Struct

from glossgen.text.names import one_line

# Markup as a browser cuts it out. What never ends takes the rest of the text, so nothing is searched twice.
_TOKEN = re.compile(
    r"""(?x) < (?:
      /?[a-zA-Z] (?: [^>=]++ | =\s*+ (?: "[^"]*+" | '[^']*+' )? )*+ >?  # a tag, whose quoted values may hold a >
    | !-- .*? (?: --!?> | \Z )                                         # a comment
    | [!?/] [^>]*+ >?                                                  # a declaration, or what passes for a comment
    )""",
    re.S,
)
_TAG = re.compile(r"<(?P<slash>/?)(?P<name>[a-zA-Z][^\s/>]*+)(?P<rest>.*)>", re.S)
_ATTRIBUTE = re.compile(r"""([^\s/][^\s/=]*+)(?:\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+)))?""")
_RAW_TEXT = {name: re.compile(rf"</{name}[\s/>]", re.I) for name in ("script", "style")}
_NO_ATTRIBUTES: Mapping[str, str] = {}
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


# Looking a member up in its class would be a fifth of the tokeniser's time.
_TEXT, _START, _END = TokenKind.TEXT, TokenKind.START, TokenKind.END


class Token(Struct, array_like=True, gc=False):
    """One tag, comment or run of text. Together a text's tokens cover all of it."""

    kind: TokenKind
    start: int
    end: int
    name: str
    attributes: Mapping[str, str]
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
    """The tokens in order, with each start tag paired to its end tag. `html.parser` takes four times as long."""
    tokens = []
    unclosed: dict[str, list[Token]] = defaultdict(list)
    done = 0
    found = _TOKEN.search(source)
    while found:
        start, end = found.span()
        if done < start:
            tokens.append(Token(_TEXT, done, start, "", _NO_ATTRIBUTES))
        kind, name, attributes = _parse(found[0])
        token = Token(kind, start, end, name, attributes)
        tokens.append(token)
        done = end
        if kind is _START:
            if name == "a":  # links do not nest, so an earlier one was never closed
                unclosed[name].clear()
            elif name in _RAW_TEXT:
                closing = _RAW_TEXT[name].search(source, end)
                end = closing.start() if closing else len(source)
                if not closing:  # a browser shows nothing of the rest, so the tag takes it
                    token.end = done = end
            unclosed[name].append(token)
        elif kind is _END and unclosed[name]:
            unclosed[name].pop().closed_by = token
        found = _TOKEN.search(source, end)
    if done < len(source):
        tokens.append(Token(_TEXT, done, len(source), "", _NO_ATTRIBUTES))
    return tokens


def content_of(element: Token, source: str) -> str:
    """The HTML between a start tag and its end tag."""
    return source[element.end : element.closed_by.start] if element.closed_by else ""


def plain_text(source: str) -> str:
    """What a reader sees of some HTML, on one line."""
    if "<" in source:
        source = _MARKUP.sub("", source)
    return one_line(html.unescape(source))


@lru_cache(maxsize=2**10)
def _parse(markup: str) -> tuple[TokenKind, str, Mapping[str, str]]:
    """The kind, name and attributes of one match of `_TOKEN`."""
    tag = _TAG.fullmatch(markup)
    if tag is None:
        return _kind_of_other(markup), "", _NO_ATTRIBUTES
    name = tag["name"].lower()
    if tag["slash"]:
        return TokenKind.END, name, _NO_ATTRIBUTES
    attributes: dict[str, str] = {}
    rest = tag["rest"]
    done = 0
    for found in _ATTRIBUTE.finditer(rest):
        key, *values = found.groups("")
        attributes.setdefault(key.lower(), html.unescape("".join(values)))
        done = found.end()
    return TokenKind.EMPTY if rest.endswith("/", done) else TokenKind.START, name, attributes


def _kind_of_other(markup: str) -> TokenKind:
    if markup[1] == "?" or markup[2:9].lower() == "doctype":
        return TokenKind.DECLARATION
    return TokenKind.TEXT if markup[1].isalpha() else TokenKind.COMMENT  # the first is a tag that never ends
