"""Valid YAML that silently means something other than what was typed."""

import re
from collections.abc import Iterator

from glossgen.findings import Finding
from glossgen.reading.yaml_errors import QUOTE_IT
from glossgen.reading.yaml_tree import Items, Node, Scalar

_COMMENT = re.compile(r"([ \t]*)(#[^\n]*)")
_ESCAPE = re.compile(r"\\(?:x[0-9a-fA-F]{2}|(.)([A-Za-z]*))", re.S)
_LATEX_STARTING_WITH_N = frozenset(("nabla", "ne", "neg", "neq", "ni", "nmid", "not", "notin", "nu", "norm"))
_KEY_IN_TEXT = re.compile(r"\n +((?:abbreviation|aliases|category|chapters|see_also|contrast|status): .*)\s*\Z")
_BLOCK_MARKDOWN = re.compile(r"\n( *)(?:[-*+] |\d+\. |\||```|#{1,6} )")


def traps(scalar: Scalar, *, prose: bool) -> Iterator[Finding]:
    span = scalar.span
    if scalar.marker:
        yield span.place.finding("yaml-marker", f"YAML takes '{scalar.marker}' for a marker and drops it. {QUOTE_IT}")
    if scalar.style == "":
        yield from _cut_by_comment(scalar, prose=prose)
        if not prose and re.fullmatch("[“‘„][^“”]*[”’“]", scalar.text):
            message = (
                "Curly (smart) quotes are not YAML quotes and become part of the text. Use straight ones, or none."
            )
            yield span.place.finding("smart-quotes", message)
    elif scalar.style == '"':
        yield from _eaten_backslashes(scalar)
    if scalar.style in ("|", ">") and (key := _KEY_IN_TEXT.search(span.raw)):
        message = "This line is indented as part of the text above. If it is a key, line it up with the other keys."
        yield span.source.place(span.start + key.start(1)).finding("yaml-folding", message)
    if prose and scalar.style != "|" and (block := _BLOCK_MARKDOWN.search(span.raw)):
        start = span.raw[block.end(1) :].partition("\n")[0].strip()
        if f" {start}" in scalar.text and f"\n{start}" not in re.sub(r"\n +", "\n", scalar.text):
            message = "YAML joins these lines into one, which breaks the list, table or code. Write '|' after the key."
            yield span.source.place(span.start + block.end(1)).finding("yaml-folding", message)


def list_traps(node: Node, key: str) -> Iterator[Finding]:
    for item in node.items if isinstance(node, Items) else [node]:
        if not isinstance(item, Scalar) or item.style:
            continue
        if re.search(r"\n *-", item.span.raw) or (item is node and "\n" in item.span.raw and len(item.text) < 70):
            message = f"YAML joins these lines into one value, '{item.text}'. Start each with '- ', equally indented."
            yield item.span.place.finding("yaml-folding", message)
        elif (
            item is node and ", " in item.text and " and " not in item.text and key in ("aliases", "avoid", "category")
        ):
            message = f"This is one value. For several, write [{item.text}]; to mean one, put it in quotes."
            yield item.span.place.finding("yaml-comma", message)


def _cut_by_comment(scalar: Scalar, *, prose: bool) -> Iterator[Finding]:
    source = scalar.span.source
    comment = _COMMENT.match(source.text, scalar.span.end)
    if not comment:
        return
    set_apart = comment[2].startswith("# ")
    sentence_goes_on = prose and len(comment[1]) < 2 and not scalar.text.endswith((".", "!", "?", "。"))
    if not set_apart or sentence_goes_on:
        message = f"YAML takes '{comment[2][:40]}' for a comment and drops it. {QUOTE_IT}"
        yield source.place(comment.start(2)).finding("yaml-comment", message)


def _eaten_backslashes(scalar: Scalar) -> Iterator[Finding]:
    raw = scalar.span.raw
    for escape in _ESCAPE.finditer(raw):
        letter, rest = escape[1] or "x", escape[2] or ""
        latex_or_path = (letter + rest in _LATEX_STARTING_WITH_N and "$" in raw) or raw[: escape.start()].endswith("C:")
        if letter in "0abefv" or (letter in "trLNP" and rest) or (letter == "n" and latex_or_path):
            message = f"Inside double quotes YAML turns the '\\{letter}' of '{escape[0]}' into a control character."
            place = scalar.span.source.place(scalar.span.start + escape.start())
            yield place.finding("yaml-escape", f"{message} {QUOTE_IT}")
            return
