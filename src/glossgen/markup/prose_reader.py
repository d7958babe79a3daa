"""Reads HTML into a `Prose`: which of it is prose, and the structure around that."""

import html
import re
from bisect import bisect_left
from collections.abc import Iterator
from operator import attrgetter

from glossgen.markup.html_tokens import Token, TokenKind, plain_text, tokenise
from glossgen.markup.prose import (
    CODE_CELL,
    HEADING_LEVELS,
    MARK,
    STOP,
    TAIL,
    THROUGH,
    Heading,
    Prose,
    Reference,
    Section,
)
from glossgen.text.splicing import Splice, spliced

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
_start = attrgetter("start")
_TEXT, _END = TokenKind.TEXT, TokenKind.END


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
        elif token.name in HEADING_LEVELS:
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
        heading = Heading(HEADING_LEVELS[tag.name], tag.attributes.get("id", ""), plain_text("".join(words)))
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
