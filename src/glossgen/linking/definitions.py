"""The term files' Markdown as linked, safe HTML. Each text is rendered once, wherever it is shown."""

from collections.abc import Mapping, Sequence
from html import escape
from urllib.parse import unquote

from msgspec import Struct
from msgspec.structs import replace

from glossgen.findings import Finding
from glossgen.linking.analysis import LinkSummary, SectionLink, TextAnalysis
from glossgen.linking.link_options import LinkOptions
from glossgen.linking.linker import Linker
from glossgen.linking.mentions import Wording
from glossgen.markup.blocks import inline_only, opening, unwrapped, without_headings
from glossgen.markup.html_tokens import content_of, tokenise
from glossgen.markup.maths import without_delimiters
from glossgen.markup.pictures import without_outside_pictures
from glossgen.markup.prose import STOP, Prose
from glossgen.markup.safe_markdown import SCHEME, WITHIN_A_TEXT, SafeMarkdown
from glossgen.markup.source_map import find
from glossgen.site.options import Mode
from glossgen.site.project import Project
from glossgen.site.sitemap import Target, from_docs_folder
from glossgen.terms.languages import direction
from glossgen.terms.model import Category, Record, Term
from glossgen.text.cache import Cache
from glossgen.text.progress import tracked
from glossgen.text.source import Span
from glossgen.text.splicing import Splice, spliced

_NOWHERE = "/.glossgen-draft"
"""The stand-in for the address of a draft that is left out."""


class Texts(Struct, frozen=True, gc=False):
    """A term's texts as HTML."""

    definition: str
    summary: str
    fields: Mapping[str, str]
    source: str
    name: str
    """The term's name as inline HTML, fit for a heading or a link."""


class Definitions(Struct, frozen=True):
    """Every text of the glossary."""

    texts: Mapping[Term, Texts]
    descriptions: Mapping[Category, str]
    link_summaries: Sequence[LinkSummary]
    used_in_definition: Mapping[Term, Sequence[str]]
    """The ids of the terms that each term's definition uses."""
    defined_by: Mapping[Term, Sequence[tuple[str, Wording]]]
    """The id of each term in the first sentence of a term's definition, and how it is written there."""
    linked_pages: Mapping[Term, Sequence[Target]]
    """The pages and sections that a term's definition links to, if any."""


def link_definitions(linker: Linker, project: Project, results: Cache) -> Definitions:
    """Render and link every text, whether or not a page will show it."""
    renderer = _Renderer(linker, project, results)
    texts = {term: renderer.texts(term) for term in tracked(linker.glossary.terms, "Reading definitions")}
    descriptions = {row: renderer.html(row, "description", row.description) for row in linker.glossary.categories}
    return Definitions(
        texts,
        descriptions,
        renderer.link_summaries,
        renderer.used_in_definition,
        renderer.defined_by,
        renderer.linked_pages,
    )


