"""A term's Markdown as linked, safe HTML. Each text is rendered once, wherever it is shown."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from urllib.parse import unquote

from markupsafe import Markup

from glossgen.languages import direction
from glossgen.linking.linker import Context, Linker
from glossgen.linking.prose import plain_text
from glossgen.model import Category, Term
from glossgen.rendering.extensions import MarkdownSetup
from glossgen.rendering.maths import without_delimiters
from glossgen.rendering.pictures import without_outside_pictures
from glossgen.rendering.safe_markdown import WITHIN_A_TEXT, SafeMarkdown
from glossgen.sitemap import Reading, Target, from_docs_folder
from glossgen.source import Span

_ABSOLUTE = re.compile(r"[a-zA-Z][\w+.-]*:|/")
_HEADING = re.compile(r"<h[1-6]\b[^>]*>(.*?)</h[1-6]>", re.S)
_HEADING_PARAGRAPH = '<p class="glossgen-subheading">'
_BLOCK_TAG = re.compile(r"<(/?)(?:p|ul|ol|dl|div|pre|table|blockquote|details|figure)\b[^>]*>")
_FOOTNOTE_MARK = re.compile(r'<sup id="[^"]*fnref.*?</sup>')


@dataclass(frozen=True, slots=True)
class Texts:
    definition: Markup
    summary: Markup
    fields: Mapping[str, Markup]
    source: Markup


class Definitions:
    def __init__(self, linker: Linker, setup: MarkdownSetup, mode: str, *, outside_pictures: bool = True) -> None:
        self._linker = linker
        self._mode = mode
        self._outside_pictures = outside_pictures
        self._markdown = SafeMarkdown(setup, linker.glossary.shown_as_names, self._rewrite)
        original = linker.glossary.original
        self._source_markdown = (
            SafeMarkdown(setup, original.shown_as_names, self._rewrite) if original else self._markdown
        )
        self._texts: dict[Term, Texts] = {}
        self._descriptions: dict[Category, Markup] = {}
        self._readings: list[tuple[Span, Reading]] = []
        self._prefix = ""

    def texts(self, term: Term) -> Texts:
        if term not in self._texts:
            definition = self._own_text(term, "definition", term.definition)
            summary = self._own_text(term, "summary", term.summary) or _opening(definition)
            fields = {
                label: unwrapped(self._own_text(term, f"fields.{label}", text)) for label, text in term.fields.items()
            }
            source = unwrapped(self._render(term.source, term.span("source"), term, mode="off"))
            if term.fallback & {"definition", "summary"}:
                same = summary is definition
                definition = self._in_source_language(definition)
                summary = definition if same else self._in_source_language(summary)
            self._texts[term] = Texts(definition, summary, fields, source)
        return self._texts[term]

    def _own_text(self, term: Term, path: str, text: str) -> Markup:
        return self._render(text, term.span(path), term, untranslated=path.partition(".")[0] in term.fallback)

    def _in_source_language(self, html: Markup) -> Markup:
        language = self._linker.glossary.source_language
        return html and Markup('<div lang="{}" dir="{}">{}</div>').format(language, direction(language), html)

    def description(self, category: Category) -> Markup:
        if category not in self._descriptions:
            self._descriptions[category] = self._render(category.description, category.span("description"), None)
        return self._descriptions[category]

    def render_all(self) -> list[tuple[Span, Reading]]:
        """What was learned from every text, whether or not a page has shown it."""
        for term in self._linker.glossary.terms:
            self.texts(term)
        for category in self._linker.glossary.categories:
            self.description(category)
        return self._readings

    def _render(
        self, text: str, span: Span, owner: Term | None, mode: str = "", *, untranslated: bool = False
    ) -> Markup:
        if not text:
            return Markup()
        reading = Reading()
        self._readings.append((span, reading))
        self._prefix = f"{owner.id if owner else ''}--{span.start - (owner.span().start if owner else 0)}-"
        html, problems = (self._source_markdown if untranslated else self._markdown).convert(text)
        reading.findings += [span.find(problem.words).finding(problem.code, problem.message) for problem in problems]
        html = self._linker.link(
            html, Context(mode or self._mode, lambda: span, owner=owner, untranslated=untranslated), reading
        )
        if not self._outside_pictures:
            html = without_outside_pictures(html)
        # A real heading here would break the page's outline and become a search result of its own.
        return Markup(_HEADING.sub(rf"{_HEADING_PARAGRAPH}\1</p>", without_delimiters(html)))

    def _rewrite(self, attribute: str, value: str) -> str:
        if attribute in ("id", "for", "name"):
            return self._prefix + value  # footnotes and tabs of many definitions share one page
        if attribute not in ("href", "src") or not value or _ABSOLUTE.match(value):
            return value
        if WITHIN_A_TEXT.match(value):
            return f"#{self._prefix}{value[1:]}"
        return self._address(value)

    def _address(self, value: str) -> str:
        """Relative addresses start at the docs root, as `chapters` do; a bare `#id` is an entry."""
        span, reading = self._readings[-1]
        linker, site = self._linker, self._linker.site
        path, _, anchor = unquote(value).partition("#")
        path = from_docs_folder(path)
        if path in ("", linker.index_page):
            if term := linker.glossary.by_id.get(anchor):
                return linker.url(term)
            path = linker.index_page
        targets = [Target(path, anchor)] if path in site.urls else site.resolve(f"{path}#{anchor}")
        if len(targets) != 1:
            message = (
                f"'{path}' is not a file of the site. Give its path from the docs folder.{site.suggest_page(path)}"
            )
            reading.findings.append(span.find(value).finding("broken-link", message))
            return value
        reading.section_links.append((targets[0], span.find(value), "broken-link"))
        return site.url(targets[0])


def _blocks(html: str) -> list[str]:
    blocks, depth, start = [], 0, 0
    for tag in _BLOCK_TAG.finditer(html):
        if not depth:
            if loose := html[start : tag.start()].strip():  # the text that follows a code fence with no blank line
                blocks.append(f"<p>{loose}</p>")
            start = tag.start()
        depth += -1 if tag[1] else 1
        if not depth:
            blocks.append(html[start : tag.end()])
            start = tag.end()
    return blocks


def _opening(definition: Markup) -> Markup:
    """All up to the first paragraph, and the formula, list or code that completes it."""
    html = str(definition)
    if html.count("<p>") == 1 and html.startswith("<p>") and html.endswith("</p>") and "fnref" not in html:
        return definition
    blocks = [block for block in _blocks(html) if plain_text(block) and not block.startswith(_HEADING_PARAGRAPH)]
    count = next((number for number, block in enumerate(blocks, 1) if block.startswith(("<p>", "<p "))), 1)
    if count < len(blocks):
        count += plain_text(blocks[count - 1]).endswith(":") or "glossgen-math-block" in blocks[count][:60]
    return Markup(_FOOTNOTE_MARK.sub("", "\n".join(blocks[:count])))


def unwrapped(html: Markup) -> Markup:
    """A lone paragraph's content, to stand in a line or a table cell."""
    return html[3:-4] if html.startswith("<p>") and html.endswith("</p>") and html.count("</p>") == 1 else html
