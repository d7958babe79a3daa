"""Markdown from strangers: the site's own extensions, but nothing that runs code or reads files."""

import re
from collections.abc import Callable, Iterator, Sequence
from html import escape
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element

import nh3
from markdown import Markdown
from markdown.extensions.attr_list import AttrListTreeprocessor
from markdown.inlinepatterns import InlineProcessor
from msgspec import Struct

from glossgen.markup import latex
from glossgen.markup.comments import without_comments
from glossgen.markup.extensions import MarkdownSetup
from glossgen.markup.html_tokens import tokenise
from glossgen.markup.maths import MathExtension
from glossgen.markup.needed_rules import NeededRulesExtension
from glossgen.markup.plain_prose import allows_shortcut, plain_html
from glossgen.markup.prose import MARK
from glossgen.markup.references import ReferenceExtension
from glossgen.text.cache import Cache

FORMATTING_TAGS = frozenset(
    "abbr b br cite code del dfn em i ins kbd mark q s samp small strong sub sup u var wbr".split()
)
URL_SCHEMES = frozenset(("http", "https", "mailto", "tel", "ftp"))
SCHEME = re.compile(r"\s*([a-zA-Z][\w+.-]*):")
WITHIN_A_TEXT = re.compile(r"#(fn|fnref\d*):|#__(codelineno|span|tabbed)[-_]")
"""The address of a footnote, a line of code or a tab, as opposed to an entry."""

_STRUCTURE_TAGS = frozenset(
    "a blockquote caption dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr img input label li ol p path pre"
    " span summary svg table tbody td tfoot th thead tr ul".split()
)
_ATTRIBUTES = {
    "*": {"class", "id", "title", "lang", "dir"},
    "a": {"href"},
    "details": {"open"},
    "div": {"data-tabs"},
    "img": {"src", "alt", "width", "height", "align", "loading"},
    "input": {"type", "name", "checked", "disabled"},
    "label": {"for"},
    "ol": {"start", "type"},
    "path": {"d"},
    "span": {"tabindex"},
    "svg": {"viewBox", "xmlns"},
    "td": {"style", "colspan"},
    "th": {"style", "colspan"},
    MARK: {"to", "own", "maybe"},
    **{tag: set(latex.ATTRIBUTES) for tag in latex.TAGS},
}
# A tag as its name and the rest. It is for Markdown source, where no tokeniser can be used.
_WRITTEN_TAG = r"</?(?P<name>[A-Za-z][^\s/<>]*+)(?P<rest>[^<>]*+)>"
# A brace that opens with `.class`, `#id`, `key=value` or one of the usual attributes that take no value.
_ATTRIBUTE_LIST = r"\{:? *((?:[.#][^\W\d]|[a-z][a-z-]+=[^ =]|data-[a-z]|(?:download|open)(?= *\}))[^\n]*)\}"
_AT_MOST_A_TITLE = re.compile(r'(?:\s+title="[^"]*")?\s*/?')
_ALIGNMENT = re.compile(r"text-align: *(left|right|center)")
# Only HTML with an event handler or an address that has a scheme is worth a closer look.
_EVENT_HANDLER = re.compile(r"on(?<=\son)[a-z]+=")
_OTHER_SCHEME = re.compile(r'="\s*(?!https?:)[\w+.-]+:')

Rewrite = Callable[[str, str], str]
"""A function that gets each attribute that survives, as (name, value), and gives the value to keep."""


class Problem(Struct, frozen=True, gc=False):
    """Something that does not show as its author meant. `words` find it in the source."""

    words: str
    code: str
    message: str


class _Rendered(NamedTuple):
    html: str
    """The rendered HTML, not yet sanitised."""
    problems: list[Problem]


_Extensions = Sequence[tuple[str, dict[str, Any]]]
"""Each extension with its settings, in the order in which they are loaded."""


class SafeMarkdown:
    """A converter from untrusted Markdown to sanitised HTML, reused for many texts."""

    def __init__(self, setup: MarkdownSetup, results: Cache | None = None) -> None:
        extensions = setup.for_definitions()
        if results is None or setup.reads_files:
            results = Cache()
        self._render = results.step(_MarkdownRenderer, list(extensions.items()), _Rendered)
        self._has_shortcut = allows_shortcut(extensions)
        self._rewrite: Rewrite | None = None
        self._cleaner = nh3.Cleaner(
            tags={*FORMATTING_TAGS, *_STRUCTURE_TAGS, *latex.TAGS, MARK},
            attributes=_ATTRIBUTES,
            attribute_filter=self._kept_value,
            url_schemes=set(URL_SCHEMES),
            filter_style_properties=set(latex.STYLE_PROPERTIES),
            link_rel=None,
        )

    def convert(self, text: str, rewrite: Rewrite | None = None) -> tuple[str, Sequence[Problem]]:
        """Convert a text to sanitised HTML, and list its problems. References are still marks."""
        text = self.without_comments(text)
        may_have_link = "](" in text  # whose address must be checked and rewritten
        if self._has_shortcut and not may_have_link and (plain := plain_html(text)):
            return plain, []
        rendered = self._render(text)
        self._rewrite = rewrite
        return self._cleaner.clean(rendered.html), rendered.problems

    def without_comments(self, text: str) -> str:
        """A text as readers may have it."""
        return without_comments(text, lambda labelled: self._render(labelled).html)

    def _kept_value(self, tag: str, attribute: str, value: str) -> str | None:
        """The value that the sanitiser keeps for an attribute, or None to drop it.

        An author can set attributes on all but MathML, so there `style` and `tabindex` keep only the values that we
        write ourselves.
        """
        if attribute == "style" and tag not in latex.TAGS:
            alignment = _ALIGNMENT.search(value)
            return f"text-align:{alignment[1]}" if alignment else None
        if attribute == "tabindex":
            return "0"
        return self._rewrite(attribute, value) if self._rewrite else value


