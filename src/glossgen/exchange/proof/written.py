"""Checks the words of a source that we cannot render, such as LaTeX or a spreadsheet, against the term files."""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from html import unescape
from itertools import groupby

from glossgen.exchange.importers.extraction import Extraction, Note
from glossgen.exchange.visible import words_in
from glossgen.findings import Place
from glossgen.markup.markdown_source import FRONT_MATTER
from glossgen.text.names import strip_accents
from glossgen.text.source import Source

_MOST_WORDS_QUOTED = 14
_SHORTEST_TELLING_WORD = 3
_TAG = r"</?[a-zA-Z][^<>]*>"
_LINK_ADDRESS = r"\]\([^()]*\)"
_JSON_TEXT = re.compile(r'"(?:\\.|[^"\\])*"')
# For each format, what is syntax and not the author's words.
_SYNTAX = {
    "csv": r"\Asep=.|^```.*",
    "text": r"\Z",
    "json": rf'"[^"\n]*"\s*:|\b(?:true|false|null)\b|{_TAG}',
    "yaml": rf"(?:^|[{{,])[ \t-]*[\w -]+:(?=\s)|(?<!\S)[#&*!].*|\\[nt]|\\u\w{{4}}|\b(?:true|false|null)\b|{_TAG}",
    "latex": r"(?s:\\begin\{(tikzpicture|picture)\}.*?\\end\{\1\})"
    r"|(?<!\\)%.*|\\(?:begin|end|index|label|glsadd|usepackage|documentclass)\*?(?:\[.*?\])?\{.*?\}"
    r"|\\[a-zA-Z]+|\bsee *= *\{?\[.*?\]|\b[\w-]+ *=",
    "sphinx": r"^.+\n[-=~^#*]{3,}$|^ *\.\. .*|^ *:[\w-]+:.*|:[\w:.+-]+:(?=`)|<[^<>]*>",
    "myst": r"\{[\w:+-]+\}|^ *:[\w-]+:.*|<[^<>]*>|^ *%.*|^\(.*\)=$",
    "asciidoc": r"^(?://|:[\w!-]+:|\[[^\[\]]*\]$|\w+::).*|\b(?:link|xref|image):|<<[^,>]*",
    "skos": r"(?s:<!--.*?-->)|<[^<>]*>|^\s*#.*|@[\w-]+|\b[\w-]*:[\w.%-]*|\\[nrt]|\\u\w{4}|\b(?:PREFIX|BASE|true)\b",
    "tbx": r"(?s:<!--.*?-->|<!DOCTYPE[^>\[]*\[.*?\]\s*>)|<!\[CDATA\[|<[^<>]*>",
    "folder": rf"(?s:<!--.*?-->|%%.*?%%|\{{[{{%].*?[%}}]\}})|^ *\[[^\]]+\]: .*|\]\[.*?\]|{_TAG}|{_LINK_ADDRESS}",
}
_SYNTAX |= {"tsv": _SYNTAX["csv"], "glosario": _SYNTAX["yaml"]}


def can_account_for(source_format: str) -> bool:
    """Whether `unaccounted` can tell this format's words from its syntax."""
    return source_format in _SYNTAX


def unaccounted(
    sources: Sequence[Source], source_format: str, extraction: Extraction, term_files: str
) -> Iterator[Note]:
    """Name the words that are in no term file, and that the report does not name yet."""
    said = "\n".join([term_files, *extraction.rewritten, *(note.message for note in extraction.notes)])
    known = {word for word, _ in _words(said)}
    letters = " ".join(known)
    for source in sources:
        text = _without_syntax(source.text, source_format)
        lines = [
            (number, line) for number, line in enumerate(text.split("\n"), 1) if _is_read(source, number, extraction)
        ]
        # An accent's macro or an ending may cut a word, so a part of a known word is known.
        lost = [
            (number, [word for word, _ in _words(line) if word not in known and _is_telling(word, letters)])
            for number, line in lines
        ]
        for has_losses, run in groupby(lost, key=lambda pair: bool(pair[1])):
            if has_losses:
                yield _note(source, list(run))


def _words(text: str) -> Iterator[tuple[str, int]]:
    return words_in(strip_accents(unescape(text)))


def _is_telling(word: str, letters: str) -> bool:
    return (len(word) >= _SHORTEST_TELLING_WORD or not word.isascii()) and word not in letters


def _is_read(source: Source, line: int, extraction: Extraction) -> bool:
    """Whether a line is to be checked. A reader that goes by lines reports those that it leaves, so they are not."""
    return not extraction.left_out or (source.name, line) in extraction.taken


def _note(source: Source, lines: Sequence[tuple[int, list[str]]]) -> Note:
    words = [word for _, own in lines for word in own]
    more = " …" if len(words) > _MOST_WORDS_QUOTED else ""
    message = f"These words are in no term file: {' '.join(words[:_MOST_WORDS_QUOTED])}{more}"
    return Note(Place(source.name, lines[0][0]), message)


def _without_syntax(text: str, source_format: str) -> str:
    """The text without the format's syntax, line for line.

    Front matter goes too, as it is the page's own, or is accounted for key by key.
    """
    if source_format in ("folder", "myst") and (front := FRONT_MATTER.match(text)):
        text = _blank(front) + text[front.end() :]
    if source_format == "json":
        text = _JSON_TEXT.sub(_unescaped, text)
    return re.sub(_SYNTAX[source_format], _blank, text, flags=re.M)


def _blank(found: re.Match[str]) -> str:
    return " " + "\n" * found[0].count("\n")


def _unescaped(literal: re.Match[str]) -> str:
    with suppress(ValueError):
        return '"' + " ".join(json.loads(literal[0]).replace('"', " ").split()) + '"'
    return literal[0]