class _Renderer:
    def __init__(self, linker: Linker, project: Project, results: Cache) -> None:
        self.link_summaries: list[LinkSummary] = []
        self.used_in_definition: dict[Term, Sequence[str]] = {}
        self.defined_by: dict[Term, Sequence[tuple[str, Wording]]] = {}
        self.linked_pages: dict[Term, Sequence[Target]] = {}
        self._linker = linker
        self._project = project
        self._markdown = SafeMarkdown(project.markdown, results)

    def texts(self, term: Term) -> Texts:
        definition = self.html(term, "definition", term.definition)
        summary = self.html(term, "summary", term.summary) or opening(definition)
        if term.fallback & {"definition", "summary"}:
            definition = self._in_source_language(definition)
            summary = self._in_source_language(summary)
        fields = {label: unwrapped(self.html(term, f"fields.{label}", text)) for label, text in term.fields.items()}
        return Texts(definition, summary, fields, unwrapped(self.html(term, "source", term.source)), self._name(term))

    def _name(self, term: Term) -> str:
        if not term.display:
            return escape(term.term)
        html, problems = self._markdown.convert(term.display)
        span = term.span("display")
        self.link_summaries.append(
            LinkSummary(findings=[span.place.finding(each.code, each.message) for each in problems])
        )
        return inline_only(without_delimiters(html)) or escape(term.term)

    def _in_source_language(self, html: str) -> str:
        language = self._linker.glossary.source_language
        return html and f'<div lang="{escape(language)}" dir="{direction(language)}">{html}</div>'

    def html(self, record: Record, path: str, text: str) -> str:
        if not text:
            return ""
        span = record.span(path)
        link_options = self._link_options(record, path)
        attributes = _Attributes(self._linker, record, span)
        html, problems = self._markdown.convert(text, attributes.rewritten)
        linked = self._linker.link(html, link_options)
        link_summary = linked.analysis.link_summary
        findings = [find(span, problem.words).finding(problem.code, problem.message) for problem in problems]
        if findings or attributes.findings or attributes.linked_pages:
            link_summary = replace(
                link_summary,
                findings=[*link_summary.findings, *findings, *attributes.findings],
                section_links=[*link_summary.section_links, *attributes.section_links],
                linked_pages=[*link_summary.linked_pages, *attributes.linked_pages],
            )
        self.link_summaries.append(link_summary)
        if isinstance(record, Term) and path == "definition":
            self._note_definition(record, linked.analysis, link_summary)
        html = without_headings(without_delimiters(_without_links_to_nowhere(linked.html)))
        return html if self._project.outside_pictures else without_outside_pictures(html)

    def _note_definition(self, term: Term, analysis: TextAnalysis, link_summary: LinkSummary) -> None:
        self.used_in_definition[term] = link_summary.used_ids
        if link_summary.linked_pages:
            self.linked_pages[term] = link_summary.linked_pages
        if analysis.uses:
            end = _end_of_first_sentence(analysis.prose)
            uses = (use for use in analysis.uses if use.mention.start < end)
            self.defined_by[term] = tuple((use.term.id, use.mention.wording) for use in uses)

    def _link_options(self, record: Record, path: str) -> LinkOptions:
        mode = Mode.OFF if path == "source" else self._project.options.autolink
        reads_context = self._project.options.autolink_context
        if not isinstance(record, Term):
            return LinkOptions(mode=mode, read_source=lambda: record.span(path), reads_context=reads_context)
        is_untranslated = path.partition(".")[0] in record.fallback
        return LinkOptions(
            mode=mode,
            read_source=lambda: record.span(path),
            scope_page=self._first_chapter(record),
            owner=record,
            language=self._linker.glossary.source_language if is_untranslated else "",
            reads_context=reads_context,
        )

    def _first_chapter(self, term: Term) -> str | None:
        if term.chapters and (target := self._linker.addresses.site.resolve_one(term.chapters[0])):
            return target.page
        return None


def _end_of_first_sentence(prose: Prose) -> int:
    start = len(prose.text) - len(prose.text.lstrip(f"{STOP} \n"))
    return prose.sentence_bounds(start, start + 1)[1]


def _without_links_to_nowhere(html: str) -> str:
    if _NOWHERE not in html:
        return html
    links = [token for token in tokenise(html) if _NOWHERE in token.attributes.values()]
    return spliced(html, [Splice(link.start, link.element_end, content_of(link, html)) for link in links])


def _id_prefix(record: Record, span: Span) -> str:
    """The prefix for one text's ids. The footnotes and tabs of many texts share one page, so each needs its own."""
    if isinstance(record, Term):
        return f"{record.id}--{span.start - record.span().start}-"
    return f"--{span.start}-"


class _Attributes:
    """Rewrites the ids and addresses of one text, and notes the addresses that lead nowhere."""

    def __init__(self, linker: Linker, record: Record, span: Span) -> None:
        self.findings: list[Finding] = []
        self.section_links: list[SectionLink] = []
        self.linked_pages: list[Target] = []
        self._linker = linker
        self._span = span
        self._record = record

    def rewritten(self, attribute: str, value: str) -> str:
        if attribute in ("id", "for", "name"):
            return _id_prefix(self._record, self._span) + value
        if attribute not in ("href", "src") or not value or value.startswith("/") or SCHEME.match(value):
            return value
        if WITHIN_A_TEXT.match(value):
            return f"#{_id_prefix(self._record, self._span)}{value[1:]}"
        return self._address(value)

    def _address(self, value: str) -> str:
        """Resolve a relative address, and report one that leads nowhere.

        Relative addresses start at the docs folder, as `chapters` do; a bare `#id` is an entry.
        """
        addresses = self._linker.addresses
        site = addresses.site
        path, _, anchor = unquote(value).partition("#")
        path = from_docs_folder(path) or addresses.index_page
        if path == addresses.index_page and (term := self._linker.glossary.by_id.get(anchor)):
            return addresses.entry_url(term)
        if path == addresses.index_page and anchor in self._linker.glossary.left_out_ids:
            return _NOWHERE
        target = Target(path, anchor) if path in site.urls else site.resolve_one(f"{path}#{anchor}")
        if target is None:
            message = (
                f"'{path}' is not a file of the site. Give its path from the docs folder.{site.suggest_page(path)}"
            )
            self.findings.append(find(self._span, value).finding("broken-link", message))
            return value
        self.linked_pages.append(target)
        if target.section:
            self.section_links.append(SectionLink(target, find(self._span, value), "broken-link"))
        return site.url(target)
