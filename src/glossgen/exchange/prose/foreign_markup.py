"""Markup that a term file cannot have: as Markdown where that has a form for it, and else shown as typed."""

import re
from collections.abc import Callable, Mapping
from textwrap import dedent, indent
from typing import Any

from bs4 import BeautifulSoup
from bs4.element import NavigableString, Tag
from markdownify import MarkdownConverter

from glossgen.markup.html_tokens import Token, TokenKind, tokenise
from glossgen.markup.markdown_source import blank_code
from glossgen.markup.markdown_text import prose_of, tags_as_text
from glossgen.markup.maths import FORMULA
from glossgen.markup.safe_markdown import FORMATTING_TAGS, SafeMarkdown
from glossgen.text.names import one_line
from glossgen.text.splicing import Splice, spliced

_BEYOND_MARKDOWN = re.compile(r"""\s(?:rowspan|colspan|start)=["']?(?!1\b)\d""")  # merged cells, or a list from 3
_BLOCK_WRAPPERS = frozenset("article aside caption center details div figcaption figure p section".split())
_INLINE_WRAPPERS = frozenset("a big font nobr picture span strike".split())
_STRUCTURES = frozenset("blockquote dl h1 h2 h3 h4 h5 h6 ol pre table ul".split())
_HEADING = re.compile("h[1-6]")
_TRIMMED = ("a", "b", "em", "i", "strong")
_ONLY_LOOKS = frozenset(("class", "style", "id", "lang", "title", "markdown"))
# The styles that say something about their text, by the tag that says the same.
_STYLES = {
    "s": r"text-decoration[^;]*line-through",
    "u": r"text-decoration[^;]*underline",
    "i": r"font-style\s*:\s*(?:italic|oblique)",
    "b": r"font-weight\s*:\s*(?:bold|[6-9]00)",
    "sup": r"vertical-align\s*:\s*super",
    "sub": r"vertical-align\s*:\s*sub",
}
_WORDS_OF_A_LINE = re.compile(r"^(?P<signs> *(?:(?:[-*+>]|\d+\.|#+) +)*+)(?P<words>[^\s|](?:.*\S)?)", re.M)
_SIZES = ("width", "height")
_LATEX = re.compile(r"[\\^_={]")
_BLANK_LINES = re.compile(r"\n\s*\n\s*\n")
_STARTS_A_TAG_OR_FORMULA = frozenset("<$\\")


class Converter(MarkdownConverter):
    """Writes HTML as Markdown, and keeps the formatting tags for which only some sites have a Markdown form."""

    def __init__(self, **options: Any) -> None:
        super().__init__(heading_style="atx", bullets="-", **options)

    def convert_soup(self, soup: BeautifulSoup) -> str:
        """A document. An empty part of a table would cost it the rule under its header."""
        for part in soup.find_all(["thead", "tbody"]):
            if not part.find("tr"):
                part.decompose()
        return super().convert_soup(soup)

    def process_text(self, el: NavigableString, parent_tags: set[str] | None = None) -> str:
        """A run of text, with tags for the styles that it inherits."""
        text: str = super().process_text(el, parent_tags)  # type: ignore[misc]
        if el.find_parent(["code", "pre"]):
            return text
        if el.parent and el.parent.name in _TRIMMED:  # which would lose a line break at its edge, but keeps a space
            text = text.replace("\n", " ")
        return _styled(text, ";".join(_style(parent.name, parent.attrs) for parent in el.parents))

    def _as_a_tag(self, element: Tag, text: str, parent_tags: set[str]) -> str:
        return f"<{element.name}>{text}</{element.name}>"

    convert_del = convert_ins = convert_mark = convert_s = convert_sub = convert_sup = convert_u = _as_a_tag


def _style(name: str, attributes: Mapping[str, object]) -> str:
    return "text-decoration: line-through" if name == "strike" else str(attributes.get("style", ""))


def _styled(markdown: str, style: str) -> str:
    """The words of each line within the tags that say what a style does."""
    for tag, declaration in _STYLES.items():
        if re.search(declaration, style, re.I):
            markdown = _WORDS_OF_A_LINE.sub(rf"\g<signs><{tag}>\g<words></{tag}>", markdown)
    return markdown


def html_as_markdown(text: str, *, has_attribute_lists: bool) -> str:
    """Convert the HTML in a text to Markdown.

    Links, pictures, lists and tables get their Markdown form, and tags that only wrap text go.
    """
    if "<" not in text:
        return text
    splices: list[Splice] = []
    for tag in tokenise(prose_of(text)):
        is_inside_the_last = bool(splices) and tag.start < splices[-1].end
        if tag.name and not is_inside_the_last and (splice := _Element(text, tag, has_attribute_lists).replacement()):
            splices.append(splice)
    return spliced(text, splices).strip("\n") if splices else text


