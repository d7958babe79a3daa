"""The line that opens an entry: `**Term** — text`, `Term — text` or `Term: text`, maybe as a bullet."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from glossgen.exchange.importers.markdown.page import Line
from glossgen.exchange.importers.order import filed

_BULLET = re.compile(r"(?:[-*+]|\d+\.)[ \t]+")
_ANCHOR_TAG = r"(?:<(?:a|span) [^>]*>(?:</(?:a|span)>)? *)?"
# Bold, maybe with an anchor before it, and with `{attributes}` or a (bracket) after it.
_BOLD_NAME = rf"{_ANCHOR_TAG}\[?(?:\*\*|__)[^\n]{{1,250}}?(?:\*\*|__)(?:\]\([^)]*\))?(?:\{{[^}}]*\}})?(?: \([^)]*\))?"
# A dash, colon or comma; a space before a capital or after `:**`; or the end of the line.
_AFTER_BOLD = r" *[—–:：,] *|\. +| +-{1,3} +| +(?=[A-Z(])|(?<=[:.]\*\*) +| *<br ?/?> *| *\\? *$"
_BOLD = re.compile(rf"(?P<name>{_BOLD_NAME})(?:{_AFTER_BOLD})(?P<text>.*)")
_NAME_PART = r"(?:\[[^\[\]]*\](?:\([^()]*\))?|[^\[])"  # a character, or a whole link, in which no name ends
_DASHED = re.compile(rf"(?![\s|>#])(?P<name>{_NAME_PART}{{1,80}}?)(?: *— *| +(?:–|-{{1,3}}) +)(?P<text>.+)")
_COLON = re.compile(rf"(?![\s|>#])(?P<name>(?:(?!:){_NAME_PART}){{1,60}}?)(?:: +|：)(?P<text>\S.*)")
# In a bullet, a name and a colon, and then a line break.
_NAME_ABOVE = re.compile(r"(?P<name>[^\s|>#][^:\n]{0,60}?):(?:\\| *<br ?/?>)? *(?P<text>)")
# A bold label that belongs to the definition above it.
_PART_OF_A_DEFINITION = re.compile(
    r"(?i)\*\*(?:examples?|notes?|see also|related|analogy|synonyms?|source|usage)(?::\*\*|\*\*:)"
)
_TAG_OR_ADDRESS = re.compile(r"<[^>]*>|(?<=\])\([^()]*\)")
_NOT_A_LETTER = re.compile(r"<[^>]*>|\W|_")
_SENTENCE_END = re.compile(r"\w{4}\. ")
_MOST_WORDS_IN_A_NAME = 10


@dataclass(frozen=True)
class Opening:
    """A name and the first line of its definition."""

    line: Line
    name: str
    text: str
    is_bold: bool
    is_bullet: bool

    @property
    def initial(self) -> str:
        """The name's first letter or digit."""
        return _NOT_A_LETTER.sub("", self.name)[:1]

    def may_hold(self, other: "Opening") -> bool:
        """Whether the other, further in, is a narrower entry and not a list that this definition announces."""
        is_alike = self.is_bullet and other.is_bullet and self.is_bold == other.is_bold
        return is_alike and bool(other.text) and not self.text.rstrip().endswith(":")

    def follows(self, current: "Opening", line_before: str) -> bool:
        """Whether this ends the current entry. A dash also turns up in running text, so a plain name must fit in."""
        if self.is_bullet:
            return current.is_bullet
        if self.is_bold or self.text.startswith(("See ", "see ")):
            return True
        if current.is_bold:
            return not line_before and self.initial.lower() == current.initial.lower()
        comes_next = self.initial == current.initial and filed(current.name) < filed(self.name)
        if not line_before or line_before.endswith((".", "!", "?")) or comes_next:
            return True
        is_wrapped_sentence = self.initial.islower() and current.initial.isupper()
        return line_before == current.line.text.strip() and not is_wrapped_sentence


def is_bullet(line: Line) -> bool:
    """Whether a line starts an item of a list."""
    return bool(_BULLET.match(line.text.lstrip()))


def opening_of(line: Line, *, takes_colons: bool) -> Opening | None:
    """The opening that a line looks like, if any. Only a bullet may be indented."""
    text = line.text.lstrip()
    bullet = _BULLET.match(text)
    text = text[bullet.end() :] if bullet else text
    if line.is_code or (line.indent and not bullet) or _PART_OF_A_DEFINITION.match(text):
        return None
    found = _BOLD.match(text) or _plain(text, is_bullet=bool(bullet), takes_colons=takes_colons)
    if not found:
        return None
    first = "" if found["text"] == "\\" else found["text"]
    return Opening(line, found["name"], first, is_bold=found.re is _BOLD, is_bullet=bool(bullet))


def _plain(text: str, *, is_bullet: bool, takes_colons: bool) -> re.Match[str] | None:
    found = (_NAME_ABOVE.fullmatch(text) if is_bullet else None) or _DASHED.match(text)
    colon = _COLON.match(text) if takes_colons else None
    if colon and not (found and found.end("name") < colon.end("name")):
        found = colon
    if not found:
        return None
    name = _TAG_OR_ADDRESS.sub("", found["name"])
    is_a_sentence = len(name.split()) > _MOST_WORDS_IN_A_NAME or _SENTENCE_END.search(name)
    return None if is_a_sentence else found


def is_a_tree(lines: Iterable[Line]) -> bool:
    """Whether a page nests entries under entries as a habit. A name that repeats is a label within definitions."""
    openings = [each for line in lines if (each := opening_of(line, takes_colons=False)) and each.is_bullet]
    counts = Counter(each.name for each in openings)
    outermost: list[Opening] = []
    parents = set()
    for opening in openings:
        if not outermost or opening.line.indent <= outermost[-1].line.indent + 1:
            outermost.append(opening)
        elif outermost[-1].may_hold(opening) and counts[opening.name] == 1:
            parents.add(outermost[-1])
    return bool(parents) and 3 * len(parents) >= len(outermost)
