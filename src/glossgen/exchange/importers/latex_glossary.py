"""LaTeX's `glossaries` package. Import this only if the extra `latex` is installed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from pylatexenc import latexwalker
from pylatexenc.latex2text import LatexNodes2Text
from pylatexenc.macrospec import MacroSpec

from glossgen.exchange.importers.harvest import Draft, Harvest
from glossgen.findings import GlossgenError, Place
from glossgen.glossary.model import Term
from glossgen.markup.markdown_text import as_code, escaped
from glossgen.text.names import one_line
from glossgen.text.source import Source

Nodes = Sequence[Any]

_DEFINING = {"newglossaryentry": "{{", "longnewglossaryentry": "{{{", "newacronym": "[{{{", "newabbreviation": "[{{{"}
_REFERRING = (
    "gls glspl glstext glsentrytext glsentryname glsfirst acrshort acrshortpl acrlong acrlongpl acrfull".split()
)
_OTHERS = {"glslink": "[{{", "glsdisp": "[{{", "index": "{", "href": "{{", "url": "{", "caption": "[{", "\\": "*["}
_SILENT = ("index", "label", "glsadd", "centering", "vspace", "hspace", "noindent", "nopostdesc")
_WRAPPED = {"emph": "*", "textit": "*", "textbf": "**"}
_LISTS = {"itemize": "- ", "description": "- ", "enumerate": "1. "}
_PICTURES = ("tikzpicture", "picture", "axis")
# These only say how the package prints a name.
_TYPESETTING_KEYS = ("sort", "first", "firstplural", "text", "plural", "nonumberlist", "shortplural", "longplural")
_PARAGRAPH_BREAK = re.compile(r"\s*\n\s*\n\s*")
_CROSS_REFERENCE_TAG = re.compile(r"^\[[^\]]*\]")
_TEXT = LatexNodes2Text()


@dataclass
class _Entry:
    place: Place
    label: str
    values: dict[str, Nodes]

    def plain(self, *keys: str) -> str:
        nodes = next((self.values[key] for key in keys if key in self.values), ())
        return one_line(_TEXT.nodelist_to_text(nodes))


def read_latex(source: Source) -> Harvest:
    """An entry's label is its id, and `\\gls` becomes a reference."""
    harvest = Harvest()
    entries = list(_entries(_parsed(source), source))
    by_label = {entry.label: entry for entry in entries}
    for entry in entries:
        harvest.drafts.append(Draft(entry.place, _Writer(entry, by_label, harvest).term(), entry.label))
    return harvest


def _parsed(source: Source) -> Nodes:
    arguments = {name: "*[{[" for each in _REFERRING for name in (each, each.capitalize())} | _DEFINING | _OTHERS
    context = latexwalker.get_default_latex_context_db()
    # With no optional argument at the end, a bracket in the text after `\gls{x}` stays text.
    macros = [MacroSpec(name, spec.removesuffix("[") if len(spec) > 2 else spec) for name, spec in arguments.items()]
    context.add_context_category("glossaries", macros=macros, prepend=True)
    try:
        return list(latexwalker.LatexWalker(source.text, context, tolerant_parsing=False).get_latex_nodes()[0])
    except latexwalker.LatexWalkerError as error:
        place = source.place(getattr(error, "pos", None) or 0)
        raise GlossgenError(f"{place}: This LaTeX cannot be read: {getattr(error, 'msg', error)}") from None


def _arguments(macro: Any) -> list[Nodes]:
    given = macro.nodeargd.argnlist if macro.nodeargd else ()
    return [getattr(each, "nodelist", [each]) if each else [] for each in given]


def _verbatim(nodes: Nodes) -> str:
    return "".join(node.latex_verbatim() for node in nodes).strip()


def _entries(nodes: Nodes, source: Source) -> Iterator[_Entry]:
    for node in nodes:
        name = getattr(node, "macroname", "")
        if name not in _DEFINING:
            yield from _entries(getattr(node, "nodelist", ()), source)
        elif _DEFINING[name].startswith("["):
            options, label, short, long = _arguments(node)
            yield _Entry(source.place(node.pos), _verbatim(label), {**_pairs(options), "short": short, "name": long})
        else:
            label, options, *description = _arguments(node)
            values = _pairs(options)
            if description:
                [values["description"]] = description
            yield _Entry(source.place(node.pos), _verbatim(label), values)


def _pairs(nodes: Nodes) -> dict[str, Nodes]:
    """`key=value, key={value}`. Only a comma outside braces parts them."""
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


