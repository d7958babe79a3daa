"""HTML reduced to its prose, offset for offset, so that links go in without touching any other byte."""

import html
import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from operator import attrgetter

from msgspec import Struct

from glossgen.markup.html_tokens import Token, TokenKind, plain_text, tokenise
from glossgen.markup.quoting import quotable_text
from glossgen.text.sentences import sentence_spans
from glossgen.text.splicing import Splice, spliced

THROUGH = "\x01"
"""The placeholder for formatting tags, which words and names run through."""
STOP = "\x02"
"""The placeholder for everything that is not prose."""
TAIL = "\x03"
"""The placeholder for the rest of an entity, after the character that it means."""

MARK = "glossgen-ref"
"""The element in which `references.py` leaves a `[[reference]]` for the linker."""
CODE_CELL = "jp-CodeCell"
"""The class of a notebook's code cell, which holds its outputs too."""

_FORMATTING = frozenset("abbr b cite del dfn em i ins mark q s small span strong sub sup u wbr".split())
_EMPHASIS = frozenset("b dfn em i strong".split())
_SKIPPED = frozenset(
    "a autoref button code iframe kbd label math noscript option pre samp script select style svg template"
    " textarea title tt var".split()
)
_SKIPPED_CLASSES = frozenset(f"arithmatex highlight katex keys math mermaid no-glossary {CODE_CELL}".split())
_PERMALINK_CLASSES = frozenset(("headerlink", "anchor-link"))  # Python-Markdown's and nbconvert's
_BLOCKS = frozenset(
    "article aside blockquote caption dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr li ol p pre section"
    " summary table td th tr ul".split()
)
_TAB = frozenset(("tabbed-block", "tabbed-content"))  # in the two styles of tabs
_HIDING = frozenset(("hidden", "style"))
_HEADING_LEVELS = {f"h{level}": level for level in range(1, 7)}

_ENTITY = re.compile(r"&#?\w{1,32};")
_NOT_PROSE = re.compile(
    r"""(?x) [^ \x02]*? (?: (?P<blank>
      # An address with a scheme or www, or an email address, up to a space or CJK punctuation.
      (?<![\w.+-]) (?: [a-zA-Z][\w.+-]*:// | www\. | [\w.+-]+@(?=[\w-]+\.) ) [^\s\x02\u3000-\u303f\uff00-\uffef]+
      # A path that starts /dir/, ~/, ./ or host.name/.
    | (?<![^\s(\x02]) (?: ~?/[\w.-]+/ | ~/ | \.\.?/ | [a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}/ ) [\w./-]*
      # A relative path, which is one that ends in a file's name, or in a second slash.
    | (?<![\w./-]) [a-z\d_.-]++ / (?: (?:[\w.-]++/)*+ [\w.-]*\.[a-z][a-z\d]{0,4}(?![\w/]) | (?:[\w.-]++/)++(?!\w) )
      # A Windows path, from a drive, a host or a variable, or with two backslashes between its words.
    | (?<![\w\\]) (?: [A-Za-z]:\\ | \\\\(?=\w) | %\w+%\\ | [\w.-]++\\[\w.-]++\\ ) [\w.\\$-]*
      # Maths left for the browser: $$x$$, $x$ and $2x$ but not two prices, \(x\) and \[x\].
    | \$\$[^$\x02]+\$\$ | \$(?=[^\s\d])[^$\x02]*(?<!\s)\$(?!\d) | \$\d[^$\x02\s]*\$(?!\d)
    | \\\([^\x02]{1,500}?\\\) | \\\[[^\x02]{1,2000}?\\\]
      # An environment, which a notebook leaves for the browser with no other delimiter.
    | \\begin\{(?P<environment>[a-zA-Z]+\*?)\} [^\x02]{1,4000}? \\end\{(?P=environment)\}
    ) | (?![^ \x02]) )"""
)
_SIGNS_OF_NOT_PROSE = ("/", "www.", "@", "$", "\\")
_SIGN_OF_NOT_PROSE = re.compile("|".join(map(re.escape, _SIGNS_OF_NOT_PROSE)))
_LONGEST_HALF_SENTENCE = 600
_start = attrgetter("start")
_TEXT, _END = TokenKind.TEXT, TokenKind.END

