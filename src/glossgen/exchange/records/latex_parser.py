"""LaTeX as pylatexenc's nodes, with the file's own macros expanded. This needs the extra `latex`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from string import punctuation, whitespace
from typing import Any

from pylatexenc import latex2text, latexwalker
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec, MacroStandardArgsParser, ParsedMacroArgs

from glossgen.findings import GlossgenError, Place
from glossgen.terms.files.yaml_tree import MAX_DEPTH
from glossgen.text.names import one_line
from glossgen.text.source import Source

Nodes = Sequence[Any]

_FORMS = "text name first plural firstplural short shortpl long longpl full fullpl symbol desc".split()
REFERRING = frozenset(
    [
        *"gls glspl ac acp acs acsp acl aclp acf acfp".split(),
        *map("".join, product(("gls", "glsentry", "glsfmt", "glsxtr", "acr"), _FORMS)),
    ]
)
"""The macros that print an entry's words, in lower case."""
DECLARATIONS = (
    "nopostdesc centering noindent protect relax hline maketitle smallskip medskip bigskip hfil hfill bf it em rm sc tt"
    " bfseries itshape scshape ttfamily tiny scriptsize footnotesize small normalsize large Large"
).split()
SPACES = ("space", "xspace", "linebreak", "nobreakspace", "enspace")
BREAKS = ("par", "newline", "glspar")

_WITH_PAIRS = ("newglossaryentry", "provideglossaryentry")
ABBREVIATING = ("newacronym", "newabbreviation")
DEFINING = (*_WITH_PAIRS, *ABBREVIATING, "longnewglossaryentry", "longprovideglossaryentry")

# Each macro's arguments, as pylatexenc writes them: `*` a star, `[` an optional one, `{` one that must be there.
# The long entries are not here: one without its last argument would take the next entry for it.
_ARGUMENTS = {
    **dict.fromkeys(_WITH_PAIRS, "{{"),
    **dict.fromkeys(ABBREVIATING, "[{{{"),
    **{spelt: "*[{" for name in REFERRING for spelt in (name, name.capitalize(), name[:3].upper() + name[3:])},
    **dict.fromkeys(("glslink", "glsdisp"), "[{{"),
    **dict.fromkeys(("glsadd", "index", "caption", "part", "paragraph", "loadglsentries"), "*[{"),
    **dict.fromkeys(("href", "textfrac"), "{{"),
    **dict.fromkeys(("url", "textnormal"), "{"),
}
_SYMBOLS = [
    spec.macroname
    for spec in latex2text.get_default_latex_context_db().iter_macro_specs()
    if isinstance(spec.simplify_repl, str)
]
_NEXT_ARGUMENT = re.compile(r"\*?[ \t]*\n?(?:[ \t]*%.*\n)*[ \t]*(?=(?:\[[^\[\]]*\])*\{)")
_PARAMETER = re.compile(r"(?<!\\)#[1-9]")
_COMMENT = re.compile(r"(\\.)|(%).*")
_MOST_EXPANDED = 100_000  # characters beyond ten times the file's: macros that use each other can multiply


def parse_latex(source: Source) -> list[tuple[Place, Any]]:
    """The nodes outside any macro's arguments, with their places. Raises `GlossgenError` if the LaTeX is broken."""
    nodes = _Parser(source, {}).outermost()
    definitions = [node for _, node in nodes if name_of(node) in ("newcommand", "renewcommand", "providecommand")]
    macros = {verbatim(arguments_of(node)[1]).removeprefix("\\"): node for node in definitions}
    own = {name: node for name, node in macros.items() if name and name not in (*_ARGUMENTS, *DEFINING)}
    return _Parser(source, own).outermost() if own else nodes


def name_of(node: Any) -> str:
    """A macro's name. Any other node has none."""
    return getattr(node, "macroname", "")


def arguments_of(macro: Any) -> list[Nodes]:
    """The nodes of each of a macro's arguments. An optional one that is not given is empty."""
    given = macro.nodeargd.argnlist if macro.nodeargd else ()
    return [getattr(each, "nodelist", [each]) if each else [] for each in given]


def is_unknown(macro: Any) -> bool:
    """Whether the parser does not know a macro's arguments, or did not find them."""
    spec = macro.parsing_state.latex_context.get_macro_spec(macro.macroname)
    return spec is _UNKNOWN or bool(spec.args_parser.argspec and not macro.nodeargd)


def verbatim(nodes: Nodes) -> str:
    """The nodes as they were typed, less the space around them."""
    return _typed(nodes).strip()


def _typed(nodes: Nodes) -> str:
    return "".join(node.latex_verbatim() for node in nodes)


def label_in(nodes: Nodes) -> str:
    """The label in these nodes, on one line and without comments: it may be wrapped like any other text."""
    return one_line(verbatim([node for node in nodes if not isinstance(node, latexwalker.LatexCommentNode)]))


