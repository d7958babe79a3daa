"""Where chapters and term files use an id, as opposed to showing it in code.

Only Markdown knows indented code from an indented paragraph. So each candidate gets a number, the text is rendered,
and the HTML shows what became of it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from markdown import Markdown

from glossgen.authoring.changes.change import EditSpan
from glossgen.authoring.changes.glossary_links import GlossaryLinks
from glossgen.authoring.changes.yaml_edits import set_scalar
from glossgen.markup.html_tokens import tokenise
from glossgen.markup.prose import read_prose
from glossgen.markup.references import ReferenceExtension
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.site.project import Project
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Record, Term, is_none
from glossgen.terms.relations import RELATIONS
from glossgen.terms.texts import holds_markdown, markdown_texts
from glossgen.text.source import Source, Span
from glossgen.text.splicing import Splice, spliced

_STAND_IN = re.compile(r"glossgenid\d+x")
# What opens a link, and then its address up to the `#`. Each way to write a link has a group of its own.
_LINK_BEFORE = re.compile(
    r"""(?x)
    (?: \[\[ [ ]* (?P<reference> [^\[\]|\n]* )
      | (?: \]\( | \]: ) \s* (?: < (?P<angled> [^<>\n]* ) | (?P<plain> [^\s<>()]* ) )   # inline, or a definition
      | \bhref \s* = \s* \\? ["']* (?P<html> [^\s"'<>]* )   # quotes may be escaped for YAML
      | (?P<whole> \bhttps?:// [^\s<>()]* )
    ) \Z
    """
)
_LONGEST_ADDRESS = 300


class _Candidate(NamedTuple):
    span: Span
    replacement: str
    is_reference: bool
    """Whether it is the target of a `[[reference]]`, and not part of an address or a marker."""

    @property
    def stand_in(self) -> str:
        return f"glossgenid{self.span.start}x"


class IdUses:
    """Finds one id, and gives the edits that replace it with another."""

    def __init__(
        self, project: Project, glossary: Glossary, term: Term, links: GlossaryLinks, old: str, new: str
    ) -> None:
        self._links = links
        self._glossary = glossary
        self._term = term
        self._old = old
        self._new = new
        written = f"(?P<id>{re.escape(old)})"
        self._reference = re.compile(rf"(?<=\[\[) *{written}(?= *(?:(?P<bare>\]\])|\\?\|))")
        self._anchor_or_marker = re.compile(rf"(?:(?P<anchor>#)|<!--\s*glossgen:\s*term\s+){written}(?![\w.:+~-])")
        self._markdown = Markdown(
            extensions=[*project.markdown.names, ReferenceExtension()],
            extension_configs=dict(project.markdown.configs),
        )
        self._safe_markdown = SafeMarkdown(project.markdown)

    def in_chapter(self, source: Source, page: str) -> Iterator[EditSpan]:
        """The edits to one page."""
        candidates = list(self._candidates(source.whole, page))
        if candidates:
            yield from _real_uses(candidates, self._markdown.reset().convert(_numbered(source, candidates)))

    def in_term_files(self) -> Iterator[EditSpan]:
        """The edits to the names and to the Markdown of every entry and category."""
        candidates: dict[Source, list[_Candidate]] = defaultdict(list)
        for record in _records(self._glossary):
            for path, span in record.spans.items():
                if self._follows_the_id(record, path.partition(".")[0]) and span.raw.strip("'\"") == self._old:
                    yield set_scalar(span, self._new)
                elif self._old in span.raw and holds_markdown(record, path):
                    candidates[span.source] += self._candidates(span, None)
        for source, found in candidates.items():
            numbered, _ = read_glossary([Source(source.name, _numbered(source, found))])
            texts = [text for record in _records(numbered) for text in markdown_texts(record) if _STAND_IN.search(text)]
            yield from _real_uses(found, "".join(self._safe_markdown.convert(text)[0] for text in texts))

    def _follows_the_id(self, record: Record, key: str) -> bool:
        """Whether a key names terms. Alone under `needs`, the id `none` would name none, so there the old id stays."""
        if key == "needs" and isinstance(record, Term) and len(record.needs) == 1:
            return not (is_none([self._old]) or is_none([self._new]))
        return key in RELATIONS

    def _candidates(self, span: Span, page: str | None) -> Iterator[_Candidate]:
        """The possible uses of the id in a span.

        With no page the span is in a term file, where a bare `#id` is an entry too.
        """
        # Where the id is also a name with several senses, `[[id]]` may mean another of them.
        if self._glossary.lookup(self._old, page) == [self._term]:
            for found in self._reference.finditer(span.raw):
                # `[[warp]]` shows those very words, so it keeps them as its label.
                label = f"|{self._old}" if found["bare"] and self._old not in self._glossary.shown_as_names else ""
                yield _Candidate(span.within(*found.span("id")), self._new + label, is_reference=True)
        for found in self._anchor_or_marker.finditer(span.raw):
            if not found["anchor"] or self._leads_to_the_term(found, page):
                yield _Candidate(span.within(*found.span("id")), self._new, is_reference=False)

    def _leads_to_the_term(self, anchor: re.Match[str], page: str | None) -> bool:
        link = _LINK_BEFORE.search(anchor.string, max(anchor.start() - _LONGEST_ADDRESS, 0), anchor.start())
        if link is None or link.lastgroup is None:
            return False
        if link.lastgroup == "reference":
            return self._links.from_reference(link["reference"], page)
        return self._links.from_link(link[link.lastgroup], page)


def _records(glossary: Glossary) -> list[Record]:
    return [*glossary.terms, *glossary.categories]


def _numbered(source: Source, candidates: Sequence[_Candidate]) -> str:
    """The source's text with a numbered stand-in for each candidate. A YAML alias can give one candidate twice."""
    return spliced(source.text, {Splice(each.span.start, each.span.end, each.stand_in) for each in candidates})


def _real_uses(candidates: Iterable[_Candidate], html: str) -> Iterator[EditSpan]:
    """The edit for each candidate that the HTML has as a reference or, if it is none, outside code."""
    references = {reference.target for reference in read_prose(html).references}
    blocks = [token for token in tokenise(html) if token.name in ("code", "pre")]
    in_code = {found for token in blocks for found in _STAND_IN.findall(html, token.start, token.element_end)}
    for candidate in candidates:
        is_use = candidate.stand_in in references if candidate.is_reference else candidate.stand_in not in in_code
        if is_use:
            yield EditSpan(candidate.span, candidate.replacement)
