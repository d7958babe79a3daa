"""An author's comments in Markdown, which no reader gets."""

import re
from collections.abc import Callable

from glossgen.markup.html_tokens import tokenise
from glossgen.text.splicing import Splice, spliced

_OPENING = re.compile(
    r"""(?x)
      (?<!\\) <!--
    | ^[-*+> ]*+ \[[^\]\n]++\]: [ ]*+ (?:\#|<>) [ ]++ (?=[("'])  # a link's label that leads nowhere: [//]: # (To do)
    """,
    re.M,
)
_CLOSING_TAG = re.compile("-->")
_END_OF_A_LINE = re.compile("$", re.M)
_LABEL = re.compile(r"glossgencomment(\d+)")


def may_have_comments(markdown: str) -> bool:
    """Whether anything in a text looks like a comment."""
    return ("<!--" in markdown or "]:" in markdown) and bool(_OPENING.search(markdown))


def without_comments(markdown: str, render: Callable[[str], str]) -> str:
    """The text without its comments. What looks like one in code stays, and only `render` knows what is code."""
    if not may_have_comments(markdown):
        return markdown
    openings = list(_OPENING.finditer(markdown))
    labels = [Splice(each.end(), each.end(), f"glossgencomment{each.start()} ") for each in openings]
    in_code = _labels_in_code(render(spliced(markdown, labels)))
    cuts: list[Splice] = []
    for opening in openings:
        is_inside_the_last = bool(cuts) and opening.start() < cuts[-1].end
        if is_inside_the_last or opening.start() in in_code:
            continue
        if cut := _cut(markdown, opening):
            cuts.append(cut)
    return spliced(markdown, cuts).strip("\n")


def _labels_in_code(html: str) -> set[int]:
    code = (html[token.start : token.element_end] for token in tokenise(html) if token.name in ("code", "pre"))
    return {int(label) for text in code for label in _LABEL.findall(text)}


def _cut(markdown: str, opening: re.Match[str]) -> Splice | None:
    """The cut for one comment. None if it is never closed, and so is shown as typed."""
    closing = _CLOSING_TAG if opening[0] == "<!--" else _END_OF_A_LINE
    closed = closing.search(markdown, opening.start() + len("<!"))
    if closed is None:
        return None
    end = closed.end()
    line_start = markdown.rfind("\n", 0, opening.start()) + 1
    before = markdown[line_start : opening.start()]
    if not before.strip() and markdown.startswith("\n", end):  # an empty line would end the paragraph or table
        return Splice(line_start, end + 1, "")
    return Splice(opening.start(), end, "")