class _AnyArguments(MacroStandardArgsParser):  # type: ignore[misc]
    def parse_args(self, w: Any, pos: int, parsing_state: Any) -> tuple[Any, int, int]:
        groups = []
        end = pos
        while not parsing_state.in_math_mode and (gap := _NEXT_ARGUMENT.match(w.s, end)):
            group, start, length = w.get_latex_braced_group(gap.end(), w.s[gap.end()], parsing_state=parsing_state)
            groups.append(group)
            end = start + length
        return ParsedMacroArgs(groups, "".join(group.delimiters[0] for group in groups)), pos, end - pos


_UNKNOWN = MacroSpec("", _AnyArguments())


class _Parser:
    def __init__(self, source: Source, macros: Mapping[str, Any]) -> None:
        self._source = source
        self._macros = macros
        self._calls: list[Any] = []
        self._room = _MOST_EXPANDED + 10 * len(source.text)
        self.depth = 0
        arguments = _ARGUMENTS | {name: _arguments_of_own(node) for name, node in macros.items()}
        ours = [MacroSpec(name, spec) for name, spec in arguments.items()]
        bare = [MacroSpec(name) for name in (*_SYMBOLS, *punctuation, *whitespace, *DECLARATIONS, *SPACES, *BREAKS)]
        self.context = latexwalker.get_default_latex_context_db()
        self.context.add_context_category("ours", ours, [EnvironmentSpec("minipage", "[[[{")], prepend=True)
        self.context.add_context_category("bare", bare)
        self.context.set_unknown_macro_spec(_UNKNOWN)

    def outermost(self) -> list[tuple[Place, Any]]:
        return list(self._flattened(self._parsed(self._source.text), Place(self._source.name)))

    def _flattened(self, nodes: Nodes, around: Place) -> Iterator[tuple[Place, Any]]:
        for node in nodes:
            place = self._source.place(node.pos) if node.parsing_state.s is self._source.text else around
            if isinstance(node, latexwalker.LatexGroupNode | latexwalker.LatexEnvironmentNode):
                yield from self._flattened(node.nodelist, place)
            else:
                yield place, node

    def _parsed(self, text: str) -> Nodes:
        try:
            return list(_Walker(text, self).get_latex_nodes()[0])
        except (latexwalker.LatexWalkerError, IndexError) as error:  # the second at a closing \verb
            raise self.error(getattr(error, "pos", None) or 0, getattr(error, "msg", str(error))) from None

    def expanded(self, node: Any) -> Any:
        """A group with what one of the file's own macros stands for. Any other node stays as it is."""
        name = name_of(node)
        if name not in self._macros or name in map(name_of, self._calls) or node.parsing_state.in_math_mode:
            return node
        *_, default, body = arguments_of(self._macros[name])
        given = {f"#{number}": _typed(each) for number, each in enumerate(arguments_of(node), 1)}
        if given and not node.nodeargd.argnlist[0]:
            given["#1"] = _typed(default)
        template = _COMMENT.sub(r"\1\2", _typed(body))
        text = _PARAMETER.sub(lambda parameter: given.get(parameter[0], parameter[0]), template)
        self._room -= len(text)
        if self._room < 0:
            raise self.error(node.pos, "its macros expand to too much text.")
        self._calls.append(node)
        nodes = self._parsed(text if given else f"{text}{{}}{node.macro_post_space}")
        self._calls.pop()
        return latexwalker.LatexGroupNode(nodes, parsing_state=node.parsing_state, pos=node.pos, len=node.len)

    def error(self, offset: int, cause: str) -> GlossgenError:
        place = self._source.place(self._calls[0].pos if self._calls else offset)
        return GlossgenError(f"{place}: This LaTeX cannot be read: {cause}")


class _Walker(latexwalker.LatexWalker):  # type: ignore[misc]
    def __init__(self, text: str, parser: _Parser) -> None:
        super().__init__(text, parser.context, tolerant_parsing=False)
        self._parser = parser

    def get_latex_nodes(self, pos: int = 0, **options: Any) -> tuple[Nodes, int, int]:
        """pylatexenc calls this for each level of nesting."""
        self._parser.depth += 1
        if self._parser.depth > MAX_DEPTH:
            raise self._parser.error(pos, f"it is nested deeper than the limit of {MAX_DEPTH} levels.")
        nodes, start, length = super().get_latex_nodes(pos, **options)
        nodes = list(map(self._parser.expanded, nodes))
        self._parser.depth -= 1
        return nodes, start, length


def _arguments_of_own(definition: Any) -> str:
    *_, count, default, _ = definition.nodeargd.argnlist
    digit = re.search(r"\d", count.latex_verbatim()) if count else None
    arguments = "{" * int(digit[0]) if digit else ""
    return arguments.replace("{", "[", 1) if default else arguments