class _Writer:
    def __init__(self, entry: _Entry, by_label: dict[str, _Entry], harvest: Harvest) -> None:
        self._entry = entry
        self._by_label = by_label
        self._harvest = harvest
        self._item_mark = "- "

    def term(self) -> Term:
        entry = self._entry
        name = entry.plain("name") or entry.label
        written = self._markdown(entry.values.get("name", ()))
        related = _CROSS_REFERENCE_TAG.sub("", entry.plain("see", "seealso"))
        known = ("name", "short", "description", "parent", "see", "seealso", "type", *_TYPESETTING_KEYS)
        return Term(
            term=name,
            display=written if "$" in written else "",
            abbreviation=entry.plain("short"),
            definition=self._markdown(entry.values.get("description", ())),
            broader=tuple(filter(None, [entry.plain("parent")])),
            see_also=tuple(filter(None, map(str.strip, related.split(",")))),
            fields={key.capitalize(): self._markdown(nodes) for key, nodes in entry.values.items() if key not in known},
        )

    def _markdown(self, nodes: Nodes) -> str:
        paragraphs = _PARAGRAPH_BREAK.split(self._joined(nodes).strip())
        return "\n\n".join(one_line(paragraph) for paragraph in paragraphs if paragraph)

    def _joined(self, nodes: Nodes) -> str:
        return "".join(map(self._node, nodes))

    def _node(self, node: Any) -> str:
        match node:
            case latexwalker.LatexCommentNode():
                return ""
            case latexwalker.LatexGroupNode():
                return self._joined(node.nodelist)
            case latexwalker.LatexMathNode() if node.displaytype == "inline":
                return f"${_verbatim(node.nodelist)}$"
            case latexwalker.LatexMathNode():
                return f"\n\n$${_verbatim(node.nodelist)}$$\n\n"
            case latexwalker.LatexEnvironmentNode():
                return f"\n\n{self._environment(node)}\n\n"
            case latexwalker.LatexMacroNode():
                return self._macro(node)
        return escaped(_TEXT.nodelist_to_text([node]) or node.chars, keeps_lines=False).replace("\xa0", " ")

    def _environment(self, node: Any) -> str:
        name = node.environmentname.removesuffix("*")
        if name in _PICTURES:
            self._harvest.note(self._entry.place, f"A '{name}' was left out, as only LaTeX can draw it.")
            return ""
        if name in ("equation", "align", "gather", "multline", "displaymath"):
            formula = _verbatim([each for each in node.nodelist if getattr(each, "macroname", "") != "label"])
            return f"$$\\begin{{aligned}}{formula}\\end{{aligned}}$$" if name == "align" else f"$${formula}$$"
        self._item_mark = _LISTS.get(name, self._item_mark)
        return self._joined(node.nodelist)

    def _macro(self, node: Any) -> str:
        name = node.macroname
        arguments = _arguments(node)
        if name.lower() in _REFERRING:
            return self._reference(name, _verbatim(arguments[-1]))
        if name in ("glslink", "glsdisp"):
            return self._reference(name, _verbatim(arguments[1]), self._joined(arguments[2]))
        if name in _WRAPPED:
            return _WRAPPED[name] + self._joined(arguments[-1]).strip() + _WRAPPED[name]
        if name in _SILENT:
            return ""
        match name:
            case "\\" | "par" | "newline":
                return "\n\n"
            case "item":
                return f"\n\n{self._item_mark}{self._joined(arguments[0])} "
            case "texttt":
                return as_code(_TEXT.nodelist_to_text(arguments[-1]))
            case "url":
                return f"<{_verbatim(arguments[0])}>"
            case "href":
                return f"[{self._joined(arguments[1])}]({_verbatim(arguments[0])})"
            case "cite" | "citep" | "citet" | "ref" | "eqref":
                return f"[{escaped(', '.join(filter(None, map(_verbatim, reversed(arguments)))))}]"
        if any(arguments) and name.isalpha() and len(name) > 1:
            return self._joined(arguments[-1])
        return escaped(_TEXT.nodelist_to_text([node]), keeps_lines=False) + " " * bool(node.macro_post_space)

    def _reference(self, macro: str, label: str, words: str = "") -> str:
        other = self._by_label.get(label)
        words = words or (_shown(other, macro.lower()) if other else label + "s" * macro.endswith("pl"))
        if macro[0].isupper():
            words = words[:1].upper() + words[1:]
        if other:
            return f"[{words}](#{label})"
        message = f"\\gls{{{label}}} names no entry of this file, so its label is shown."
        if all(note.message != message for note in self._harvest.notes):
            self._harvest.note(self._entry.place, message)
        return escaped(words)


def _shown(entry: _Entry, macro: str) -> str:
    """The words that LaTeX prints for a reference."""
    words = entry.plain("name") if "long" in macro or "full" in macro else entry.plain("short", "text", "name")
    if macro.endswith("pl"):
        return entry.plain("plural") or f"{words}s"
    return words
