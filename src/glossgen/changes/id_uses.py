"""Where chapters and term files use an id, as opposed to showing it in code.

Only Markdown knows indented code from an indented paragraph. So each candidate gets a number, the text is rendered,
and the HTML shows what became of it.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from markdown import Markdown

from glossgen.changes.change import EditSpan
from glossgen.changes.yaml_edits import set_scalar
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Record, Term
from glossgen.glossary.texts import holds_markdown, markdown_texts
from glossgen.markup.html_tokens import tokenise
from glossgen.markup.prose import read_prose
from glossgen.markup.references import ReferenceExtension
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.site.project import Project
from glossgen.termfiles.loader import read_glossary
from glossgen.text.source import Source, Span
from glossgen.text.splicing import Splice, spliced

_KEYS_THAT_NAME_A_TERM = ("see", "see_also", "contrast", "broader")
_STAND_IN = re.compile(r"glossgenid\d+x")
_WHOLE_ADDRESS_BEFORE = re.compile(r"\w+://[^\s()<>]*$")
_LONGEST_ADDRESS = 300


class _Form(Enum):
    BARE_REFERENCE = auto()
    LABELLED_REFERENCE = auto()
    ADDRESS_OR_MARKER = auto()


@dataclass(frozen=True)
class _Candidate:
    span: Span
    form: _Form

    @property
    def stand_in(self) -> str:
        return f"glossgenid{self.span.start}x"


class IdUses:
    """Finds one id, and gives the edits that replace it with another."""

    def __init__(self, project: Project, glossary: Glossary, term: Term, old: str, new: str) -> None:
        self._project = project
        self._glossary = glossary
        self._term = term
        self._old = old
        self._new = new
        written = f"(?P<id>{re.escape(old)})"
        folder = re.escape(project.options.path.rpartition("/")[2])
        # `glossary.md`, `glossary/`, `glossary/index.md` or a letter's `glossary/k/`.
        page = rf"\b{folder}(?:\.md|/(?:[\w-]+\.md|[^\s/#]{{1,9}}/)?)?"
        self._reference = re.compile(rf"(?<=\[\[) *{written}(?= *(?:(?P<bare>\]\])|\\?\|))")
        self._address_or_marker = re.compile(rf"(?:{page}#|<!--\s*glossgen:\s*term\s+){written}(?![\w.:+~-])")
        self._own_anchor = re.compile(rf"\]\(#{written}(?=[\s)])")
        self._markdown = Markdown(
            extensions=[*project.markdown.names, ReferenceExtension()],
            extension_configs=dict(project.markdown.configs),
        )
        self._safe_markdown = SafeMarkdown(project.markdown)

    def in_chapter(self, source: Source, page: str) -> list[EditSpan]:
        """The edits to one page."""
        candidates = list(self._candidates(source.whole, page))
        if not candidates:
            return []
        return self._edits(candidates, self._markdown.reset().convert(_numbered(source, candidates)))

    def in_term_files(self) -> Iterator[EditSpan]:
        """The edits to the names and to the Markdown of every entry and category."""
        candidates: dict[Source, list[_Candidate]] = defaultdict(list)
        for record in _records(self._glossary):
            for path, span in record.spans.items():
                if path.partition(".")[0] in _KEYS_THAT_NAME_A_TERM and span.raw.strip("'\"") == self._old:
                    yield set_scalar(span, self._new)
                elif self._old in span.raw and holds_markdown(record, path):
                    candidates[span.source] += self._candidates(span, None)
        for source, found in candidates.items():
            numbered, _ = read_glossary([Source(source.name, _numbered(source, found))])
            texts = [text for record in _records(numbered) for text in markdown_texts(record) if _STAND_IN.search(text)]
            yield from self._edits(found, "".join(self._safe_markdown.convert(text)[0] for text in texts))

    def _candidates(self, span: Span, page: str | None) -> Iterator[_Candidate]:
        """With no page the span is in a term file, where a bare `#id` is an entry too."""
        # Where the id is also a name with several senses, `[[id]]` may mean another of them.
        if self._glossary.lookup(self._old, page) == [self._term]:
            for found in self._reference.finditer(span.raw):
                form = _Form.BARE_REFERENCE if found["bare"] else _Form.LABELLED_REFERENCE
                yield _Candidate(span.within(*found.span("id")), form)
        addresses = [found for found in self._address_or_marker.finditer(span.raw) if self._is_on_this_site(found)]
        if page is None:
            addresses += self._own_anchor.finditer(span.raw)
        for found in addresses:
            yield _Candidate(span.within(*found.span("id")), _Form.ADDRESS_OR_MARKER)

    def _is_on_this_site(self, found: re.Match[str]) -> bool:
        before = found.string[max(found.start() - _LONGEST_ADDRESS, 0) : found.start()]
        address = _WHOLE_ADDRESS_BEFORE.search(before)
        site_url = self._project.site_url
        return address is None or (bool(site_url) and address[0].startswith(site_url))

    def _edits(self, candidates: Iterable[_Candidate], html: str) -> list[EditSpan]:
        references = {reference.target for reference in read_prose(html).references}
        in_code = _stand_ins_in_code(html)
        edits = []
        for candidate in candidates:
            if candidate.form is _Form.ADDRESS_OR_MARKER:
                is_use = candidate.stand_in not in in_code
            else:
                is_use = candidate.stand_in in references
            if is_use:
                edits.append(EditSpan(candidate.span, self._replacement(candidate.form)))
        return edits

    def _replacement(self, form: _Form) -> str:
        """`[[warp]]` shows those very words, so it keeps them as its label."""
        if form is _Form.BARE_REFERENCE and self._old not in self._glossary.shown_as_names:
            return f"{self._new}|{self._old}"
        return self._new


def _records(glossary: Glossary) -> list[Record]:
    return [*glossary.terms, *glossary.categories]


def _numbered(source: Source, candidates: Sequence[_Candidate]) -> str:
    """Through a YAML alias one candidate can be found twice."""
    return spliced(source.text, {Splice(each.span.start, each.span.end, each.stand_in) for each in candidates})


def _stand_ins_in_code(html: str) -> set[str]:
    blocks = [token for token in tokenise(html) if token.name in ("code", "pre")]
    return {found for token in blocks for found in _STAND_IN.findall(html, token.start, token.element_end)}
