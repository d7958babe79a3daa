"""`[[references]]` in a notebook. nbconvert runs no Markdown extension, so they are marked in its HTML."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path

from glossgen.markup.html_tokens import Token, TokenKind, plain_text, tokenise
from glossgen.markup.prose import MARK, Prose
from glossgen.markup.prose_reader import read_prose
from glossgen.markup.references import REFERENCE, is_doubtful, split_reference
from glossgen.markup.source_map import written_tokens
from glossgen.text.notebook_source import span_of_page
from glossgen.text.splicing import Splice, spliced

_WRAPPER = '<div class="jupyter-wrapper"'
# Two opening brackets, either of which may be escaped, and the first word after them.
_OPENING = re.compile(r"(?P<brackets>\\?\[\\?\[)(?!\\?\[)(?P<word>[^\W_]*)")


def is_notebook(html: str) -> bool:
    """Whether some HTML holds a notebook, as mkdocs-jupyter and Zensical render one."""
    return _WRAPPER in html


def notebook_element(html: str) -> Token | None:
    """The start tag of the element that holds a notebook's cells."""
    tokens = tokenise(html) if is_notebook(html) else []
    return next((token for token in tokens if html.startswith(_WRAPPER, token.start) and token.closed_by), None)


def with_marked_references(html: str, file: Path, names: Mapping[str, str]) -> str:
    """A notebook's HTML with the marks that `ReferenceExtension` makes. `names` are those shown for ids."""
    prose = read_prose(html)
    if "[[" not in prose.text:
        return html
    escaped = set(_escaped_openings(html, span_of_page(file, file.name).raw))
    marks = []
    for found in REFERENCE.finditer(prose.text):
        start, end = found.span()
        if start not in escaped and _can_be_wrapped(prose, start, end):
            before = prose.text[start - 1 : start]
            marks.append(Splice(start, end, _mark(html[start:end], before, names)))
    return spliced(html, marks)


def changed_headings(html: str, marked: str) -> dict[str, str]:
    """The title that each heading with a reference now shows, by the title as it was typed."""
    pairs = zip(read_prose(html).sections, read_prose(marked).sections, strict=True)
    return {old.heading.title: new.heading.title for old, new in pairs if old.heading.title != new.heading.title}


def _can_be_wrapped(prose: Prose, start: int, end: int) -> bool:
    """Whether the stretch is within one block, and holds both tags of each element in it."""
    if not prose.html.startswith("[[", start) or prose.block_around(start, start)[1] < end:
        return False
    tokens = tokenise(prose.html[start:end])
    closed = sum(token.closed_by is not None for token in tokens)
    tags = sum(token.kind in (TokenKind.START, TokenKind.END) for token in tokens)
    return tags == 2 * closed


def _mark(reference: str, before: str, names: Mapping[str, str]) -> str:
    """The mark for a reference's HTML, or that HTML itself if it names nothing."""
    inside = reference[2:-2]
    written, label = split_reference(inside)
    target = plain_text(written)
    if not target.strip("!"):
        return reference
    attributes = f'to="{escape(target)}"'
    if is_doubtful(inside, before):
        attributes += ' maybe="1"'
    else:
        written = written.strip().removeprefix("!")
    if label and label.strip():
        attributes += ' own="1"'
        written = label.strip()
    elif target in names:
        written = escape(names[target], quote=False)
    return f"<{MARK} {attributes}>{written}</{MARK}>"


def _escaped_openings(html: str, markdown: str) -> Iterator[int]:
    """The offsets of the `[[` that were typed with a backslash, which the HTML no longer shows.

    The openings before one word come in the same order in both texts, unless a cell was left out.
    """
    escapes: dict[str, list[bool]] = defaultdict(list)
    for opening in _OPENING.finditer(markdown):
        escapes[opening["word"]].append("\\" in opening["brackets"])
    offsets: dict[str, list[int]] = defaultdict(list)
    texts = (token for token in written_tokens(html) if token.kind is TokenKind.TEXT)
    for text in texts:
        for opening in _OPENING.finditer(html, text.start, text.end):
            offsets[opening["word"]].append(opening.start())
    for word, are_escaped in escapes.items():
        if len(are_escaped) == len(offsets[word]):
            yield from (offset for offset, is_escaped in zip(offsets[word], are_escaped, strict=True) if is_escaped)
        elif all(are_escaped):
            yield from offsets[word]
