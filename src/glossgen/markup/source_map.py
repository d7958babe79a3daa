"""From a place in rendered HTML back to the Markdown that it came from.

Python-Markdown keeps no positions, and plugins change the text before it is rendered. So the words of the two are
aligned, as a diff would do it. That is done only for a text that has something to report.
"""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from glossgen.findings import Place
from glossgen.markup.html_tokens import Token, TokenKind, tokenise
from glossgen.markup.markdown_source import blank_code, blanked
from glossgen.markup.prose import CODE_CELL, MARK
from glossgen.text.names import one_line
from glossgen.text.sentences import sentence_spans
from glossgen.text.source import Source, Span

# An entity, which is no word; the opening of a reference, up to its label or its end; or a word.
_WORD = re.compile(r"&#?\w{1,32};|\[\[(?P<target>[^\[\]|]{1,600}?)(?=\]\]|\\?\|)|(?P<word>[^\W_]+)")
_NOT_SHOWN = re.compile(
    r"""(?x)
      \A---\n.*?\n---\n     # front matter
    | <!--.*?(?:-->|\Z)     # a comment
    | </?[a-z][^<>\n]*>     # a tag
    | !\[[^\[\]]*\]         # a picture's description
    | (?<=\])\([^()\n]*\)   # a link's address
    | \{:?\ ?[\#.][^{}\n]*\}  # an attribute list
    """,
    re.S,
)
# The end of a paragraph, or the start of a list item, heading, table row or YAML key.
_BLOCK_EDGE = re.compile(r"\n\s*\n|\n(?=\s*(?:[-*#|]|\w+:(?: |$)))|: [|>]\n|^\w+: ", re.M)
_LONGEST_HALF_SENTENCE = 400


class _Word(NamedTuple):
    text: str
    start: int
    end: int


class SourceMap:
    """Finds places in the source of one piece of HTML. The source is read when it is first needed."""

    def __init__(self, html: str, read_source: Callable[[], Span]) -> None:
        self._html = html
        self._read_source = read_source

    @cached_property
    def span(self) -> Span:
        """The Markdown."""
        return self._read_source()

    def place(self, start: int, end: int, words: str) -> Place:
        """Where a stretch of the HTML was written. If a plugin made it, the first place of `words` must do."""
        index = bisect_right(self._aligned, start, key=lambda pair: pair[0].end)
        if index < len(self._aligned):
            shown, written = self._aligned[index]
            if shown.start < end:
                return self.span.source.place(self.span.start + max(written.start + start - shown.start, 0))
        return find(self.span, words)

    def place_after(self, offset: int, words: str) -> Place:
        """The first place of `words` past an offset of the HTML, for what is not shown, such as an address."""
        index = bisect_right(self._aligned, offset, key=lambda pair: pair[0].end)
        return find(self.span, words, self._aligned[index - 1][1].end if index else 0)

    @cached_property
    def _aligned(self) -> list[tuple[_Word, _Word]]:
        """Each word that is both shown and written, as it is in the HTML and in the Markdown."""
        from rapidfuzz.distance import Levenshtein  # slow to import, and a sound build needs no place

        shown = list(_shown_words(self._html))
        markdown = blanked(_NOT_SHOWN, self.span.raw)
        if CODE_CELL in self._html and self.span.source.name.endswith(".md"):  # Jupytext fences its code cells
            markdown = blank_code(markdown)
        written = list(_words(markdown, 0, len(markdown)))
        texts = [list(map(attrgetter("text"), words)) for words in (shown, written)]
        pairs: list[tuple[_Word, _Word]] = []
        for step in Levenshtein.opcodes(*texts, score_hint=abs(len(shown) - len(written))):
            if step.tag == "equal":
                pairs += zip(
                    shown[step.src_start : step.src_end], written[step.dest_start : step.dest_end], strict=True
                )
        return pairs


def _words(text: str, start: int, end: int) -> Iterator[_Word]:
    for found in _WORD.finditer(text, start, end):
        if found["word"]:
            yield _Word(found["word"], *found.span())
        elif found["target"]:
            yield _Word("[[" + one_line(found["target"]), *found.span())


def _shown_words(html: str) -> Iterator[_Word]:
    """The words that the HTML shows. Code is among them, so that its words are not taken for those of the prose."""
    made_up_to = 0
    for token in written_tokens(html):
        if token.name == MARK and token.closed_by:
            yield _Word("[[" + token.attributes.get("to", ""), token.start, token.end)
            if "own" not in token.attributes:
                made_up_to = token.element_end
        elif token.kind is TokenKind.TEXT and token.start >= made_up_to:
            yield from _words(html, token.start, token.end)


def written_tokens(html: str) -> Iterator[Token]:
    """The tokens that may come from Markdown, which a notebook's code cells, scripts and styles do not."""
    skipped_to = 0
    for token in tokenise(html):
        if token.start < skipped_to:
            continue
        if token.name in ("script", "style") or CODE_CELL in token.classes:
            skipped_to = token.element_end
        else:
            yield token


def find(span: Span, words: str, after: int = 0) -> Place:
    """The first place of whole `words` outside code, or the span's own if an escape or a plugin changed them."""
    prose = _without_code(span)
    pattern = r"\s+".join(map(re.escape, words.split()))
    if words[-1:].isalnum():
        pattern += r"(?!\w)"
    for found in re.compile(pattern).finditer(prose, after):
        before = prose[found.start() - 1 : found.start()]
        if not (words[:1].isalnum() and before.isalnum()):
            return span.within(*found.span()).place
    return find(span, words) if after else span.place


@lru_cache(maxsize=4)
def _without_code(span: Span) -> str:
    """The span's text with its code made blank.

    It is cached, since a text's findings come together and each looks for its own words.
    """
    return blank_code(span.raw)


def written_sentence(source: Source, place: Place) -> str:
    """The sentence at a place, with its Markdown."""
    offset = source.offset(place)
    before = source.text[max(offset - _LONGEST_HALF_SENTENCE, 0) : offset]
    after = source.text[offset : offset + _LONGEST_HALF_SENTENCE]
    before = _BLOCK_EDGE.split(before)[-1]
    block = before + _BLOCK_EDGE.split(after)[0]
    sentences = (block[start:end] for start, end in sentence_spans(block, 0, len(block)) if end > len(before))
    return one_line(next(sentences, block))
