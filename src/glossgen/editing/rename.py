"""`glossgen rename`: give a term a new id, everywhere that the old one is written."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from markdown import Markdown

from glossgen.editing.edits import Edit, add_to, apply_edits, mapping_at
from glossgen.editing.term_yaml import case_twin, scalar, term_file
from glossgen.findings import GlossgenError
from glossgen.glossary import Glossary
from glossgen.linking.prose import MARK
from glossgen.linking.syntax import ReferenceExtension, read_mark
from glossgen.model import Record, Term
from glossgen.names import is_id, slug
from glossgen.paths import relative_name
from glossgen.project import Project
from glossgen.reading.term_file import value_of
from glossgen.reading.yaml_tree import Items, parse_yaml
from glossgen.sitemap import SiteMap
from glossgen.source import Span, blank_code, read_source, whole_span
from glossgen.writing import write_file

_NAMES_A_TERM = re.compile(r"see|(see_also|contrast)\.\d+")
_HOLDS_MARKDOWN = re.compile(r"(translations\.[^.]+\.)?(definition|summary|source|description|fields\..+)")


@dataclass(frozen=True)
class Renaming:
    contents: dict[Path, bytes]
    """The term's own file comes first: once it has the former id, an interruption breaks nothing."""
    move: tuple[Path, Path] | None

    def apply(self) -> None:
        for index, (path, content) in enumerate(self.contents.items()):
            write_file(path, content)
            if self.move and index == 0:
                self.move[0].rename(self.move[1])


def plan_rename(project: Project, glossary: Glossary, old: str, new: str) -> Renaming:
    term = glossary.find(old)
    if term is None:
        raise GlossgenError(f"No one term has the id '{old}'.{glossary.suggest(old)}")
    if not is_id(new):
        raise GlossgenError(f"An id holds only letters, digits and - _ . : + ~. Try '{slug(new)}'.")
    if new == term.id:
        raise GlossgenError(f"'{term.term}' already has the id '{new}'.")
    if (owner := glossary.by_id.get(new) or glossary.find(new) or term) is not term:
        raise GlossgenError(f"'{new}' already belongs to '{owner.term}' at {owner.span('term').place}.")
    pages = {
        relative_name(path, project.docs_dir): path for path in sorted(project.docs_dir.rglob("*.md")) if path.is_file()
    }
    if not glossary.lookup(new) and SiteMap({}, list(pages)).resolve(new):
        for page, path in pages.items():
            if re.search(rb"\[\[" + re.escape(new.encode()) + rb"[\]|\\]", path.read_bytes()):
                raise GlossgenError(f"[[{new}]] in {page} means a page. Write it as [[{new}.md]] first.")
    own_file = project.root / term.span().source.name
    move = _move(term, own_file, new)
    edits: dict[Path, list[Edit]] = defaultdict(list, {own_file: list(_own_edits(term, new, moved=bool(move)))})
    references = _References(project, glossary, term, new)
    records: list[Record] = [*glossary.terms, *glossary.categories]
    for record in records:
        for key, span in record.spans.items():
            if term.id in span.raw and key:
                edits[project.root / span.source.name] += references.in_term_file(key, span)
    for page, path in pages.items():
        if term.id.encode() in path.read_bytes():
            edits[path] += references.in_chapter(whole_span(read_source(path, relative_name(path, project.root))), page)
    return Renaming({path: apply_edits(path.read_bytes(), found) for path, found in edits.items() if found}, move)


def _move(term: Term, own_file: Path, new: str) -> tuple[Path, Path] | None:
    alone = [node.span.start for node in parse_yaml(term.span().source) if node.span.raw] == [term.span().start]
    stem = term_file(own_file.parent, new, {"term": term.term})[0].stem
    if not alone or own_file.stem != term.id or stem != new:
        return None
    target = own_file.with_stem(new)
    if target.exists() and not target.samefile(own_file):
        raise GlossgenError(f"{target} already exists.")
    if case_twin(target) not in (None, own_file):
        return None
    return own_file, target


