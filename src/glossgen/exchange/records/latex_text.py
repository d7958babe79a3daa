"""pylatexenc's conversion to text, taught about glossaries and Markdown. This needs the extra `latex`."""

import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any
from urllib.parse import quote

from pylatexenc.latex2text import LatexNodes2Text, get_default_latex_context_db

from glossgen.exchange.records import latex_parser as parser
from glossgen.exchange.records.latex_entries import Entry
from glossgen.exchange.records.latex_parser import Nodes, arguments_of, label_in, name_of, verbatim
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.markup.markdown_text import as_code, escaped
from glossgen.text.names import one_line

_SILENT = (*parser.DECLARATIONS, *"index label glsadd glsreset glsunset nocite vspace hspace color setlength".split())
_WRAPPED = {
    "emph": "*{}*",
    "textit": "*{}*",
    "textbf": "**{}**",
    "textsuperscript": "<sup>{}</sup>",
    "textsubscript": "<sub>{}</sub>",
    "sout": "<del>{}</del>",
}
_SHOWING_THEIR_LAST_ARGUMENT = (
    "glslink glsdisp texttt textsf textup textmd textnormal mbox caption"
    " title author date part chapter section subsection subsubsection paragraph subparagraph"
).split()
_CITING = re.compile(r"(?i).*cite.*|(?:auto|c|eq|name|page)?ref")
_LISTS = {"itemize": "- ", "description": "- ", "enumerate": "1. "}
_PICTURES = ("tikzpicture", "picture", "axis")
_FORMULAS = ("equation", "align", "gather", "multline", "displaymath")
_PARAGRAPH_BREAK = re.compile(r"\s*\n\s*\n\s*")
_QUOTED = re.compile(r"`(?P<words>[^`]*?)'(?!\w)")
_LIBRARYS_RULES = get_default_latex_context_db()
_DEEPEST = 5
_MOST_NESTED_REFERENCES = 1000  # for one entry: names that refer to each other can multiply