class _Element:
    def __init__(self, text: str, tag: Token, has_attribute_lists: bool) -> None:
        self._text = text
        self._tag = tag
        self._has_attribute_lists = has_attribute_lists

    def replacement(self) -> Splice | None:
        tag = self._tag
        name = tag.name
        if name in FORMATTING_TAGS:
            return self._without_looks()
        if name == "img" and "src" in tag.attributes:
            return Splice(tag.start, tag.end, self._picture())
        if name == "hr":
            return self._block("---")
        if name == "summary" and tag.closed_by:
            return self._block(f"**{one_line(self._content())}**")
        if _HEADING.fullmatch(name) and tag.closed_by and self._before().strip():  # as in an item of a list
            return Splice(tag.start, tag.element_end, f"**{one_line(self._content())}**")
        if name in _STRUCTURES and tag.closed_by:
            return self._structure()
        if name == "a" and "href" in tag.attributes and tag.closed_by:
            return Splice(tag.start, tag.element_end, f"[{self._content()}]({self._target('href')})")
        if name in _BLOCK_WRAPPERS and self._is_markup():
            return self._block(self._content())
        if name in _INLINE_WRAPPERS and self._is_markup():
            return Splice(tag.start, tag.element_end, self._content())
        return None

    def _structure(self) -> Splice:
        """Convert a list, a table or the like. One that Markdown cannot write stays whole, for the proof to find."""
        html = self._text[self._tag.start : self._tag.element_end]
        if _BEYOND_MARKDOWN.search(html):
            return Splice(self._tag.start, self._tag.element_end, html)
        return self._block(Converter(table_infer_header=True, escape_underscores=False).convert(html))

    def _is_markup(self) -> bool:
        """Whether the tag is markup, and not a placeholder such as `<section>`, with no end tag and no attributes."""
        return bool(self._tag.closed_by or self._tag.attributes) or self._tag.kind is not TokenKind.START

    def _without_looks(self) -> Splice | None:
        tag = self._tag
        if not _ONLY_LOOKS.issuperset(tag.attributes) or tag.attributes.keys() <= {"title"}:
            return None
        title = f' title="{self._attribute("title")}"' if "title" in tag.attributes else ""
        closing = f"</{tag.name}>" if tag.closed_by else ""
        return Splice(tag.start, tag.element_end, f"<{tag.name}{title}>{self._content()}{closing}")

    def _content(self) -> str:
        closing = self._tag.closed_by
        inside = self._text[self._tag.end : closing.start] if closing else ""
        if self._tag.name in _BLOCK_WRAPPERS:
            first, _, rest = inside.partition("\n")
            inside = f"{first.strip()}\n{dedent(rest)}".strip("\n")
        markdown = html_as_markdown(inside, has_attribute_lists=self._has_attribute_lists)
        return _styled(markdown, _style(self._tag.name, self._tag.attributes))

    def _before(self) -> str:
        """What its line has before it."""
        return self._text[self._text.rfind("\n", 0, self._tag.start) + 1 : self._tag.start]

    def _block(self, markdown: str) -> Splice:
        """Some Markdown as paragraphs of their own, as far in as the element's line was."""
        before = self._before()
        margin = before[: len(before) - len(before.lstrip())]
        text = indent(_BLANK_LINES.sub("\n\n", markdown).strip(), margin)
        return Splice(self._tag.start, self._tag.element_end, f"\n\n{text}\n\n{margin}")

    def _picture(self) -> str:
        description = one_line(self._attribute("alt")).replace("[", "\\[").replace("]", "\\]")
        picture = f"![{description}]({self._target('src')})"
        sizes = [f'{name}="{self._attribute(name)}"' for name in _SIZES if name in self._tag.attributes]
        return f"{picture}{{ {' '.join(sizes)} }}" if sizes and self._has_attribute_lists else picture

    def _target(self, attribute: str) -> str:
        address = self._tag.attributes[attribute].strip().replace(" ", "%20")
        if address.count("(") != address.count(")"):
            address = address.replace("(", "%28").replace(")", "%29")
        return f'{address} "{self._attribute("title")}"' if self._attribute("title") else address

    def _attribute(self, name: str) -> str:
        return self._tag.attributes.get(name, "").replace('"', "&quot;")


def dollars_as_text(text: str) -> str:
    """Escape the dollars around text that is not plainly LaTeX, for a site that draws no maths."""
    prose = blank_code(text)
    plain = [found for found in FORMULA.finditer(prose) if found["dollar"] and not _LATEX.search(found["dollar"])]
    return spliced(text, [Splice(at, at, "\\") for found in plain for at in (found.start(), found.end() - 1)])


def without_warnings(text: str, markdown: SafeMarkdown, note: Callable[[str], None]) -> str:
    """The text with whatever would give a warning written so that it shows as typed."""
    if _STARTS_A_TAG_OR_FORMULA.isdisjoint(text):
        return text
    _, problems = markdown.convert(text)
    for problem in problems:
        if problem.code == "bad-maths":
            as_code = f"`{problem.words}`"
            text = text.replace(problem.words, as_code).replace(f"`{as_code}`", as_code)
        elif problem.code == "unknown-tag":
            text = tags_as_text(text)
        note(f"'{one_line(problem.words)[:60]}' is not markup that works here, and shows as typed.")
    return text
