"""Keeping all that names a term working, in the chapters and the term files, when its id or names change."""

import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from glossgen.authoring.changes.change import EditSpan
from glossgen.authoring.changes.glossary_links import GlossaryLinks
from glossgen.authoring.changes.succession import Succession
from glossgen.authoring.changes.term_uses import TermUses, in_double_quotes
from glossgen.authoring.changes.yaml_edits import set_key, set_scalar
from glossgen.findings import Place
from glossgen.site.configuration import listed_plugins, read_settings
from glossgen.site.exclusions import is_excluded
from glossgen.site.project import Project
from glossgen.site.sitemap import map_of_folder
from glossgen.terms.model import Term
from glossgen.terms.relations import RELATIONS, are_names
from glossgen.text.notebook_source import NOTEBOOK_SUFFIX, NotebookSource, span_of_page
from glossgen.text.paths import relative_name
from glossgen.text.source import read_source, span_of_file


class Retargeting(NamedTuple):
    """The edits that a succession needs outside the entry's own names."""

    edits: list[EditSpan]
    left_in_shared_files: list[Place]
    interchangeable: re.Pattern[str]
    """For the `Intent`."""


def retarget(project: Project, succession: Succession, settled: Iterable[Term] = ()) -> Retargeting:
    """Find what would stop working. The relations of the `settled` terms are the caller's business."""
    settings = read_settings(project.config_file)
    pages = _pages_read(project, settings)
    links = GlossaryLinks(project, succession.before, succession.old, pages, settings)
    uses = TermUses(project, succession, links)
    found = list(uses.in_term_files())
    spellings = {succession.retired_id, succession.new.id}
    for term in [term for term in succession.before.terms if term not in settled]:
        for key in RELATIONS:
            found += _relation_edits(term, key, succession, spellings)
    edits = []
    left = set()
    for edit in found:
        if any(source.holds(edit.span.source.name) for source in project.shared_sources):
            left.add(edit.span.place)
        else:
            edits.append(edit)
    for page, path in pages.items():
        edits += _chapter_edits(uses, page, path, relative_name(path, project.root), succession.retired_id)
    return Retargeting(edits, sorted(left), _any_of(spellings | uses.spellings))


def _relation_edits(term: Term, key: str, succession: Succession, spellings: set[str]) -> Iterator[EditSpan]:
    """The edits to one key that names terms. What they take out or put in is added to `spellings`."""
    names = [term.see] if key == "see" else list(getattr(term, key))
    new_names = list(map(succession.for_relation, names))
    # Alone under `needs`, the id `none` would name none, so there the old id stays.
    if new_names == names or not (are_names(key, names) and are_names(key, new_names)):
        return
    by_term: dict[Term | str, str] = {}
    for name, new_name in zip(names, new_names, strict=True):
        first = by_term.setdefault(succession.after.find(new_name) or new_name, new_name)
        if name != first:
            spellings.update((name, first))
    if len(by_term) < len(names):
        yield set_key(term.span(), key, list(by_term.values()))
        return
    for index, new_name in enumerate(new_names):
        if new_name != names[index]:
            yield set_scalar(term.span(key if key == "see" else f"{key}.{index}"), new_name)


def _chapter_edits(uses: TermUses, page: str, path: Path, name: str, retired_id: str) -> Iterator[EditSpan]:
    if path.suffix == NOTEBOOK_SUFFIX:
        cells = span_of_page(path, name).source
        if isinstance(cells, NotebookSource):  # one that cannot be read is not published
            for edit in uses.in_chapter(cells, page):
                yield EditSpan(cells.in_file(edit.span), in_double_quotes(edit.text))
        return
    content = path.read_bytes()
    if any(sign and sign.encode() in content for sign in ("[[", "glossgen:", retired_id)):
        yield from uses.in_chapter(read_source(path, name), page)


def _any_of(spellings: Iterable[str]) -> re.Pattern[str]:
    """A pattern for one of the spellings, or for two as a target and its label. A line may break at a space."""
    longest_first = sorted(filter(None, spellings), key=len, reverse=True)
    one = "|".join(r"\s+".join(map(re.escape, spelling.split())) for spelling in longest_first)
    return re.compile(rf"(?:{one})(?:\|(?:{one}))?")


def _pages_read(project: Project, settings: Mapping[str, Any]) -> dict[str, Path]:
    """The site's pages, and any left-out file that one of them may include, by their paths from the docs folder."""
    has_notebooks = "mkdocs-jupyter" in listed_plugins(settings.get("plugins"))
    site = map_of_folder(project.docs_dir, hidden=True, notebooks=has_notebooks)
    pages = {page: project.docs_dir / page for page in site.pages if not is_excluded(page, settings)}

    def text_of(page: str) -> str:
        return span_of_file(project.docs_dir / page, page).raw  # empty for a file that is not text

    left_out = [page for page in site.pages if page not in pages and text_of(page)]
    texts = [str(settings.get("markdown_extensions")), *map(text_of, pages)] if left_out else []
    while texts:
        text = texts.pop()
        # A snippet's path starts at any of several folders, so only the file's name is looked for.
        for page in [page for page in left_out if page not in pages and PurePosixPath(page).name in text]:
            pages[page] = project.docs_dir / page
            texts.append(text_of(page))
    return pages