Stretch = tuple[int, int]
"""The start and end of a part of some HTML."""


class Heading(Struct, frozen=True, array_like=True, gc=False):
    """A heading of a page."""

    level: int
    id: str
    title: str


class Section(Struct, frozen=True, array_like=True, gc=False):
    """What follows a heading. One with no id of its own goes by the id before it."""

    start: int
    heading_end: int
    heading: Heading
    id: str


class Reference(Struct, frozen=True, array_like=True, gc=False):
    """A `[[reference]]`, from the start of its mark to the end."""

    start: int
    end: int
    target: str
    label: str
    """The HTML to show: the label if one was given, else the words as written."""
    is_labelled: bool
    is_doubtful: bool
    """Whether it may well be something else, such as `x[[1]]`. If nothing has that name, it stays as typed."""
    is_linkable: bool
    """Whether it can become a link. False inside a link or any other element that is not prose."""


class Prose(Struct, array_like=True):
    """A piece of HTML and what is known of its structure. Every list is in the order of the text."""

    html: str
    text: str = ""
    """The prose alone, as long as `html`, with `THROUGH`, `STOP` and `TAIL` in the place of all else."""
    sections: list[Section] = []
    section_starts: list[int] = []
    references: list[Reference] = []
    links: list[Token] = []
    comments: list[Token] = []
    summaries: list[Token] = []
    folds: list[list[Token]] = []
    """The closed folds and the tabs, whose text a reader may never see. Each ends a list of those around it."""
    emphasis: list[Token] = []
    """The start tags of bold, italics and `<dfn>`. Of nested elements, only the outermost is listed."""
    formatting: list[Token] = []
    block_edges: list[int] = []
    anchors: set[str] = set()
    unsearched: list[Token] = []
    """The elements that are hidden, or that their author keeps out of searches."""

    def section_at(self, offset: int) -> Section | None:
        """The section that an offset is in, unless it is before the first heading."""
        above = bisect_right(self.section_starts, offset)
        return self.sections[above - 1] if above else None

    def is_emphasised(self, start: int, end: int) -> bool:
        """Whether a stretch is wholly in bold, italics or `<dfn>`."""
        return self.emphasis_around(start, end) is not None

    def emphasis_around(self, start: int, end: int) -> Token | None:
        """The start tag of the bold, italics or `<dfn>` that holds a whole stretch."""
        return _element_around(self.emphasis, start, end)

    def is_in_summary(self, offset: int) -> bool:
        """Whether the offset is in the title of a fold, where a click has another job."""
        return _element_around(self.summaries, offset, offset) is not None

    def folds_around(self, offset: int) -> list[Token]:
        """The closed folds and the tabs that hold an offset, from the outermost."""
        if not self.folds:
            return []
        before = bisect_right(self.folds, offset, key=lambda nested: nested[-1].start)
        return [fold for fold in self.folds[before - 1] if offset < fold.element_end] if before else []

    def unsearched_stretches(self) -> Iterator[Stretch]:
        """What the site's search leaves out, or a reader does not see. A heading stands for its section."""
        for element in self.unsearched:
            is_heading = element.name in _HEADING_LEVELS
            yield self.section_around(element.start) if is_heading else (element.start, element.element_end)

    def is_in_table(self, offset: int) -> bool:
        """Whether an offset is in a table's cell."""
        return self.html.rfind("<table", 0, offset) > self.html.rfind("</table", 0, offset)

    def sentence_around(self, start: int, end: int) -> str:
        """The sentence that holds a stretch, as a reader sees it."""
        return quotable_text(self.html[slice(*self.sentence_bounds(start, end))])

    def sentence_halves(self, start: int, end: int) -> tuple[str, str]:
        """What a reader sees of a stretch's sentence before the stretch, and after it."""
        first, last = self.sentence_bounds(start, end)
        return plain_text(self.html[first:start]), plain_text(self.html[end:last])

    def block_around(self, start: int, end: int) -> tuple[int, int]:
        """The bounds of the paragraph, list item or cell that holds a stretch."""
        edges = self.block_edges
        before = bisect_right(edges, start)
        after = bisect_left(edges, end)
        return edges[before - 1] if before else 0, edges[after] if after < len(edges) else len(self.text)

    def section_around(self, offset: int) -> tuple[int, int]:
        """The bounds of the section at an offset, from the heading above it to the next one."""
        above = bisect_right(self.section_starts, offset)
        first = self.sections[above - 1].start if above else 0
        return first, self.sections[above].start if above < len(self.sections) else len(self.text)

    def sentence_bounds(self, start: int, end: int, reach: int = _LONGEST_HALF_SENTENCE) -> tuple[int, int]:
        """The bounds of the sentence that holds a stretch. Past the reach it is cut at a space, never inside a tag."""
        first, last = self.block_around(start, end)
        if start - first > reach:
            first = max(first, self.text.find(" ", start - reach, start))
        if (space := self.text.find(" ", end + reach, last)) >= 0:
            last = space
        for opening, closing in sentence_spans(self.text, first, last):
            if opening <= start:
                first = opening
            if closing >= end:
                return first, closing
        return first, last

    def wrappable(self, start: int, end: int) -> tuple[int, int] | None:
        """Widen a stretch over adjoining tags until a link can wrap it, as for `<abbr>KV</abbr> cache`."""
        if THROUGH not in self.text[start:end]:
            return start, end
        first = bisect_left(self.formatting, start, key=_start)
        last = bisect_left(self.formatting, end, key=_start)
        unclosed: list[str] = []
        for tag in self.formatting[first:last]:
            if tag.kind is TokenKind.START and tag.name != "wbr":
                unclosed.append(tag.name)
            elif tag.kind is TokenKind.END and unclosed:
                unclosed.pop()
            elif tag.kind is TokenKind.END:
                opening = self.formatting[first - 1] if first else None
                if opening is None or opening.end != start or opening.closed_by != tag:
                    return None
                start = opening.start
                first -= 1
        closing = "".join(f"</{name}>" for name in reversed(unclosed))
        if not self.html.startswith(closing, end):
            return None
        return start, end + len(closing)


