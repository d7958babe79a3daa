"""LaTeX without what TeX skips: the false branches of conditions, and comment environments."""

import re
from dataclasses import dataclass

from glossgen.exchange.tally import Tally
from glossgen.text.source import Source

# Skipped text need not be sound LaTeX, so it goes before the parser sees it.
_TOKEN = re.compile(
    r"""(?sx)
      %[^\n]* | \\verb\*?(?P<bar>\W).*?(?P=bar) | \\begin\{(?P<code>verbatim|lstlisting)\}.*?\\end\{(?P=code)\}
    | \\newif\s*\\if(?P<switch>[a-zA-Z]+)
    | \\excludecomment\{(?P<excluded>\w+)\}
    | \\begin\{(?P<begun>\w+)\} | \\end\{(?P<ended>\w+)\}
    | \\if(?P<condition>false|true|\ ?0|(?!f\b)[a-zA-Z]*+(?!\{))  # with braces it is a macro, and has no \fi
    | \\(?P<set>[a-zA-Z]+)(?P<to>true|false)\b
    | \\(?P<word>[a-zA-Z]+|.)
    """
)


@dataclass
class _Branch:
    opening: re.Match[str]
    is_shown: bool | None
    """None if only TeX can tell."""


def without_skipped_text(source: Source, tally: Tally) -> Source:
    """The source with the same lines, less the text that TeX is sure to skip. `tally` is told where it is not sure."""
    truths = {"true": True, "false": False, "0": False}
    excluded = {"comment"}
    branches: list[_Branch] = []
    skipped: list[tuple[int, int]] = []
    for token in _TOKEN.finditer(source.text):
        opening = branches[-1].opening if branches else None
        if opening and opening["begun"]:
            if token["ended"] == opening["begun"]:
                skipped.append((branches.pop().opening.start(), token.end()))
        elif token["begun"] in excluded:
            branches.append(_Branch(token, is_shown=False))
        elif token["excluded"]:
            excluded.add(token["excluded"])
            skipped.append(token.span())
        elif token["switch"]:
            truths[token["switch"]] = False
        elif token["set"] in truths and _may_show(branches):
            truths[token["set"]] = token["to"] == "true"
        elif token["condition"] is not None:
            branches.append(_Branch(token, truths.get(token["condition"].strip())))
        elif opening and token["word"] in ("else", "fi"):
            is_shown = branches.pop().is_shown
            if is_shown is not None:
                skipped += [opening.span(), token.span()] if is_shown else [(opening.start(), token.end())]
            elif opening["condition"] is not None and _may_show(branches):
                tally.add(source.place(opening.start()), "Every branch of these conditions was read", opening[0])
            if token["word"] == "else":
                branches.append(_Branch(token, None if is_shown is None else not is_shown))
    return Source(source.name, _without(source.text, skipped))


def _may_show(branches: list[_Branch]) -> bool:
    return all(branch.is_shown is not False for branch in branches)


def _without(text: str, spans: list[tuple[int, int]]) -> str:
    pieces = []
    at = 0
    for start, end in sorted(spans):
        if end > at:
            line_ends = "%\n" * text.count("\n", max(start, at), end)
            pieces += [text[at:start], line_ends, "\\relax "]  # which takes the space after it, as \fi does
            at = end
    return "".join([*pieces, text[at:]])
