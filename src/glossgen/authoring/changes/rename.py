"""`glossgen rename`: give a term a new id, everywhere that the old one is written."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from glossgen.authoring.changes.change import Change, ChangeRefused, EditSpan, MoveFile
from glossgen.authoring.changes.glossary_links import GlossaryLinks
from glossgen.authoring.changes.guard import Intent, guarded_plan
from glossgen.authoring.changes.id_uses import IdUses
from glossgen.authoring.changes.plan import Plan
from glossgen.authoring.changes.yaml_edits import add_to_list, is_plain_text, mapping_at, set_key, set_scalar
from glossgen.findings import GlossgenError, Place
from glossgen.site.configuration import listed_plugins, read_settings
from glossgen.site.exclusions import is_excluded
from glossgen.site.project import Project
from glossgen.site.sitemap import SiteMap, map_of_folder
from glossgen.terms.files.records import MAX_LINE
from glossgen.terms.files.writer import stem_for
from glossgen.terms.files.yaml_tree import parse_yaml, value_of
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.names import is_id, slug
from glossgen.text.notebook_source import NOTEBOOK_SUFFIX, NotebookSource, span_of_page
from glossgen.text.paths import case_twin, relative_name
from glossgen.text.source import read_source, span_of_file


def plan_rename(project: Project, glossary: Glossary, old: str, new: str) -> tuple[Plan, list[Place]]:
    """Plan the change of a term's id from `old` to `new`, and list its uses in shared files, which are left alone.

    The term's own file comes first. Once it has both ids nothing is broken, and a second run does what is left.
    """
    term = glossary.find(old)
    if term is None:
        raise GlossgenError(f"No one term has the id '{old}'.{glossary.suggest(old)}")
    settings = read_settings(project.config_file)
    pages = _pages_read(project, settings)
    changes: list[Change] = []
    if term.id == new:  # an earlier run was interrupted
        if old == new or not term.former_ids:
            raise GlossgenError(f"'{term.term}' already has the id '{term.id}'.")
        old_id = old if old in term.former_ids else term.former_ids[-1]
    else:
        old_id = term.id
        if shared := project.shared_source_of(term):
            reason = f"'{term.term}' belongs to the shared glossary in {shared.path}."
            raise ChangeRefused(f"{reason} Rename it from the site that owns it.", term.span("term").place)
        _check_new_id(new, term, glossary)
        _check_no_page_is_meant(new, glossary, pages)
        changes += _own_changes(term, new, project.root / term.span().source.name)
    links = GlossaryLinks(project, glossary, term, pages, settings)
    uses = IdUses(project, glossary, term, links, old_id, new)
    left = set()
    for edit in uses.in_term_files():
        if any(source.holds(edit.span.source.name) for source in project.shared_sources):
            left.add(edit.span.place)
        else:
            changes.append(edit)
    for page, path in pages.items():
        if path.suffix == NOTEBOOK_SUFFIX:
            cells = span_of_page(path, relative_name(path, project.root)).source
            # One that cannot be read is not published. An id holds nothing that JSON must escape.
            if isinstance(cells, NotebookSource):
                changes += [EditSpan(cells.in_file(edit.span), edit.text) for edit in uses.in_chapter(cells, page)]
        elif old_id.encode() in path.read_bytes():
            changes += uses.in_chapter(read_source(path, relative_name(path, project.root)), page)
    return guarded_plan(project, changes, _intent(term, old_id, new)), sorted(left)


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


def _intent(term: Term, old: str, new: str) -> Intent:
    former_ids = [each for each in (*term.former_ids, term.id) if each != new]
    longest_first = sorted((old, new), key=len, reverse=True)
    # Either id, with the old one as the label that `[[old]]` may gain.
    either_id = re.compile(rf"(?:{'|'.join(map(re.escape, longest_first))})(?:\|{re.escape(old)})?")
    return Intent(new_values={term.id: {"id": new, "former_ids": former_ids}}, interchangeable=either_id)


def _check_new_id(new: str, term: Term, glossary: Glossary) -> None:
    if not is_id(new):
        raise GlossgenError(f"An id holds only letters, digits and - _ . : + ~. Try '{slug(new)}'.")
    if len(new) > MAX_LINE:
        raise GlossgenError(f"An id has at most {MAX_LINE} characters.")
    owner = glossary.find(new)
    if owner and owner is not term:
        raise GlossgenError(f"'{new}' already belongs to '{owner.term}' at {owner.span('term').place}.")


def _check_no_page_is_meant(new: str, glossary: Glossary, pages: Mapping[str, Path]) -> None:
    """Raise an error if `[[new]]` is already used for a page.

    A term comes before a page of the same name, so such a reference would change its meaning.
    """
    if glossary.lookup(new) or not SiteMap({}, list(pages)).resolve(new):
        return
    references = [f"[[{new}{ending}".encode() for ending in ("]", "|", "\\|")]
    for page, path in pages.items():
        content = path.read_bytes()
        if any(reference in content for reference in references):
            raise GlossgenError(f"[[{new}]] in {page} means a page. Write it as [[{new}.md]] first.")


def _own_changes(term: Term, new: str, own_file: Path) -> Iterator[Change]:
    target = _new_file_name(term, new, own_file)
    written = value_of(mapping_at(term.span()), "id")
    if is_plain_text(written):
        yield set_scalar(written.span, new)
    elif "id" in term.spans or target is None:
        yield set_key(term.span(), "id", new)
    if term.id not in term.former_ids and new in term.former_ids:
        yield set_scalar(term.span(f"former_ids.{term.former_ids.index(new)}"), term.id)
    elif term.id not in term.former_ids:
        yield add_to_list(term.span(), "former_ids", [term.id])
    if target:
        yield MoveFile(own_file, target)


def _new_file_name(term: Term, new: str, own_file: Path) -> Path | None:
    """The path that the term's file moves to, or None if it stays.

    Only a file that is named after its one term follows the id, and only to a name that every system can hold.
    """
    documents = [node.span.start for node in parse_yaml(term.span().source) if node.span.raw]
    if documents != [term.span().start] or own_file.stem != term.id or stem_for(new) != new:
        return None
    target = own_file.with_stem(new)
    return target if case_twin(target) in (None, own_file) else None
