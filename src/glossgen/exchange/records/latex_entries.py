"""The entries and macros that a LaTeX file defines. Import this only if the extra `latex` is installed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from pylatexenc import latexwalker
from pylatexenc.macrospec import MacroSpec

from glossgen.exchange.tally import Tally
from glossgen.findings import GlossgenError, Place
from glossgen.text.names import is_id, one_line, slug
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

# Each macro's arguments, as pylatexenc writes them: `*` a star, `[` an optional one, `{` one that must be there.
_DEFINING = {
    **dict.fromkeys(("newglossaryentry", "provideglossaryentry"), "{{"),
    **dict.fromkeys(("longnewglossaryentry", "longprovideglossaryentry"), "*{{{"),
    **dict.fromkeys(("newacronym", "newabbreviation"), "[{{{"),
}
_OTHERS = {
    **{spelt: "*[{" for name in REFERRING for spelt in (name, name.capitalize(), name[:3].upper() + name[3:])},
    **dict.fromkeys(("glslink", "glsdisp", "textcolor"), "[{{"),
    **dict.fromkeys(("glsadd", "index", "caption"), "[{"),
    **dict.fromkeys(("vspace", "hspace"), "*{"),
    **dict.fromkeys(("url", "label", "glsreset", "glsunset"), "{"),
    "href": "{{",
    "\\": "*[",
}
_DEFINING_A_MACRO = ("newcommand", "renewcommand", "providecommand")
_LOADING = ("input", "include", "loadglsentries")
_OF_THE_PACKAGE = ("gls", "Gls", "set", "newglossarystyle", "print")


@dataclass
class Entry:
    """One entry's keys."""

    place: Place
    label: str
    values: dict[str, Nodes]

    @property
    def anchor(self) -> str:
        """The entry's label as an id. A label may have spaces, and an id may not."""
        return self.label if is_id(self.label) else slug(self.label)


@dataclass
class Definitions:
    """What a file defines."""

    entries: list[Entry] = field(default_factory=list)
    macros: dict[str, Nodes] = field(default_factory=dict)
    """The bodies of the macros that take no arguments, by name."""


def definitions_in(source: Source, tally: Tally) -> Definitions:
    """Find the entries and macros that a LaTeX source defines.

    `tally` is told of the commands that may define further entries.
    """
    found = Definitions()
    for node, following in _macros(_parsed(source)):
        place = source.place(node.pos)
        name = node.macroname
        if name in _DEFINING:
            found.entries.append(_entry(node, place))
        elif name in _DEFINING_A_MACRO:
            _, macro, count, _, body = arguments_of(node)
            if not count:
                found.macros[verbatim(macro).removeprefix("\\")] = body
        elif name in _LOADING:
            tally.add(place, "Other files were not read; import each", verbatim([node, *following[:1]]))
        elif len(following) > 1 and not name.startswith(_OF_THE_PACKAGE):
            tally.add(place, "Not imported: whatever these commands define", f"\\{name}")
    return found


def arguments_of(macro: Any) -> list[Nodes]:
    """The nodes of each of a macro's arguments. An optional one that is not given is empty."""
    given = macro.nodeargd.argnlist if macro.nodeargd else ()
    return [getattr(each, "nodelist", [each]) if each else [] for each in given]


def verbatim(nodes: Nodes) -> str:
    """The nodes as they were typed."""
    return "".join(node.latex_verbatim() for node in nodes).strip()


def label_in(nodes: Nodes) -> str:
    """The label in these nodes, on one line and without comments: it may be wrapped like any other text."""
    return one_line(verbatim([node for node in nodes if not isinstance(node, latexwalker.LatexCommentNode)]))


def groups_after(nodes: Nodes, at: int) -> list[Any]:
    """The braces that follow a macro. The parser knows them for its arguments only if it knows the macro."""
    groups = []
    for later in range(at + 1, len(nodes)):
        if isinstance(nodes[later], latexwalker.LatexGroupNode):
            groups.append(nodes[later])
        elif not getattr(nodes[later], "chars", "").isspace():
            break
    return groups


def _parsed(source: Source) -> Nodes:
    context = latexwalker.get_default_latex_context_db()
    macros = [MacroSpec(name, spec) for name, spec in (_DEFINING | _OTHERS).items()]
    context.add_context_category("glossaries", macros=macros, prepend=True)
    try:
        return list(latexwalker.LatexWalker(source.text, context, tolerant_parsing=False).get_latex_nodes()[0])
    except latexwalker.LatexWalkerError as error:
        place = source.place(getattr(error, "pos", None) or 0)
        raise GlossgenError(f"{place}: This LaTeX cannot be read: {getattr(error, 'msg', error)}") from None


def _macros(nodes: Nodes) -> Iterator[tuple[Any, list[Any]]]:
    """The macros outside any macro's arguments, each with the braces after it."""
    for at, node in enumerate(nodes):
        if isinstance(node, latexwalker.LatexMacroNode):
            yield node, groups_after(nodes, at)
        else:
            yield from _macros(getattr(node, "nodelist", ()))


def _entry(node: Any, place: Place) -> Entry:
    match _DEFINING[node.macroname][0], arguments_of(node):
        case "[", [options, label, short, long]:
            return Entry(place, label_in(label), {**_pairs(options), "short": short, "long": long})
        case "*", [_, label, options, description]:
            return Entry(place, label_in(label), {**_pairs(options), "description": description})
        case _, [label, options]:
            return Entry(place, label_in(label), _pairs(options))
    raise GlossgenError(f"{place}: This LaTeX cannot be read: \\{node.macroname} lacks an argument.")


def _pairs(nodes: Nodes) -> dict[str, Nodes]:
    """Parse `key=value, key={value}`. Only a comma outside braces parts the pairs."""
    items: list[list[Any]] = [[]]
    for node in nodes:
        if isinstance(node, latexwalker.LatexCharsNode):
            first, *others = node.chars.split(",")
            items[-1].append(first)
            items += [[other] for other in others]
        elif not isinstance(node, latexwalker.LatexCommentNode):
            items[-1].append(node)
    pairs: dict[str, Nodes] = {}
    for item in items:
        at = next((at for at, piece in enumerate(item) if isinstance(piece, str) and "=" in piece), None)
        if at is not None:
            key, _, rest = item[at].partition("=")
            pieces = [rest, *item[at + 1 :]]
            pairs[key.strip()] = [
                latexwalker.LatexCharsNode(chars=each) if isinstance(each, str) else each for each in pieces
            ]
    return pairs
