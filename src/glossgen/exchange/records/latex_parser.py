"""LaTeX as a tree of its braces, less what TeX skips and with the file's own macros expanded."""

import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from glossgen.exchange.tally import Tally
from glossgen.findings import GlossgenError, Place
from glossgen.terms.files.yaml_tree import MAX_DEPTH
from glossgen.text.source import Source

_RAW = r"comment|verbatim|lstlisting|\w*picture|equation|align|gather|multline"  # environments that hold no prose
_LINE_END = r"(?:\n[ \t]*+(?!\n))?"  # one that TeX drops, as it does not start a paragraph
# The last group that matches names a token's kind, and holds its text.
_TOKEN = re.compile(
    rf"""(?sx)
      %(?P<comment>[^\n]*){_LINE_END}
    | \\verb\*?(?P<bar>\W)(?P<code>.*?)(?P=bar)
    | \\url\{{(?P<url>[^{{}}]*)\}} | \\href\{{(?P<href>[^{{}}]*)\}}
    | \\begin\{{(?P<raw>{_RAW})\*?\}} (?P<environment>.*?) \\end\{{(?P=raw)\*?\}}
    | (?:\$\$|\\\[) (?P<displayed>.*?) (?:\$\$|\\\])
    | (?:\$|\\\() (?P<formula>(?:\\text\w*\{{[^{{}}]*\}}|\\[^)]|(?!\n\n)[^$\\])++) (?:\$|\\\))
    | (?P<unclosed> \$ | \\\[ | \\begin\{{(?:{_RAW})\*?\}} )
    | \\begin\{{(?P<begin>\w+)\*?\}} | \\end\{{(?P<end>\w+)\*?\}}
    | \\(?:new|renew|provide)command\*?\s*\{{?\\(?P<definition>[a-zA-Z@]+|.)\}}?
    | \\newif\s*\\(?P<switch>[a-zA-Z@]+)
    | \\if(?P<condition>false|true|\ ?0|(?!f\b)[a-zA-Z]*+(?!\{{)) [ \t]*{_LINE_END}  # with braces, it has no \fi
    | (?P<character> (?:\\['"^`~=.]|\\[bcdkruvH]\b\ ?) (?:\{{\\?\w?\}}|\\?\w) | ---? | [`!?]` | '' | [~&] )
    | \\(?P<macro>[a-zA-Z]+|.) (?:(?<=[a-zA-Z\\])\*?[ \t]*{_LINE_END})?
    | (?P<text>(?:(?!--|''|[!?]`)[^\\%$\[\]{{}},=~&`\n])+ | \n\s* | .)
    """
)
_EXCLUDED = re.compile(r"^[^%\n]*\\excludecomment\{(\w+)\}", re.M)
_PARAMETER = re.compile(r"(?<!\\)#\d")
_TRUTHS = {"true": True, "false": False, "0": False}
_TOO_DEEP = f"it is nested deeper than the limit of {MAX_DEPTH} levels"
MOST_ARGUMENTS = 9
_MOST_EXPANDED = 100_000  # characters beyond ten times the file's: macros that use each other can multiply


class Node(NamedTuple):
    """A token, or else a "group" in braces, an "option" in square brackets or a macro's "expansion", with parts."""

    kind: str
    text: str
    """A macro's name, or what stands between the delimiters."""
    typed: str
    place: Place
    parts: Sequence["Node"] = ()

    @property
    def macro(self) -> str:
        """A macro's name. Any other node has none."""
        return self.text if self.kind == "macro" else ""


def parse_latex(source: Source, tally: Tally) -> list[Node]:
    """The nodes of a file. `tally` is told of the conditions that only TeX can settle."""
    text = source.text
    for name in _EXCLUDED.findall(text):
        text = re.sub(rf"(\\begin|\\end)\{{{name}\}}", r"\1{comment}", text)
    source = Source(source.name, text)
    tokens = (_token(match, source.place(match.start())) for match in _TOKEN.finditer(text))
    nodes = _nested(_unskipped(tokens, tally))
    return _OwnMacros(nodes, room=_MOST_EXPANDED + 10 * len(text)).expanded(nodes)


def take_arguments(rest: deque[Node], most: int = MOST_ARGUMENTS) -> list[Node]:
    """Take a macro's arguments from the nodes after it: at most so many groups, and the options before each."""
    ends: list[int] = []
    for end, node in enumerate(rest, 1):
        is_a_gap = node.kind == "comment" or (node.typed.isspace() and node.typed.count("\n") < 2)
        if len(ends) == most or not (is_a_gap or node.kind in ("group", "option")):
            break
        if node.kind == "group":
            ends.append(end)
    return [rest.popleft() for _ in range(max(ends, default=0))]


def take_option(rest: deque[Node]) -> Node | None:
    """Take the next node if it is in square brackets."""
    return rest.popleft() if rest and rest[0].kind == "option" else None