def _own_edits(term: Term, new: str, *, moved: bool) -> Iterator[Edit]:
    mapping = mapping_at(parse_yaml(term.span().source), term.span().start)
    assert mapping
    added = []
    if written := value_of(mapping, "id"):
        yield _replaced(written.span, new)
    elif not moved:
        added.append(f"id: {scalar(new, in_brackets=True)}")
    former, old = value_of(mapping, "former_ids"), scalar(term.id, in_brackets=True)
    if new in term.former_ids:
        yield _replaced(term.span(f"former_ids.{term.former_ids.index(new)}"), term.id)
    elif former is None:
        added.append(f"former_ids: [{old}]")
    elif isinstance(former, Items):
        yield add_to(former, old)
    else:
        raw = former.span.raw
        yield Edit(former.span.start, former.span.end, f"[{raw}, {old}]" if raw else f" [{old}]")
    if added:
        yield add_to(mapping, (", " if mapping.span.raw.startswith("{") else "\n").join(added))


def _replaced(span: Span, text: str) -> Edit:
    quote = span.raw[:1] if span.raw[:1] in ("'", '"') else ""
    return Edit(
        span.start, span.end, quote + text + quote if quote else " " * (not span.raw) + scalar(text, in_brackets=True)
    )


class _References:
    def __init__(self, project: Project, glossary: Glossary, term: Term, new: str) -> None:
        self._old, self._new = term.id, new
        self._site_url = project.site_url
        # Where the id is also a name with several senses, `[[id]]` may mean another of them.
        self._means_it: Callable[[str | None], bool] = lambda page: glossary.lookup(term.id, page) == [term]
        # `[[warp]]` shows those very words, so it keeps them as its label.
        self._bare = new if term.id in glossary.shown_as_names else f"{new}|{term.id}"
        old = re.escape(term.id)
        self._reference = re.compile(rf"(?<=\[\[) *({old})(?= *(\]\]|\\?\|))")
        folder = re.escape(project.options.path.rpartition("/")[2])
        self._link = re.compile(
            rf"(?:\b{folder}(?:\.md|/(?:[\w-]+\.md|[^\s/#]{{1,9}}/)?)?#|<!--\s*glossgen:\s*term\s+)({old})(?![\w.:+~-])"
        )
        self._own_link = re.compile(rf"\]\(#({old})(?=[\s)])")
        names = [name for name in project.markdown.extensions if isinstance(name, str)]
        self._markdown = Markdown(
            extensions=[*names, ReferenceExtension()], extension_configs=dict(project.markdown.configs)
        )

    def in_term_file(self, key: str, span: Span) -> Iterator[Edit]:
        if _NAMES_A_TERM.fullmatch(key) and span.raw.strip("'\"") == self._old:
            yield _replaced(span, self._new)
        elif _HOLDS_MARKDOWN.fullmatch(key):
            prose = blank_code(span.raw)
            yield from self._edits(
                span,
                [
                    *(self._reference.finditer(prose) if self._means_it(None) else ()),
                    *self._link.finditer(prose),
                    *self._own_link.finditer(prose),
                ],
            )

    def in_chapter(self, span: Span, page: str) -> Iterator[Edit]:
        """Only Markdown knows indented code from an indented paragraph, so it is asked about each reference."""
        numbered = self._reference.sub(lambda match: f"{self._old}@{match.start()}", span.raw)
        real = {read_mark(mark).target for mark in MARK.finditer(self._markdown.reset().convert(numbered))}
        references = [match for match in self._reference.finditer(span.raw) if f"{self._old}@{match.start()}" in real]
        references = references if self._means_it(page) else []
        return self._edits(span, [*references, *self._link.finditer(blank_code(span.raw))])

    def _edits(self, span: Span, matches: list[re.Match[str]]) -> Iterator[Edit]:
        for match in matches:
            address = re.search(r"\w+://[^\s()<>]*$", match.string[max(match.start() - 300, 0) : match.start()])
            if address and match.re is self._link and not (self._site_url and address[0].startswith(self._site_url)):
                continue
            bare = match.re is self._reference and match[2] == "]]"
            yield Edit(span.start + match.start(1), span.start + match.end(1), self._bare if bare else self._new)
