"""The lines of pasted text, with what their layout tells: permalinks, page furniture and hard wrapping."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from glossgen.exchange.importers.markdown.decorations import is_decoration
from glossgen.exchange.importers.order import filed
from glossgen.findings import Place
from glossgen.text.source import Source

# What a page shows beside a heading: a permalink's sign, or a wiki's edit link.
_HEADING_MARK = re.compile(r"\s*(?:¶|🔗|(?<=\w) #|\[ ?edit(?: source)? ?\])\s*$")
_LETTER_LINE = re.compile(r"[^\W\da-z_]|#|0[-–]9|[A-Z] ?[-–] ?[A-Z]")
_SEPARATOR = r"\s*—|\s+[–-]+\s|:\s"
_AFTER_A_NAME = re.compile(f"$|{_SEPARATOR}")
_OPENS_WITH_A_NAME = re.compile(rf"\S+(?: \S+){{0,2}}?(?:{_SEPARATOR})")
_ENDS_A_SENTENCE = re.compile(r"[.!?。][\"”’)\]]*(?:\[\d+\])*$")
_NARROWEST_WRAP = 40
_WIDEST_WRAP = 130
_SHARE_OF_OVERLONG_LINES = 0.02  # an address is not broken
_SHARE_OF_A_FULL_LINE = 0.85


class Start(Enum):
    """How a line stands to the text before it."""

    FRESH = auto()
    """The line follows a blank line, a heading or the end of a sentence."""
    NEW_LINE = auto()
    """The line follows one that stops short."""
    AFTER_FULL_SENTENCE = auto()
    """The line follows a full one that ends a sentence, and may end its paragraph."""
    WRAPPED = auto()
    """The line follows a full one that ends no sentence."""


@dataclass(frozen=True)
class PastedLine:
    """A line that says something."""

    place: Place
    text: str
    indent: int
    is_heading: bool
    start: Start
    follows_a_gap: bool

    @property
    def is_wrapped(self) -> bool:
        """Whether it may only go on from the line before."""
        return self.start in (Start.WRAPPED, Start.AFTER_FULL_SENTENCE)


def ends_a_sentence(text: str) -> bool:
    """Whether a text ends a sentence, also within quotes or brackets, or before a footnote's number."""
    return bool(_ENDS_A_SENTENCE.search(text))


def lines_of(source: Source) -> tuple[list[PastedLine], list[str]]:
    """The lines that say something, and the furniture that is left out."""
    written = source.text.split("\n")
    texts = [_HEADING_MARK.sub("", text).strip() for text in written]
    width = _wrap_width([text.rstrip() for text in written])
    furniture = [mark.strip() for text in written for mark in _HEADING_MARK.findall(text)]
    lines = []
    before = ""
    for at, (whole, text) in enumerate(zip(written, texts, strict=True)):
        start = _start(before, text, width)
        if _is_furniture(texts, at) or _is_shown_again(text, _next_text(texts, at)):
            furniture += filter(None, [text])
            before = ""
            continue
        indent = len(whole) - len(whole.lstrip())
        is_heading = bool(_HEADING_MARK.search(whole))
        lines.append(PastedLine(Place(source.name, at + 1), text, indent, is_heading, start, follows_a_gap=not before))
        before = "" if is_heading else whole.rstrip()
    return lines, furniture


def _is_furniture(texts: Sequence[str], at: int) -> bool:
    """Whether a line is page furniture, such as a rule or an index letter.

    A lone capital is a letter of the index if the next name starts with it, and else a term.
    """
    text = texts[at]
    if not _LETTER_LINE.fullmatch(text):
        return is_decoration(text)
    following = _next_text(texts, at)
    return not text.isalpha() or len(following) <= 1 or filed(following).startswith(filed(text))


def _next_text(texts: Sequence[str], at: int) -> str:
    return next(filter(None, (texts[later] for later in range(at + 1, len(texts)))), "")


def _is_shown_again(text: str, following: str) -> bool:
    """Whether the next line repeats this one: a page may have a name as a heading, and again before its definition."""
    is_repeated = following.casefold().startswith(text.casefold())
    return is_repeated and bool(_AFTER_A_NAME.match(following, len(text)))


def _wrap_width(texts: Sequence[str]) -> int | None:
    """The width at which the text is hard-wrapped, or None.

    Short lines alone are no sign of wrapping: some must stop at the margin, within a sentence.
    """
    lengths = sorted(len(text) for text in texts if " " in text.strip()) or [0]
    width = lengths[-1 - int(_SHARE_OF_OVERLONG_LINES * len(lengths))]
    if not _NARROWEST_WRAP <= width <= _WIDEST_WRAP:
        return None
    followers = [after.strip() for text, after in pairwise(texts) if _start(text, after, width) is Start.WRAPPED]
    return width if any(map(_is_like_a_continuation, followers)) else None


def _is_like_a_continuation(text: str) -> bool:
    return (text[:1].islower() or ends_a_sentence(text)) and not _OPENS_WITH_A_NAME.match(text)


def _start(before: str, text: str, width: int | None) -> Start:
    next_word = "".join(text.split()[:1])
    is_full = width is not None and bool(before) and _is_full(before, next_word, width)
    if not before or ends_a_sentence(before):
        return Start.AFTER_FULL_SENTENCE if is_full else Start.FRESH
    return Start.WRAPPED if is_full else Start.NEW_LINE


def _is_full(text: str, next_word: str, width: int) -> bool:
    """Whether a line reaches the margin.

    Lines from a proportional font differ in length, so a nearly full one counts too.
    """
    return len(f"{text} {next_word}") > width or len(text) >= _SHARE_OF_A_FULL_LINE * width
