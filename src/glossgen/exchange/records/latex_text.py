"""What LaTeX prints, as plain text or as Markdown. This needs the extra `latex`, which knows the characters."""

import re
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import count
from urllib.parse import quote

from pylatexenc.latex2text import LatexNodes2Text, get_default_latex_context_db

from glossgen.exchange.records.latex_parser import MOST_ARGUMENTS, Node, as_typed, of_kind, take_arguments, take_option
from glossgen.markup.markdown_text import as_code, escaped
from glossgen.text.names import is_id, one_line, slug

_LIBRARY = LatexNodes2Text(strict_latex_spaces="based-on-source")
_SYMBOLS = {
    spec.macroname
    for spec in get_default_latex_context_db().iter_macro_specs()
    if isinstance(spec.simplify_repl, str) and "%" not in spec.simplify_repl
}
# The number of a macro's arguments, what it prints of them, and the macros that do so.
_PRINTING = (
    (0, "", "nopostdesc centering noindent protect relax xspace hline maketitle smallskip medskip bigskip hfil hfill"),
    (0, "", "bf it em rm sc tt bfseries itshape scshape ttfamily tiny scriptsize footnotesize small large Large"),
    (0, " ", "space linebreak nobreakspace enspace"),
    (0, "\n\n", "par newline glspar"),
    (1, "", "index label glsadd glsreset glsunset nocite vspace hspace color"),
    (1, "{0}", "text textrm textsf textsc textsl textup textmd textnormal underline mbox caption paragraph"),
    (1, "*{0}*", "emph textit"),
    (1, "**{0}**", "textbf"),
    (1, "<sup>{0}</sup>", "textsuperscript"),
    (1, "<sub>{0}</sub>", "textsubscript"),
    (1, "<del>{0}</del>", "sout"),
    (1, " ({0})", "footnote"),
    (2, "{0}/{1}", "frac nicefrac textfrac"),
    (2, "{0}", "texorpdfstring"),
    (2, "{1}", "textcolor colorbox"),
)
_TEMPLATES = {name: (number, template) for number, template, names in _PRINTING for name in names.split()}
_MARKUP = re.compile(r"\*|<.*?>")
_REFERRING = re.compile(
    r"(?i)gls(?:pl)?|ac[slf]?p?|(?:gls(?:entry|fmt|xtr)?|acr)(?:text|name|plural|symbol|desc|first(?:plural)?"
    r"|(?:short|long|full)(?:pl)?)"
)
_CITING = re.compile(r"(?i)(?!nocite).*cite.*|(?:auto|c|eq|name|page)?ref")
_LISTS = {"itemize": "- ", "description": "- ", "enumerate": "1. "}
_PARAGRAPH_BREAK = re.compile(r"\s*\n\s*\n\s*")
_DEEPEST_REFERENCE = 5
_MOST_NESTED_REFERENCES = 1000  # names that refer to each other can multiply

Entry = Mapping[str, Sequence[Node]]
"""An entry's values by their keys."""


def anchor_of(label: str) -> str:
    """A label as an id. A label may have spaces, and an id may not."""
    return label if is_id(label) else slug(label)


