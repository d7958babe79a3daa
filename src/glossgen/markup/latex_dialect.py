"""LaTeX as people write it for MathJax and KaTeX, rewritten for a converter that is stricter than they are."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files

from math_core import LatexError, LatexToMathML

# Commands that the converter lacks, in terms of those that it has.
MACROS = {
    "LaTeX": r"\text{LaTeX}",
    "TeX": r"\text{TeX}",
    "cases": r"\begin{cases}#1\end{cases}",
    "cr": r"\\",
    "displaylines": r"\begin{gathered}#1\end{gathered}",
    "dotsb": r"\cdots",
    "dotsc": r"\ldots",
    "dotsi": r"\cdots",
    "dotsm": r"\cdots",
    "dotso": r"\ldots",
    "eqalign": r"\begin{aligned}#1\end{aligned}",
    "intop": r"\int",
    "mathnormal": r"\mathit{#1}",
    "matrix": r"\begin{matrix}#1\end{matrix}",
    "pmatrix": r"\begin{pmatrix}#1\end{pmatrix}",
    "pmb": r"\boldsymbol{#1}",
    "strut": r"\mathstrut",
    "substack": r"\begin{subarray}{c}#1\end{subarray}",
    "textcolor": r"{\color{#1}#2}",
    "textcolorHTML": r"{\color[HTML]{#1}#2}",
    "colorHTML": r"\color[HTML]{#1}",
    # These only save space, so the formula reads the same without them.
    **dict.fromkeys(("mathclap", "mathllap", "mathrlap", "smash", "vcenter"), "{#1}"),
}

# A number would count from 1 in every formula, so only `\tag` gives one.
_ENVIRONMENTS = {
    "align": "aligned",
    "align*": "aligned",
    "eqnarray": "aligned",
    "eqnarray*": "aligned",
    "gather": "gathered",
    "gather*": "gathered",
    "multline": "gathered",
    "multline*": "gathered",
    "split": "aligned",
    "smallmatrix": "matrix",
}
_TEXT_COMMANDS = {
    **{rf"\text{style}": rf"\text{style}" for style in ("", "bf", "it", "rm", "sf", "tt")},
    **dict.fromkeys((r"\hbox", r"\mbox", r"\textmd", r"\textnormal", r"\textup"), r"\text"),
}
_DEFINES_A_MACRO = frozenset(
    r"\def \edef \gdef \xdef \let \futurelet \newcommand \renewcommand \providecommand \newenvironment".split()
)

# A command (`\alpha`, `\{`) or any one character.
_TOKEN = re.compile(r"\\[A-Za-z]+|\\.|.", re.S)
_ENVIRONMENT_EDGE = re.compile(r"\\(?P<edge>begin|end)\s*\{(?P<name>[a-z]+\*?)\}")
_PERCENTAGE = re.compile(r"(?<=\d)%")
_LABEL = re.compile(r"\\label\{[^{}]*\}")
_HEX_COLOUR = re.compile(r"\\(?P<command>textcolor|color)\{#(?P<digits>[0-9A-Fa-f]{6})\}")
_PLAIN_CONVERTER = LatexToMathML(macros=MACROS, fancy_error=False, allow_unreliable_rendering=True)


def as_strict_latex(latex: str) -> str:
    """Raises `ValueError`, with a clause for a message, for what has no right rendering."""
    latex = _PERCENTAGE.sub(r"\\%", latex)
    latex = _ENVIRONMENT_EDGE.sub(_unnumbered, latex)
    latex = _LABEL.sub("", latex)
    latex = _HEX_COLOUR.sub(r"\\\g<command>HTML{\g<digits>}", latex)
    tokens = _TOKEN.findall(latex)
    if tokens.count("{") != tokens.count("}"):
        raise ValueError("its braces do not pair up")
    if _DEFINES_A_MACRO.intersection(tokens):
        raise ValueError("macro definitions are not supported")
    if r"\ref" in tokens or r"\eqref" in tokens:
        raise ValueError("references to other formulas are not supported")
    strict = _maths(tokens)
    if r"\tag" in tokens:
        return _taggable(strict)
    if _breaks_lines(tokens):
        return rf"\begin{{gathered}}{strict}\end{{gathered}}"
    return strict


def _unnumbered(found: re.Match[str]) -> str:
    name = found["name"]
    if name in ("equation", "equation*"):
        return ""
    return rf"\{found['edge']}{{{_ENVIRONMENTS.get(name, name)}}}"


def _taggable(latex: str) -> str:
    """Only the outermost environment of a display can hold a tag."""
    latex = latex.strip()
    for inner, outer in (("aligned", "align*"), ("gathered", "gather*")):
        begin, end = rf"\begin{{{inner}}}", rf"\end{{{inner}}}"
        if latex.startswith(begin) and latex.endswith(end):
            return rf"\begin{{{outer}}}{latex.removeprefix(begin).removesuffix(end)}\end{{{outer}}}"
    return rf"\begin{{gather*}}{latex}\end{{gather*}}"


def _breaks_lines(tokens: Iterable[str]) -> bool:
    """Whether `\\\\` stands outside every group and environment, where the converter would drop it."""
    depth = 0
    for token in tokens:
        if token in ("{", r"\begin"):
            depth += 1
        elif token in ("}", r"\end"):
            depth -= 1
        elif token == "\\\\" and depth == 0:
            return True
    return False


def _maths(tokens: Iterable[str]) -> str:
    remaining = iter(tokens)
    pieces = []
    for token in remaining:
        if token in _TEXT_COMMANDS:
            pieces.append(_text(_TEXT_COMMANDS[token], _argument(remaining)))
        elif token.startswith("\\"):
            pieces.append(_symbol(token))
        else:
            pieces.append(token)
    return "".join(pieces)


def _argument(remaining: Iterator[str]) -> list[str]:
    """Take one token, or the content of one group in braces."""
    first = next((token for token in remaining if not token.isspace()), "")
    if first != "{":
        return [first]
    content: list[str] = []
    depth = 1
    for token in remaining:
        if token == "{":
            depth += 1
        elif token == "}":
            depth -= 1
        if depth == 0:
            break
        content.append(token)
    return content


def _text(command: str, tokens: Iterable[str]) -> str:
    """`\\text{if $x$ holds}` as text, maths and text in a row."""
    runs: list[list[str]] = [[]]
    for token in tokens:
        if token in ("$", r"\(", r"\)"):
            runs.append([])
        else:
            runs[-1].append(token)
    if len(runs) % 2 == 0:
        raise ValueError(f"a formula inside {command} is never closed")
    pieces = []
    for number, run in enumerate(runs):
        if number % 2:
            pieces.append("{" + _maths(run) + "}")
        elif run:
            words = "".join(map(_in_text, run))
            pieces.append(command + "{" + words + "}")
    return "{" + "".join(pieces) + "}"


def _in_text(token: str) -> str:
    """Signs are literal in text, escaped or not. The empty group keeps the converter from eating a space after one."""
    sign = token.removeprefix("\\")
    if sign in ("_", "&", "#", "%") or token in (r"\{", r"\}", r"\$"):
        return rf"\{sign}{{}}"
    if token == "^":
        return r"\textasciicircum{}"
    return _characters().get(token, token)


@cache
def _characters() -> dict[str, str]:
    """The character that each command such as `\\euro` stands for. Accents and LaTeX's own syntax have none."""
    table = files(__package__).joinpath("latex_symbols.txt").read_text("utf-8")
    rows = (line.split() for line in table.splitlines() if not line.startswith("#"))
    return {f"\\{name}": chr(int(code, 16)) for code, *names in rows for name in names}


@lru_cache(maxsize=4096)
def _symbol(command: str) -> str:
    """The command, or its character if it is one of the rarer symbols that the converter has no name for."""
    character = _characters().get(command)
    if not character or _is_known(command):
        return command
    if character.isalpha() and (command.startswith(r"\up") or command.endswith("up")):
        return rf"\mathrm{{{character}}}"
    return character


def _is_known(command: str) -> bool:
    try:
        _PLAIN_CONVERTER.convert_with_local_state(command, displaystyle=False)
    except LatexError as error:
        return "Unknown command" not in str(error)
    return True
