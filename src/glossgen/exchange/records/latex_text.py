"""An entry's LaTeX as Markdown or as plain text. Import this only if the extra `latex` is installed."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import quote

from pylatexenc import latexwalker
from pylatexenc.latex2text import LatexNodes2Text

from glossgen.exchange.records.latex_entries import (
    REFERRING,
    Definitions,
    Entry,
    Nodes,
    arguments_of,
    groups_after,
    label_in,
    verbatim,
)
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.markup.markdown_text import as_code, escaped
from glossgen.text.names import one_line

_SILENT = frozenset(
    "index label glsadd glsreset glsunset nopostdesc centering vspace hspace noindent protect relax hline".split()
    + "smallskip medskip bigskip hfil hfill bf it em rm sc tt bfseries itshape scshape ttfamily".split()
    + "tiny scriptsize footnotesize small normalsize large Large".split()
)
_SPACES = ("space", "xspace", "linebreak", "nobreakspace", "enspace")
_BREAKS = ("\\", "par", "newline", "glspar")
_WRAPPED = {"emph": "*", "textit": "*", "textbf": "**"}
_ONLY_STYLES = "textsc textrm textsf textsl textup textnormal textcolor mbox caption underline".split()
_LISTS = {"itemize": "- ", "description": "- ", "enumerate": "1. "}
_PICTURES = ("tikzpicture", "picture", "axis")
_FORMULAS = ("equation", "align", "gather", "multline", "displaymath")
_PARAGRAPH_BREAK = re.compile(r"\s*\n\s*\n\s*")
_QUOTED = re.compile(r"`(?P<words>[^`]*?)'(?!\w)")
_TEXT = LatexNodes2Text()
_MOST_EXPANSIONS = 1000  # for one entry: macros that use each other can multiply
_DEEPEST = 5


class Writer:
    """Writes the texts of one entry."""

    def __init__(self, place: Place, by_label: dict[str, Entry], defined: Definitions, tally: Tally) -> None:
        self._place = place
        self._by_label = by_label
        self._macros = defined.macros
        self._tally = tally
        self._item_mark = "- "
        self._depth = 0
        self._expansions = 0

    def plain(self, entry: Entry, *keys: str) -> str:
        """The first of these keys that an entry has, without markup."""
        return one_line(self._text(next((entry.values[key] for key in keys if key in entry.values), ())))

    def markdown(self, nodes: Nodes) -> str:
        """Convert nodes to Markdown. A reference becomes a link to its entry's anchor."""
        paragraphs = _PARAGRAPH_BREAK.split(self._joined(nodes).strip())
        return "\n\n".join(each if each.startswith("```") else one_line(each) for each in paragraphs if each)

    def _text(self, nodes: Nodes) -> str:
        return self._written(nodes, self._node_as_text)

    def _joined(self, nodes: Nodes) -> str:
        return self._written(nodes, self._node)

    def _written(self, nodes: Nodes, write: Callable[[Any], str]) -> str:
        pieces = []
        further_arguments: Nodes = ()
        for at, node in enumerate(nodes):
            name = getattr(node, "macroname", "")
            space = " " * bool(getattr(node, "macro_post_space", ""))
            if name in self._macros and self._may_expand():
                with self._deeper():
                    pieces.append(self._written(self._macros[name], write) + space)
            elif name in _SILENT:
                continue
            elif name in _SPACES:
                pieces.append(" ")
            elif name and not _is_known(name):
                groups = groups_after(nodes, at)
                further_arguments = groups[1:]
                pieces.append(self._unknown(node, groups, write) + space)
            elif any(node is each for each in further_arguments):
                pieces.append(f" {write(node)}")
            else:
                pieces.append(write(node))
        return "".join(pieces)

    def _may_expand(self) -> bool:
        return self._depth < _DEEPEST and self._expansions < _MOST_EXPANSIONS

    @contextmanager
    def _deeper(self) -> Iterator[None]:
        self._depth += 1
        self._expansions += self._depth > 1
        yield
        self._depth -= 1

    def _unknown(self, macro: Any, groups: Nodes, write: Callable[[Any], str]) -> str:
        """The text for an unknown macro: its arguments, or else its name.

        One with no text to act on mostly prints something like its own name.
        """
        message = "Unknown macros were replaced by their arguments, or else their names"
        self._tally.add(self._place, message, f"\\{macro.macroname}")
        if any(arguments := arguments_of(macro)):
            return " ".join(self._written(each, write) for each in arguments if each)
        return "" if groups and groups[0].nodelist else str(macro.macroname)

    def _node_as_text(self, node: Any) -> str:
        name = getattr(node, "macroname", "")
        if name.lower() in REFERRING:
            return self._words_of(name, label_in(arguments_of(node)[-1]))
        if name in ("glslink", "glsdisp", "texttt", *_WRAPPED, *_ONLY_STYLES):
            return self._text(arguments_of(node)[-1])
        if isinstance(node, latexwalker.LatexGroupNode):
            return self._text(node.nodelist)
        if isinstance(node, latexwalker.LatexCommentNode):
            return ""
        text: str = _TEXT.nodelist_to_text([node]) or getattr(node, "chars", "")
        return _QUOTED.sub(r"‘\g<words>’", text)

    def _node(self, node: Any) -> str:
        match node:
            case latexwalker.LatexCommentNode():
                if node.comment.strip():
                    self._tally.add(self._place, "Comments within entries were left out", node.comment)
                return ""
            case latexwalker.LatexGroupNode():
                return self._joined(node.nodelist)
            case latexwalker.LatexMathNode() if node.displaytype == "inline":
                return f"${verbatim(node.nodelist)}$"
            case latexwalker.LatexMathNode():
                return f"\n\n$${verbatim(node.nodelist)}$$\n\n"
            case latexwalker.LatexEnvironmentNode():
                return f"\n\n{self._environment(node)}\n\n"
            case latexwalker.LatexMacroNode():
                return self._macro(node)
        return escaped(self._node_as_text(node), keeps_lines=False).replace("\xa0", " ")

    def _environment(self, node: Any) -> str:
        name = node.environmentname.removesuffix("*")
        if name in _PICTURES:
            self._tally.add(self._place, "Pictures were left out", f"{name} at line {self._place.line}")
            return ""
        if name in _FORMULAS:
            formula = verbatim([each for each in node.nodelist if getattr(each, "macroname", "") != "label"])
            return f"$$\\begin{{aligned}}{formula}\\end{{aligned}}$$" if name == "align" else f"$${formula}$$"
        if name in ("verbatim", "lstlisting"):
            code = getattr(node.nodeargd, "verbatim_text", "") or verbatim(node.nodelist)
            return "\n".join(["```", *filter(str.strip, code.split("\n")), "```"])
        if name.startswith("tabular"):
            self._tally.add(self._place, "Tables became a paragraph for each row", f"{name} at line {self._place.line}")
        self._item_mark = _LISTS.get(name, self._item_mark)
        return self._joined(node.nodelist)

    def _macro(self, node: Any) -> str:
        name = node.macroname
        arguments = arguments_of(node)
        if name.lower() in REFERRING:
            label = label_in(arguments[-1])
            return self._link(label, escaped(self._words_of(name, label), keeps_lines=False))
        if name in _WRAPPED:
            return _WRAPPED[name] + self._joined(arguments[-1]).strip() + _WRAPPED[name]
        if name in _BREAKS:
            return "\n\n"
        match name:
            case "glslink" | "glsdisp":
                return self._link(label_in(arguments[1]), self._joined(arguments[2]))
            case "item":
                return f"\n\n{self._item_mark}{self._joined(arguments[0])} "
            case "texttt":
                return as_code(self._text(arguments[-1]))
            case "verb":
                return as_code(node.nodeargd.verbatim_text)
            case "footnote":
                return f" ({self._joined(arguments[-1]).strip()})"
            case "ensuremath":
                return f"${verbatim(arguments[-1])}$"
            case "includegraphics":
                self._tally.add(self._place, "Pictures were left out", verbatim(arguments[-1]))
                return ""
            case "url":
                return f"<{verbatim(arguments[0])}>"
            case "href":
                return f"[{self._joined(arguments[1])}]({verbatim(arguments[0])})"
            case "cite" | "citep" | "citet" | "ref" | "eqref":
                return f"[{escaped(', '.join(filter(None, map(verbatim, reversed(arguments)))))}]"
        if any(arguments) and name.isalpha() and len(name) > 1:
            return self._joined(arguments[-1])
        return escaped(_TEXT.nodelist_to_text([node]), keeps_lines=False) + " " * bool(node.macro_post_space)

    def _link(self, label: str, words: str) -> str:
        if other := self._by_label.get(label):
            return f"[{words}](#{quote(other.anchor)})"
        self._tally.add(self._place, "References to no entry of this file became text", label)
        return words

    def _words_of(self, macro: str, label: str) -> str:
        """What LaTeX prints for a reference."""
        form = macro.lower()
        is_plural = form.endswith(("pl", "plural", "p"))
        words = label + "s" * is_plural
        if (other := self._by_label.get(label)) and self._may_expand():
            with self._deeper():
                words = self._form_of(other, form, is_plural=is_plural)
        return words[:1].upper() + words[1:] if macro[0].isupper() else words

    def _form_of(self, entry: Entry, form: str, *, is_plural: bool) -> str:
        if form.endswith(("symbol", "desc")):
            return self.plain(entry, "symbol" if form.endswith("symbol") else "description", "long")
        is_long = "long" in form or "full" in form or form.startswith(("acl", "acf"))
        singular = self.plain(entry, "long", "name") if is_long else self.plain(entry, "short", "text", "name")
        if not is_plural:
            return singular
        plural = self.plain(entry, "longplural") if is_long else self.plain(entry, "shortplural", "plural")
        return plural or f"{singular}s"


def _is_known(macro: str) -> bool:
    ours = (*_BREAKS, *_WRAPPED, *_ONLY_STYLES, "glslink", "glsdisp", "verb", "ensuremath", "texttt", "item", "href")
    is_ours = macro in ours or macro.lower() in REFERRING
    return is_ours or not macro.isalpha() or _TEXT.latex_context.get_macro_spec(macro) is not None
