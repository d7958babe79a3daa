"""Valid YAML that silently means something other than what was typed."""

import re
from collections.abc import Iterator

from glossgen.findings import Finding
from glossgen.terms.files.yaml_errors import QUOTE_IT
from glossgen.terms.files.yaml_tree import Node, Scalar, items_of

_COMMENT = re.compile(r"(?P<gap>[ \t]*)(?P<comment>#[^\n]*)")
_IN_SMART_QUOTES = re.compile("[“‘„][^“”]*[”’“]")
# A backslash with two hexadecimal digits, which is meant, or with any character and the letters that follow it.
_ESCAPE = re.compile(r"\\(?:x[0-9a-fA-F]{2}|(?P<letter>.)(?P<rest>[A-Za-z]*))", re.S)
_LATEX_STARTING_WITH_N = frozenset("nabla ne neg neq ni nmid not notin nu norm".split())
# An indented last line that looks like one of the keys which usually follow a definition.
_KEY_IN_TEXT = re.compile(r"\n +(?P<key>abbreviation|aliases|category|chapters|see_also|contrast|status): .*\s*\Z")
# A line that starts a list item, a table row, a fence or a heading.
_BLOCK_MARKDOWN = re.compile(r"\n *(?P<start>[-*+] |\d+\. |\||```|#{1,6} )")
_INDENT = re.compile(r"\n +")
_LATER_ITEM = re.compile(r"\n *-")
_OFTEN_LISTED_WITH_COMMAS = ("aliases", "avoid", "category")
_LONGEST_JOINED_NAMES = 70


def traps(scalar: Scalar, *, prose: bool) -> Iterator[Finding]:
    """The traps in one value. `prose` tells Markdown from a name."""
    if scalar.marker:
        message = f"YAML takes '{scalar.marker}' for a marker and drops it. {QUOTE_IT}"
        yield scalar.span.place.finding("yaml-marker", message)
    if scalar.style == "":
        yield from _cut_by_comment(scalar, prose=prose)
        if not prose and _IN_SMART_QUOTES.fullmatch(scalar.text):
            message = "Curly (smart) quotes are not YAML quotes and become part of the text."
            yield scalar.span.place.finding("smart-quotes", f"{message} Use straight ones, or none.")
    elif scalar.style == '"':
        yield from _eaten_backslashes(scalar)
    elif scalar.style in ("|", ">") and (line := _KEY_IN_TEXT.search(scalar.span.raw)):
        message = "This line is indented as part of the text above. If it is a key, line it up with the other keys."
        yield scalar.span.within(*line.span("key")).place.finding("yaml-folding", message)
    if prose and scalar.style != "|":
        yield from _folded_blocks(scalar)


def _folded_blocks(scalar: Scalar) -> Iterator[Finding]:
    raw = scalar.span.raw
    block = _BLOCK_MARKDOWN.search(raw)
    if not block:
        return
    line = raw[block.start("start") :].partition("\n")[0].strip()
    starts_a_line = f"\n{line}" in _INDENT.sub("\n", scalar.text)
    if f" {line}" in scalar.text and not starts_a_line:
        message = "YAML joins these lines into one, which breaks the list, table or code. Write '|' after the key."
        yield scalar.span.within(*block.span("start")).place.finding("yaml-folding", message)


def list_traps(node: Node, key: str) -> Iterator[Finding]:
    """The traps in what was meant as a list."""
    for item in items_of(node):
        if not isinstance(item, Scalar) or item.style:
            continue
        is_alone = item is node
        lacks_dashes = is_alone and "\n" in item.span.raw and len(item.text) < _LONGEST_JOINED_NAMES
        lacks_brackets = is_alone and ", " in item.text and " and " not in item.text
        if lacks_dashes or _LATER_ITEM.search(item.span.raw):
            message = f"YAML joins these lines into one value, '{item.text}'. Start each with '- ', equally indented."
            yield item.span.place.finding("yaml-folding", message)
        elif lacks_brackets and key in _OFTEN_LISTED_WITH_COMMAS:
            message = f"This is one value. For several, write [{item.text}]; to mean one, put it in quotes."
            yield item.span.place.finding("yaml-comma", message)


def _cut_by_comment(scalar: Scalar, *, prose: bool) -> Iterator[Finding]:
    source = scalar.span.source
    found = _COMMENT.match(source.text, scalar.span.end)
    if not found:
        return
    is_set_apart = found["comment"].startswith("# ")
    sentence_goes_on = prose and len(found["gap"]) < 2 and not scalar.text.endswith((".", "!", "?", "。"))
    if sentence_goes_on or not is_set_apart:
        message = f"YAML takes '{found['comment'][:40]}' for a comment and drops it. {QUOTE_IT}"
        yield source.place(found.start("comment")).finding("yaml-comment", message)


def _eaten_backslashes(scalar: Scalar) -> Iterator[Finding]:
    for escape in _ESCAPE.finditer(scalar.span.raw):
        if escape["letter"] and _is_unmeant(escape):
            message = f"Inside double quotes YAML turns the '\\{escape['letter']}' of '{escape[0]}'"
            place = scalar.span.within(*escape.span()).place
            yield place.finding("yaml-escape", f"{message} into a control character. {QUOTE_IT}")
            return


def _is_unmeant(escape: re.Match[str]) -> bool:
    """Nobody means a bell or a form feed. A tab is suspect before more letters, and `\\n` only in LaTeX or a path."""
    letter, rest, text = escape["letter"], escape["rest"], escape.string
    if letter == "n":
        is_latex = letter + rest in _LATEX_STARTING_WITH_N and "$" in text
        return is_latex or text.endswith("C:", 0, escape.start())
    return letter in "0abefv" or (letter in "trLNP" and bool(rest))