def of_kind(kind: str, nodes: Iterable[Node]) -> list[Node]:
    """The nodes of one kind."""
    return [node for node in nodes if node.kind == kind]


def as_typed(nodes: Iterable[Node]) -> str:
    """The nodes as they were typed, less any comments."""
    return "".join(node.typed for node in nodes if node.kind != "comment")


def unreadable(place: Place, cause: str) -> GlossgenError:
    """The error for broken LaTeX."""
    return GlossgenError(f"{place}: This LaTeX cannot be read: {cause}.")


def _token(match: re.Match[str], place: Place) -> Node:
    kind = match.lastgroup or ""
    return Node(match["raw"] or kind, match[kind], match[0], place)


def _unskipped(tokens: Iterable[Node], tally: Tally) -> Iterator[Node]:
    """The tokens outside false branches. A condition whose truth is not known stays as it was typed."""
    truths: list[bool | None] = []
    for token in tokens:
        truth = None
        if token.kind == "condition":
            if len(truths) == MAX_DEPTH:
                raise unreadable(token.place, _TOO_DEEP)
            truth = _TRUTHS.get(token.text.strip())
            truths.append(truth)
            if truth is None and False not in truths:
                tally.add(token.place, "Every branch of these conditions was read", token.typed)
        elif truths and token.macro in ("else", "fi"):
            truth = truths.pop()
            if token.macro == "else":
                truths.append(None if truth is None else not truth)
            token = token._replace(kind="condition")
        if truth is None and False not in truths:
            yield token
    if False in truths:
        raise unreadable(token.place, "the file ends within a false condition")


def _nested(tokens: Iterator[Node], opening: Node | None = None, depth: int = 0) -> list[Node]:
    """The nodes up to the brace that closes `opening`."""
    nodes: list[Node] = []
    bracket = None
    for token in tokens:
        if token.typed == "}" and opening:
            return nodes
        if token.typed == "}" or token.kind == "unclosed":
            raise unreadable(token.place, f"this {token.typed} has no partner")
        if token.typed == "{":
            if depth == MAX_DEPTH:
                raise unreadable(token.place, _TOO_DEEP)
            token = _around(_nested(tokens, token, depth + 1), "group", "{}", token.place)
        elif token.typed == "[":
            bracket = len(nodes)
        elif token.typed == "]" and bracket is not None:
            token = _around(nodes[bracket + 1 :], "option", "[]", nodes[bracket].place)
            del nodes[bracket:]
            bracket = None
        nodes.append(token)
    if opening:
        raise unreadable(opening.place, "this { has no partner")
    return nodes


def _around(parts: list[Node], kind: str, signs: str, place: Place) -> Node:
    text = as_typed(parts)
    return Node(kind, text, signs[0] + text + signs[1], place, parts)


class _OwnMacros:
    def __init__(self, nodes: Sequence[Node], room: int) -> None:
        self._room = room
        self._definitions: dict[str, list[Node]] = {}
        rest = deque(nodes)
        while rest:
            node = rest.popleft()
            if node.kind == "definition" and (arguments := take_arguments(rest, 1)):
                self._definitions[node.text] = arguments

    def expanded(self, nodes: Sequence[Node], callers: tuple[str, ...] = ()) -> list[Node]:
        """The nodes without definitions, and with its expansion in the place of each call."""
        done = []
        rest = deque(nodes)
        while rest:
            node = rest.popleft()
            if node.kind == "definition":
                take_arguments(rest, 1)
            elif node.macro in self._definitions and node.macro not in callers:
                parts = self.expanded(self._body(node, rest), (*callers, node.macro))
                done.append(_around(parts, "expansion", "{}", node.place))
            else:
                done.append(node._replace(parts=self.expanded(node.parts, callers)) if node.parts else node)
        return done

    def _body(self, call: Node, rest: deque[Node]) -> list[Node]:
        *signature, body = self._definitions[call.macro]
        options = [take_option(rest) or default for default in of_kind("option", signature)[1:]]
        count = re.match(r"\s*\[(\d)\]", as_typed(signature))
        wanted = int(count[1]) - len(options) if count else 0
        arguments = take_arguments(rest, wanted)
        if len(groups := of_kind("group", arguments)) < wanted:
            return [call, *arguments]  # which is then reported as an unknown macro
        given = {f"#{number}": argument.text for number, argument in enumerate([*options, *groups], 1)}
        text = _PARAMETER.sub(lambda parameter: given.get(parameter[0], parameter[0]), body.text)
        if not given and call.typed[-1].isspace():
            text += "{} "
        self._room -= len(text)
        if self._room < 0:
            raise unreadable(call.place, "its macros expand to too much text")
        return _nested(_token(match, call.place) for match in _TOKEN.finditer(text))
