"""Valid YAML that silently means something other than what was typed."""

import re
from collections.abc import Iterator

from glossgen.findings import Finding
from glossgen.reading.yaml_errors import QUOTE_IT
from glossgen.reading.yaml_tree import Scalar

_COMMENT = re.compile(r"([ \t]*)(#[^\n]*)")
_ESCAPE = re.compile(r"\\(?:x[0-9a-fA-F]{2}|(.)([A-Za-z]*))", re.S)
_LATEX_STARTING_WITH_N = frozenset(("nabla", "ne", "neg", "neq", "ni", "nmid", "not", "notin", "nu", "norm"))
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
    if prose and scalar.style != "|" and (block := _BLOCK_MARKDOWN.search(span.raw)):
        start = span.raw[block.end(1) :].partition("\n")[0].strip()
        if f" {start}" in scalar.text and f"\n{start}" not in re.sub(r"\n +", "\n", scalar.text):
            message = "YAML joins these lines into one, which breaks the list, table or code. Write '|' after the key."
            yield span.source.place(span.start + block.end(1)).finding("yaml-folding", message)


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