class _MarkdownRenderer:
    def __init__(self, extensions: _Extensions) -> None:
        self._extensions = dict(extensions)
        self._has_shortcut = allows_shortcut(self._extensions)
        self._problems: list[Problem] = []
        self._markdown = self._new_markdown()

    def __call__(self, text: str) -> _Rendered:
        if self._has_shortcut and (plain := plain_html(text)):
            return _Rendered(plain, [])
        self._problems.clear()
        try:
            html = self._markdown.reset().convert(text)
        except RecursionError:
            self._markdown = self._new_markdown()
            too_deep = Problem("", "limit", "The Markdown is nested too deeply. Flatten it.")
            return _Rendered(f"<p>{escape(text)}</p>", [too_deep])
        for words in _unsafe_parts(html):
            message = f"'{words}' is not allowed in a term file and was left out."
            self._problems.append(Problem(words, "unsafe-markup", message))
        return _Rendered(html, list(self._problems))

    def _new_markdown(self) -> Markdown:
        our_own = [ReferenceExtension(), MathExtension(self._bad_formula), NeededRulesExtension()]
        markdown = Markdown(extensions=[*self._extensions, *our_own], extension_configs=self._extensions)
        markdown.preprocessors.deregister("html_block", strict=False)
        markdown.inlinePatterns.register(_Tags(markdown, self._problems), "html", 90)
        if "attr_list" in markdown.treeprocessors:
            markdown.treeprocessors.register(_AttributeLists(markdown), "attr_list", 8)
        return markdown

    def _bad_formula(self, formula: str, reason: str) -> None:
        message = f"This formula is shown as typed: {reason}. For a plain dollar sign write \\$."
        self._problems.append(Problem(formula, "bad-maths", message))


def _unsafe_parts(html: str) -> Iterator[str]:
    """The event handlers and schemes that the sanitiser is about to remove, for telling the author."""
    if not (_EVENT_HANDLER.search(html) or _OTHER_SCHEME.search(html)):
        return
    for token in tokenise(html):
        for name, value in token.attributes.items():
            scheme = SCHEME.match(value)
            if name.startswith("on"):
                yield name
            elif name in ("href", "src") and scheme and scheme[1].lower() not in URL_SCHEMES:
                yield f"{scheme[1]}:"


def is_formatting_tag(name: str, rest: str) -> bool:
    """Whether a tag that an author wrote may work."""
    return name.lower() in FORMATTING_TAGS and bool(_AT_MOST_A_TITLE.fullmatch(rest))


class _AttributeLists(AttrListTreeprocessor):
    """Takes a brace for attributes only if it opens as they do, so that the text {1, 2} is not lost."""

    HEADER_RE = re.compile(rf" +{_ATTRIBUTE_LIST} *$")  # type: ignore[misc]
    BLOCK_RE = re.compile(rf"\n *{_ATTRIBUTE_LIST} *$")  # type: ignore[misc]
    INLINE_RE = re.compile(rf"^{_ATTRIBUTE_LIST}")  # type: ignore[misc]

    def run(self, doc: Element) -> None:
        if "{" in "".join(doc.itertext()):
            super().run(doc)


class _Tags(InlineProcessor):
    """Lets the formatting tags through, and leaves any other to be escaped as text."""

    def __init__(self, md: Markdown, problems: list[Problem]) -> None:
        super().__init__(_WRITTEN_TAG, md)
        self._problems = problems

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        if is_formatting_tag(m["name"], m["rest"]):
            return self.md.htmlStash.store(m[0]), m.start(), m.end()
        if not m[0].startswith("</"):
            opening = f"<{m['name']}"
            self._report(opening, f"{opening} …>" if m["rest"] else f"{opening}>")
        return None, None, None

    def _report(self, words: str, shown: str) -> None:
        message = f"'{shown}' is shown as typed: only plain formatting tags work. Put it in backticks."
        self._problems.append(Problem(words, "unknown-tag", message))
