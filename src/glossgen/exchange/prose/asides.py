"""What stands apart from the flow of a Markdown page: comments, link definitions, footnotes and abbreviations."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from markdown.blockprocessors import ReferenceProcessor
from markdown_it import MarkdownIt
from mdit_py_plugins.footnote import footnote_plugin

from glossgen.markup.html_tokens import tokenise
from glossgen.markup.markdown_source import FRONT_MATTER, blank_code
from glossgen.markup.markdown_text import substitute
from glossgen.text.names import one_line
from glossgen.text.splicing import Splice, spliced

ABBREVIATION = re.compile(r"^\*\[(?P<name>[^\]\n]+)\] ?: *(?P<text>.*)", re.M)

_WITH_FOOTNOTES = MarkdownIt("commonmark").disable(["inline", "html_block"])
_WITH_FOOTNOTES.use(footnote_plugin, inline=False, move_to_end=False)
_COMMENT = re.compile(r"<!--(?P<text>.*?)-->", re.S)
_LINK_BY_NAME = re.compile(
    r"""(?xm)
    (?<![\[\\]) (?!(?<=^\*)\[[^\]]*\]\ ?:)               # no [[reference]], escape or abbreviation
    \[ (?P<text> (?:[^\[\]]|!\[[^\[\]]*\](?:\[[^\[\]]*\])?)+ ) \]   # its text, which may hold a picture
    (?: \[ (?P<name>[^\[\]^]*) \] )?                      # its name, unless the text is that
    (?![(\]])                                             # and it is no inline link
    """
)


class Kind(Enum):
    """The sorts of aside."""

    COMMENT = auto()
    LINK = auto()
    FOOTNOTE = auto()
    ABBREVIATION = auto()


@dataclass(frozen=True)
class Aside:
    """One comment or definition, and the lines that it stands on."""

    kind: Kind
    name: str
    """What the text that uses it calls it."""
    text: str
    """A comment's words, a link's address with its title, or the whole of a footnote or an abbreviation."""
    lines: range

    def is_used_in(self, markdown: str) -> bool:
        """Whether some text needs this to show as it did."""
        if self.kind is Kind.ABBREVIATION:
            return bool(re.search(rf"(?<!\w){re.escape(self.name)}(?!\w)", markdown))
        if self.kind is Kind.LINK:
            return f"[{self.name}]".lower() in one_line(markdown).lower()
        return self.kind is Kind.FOOTNOTE and f"[{self.name}]" in markdown


def split_asides(text: str, *, with_abbreviations: bool = True) -> tuple[str, list[Aside]]:
    """The text with its links' targets inline, and with empty lines for its asides and its front matter."""
    if front := FRONT_MATTER.match(text):
        text = _same_lines(front) + text[front.end() :]
    asides: list[Aside] = []

    def without(pattern: re.Pattern[str], kind: Kind, text: str) -> str:
        def taken_out(found: re.Match[str]) -> str:
            if kind is Kind.LINK and found[1].startswith("^"):
                return found[0]
            asides.append(_aside(kind, found))
            return _same_lines(found)

        return substitute(pattern, taken_out, text)

    text = without(_COMMENT, Kind.COMMENT, _with_hidden_text_as_comments(text))
    text = without(ReferenceProcessor.RE, Kind.LINK, text)
    if with_abbreviations:
        text = without(ABBREVIATION, Kind.ABBREVIATION, text)
    lines = _with_links_inline(text, asides).split("\n")
    for footnote in list(_footnotes(lines)):
        asides.append(footnote)
        for number in footnote.lines:
            lines[number - 1] = ""
    return "\n".join(lines), asides


def _with_hidden_text_as_comments(text: str) -> str:
    """The text with each hidden element in a comment, since a definition would show it."""
    splices: list[Splice] = []
    for tag in tokenise(blank_code(text)) if "</" in text else ():
        if tag.hides_content and not (splices and tag.start < splices[-1].end):
            element = text[tag.start : tag.element_end].replace("-->", "")
            splices.append(Splice(tag.start, tag.element_end, f"<!--{element}-->"))
    return spliced(text, splices)


def _same_lines(found: re.Match[str]) -> str:
    """The match's line breaks alone, so that what follows keeps its line numbers."""
    return "\n" * found[0].count("\n")


def with_its_asides(markdown: str, asides: Sequence[Aside]) -> str:
    """Some text of a page, followed by the footnotes and abbreviations that it uses."""
    waiting = [aside for aside in asides if aside.kind in (Kind.FOOTNOTE, Kind.ABBREVIATION)]
    while used := next((aside for aside in waiting if aside.is_used_in(markdown)), None):
        waiting.remove(used)
        markdown += f"\n\n{used.text}"
    return markdown


def _aside(kind: Kind, found: re.Match[str]) -> Aside:
    first = found.string.count("\n", 0, found.start()) + 1
    lines = range(first, first + found[0].rstrip().count("\n") + 1)
    if kind is Kind.COMMENT:
        return Aside(kind, "", found["text"].strip(), lines)
    if kind is Kind.ABBREVIATION:
        return Aside(kind, found["name"], found[0], lines)
    name, address, _, _, quoted, bracketed = found.groups()
    title = (quoted or bracketed or "").replace('"', "&quot;")
    return Aside(kind, one_line(name), f'{address} "{title}"' if title else address, lines)


def _with_links_inline(text: str, asides: Sequence[Aside]) -> str:
    targets = {aside.name.lower(): aside.text for aside in asides if aside.kind is Kind.LINK}

    def inline(link: re.Match[str]) -> str:
        name = link["name"] or link["text"]
        label = _LINK_BY_NAME.sub(inline, link["text"])
        target = targets.get(one_line(name).lower())
        if target is None:
            return link[0].replace(link["text"], label, 1)
        line_breaks = "\n" * (link["name"] or "").count("\n")
        return f"[{label}]({line_breaks}{target})"

    return substitute(_LINK_BY_NAME, inline, text) if targets else text


def _footnotes(lines: Sequence[str]) -> Iterator[Aside]:
    for token in _WITH_FOOTNOTES.parse("\n".join(lines)):
        if token.type == "footnote_reference_open" and token.map:
            start, end = token.map
            end = next((at for at in range(start + 1, end) if lines[at].startswith("[^")), end)
            text = "\n".join(lines[start:end]).rstrip()
            own_lines = range(start + 1, start + text.count("\n") + 2)
            yield Aside(Kind.FOOTNOTE, f"^{token.meta['label']}", text.strip(), own_lines)