def _element_around(elements: Sequence[Token], start: int, end: int) -> Token | None:
    before = bisect_right(elements, start, key=_start)
    if before > 0 and end < elements[before - 1].element_end:
        return elements[before - 1]
    return None


def read_prose(source: str) -> Prose:
    """Find the prose, and the structure around it."""
    return _Reader(source).read()


class _Reader:
    def __init__(self, source: str) -> None:
        self._source = source
        self._tokens = tokenise(source)
        self._prose = Prose(source)
        self._skipped_to = 0

    def read(self) -> Prose:
        pieces = []
        for index, token in enumerate(self._tokens):
            if token.attributes:
                self._note_attributes(token, index)
            if token.start < self._skipped_to:
                pieces.append(STOP * (token.end - token.start))
            elif token.kind is _TEXT:
                pieces.append(self._source[token.start : token.end])
            else:
                pieces.append(self._note_markup(token, index) * (token.end - token.start))
        text = "".join(pieces)
        if "&" in text:
            text = _ENTITY.sub(_decoded, text)
        if any(map(text.__contains__, _SIGNS_OF_NOT_PROSE)):
            text = spliced(text, _not_prose(text))
        self._prose.text = text
        return self._prose

    def _note_attributes(self, token: Token, index: int) -> None:
        attributes = token.attributes
        if anchor := attributes.get("id"):
            self._prose.anchors.add(anchor)
        if token.name == "a" and (name := attributes.get("name")):
            self._prose.anchors.add(name)
        elif token.name == MARK and token.closed_by:
            self._note_reference(token, index)
        if "data-search-exclude" in attributes or (not _HIDING.isdisjoint(attributes) and token.hides_content):
            self._prose.unsearched.append(token)

    def _note_markup(self, token: Token, index: int) -> str:
        """Note what a tag or comment says of the structure, and give its placeholder."""
        if token.name in _BLOCKS:
            self._prose.block_edges.append(token.start)
        if not token.name:
            self._prose.comments += [token] if token.kind is TokenKind.COMMENT else []
        elif token.kind is not _END:
            self._note_element(token, index)
        if token.name in _FORMATTING and token.start >= self._skipped_to:
            self._prose.formatting.append(token)
            return THROUGH
        is_a_space = token.name == "br" and self._source.startswith("\n", token.end)
        return " " if is_a_space and token.start >= self._skipped_to else STOP

    def _note_element(self, token: Token, index: int) -> None:
        prose = self._prose
        classes = token.classes if token.attributes else ()
        if token.name in _SKIPPED or not _SKIPPED_CLASSES.isdisjoint(classes):
            self._skipped_to = token.element_end
            if token.name == "a":
                prose.links.append(token)
        elif token.name in _HEADING_LEVELS:
            self._note_section(token, index)
        elif (token.name == "details" and "open" not in token.attributes) or not _TAB.isdisjoint(classes):
            prose.folds.append([*prose.folds_around(token.start), token])
        elif token.name == "summary":
            prose.summaries.append(token)
        elif token.name in _EMPHASIS and not prose.is_emphasised(token.start, token.start):
            prose.emphasis.append(token)

    def _inside(self, index: int) -> list[Token]:
        """The tokens between a start tag and its end tag."""
        closing = self._tokens[index].closed_by
        if closing is None:
            return []
        return self._tokens[index + 1 : bisect_left(self._tokens, closing.start, key=_start)]

    def _note_section(self, tag: Token, index: int) -> None:
        words = []
        skipped_to = 0
        for token in self._inside(index):
            if token.hides_content or _PERMALINK_CLASSES.intersection(token.classes):
                skipped_to = max(skipped_to, token.element_end)
            elif token.kind is TokenKind.TEXT and token.start >= skipped_to:
                words.append(self._source[token.start : token.end])
        heading = Heading(_HEADING_LEVELS[tag.name], tag.attributes.get("id", ""), plain_text("".join(words)))
        sections = self._prose.sections
        earlier_id = sections[-1].id if sections else ""
        sections.append(Section(tag.start, tag.element_end, heading, heading.id or earlier_id))
        self._prose.section_starts.append(tag.start)

    def _note_reference(self, mark: Token, index: int) -> None:
        references = self._prose.references
        if references and mark.start < references[-1].end:
            return  # one inside another's label is only text
        label = [self._source[token.start : token.end] for token in self._inside(index) if token.name != MARK]
        reference = Reference(
            start=mark.start,
            end=mark.element_end,
            target=mark.attributes.get("to", ""),
            label="".join(label),
            is_labelled="own" in mark.attributes,
            is_doubtful="maybe" in mark.attributes,
            is_linkable=mark.start >= self._skipped_to,
        )
        references.append(reference)
        self._skipped_to = max(self._skipped_to, reference.end)


def _decoded(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0])
    if len(character) != 1:
        character = STOP
    return character.ljust(len(entity[0]), TAIL)


def _not_prose(text: str) -> Iterator[Splice]:
    """Blanks for the addresses, paths and maths. Their pattern is slow, so it is tried only on words with a sign."""
    done = 0
    while sign := _SIGN_OF_NOT_PROSE.search(text, done):
        gap = max(text.rfind(" ", done, sign.start()), text.rfind(STOP, done, sign.start()))
        word = _NOT_PROSE.match(text, max(gap + 1, done))
        assert word
        if word["blank"]:
            yield Splice(*word.span("blank"), STOP * len(word["blank"]))
        done = word.end()
