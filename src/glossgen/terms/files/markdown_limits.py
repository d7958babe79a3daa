"""Markdown that would cost far more than its size. Python-Markdown's time grows with the square of each of these."""

import re

from glossgen.markup.markdown_source import blank_code

MAX_LINES = 3000
MAX_MARKS = 1000
MAX_SIGNS = 10_000
MAX_OPEN_LINKS = 50
MAX_MISSING_CELLS = 1000
MAX_REPEATED = 200_000

_MARKS = "[`*_<$\\"
_SIGNS = "\"'+:=^~"
# `](`, unless an address with one level of brackets follows, then maybe a quoted title, and then `)`.
_OPEN_LINK = re.compile(r"""\]\((?!(?:[^()"']|\([^()]*+\))*+(?:"[^"]*+"|'[^']*+')?\s*\))""")
# The row of dashes under a table's header, maybe inside a quotation.
_TABLE_RULE = re.compile(r"[\s>]*+[|:-][\s|:-]*")
# `*[ABBR]: title` and `[label]: address`, whose text is copied to each use. The address may be on the next line.
_SHORTHAND = re.compile(r"(?P<star>\*?)\[(?P<label>[^\[\]\n^][^\[\]\n]*+)\] ?:(?P<text>\s*+.*(?:\n *[\"'(].*)?)")
_SHORTEST_WORTH_CHECKING = 100


def past_limit(markdown: str) -> str:
    """The message for the first limit that the text passes, or nothing."""
    if len(markdown) < _SHORTEST_WORTH_CHECKING:
        return ""
    if markdown.count("\n") >= MAX_LINES:
        return f"This text passes the limit of {MAX_LINES:,} lines. Move most of it to a page."
    paragraphs = markdown.split("\n\n")
    for paragraph in paragraphs:
        if problem := _paragraph_problem(paragraph):
            return problem
    if "|" in markdown and sum(map(_missing_cells, paragraphs)) > MAX_MISSING_CELLS:
        return f"A table's rows lack more than the limit of {MAX_MISSING_CELLS:,} cells. Give each row every '|'."
    if "]:" in markdown.replace("] :", "]:") and _repeated_characters(markdown) > MAX_REPEATED:
        return f"Abbreviations and link labels repeat more than the limit of {MAX_REPEATED:,} characters. Shorten them."
    return ""


def _paragraph_problem(paragraph: str) -> str:
    for signs, limit in ((_MARKS, MAX_MARKS), (_SIGNS, MAX_SIGNS)):
        if len(paragraph) > limit and sum(map(paragraph.count, signs)) > limit:
            return f"One paragraph passes the limit of {limit:,} Markdown marks ({' '.join(signs)}). Split it."
    if paragraph.count("](") > MAX_OPEN_LINKS and len(_OPEN_LINK.findall(blank_code(paragraph))) > MAX_OPEN_LINKS:
        return f"One paragraph passes the limit of {MAX_OPEN_LINKS} links that are never closed. End each with ')'."
    return ""


def _missing_cells(paragraph: str) -> int:
    """The cells that Markdown would add to make short rows as long as the header."""
    columns = 0
    missing = 0
    for line in paragraph.split("\n"):
        cells = line.strip(" >|").count("|") + 1
        if "-" in line and _TABLE_RULE.fullmatch(line):
            columns = max(columns, cells)
        missing += max(columns - line.count("|") - 1, 0)
    return missing


def _repeated_characters(markdown: str) -> int:
    lower = markdown.lower()
    total = 0
    for shorthand in _SHORTHAND.finditer(lower):
        use = shorthand["label"] if shorthand["star"] else f"[{shorthand['label']}]"
        total += lower.count(use) * len(shorthand["text"])
    return total
