"""Markdown from strangers: the site's own extensions, but nothing that runs code or reads files."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from html import escape
from typing import Any

import nh3
from markdown import Markdown
from markdown.inlinepatterns import InlineProcessor

from glossgen.linking import syntax
from glossgen.linking.prose import MARKUP, TAG
from glossgen.rendering import latex, maths
from glossgen.rendering.extensions import MarkdownSetup
from glossgen.rendering.plain_prose import allows_shortcut, plain_paragraph

FORMATTING_TAGS = frozenset(
    "abbr b br cite code del dfn em i ins kbd mark q s samp small strong sub sup u var wbr".split()
)

WITHIN_A_TEXT = re.compile(r"#(fn|fnref\d*):|#__(codelineno|span|tabbed)[-_]")
"""The address of a footnote, a line of code or a tab, as opposed to an entry."""

_TAG = r"<!--.*?-->|</?([A-Za-z][^\s/<>]*+)([^<>]*+)>"
_HARMLESS_ATTRIBUTES = re.compile(r'(?:\s+title="[^"]*")?\s*/?')
_STRUCTURE_TAGS = (
    "a blockquote caption dd details div dl dt figcaption figure h1 h2 h3 h4 h5 h6 hr img input label li ol p path pre"
    " span summary svg table tbody td tfoot th thead tr ul"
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
    TAG: {"to", "own", "maybe"},
    **{tag: set(latex.ATTRIBUTES) for tag in latex.TAGS},
}
_ALIGNMENT = re.compile(r"text-align: *(left|right|center)")
URL_SCHEMES = {"http", "https", "mailto", "tel", "ftp"}
_SCHEME = re.compile(r'\s(?:href|src)="\s*([a-zA-Z][\w+.-]*):')
_HANDLER = re.compile(r'\s(on[a-z]+)="')


@dataclass(frozen=True, slots=True)
class Problem:
    words: str
    code: str
    message: str


class SafeMarkdown:
    """One reused converter. `rewrite` sees each address and id that survives, as (attribute, value)."""

    def __init__(self, setup: MarkdownSetup, names: Mapping[str, str], rewrite: Callable[[str, str], str]) -> None:
        self._problems: list[Problem] = []
        self._names = names
        self._rewrite = rewrite
        self._extensions = setup.for_definitions()
        self._has_shortcut = allows_shortcut(self._extensions)
        self._markdown = self._new_markdown()
        self._cleaner = nh3.Cleaner(
            tags={*FORMATTING_TAGS, *_STRUCTURE_TAGS.split(), *latex.TAGS, TAG},
            attributes=_ATTRIBUTES,
            attribute_filter=self._kept_value,
            url_schemes=URL_SCHEMES,
            filter_style_properties=set(latex.STYLE_PROPERTIES),
            link_rel=None,
        )

    def _kept_value(self, tag: str, attribute: str, value: str) -> str | None:
        """An author can set attributes on all but MathML, so there only the values that we write ourselves stay."""
        if attribute == "style" and tag not in latex.TAGS:
            alignment = _ALIGNMENT.search(value)
            return f"text-align:{alignment[1]}" if alignment else None
        if attribute == "tabindex":
            return "0"
        return self._rewrite(attribute, value)

    def _new_markdown(self) -> Markdown:
        markdown = Markdown(
            extensions=[
                *self._extensions,
                syntax.ReferenceExtension(self._names),
                maths.MathExtension(self._bad_formula),
            ],
            extension_configs=self._extensions,
        )
        markdown.preprocessors.deregister("html_block", strict=False)
        markdown.inlinePatterns.register(_Tags(markdown, self._problems), "html", 90)
        return markdown

    def convert(self, text: str) -> tuple[str, list[Problem]]:
        if self._has_shortcut and (paragraph := plain_paragraph(text, self._names)):
            return paragraph, []
        self._problems.clear()
        try:
            html = self._markdown.reset().convert(text)
        except RecursionError:
            self._markdown = self._new_markdown()
            return f"<p>{escape(text)}</p>", [Problem("", "limit", "The Markdown is nested too deeply. Flatten it.")]
        for tag in MARKUP.finditer(html) if '="' in html else ():
            removed = [f"{scheme}:" for scheme in _SCHEME.findall(tag[0]) if scheme.lower() not in URL_SCHEMES]
            for words in removed + _HANDLER.findall(tag[0]):
                message = f"'{words}' is not allowed in a term file and was left out."
                self._problems.append(Problem(words, "unsafe-markup", message))
        return self._cleaner.clean(html), list(self._problems)

    def _bad_formula(self, formula: str, reason: str) -> None:
        message = f"This formula is shown as typed: {reason}. For a plain dollar sign write \\$."
        self._problems.append(Problem(formula, "bad-maths", message))


def is_formatting_tag(name: str | None, attributes: str) -> bool:
    return (name or "").lower() in FORMATTING_TAGS and bool(_HARMLESS_ATTRIBUTES.fullmatch(attributes))


class _Tags(InlineProcessor):
    def __init__(self, md: Markdown, problems: list[Problem]) -> None:
        super().__init__(_TAG, md)
        self._problems = problems

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        if is_formatting_tag(m[1], m[2]):
            return self.md.htmlStash.store(m[0]), m.start(), m.end()
        if not m[0].startswith("</"):
            start = f"<{m[1]}" if m[1] else "<!--"
            shown = f"{start}{' …' if m[2] else ''}>" if m[1] else "<!-- … -->"
            message = f"'{shown}' is shown as typed: only plain formatting tags work. Put it in backticks."
            self._problems.append(Problem(start, "unknown-tag", message))
        return None, None, None
