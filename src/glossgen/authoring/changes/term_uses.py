"""The references, markers and links that a succession would break or change, as opposed to those shown in code.

Only Markdown knows indented code from an indented paragraph. So each candidate gets a number, the text is rendered,
and the HTML shows what became of it.
"""

import json
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from markdown import Markdown

from glossgen.authoring.changes.change import EditSpan
from glossgen.authoring.changes.glossary_links import GlossaryLinks
from glossgen.authoring.changes.succession import Succession
from glossgen.findings import GlossgenError
from glossgen.markup.html_tokens import tokenise
from glossgen.markup.markdown_text import as_entity, escaped
from glossgen.markup.prose_reader import read_prose
from glossgen.markup.references import REFERENCE, ReferenceExtension, split_reference
from glossgen.markup.safe_markdown import SafeMarkdown
from glossgen.site.project import Project
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.files.yaml_tree import content_start
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Record, Term
from glossgen.terms.scope import TextScope
from glossgen.terms.texts import holds_markdown, markdown_texts
from glossgen.text.names import one_line
from glossgen.text.source import Source, Span
from glossgen.text.splicing import Splice, spliced

_STAND_IN = re.compile(r"glossgenid\d+x")
_MARKER = re.compile(r"<!--\s*glossgen:\s*term\s+(?P<name>[^<>]{1,600}?)\s*-->")
_ENDS_A_LABEL = re.compile(r"[\[\]|]")
# In a value with no quotes, ": " would start a mapping, and " #" a comment.
_ENDS_A_LABEL_IN_YAML = re.compile(rf"{_ENDS_A_LABEL.pattern}|:(?= )|(?<= )#")


class _Text(NamedTuple):
    """Some Markdown, and what decides how it is read."""

    span: Span
    page: str | None
    """None in a term file, where a bare `#id` is an entry too."""
    scope: TextScope
    language: str
    quoted: Callable[[str], str] = str
    """Writes words as the quotes around the text need them."""


class _Candidate(NamedTuple):
    span: Span
    edit: EditSpan | GlossgenError
    """What to do if it proves to be no code."""
    is_reference: bool
    """Whether it is the target of a `[[reference]]`, and not part of an address or a marker."""

    @property
    def stand_in(self) -> str:
        return f"glossgenid{self.span.start}x"


class TermUses:
    """Gives the edits after which each text means and shows what it did."""

    def __init__(self, project: Project, succession: Succession, links: GlossaryLinks) -> None:
        self._links = links
        self._succession = succession
        self.spellings: set[str] = set()
        """The targets, ids and labels that the edits take out or put in."""
        self._markdown = Markdown(
            extensions=[*project.markdown.names, ReferenceExtension()],
            extension_configs=dict(project.markdown.configs),
        )
        self._safe_markdown = SafeMarkdown(project.markdown)

    def in_chapter(self, source: Source, page: str) -> Iterator[EditSpan]:
        """The edits to one page."""
        text = _Text(source.whole, page, TextScope(page), self._links.language_of(page))
        if candidates := list(self._candidates(text)):
            yield from _real_uses(candidates, self._markdown.reset().convert(_numbered(source, candidates)))

    def in_term_files(self) -> Iterator[EditSpan]:
        """The edits to the Markdown of every entry and category."""
        candidates: dict[Source, list[_Candidate]] = defaultdict(list)
        for record in _records(self._succession.before):
            for text in self._texts_of(record):
                for candidate in self._candidates(text):
                    candidates[text.span.source].append(candidate)
        for source, found in candidates.items():
            numbered, _ = read_glossary([Source(source.name, _numbered(source, found))])
            texts = [text for record in _records(numbered) for text in markdown_texts(record) if _STAND_IN.search(text)]
            yield from _real_uses(found, "".join(self._safe_markdown.convert(text)[0] for text in texts))

    def _texts_of(self, record: Record) -> Iterator[_Text]:
        scope = TextScope()
        if isinstance(record, Term):
            first_chapter = self._links.site.resolve_one(record.chapters[0]) if record.chapters else None
            scope = TextScope(first_chapter.page if first_chapter else None, record.scope)
        for path, span in record.spans.items():
            if holds_markdown(record, path):
                language = path.split(".")[1] if path.startswith("translations.") else self._succession.source_language
                start = content_start(span)
                quote = span.source.text[start : start + 1]
                yield _Text(span, None, scope, language, _QUOTING.get(quote, str))

    def _candidates(self, text: _Text) -> Iterator[_Candidate]:
        for found in REFERENCE.finditer(text.span.raw):
            target, label = split_reference(found[1])
            start = found.end(1) - len(found[1].lstrip())
            span = text.span.within(start, start + len(target.strip()))
            if edit := self._respelt(span, text, shows_target=label is None) or self._captured(span, text):
                yield _Candidate(span, edit, is_reference=True)
        for found in _MARKER.finditer(text.span.raw):
            span = text.span.within(*found.span("name"))
            if edit := self._respelt(span, text, shows_target=False):
                yield _Candidate(span, edit, is_reference=False)
        if retired_id := self._succession.retired_id:
            for span in self._links.anchors_in(text.span, retired_id, text.page):
                yield _Candidate(span, EditSpan(span, self._succession.new.id), is_reference=False)

    def _respelt(self, span: Span, text: _Text, *, shows_target: bool) -> EditSpan | None:
        target = _target_at(span, text)
        respelling = self._succession.for_reference(target, text.scope, text.language, shows_target=shows_target)
        if respelling is None:
            return None
        self.spellings.update((target, respelling.id))
        if respelling.label == target:  # the words stay as they were typed, with any line break
            return EditSpan(span.within(0, 0), f"{respelling.id}|")
        label = escaped(respelling.label, keeps_lines=False)
        label = (_ENDS_A_LABEL if text.page else _ENDS_A_LABEL_IN_YAML).sub(as_entity, label)
        self.spellings.add(label)
        return EditSpan(span, f"{respelling.id}|{text.quoted(label)}" if label else respelling.id)

    def _captured(self, span: Span, text: _Text) -> GlossgenError | None:
        """The error for a reference to a page that would become one to the term, since a term comes first."""
        target = _target_at(span, text)
        if self._succession.captures(target) and (pages := self._links.site.resolve(target, text.page or "")):
            return GlossgenError(f"{span.place}: [[{target}]] means a page. Write it as [[{pages[0].page}]] first.")
        return None


def in_double_quotes(words: str) -> str:
    """Words as they are written between the double quotes of JSON or YAML."""
    return json.dumps(words, ensure_ascii=False)[1:-1]


def _in_single_quotes(words: str) -> str:
    return words.replace("'", "''")


_QUOTING: dict[str, Callable[[str], str]] = {'"': in_double_quotes, "'": _in_single_quotes}


def _target_at(span: Span, text: _Text) -> str:
    return one_line(span.raw.replace(text.quoted("'"), "'"))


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
        if not is_use:
            continue
        if isinstance(candidate.edit, GlossgenError):
            raise candidate.edit
        yield candidate.edit