class PlainText(LatexNodes2Text):  # type: ignore[misc]
    """Writes nodes as the text that they print. `tally` is told, at `place`, of what it cannot write."""

    def __init__(self, entries: Mapping[str, Entry], place: Place, tally: Tally) -> None:
        super().__init__(_LIBRARYS_RULES)
        self._entries = entries
        self._place = place
        self._tally = tally
        self._depth = 0
        self._nested_references = 0
        self._item_mark = "- "

    def text(self, nodes: Nodes) -> str:
        """The text of the nodes."""
        return str(self.nodelist_to_text(nodes))

    def value(self, entry: Entry, *keys: str) -> str:
        """The first of these keys that an entry has, on one line."""
        return one_line(self.text(next((entry.values[key] for key in keys if key in entry.values), ())))

    def knows(self, macro: Any) -> bool:
        """Whether there is a rule for what a macro prints."""
        return self._known(macro) is not None

    def chars_node_to_text(self, node: Any, textcol: int = 0) -> str:
        return self._literal(_QUOTED.sub(r"‘\g<words>’", node.chars))

    def comment_node_to_text(self, node: Any) -> str:
        if node.comment.strip():
            self._report("Comments within entries were left out", node.comment)
        return ""

    def math_node_to_text(self, node: Any) -> str:
        return self._formula(node.nodelist) if node.displaytype == "inline" else _displayed(verbatim(node.nodelist))

    def macro_node_to_text(self, node: Any) -> str:
        text = self._known(node)
        return self._unknown(node) if text is None else text

    def environment_node_to_text(self, node: Any) -> str:
        name = node.environmentname.removesuffix("*")
        if name in _PICTURES:
            self._report("Pictures were left out", f"{name} at line {self._place.line}")
            return "\n\n"
        if name.startswith("tabular"):
            self._report("Tables became a paragraph for each row", f"{name} at line {self._place.line}")
        if name in _FORMULAS:
            formula = verbatim([each for each in node.nodelist if name_of(each) != "label"])
            return _displayed(f"\\begin{{aligned}}{formula}\\end{{aligned}}" if name == "align" else formula)
        if name in ("verbatim", "lstlisting"):
            code = getattr(node.nodeargd, "verbatim_text", "") or verbatim(node.nodelist)
            text = "\n".join(["```", *filter(str.strip, code.split("\n")), "```"])
        else:
            self._item_mark = _LISTS.get(name, self._item_mark)
            text = self.text(node.nodelist)
        return f"\n\n{text}\n\n"

    def _literal(self, text: str) -> str:
        return text

    def _formula(self, nodes: Nodes) -> str:
        return str(
            LatexNodes2Text(_LIBRARYS_RULES, strict_latex_spaces="based-on-source").nodelist_to_text(nodes)
        ).strip()

    def _report(self, message: str, example: str) -> None:
        self._tally.add(self._place, message, example)

    def _known(self, macro: Any) -> str | None:
        arguments = arguments_of(macro)
        match macro.macroname, arguments:
            case name, _ if name in _SILENT:
                return ""
            case name, _ if name in parser.SPACES:
                return " "
            case name, _ if name in ("\\", *parser.BREAKS):
                return "\n\n"
            case name, [*_, label] if name.lower() in parser.REFERRING:
                return self._literal(self._words_of(name, label_in(label)))
            case name, [*_, last] if name in (*_WRAPPED, *_SHOWING_THEIR_LAST_ARGUMENT):
                return self.text(last)
            case name, [_, *_] if _CITING.fullmatch(name):
                return self._citation(macro)
            case "item", [label]:
                return f"\n\n{self._item_mark}{self.text(label)} "
            case "footnote", [_, note]:
                return f" ({self.text(note).strip()})"
            case "ensuremath", [formula]:
                return self._formula(formula)
            case "verb", [code]:
                return verbatim(code)
            case "url", [address]:
                return f"<{verbatim(address)}>"
            case "includegraphics", [_, file]:
                self._report("Pictures were left out", verbatim(file))
                return ""
        return self._by_the_library(macro)

    def _by_the_library(self, macro: Any) -> str | None:
        has_a_rule = _LIBRARYS_RULES.get_macro_spec(macro.macroname) or not macro.macroname.isalpha()
        if not has_a_rule or parser.is_unknown(macro):
            return None
        text: str = super().macro_node_to_text(macro)
        return text if arguments_of(macro) else self._literal(text)

    def _unknown(self, macro: Any) -> str:
        """One argument is mostly a text to style, and a bare macro a logo. How several go together cannot be told."""
        name = f"\\{macro.macroname}"
        given = list(filter(None, arguments_of(macro)))
        if len(given) > 1:
            self._report("Unknown macros with several arguments were kept as typed", name)
            return self._literal(verbatim([macro]))
        self._report("Unknown macros were replaced by their arguments, or else their names", name)
        return self.text(given[0]) if given else macro.macroname + " " * bool(macro.macro_post_space)

    def _citation(self, macro: Any) -> str:
        """The keys of a citation or cross-reference in brackets, as in "[see doe, p. 3]"."""
        works = []
        notes = []
        for kind, nodes in zip(macro.nodeargd.argspec, macro.nodeargd.argnlist, strict=True):
            if kind == "[" and nodes:
                notes.append(self.text(nodes.nodelist))
            elif kind == "{":
                *before, after = notes or [""]
                work = " ".join([*before, self._literal(label_in(getattr(nodes, "nodelist", [nodes])))])
                works.append(f"{work}, {after}" if after else work)
                notes = []
        is_glued = not re.fullmatch(r"[\s~(\[{]?", macro.parsing_state.s[macro.pos - 1 : macro.pos])
        return " " * is_glued + f"[{'; '.join(works).strip()}]"

    def _words_of(self, macro: str, label: str) -> str:
        """What LaTeX prints for a reference."""
        form = macro.lower()
        is_plural = form.endswith(("pl", "plural", "p"))
        words = label + "s" * is_plural
        self._nested_references += bool(self._depth)
        if label in self._entries and self._depth < _DEEPEST and self._nested_references < _MOST_NESTED_REFERENCES:
            self._depth += 1
            words = self._form_of(self._entries[label], form, is_plural=is_plural)
            self._depth -= 1
        return words[:1].upper() + words[1:] if macro[0].isupper() else words

    def _form_of(self, entry: Entry, form: str, *, is_plural: bool) -> str:
        if form.endswith(("symbol", "desc")):
            return self.value(entry, "symbol" if form.endswith("symbol") else "description", "long")
        is_long = "long" in form or "full" in form or form.startswith(("acl", "acf"))
        singular = self.value(entry, "long", "name") if is_long else self.value(entry, "short", "text", "name")
        if not is_plural:
            return singular
        plural = self.value(entry, "longplural") if is_long else self.value(entry, "shortplural", "plural")
        return plural or f"{singular}s"


class TextWithFormulas(PlainText):
    """Writes plain text, in which a formula stays LaTeX."""

    @cached_property
    def _plain(self) -> PlainText:
        return PlainText(self._entries, self._place, self._tally)

    def _words_of(self, macro: str, label: str) -> str:
        return self._plain._words_of(macro, label)

    def _formula(self, nodes: Nodes) -> str:
        return f"${verbatim(nodes)}$"


class MarkdownText(TextWithFormulas):
    """Writes Markdown. A reference becomes a link to its entry's anchor."""

    def paragraphs(self, nodes: Nodes) -> str:
        """The Markdown of the nodes, with a line for each paragraph."""
        paragraphs = _PARAGRAPH_BREAK.split(self.text(nodes).strip())
        return "\n\n".join(each if each.startswith("```") else one_line(each) for each in paragraphs if each)

    def _literal(self, text: str) -> str:
        return escaped(text, keeps_lines=False)

    def _known(self, macro: Any) -> str | None:
        match macro.macroname, arguments_of(macro):
            case name, [*_, label] if name.lower() in parser.REFERRING:
                return self._link(label_in(label), super()._known(macro) or "")
            case "glslink" | "glsdisp", [_, label, words]:
                return self._link(label_in(label), self.text(words))
            case name, [words] if name in _WRAPPED:
                return _WRAPPED[name].format(self.text(words).strip())
            case "texttt" | "verb", [_]:
                return as_code(self._plain.text([macro]))
            case "href", [address, words]:
                return f"[{self.text(words)}]({verbatim(address)})"
        return super()._known(macro)

    def _link(self, label: str, words: str) -> str:
        if other := self._entries.get(label):
            return f"[{words}](#{quote(other.anchor)})"
        self._report("References to no entry of this file became text", label)
        return words


def _displayed(formula: str) -> str:
    return f"\n\n$${formula}$$\n\n"