@dataclass
class Printer:
    """Prints one entry's nodes. In Markdown, a reference is a link to an anchor."""

    entries: Mapping[str, Entry]
    report: Callable[[str, str], None]
    """Takes a message about what cannot be printed, and an example."""
    is_markdown: bool = False
    _item_mark: str = "- "
    _depth: int = 0
    _nested_references: Iterator[int] = field(default_factory=count)

    def value(self, entry: Entry, *keys: str) -> str:
        """The first of these keys that an entry has, on one line."""
        return one_line(self.text(next((entry[key] for key in keys if key in entry), ())))

    def paragraphs(self, nodes: Sequence[Node]) -> str:
        """What the nodes print, with a line for each paragraph."""
        paragraphs = _PARAGRAPH_BREAK.split(self.text(nodes).strip())
        return "\n\n".join(each if each.startswith("```") else one_line(each) for each in paragraphs if each)

    def text(self, nodes: Sequence[Node]) -> str:
        """What the nodes print."""
        text = ""
        rest = deque(nodes)
        while rest:
            node = rest.popleft()
            if _CITING.fullmatch(node.macro) and text[-1:] not in " \n\xa0([":
                text += " "
            text += self._macro(node, rest) if node.macro else self._other(node, rest)
        return re.sub(r"‘([^‘$]*?)'(?!\w)", r"‘\1’", text)

    def _literal(self, text: str) -> str:
        return escaped(text, keeps_lines=False) if self.is_markdown else text

    def _other(self, node: Node, rest: deque[Node]) -> str:
        match node.kind:
            case "text" | "condition":
                return self._literal(node.typed.replace("`", "‘"))
            case "character":
                return self._literal(_characters(node.typed))
            case "group" | "expansion":
                return self.text(node.parts)
            case "option":
                return self._literal("[") + self.text(node.parts) + self._literal("]")
            case "code":
                return self._code(node.text)
            case "url":
                return f"<{node.text}>"
            case "href":
                return self._link(self.text(take_arguments(rest, 1)), node.text)
            case "formula":
                return self._formula(node.text)
            case "displayed":
                return f"\n\n$${node.text.strip()}$$\n\n"
            case "equation" | "align" | "gather" | "multline":
                return f"\n\n$${node.typed}$$\n\n"
            case "verbatim" | "lstlisting":
                return "\n".join(["\n\n```", *filter(str.strip, node.text.split("\n")), "```\n\n"])
            case "begin":
                take_option(rest)
                take_arguments(rest, int(node.text.startswith(("tabular", "minipage"))))  # its columns or width
                self._item_mark = _LISTS.get(node.text, self._item_mark)
                if node.text not in _LISTS:
                    self.report("These environments kept only their text", node.text)
                return "\n\n"
            case "end":
                return "\n\n"
            case "comment" if node.typed.startswith("%") and node.text.strip():
                self.report("Comments within entries were left out", node.text)
            case kind if kind.endswith("picture"):
                self.report("Pictures were left out", kind)
        return ""

    def _macro(self, macro: Node, rest: deque[Node]) -> str:
        name = macro.text
        if name == "\\":
            take_option(rest)
            return "\n\n"
        if name == "item":
            label = take_option(rest)
            return f"\n\n{self._item_mark}{self.text(label.parts if label else ())} "
        arguments = take_arguments(rest, _most_arguments(name))
        match name, of_kind("group", arguments):
            case _, groups if name in _TEMPLATES and len(groups) == _most_arguments(name):
                return self._filled(_TEMPLATES[name][1], groups)
            case _ if not _most_arguments(name):
                return self._literal(_characters(f"\\{name}"))
            case _, [label] if _REFERRING.fullmatch(name):
                return self._reference(label, self._literal(self._words_of(name, one_line(label.text))))
            case "glslink" | "glsdisp", [label, words]:
                return self._reference(label, self.text(words.parts))
            case _, [_, *_] if _CITING.fullmatch(name):
                return self._citation(arguments)
            case "ensuremath", [formula]:
                return self._formula(formula.text)
            case "texttt", [code]:
                return self._code(replace(self, is_markdown=False).text(code.parts))
            case "includegraphics", [file]:
                self.report("Pictures were left out", file.text)
                return ""
        return self._unknown(macro, arguments)

    def _filled(self, template: str, groups: Sequence[Node]) -> str:
        texts = [self.text(group.parts) if template else "" for group in groups]
        if _MARKUP.search(template):
            texts = [text.strip() for text in texts]
        return (template if self.is_markdown else _MARKUP.sub("", template)).format(*texts)

    def _unknown(self, macro: Node, arguments: Sequence[Node]) -> str:
        """One argument is mostly a text to style, and a bare macro a logo. How several go together cannot be told."""
        name = f"\\{macro.text}"
        given = [node for node in arguments if node.parts]
        if len(given) > 1:
            self.report("Unknown macros with several arguments were kept as typed", name)
            return self._literal(as_typed([macro, *arguments]))
        self.report("Unknown macros were replaced by their arguments, or else their names", name)
        return self.text(given[0].parts) if given else macro.text + " " * macro.typed[-1].isspace()

    def _code(self, text: str) -> str:
        return as_code(text) if self.is_markdown else text

    def _formula(self, latex: str) -> str:
        return f"${latex.strip()}$" if self.is_markdown else _characters(latex).strip()

    def _citation(self, arguments: Sequence[Node]) -> str:
        """The keys of a citation or cross-reference in brackets, as in "[see doe, p. 3]"."""
        works = []
        notes = []
        for node in arguments:
            if node.kind == "option":
                notes.append(self.text(node.parts))
            elif node.kind == "group":
                *before, after = notes or [""]
                work = " ".join([*before, self._literal(one_line(node.text))])
                works.append(f"{work}, {after}" if after else work)
                notes = []
        return f"[{'; '.join(works).strip()}]"

    def _link(self, words: str, address: str) -> str:
        return f"[{words}]({address})" if self.is_markdown else words

    def _reference(self, group: Node, words: str) -> str:
        label = one_line(group.text)
        if label in self.entries:
            return self._link(words, f"#{quote(anchor_of(label))}")
        self.report("References to no entry of this file became text", label)
        return words

    def _words_of(self, macro: str, label: str) -> str:
        """What LaTeX prints for a reference."""
        form = macro.lower()
        is_plural = form.endswith(("pl", "plural", "p"))
        words = label + "s" * is_plural
        is_in_reach = self._depth < _DEEPEST_REFERENCE and next(self._nested_references) < _MOST_NESTED_REFERENCES
        if label in self.entries and (is_in_reach or not self._depth):
            inner = replace(self, is_markdown=False, _depth=self._depth + 1)
            words = inner._form_of(self.entries[label], form, is_plural=is_plural)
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


def _most_arguments(name: str) -> int:
    if name in _TEMPLATES:
        return _TEMPLATES[name][0]
    if _REFERRING.fullmatch(name):
        return 1
    is_a_symbol = name in _SYMBOLS or not name.isalpha()
    return 0 if is_a_symbol and not _CITING.fullmatch(name) else MOST_ARGUMENTS


@cache
def _characters(latex: str) -> str:
    try:
        return str(_LIBRARY.latex_to_text(latex))
    except LookupError:  # a macro in a formula lacks an argument
        return latex
