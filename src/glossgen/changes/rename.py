"""`glossgen rename`: give a term a new id, everywhere that the old one is written."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from glossgen.changes.change import Change, MoveFile, SetKey
from glossgen.changes.id_uses import IdUses
from glossgen.changes.outcome import first_error_after
from glossgen.changes.plan import Plan, make_plan
from glossgen.changes.yaml_edits import append_to, mapping_at, set_scalar, set_value
from glossgen.findings import GlossgenError
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Term
from glossgen.site.project import Project
from glossgen.site.sitemap import SiteMap, map_of_folder
from glossgen.termfiles.records import MAX_LINE
from glossgen.termfiles.writer import scalar, stem_for
from glossgen.termfiles.yaml_tree import Items, parse_yaml, value_of
from glossgen.text.names import is_id, slug
from glossgen.text.paths import case_twin, relative_name
from glossgen.text.source import read_source


def plan_rename(project: Project, glossary: Glossary, old: str, new: str) -> Plan:
    """The term's own file comes first. Once it has both ids nothing is broken, and a second run does what is left."""
    term = glossary.find(old)
    if term is None:
        raise GlossgenError(f"No one term has the id '{old}'.{glossary.suggest(old)}")
    site = map_of_folder(project.docs_dir, hidden=True)
    pages = {page: project.docs_dir / page for page in site.pages}
    changes: list[Change] = []
    if term.id == new:
        old_id = _id_before_an_earlier_run(term, old)
    else:
        old_id = term.id
        _check_new_id(new, term, glossary)
        _check_no_page_is_meant(new, glossary, site, pages)
        changes += _own_changes(term, new, project.root / term.span().source.name)
    uses = IdUses(project, glossary, term, old_id, new)
    changes += uses.in_term_files()
    for page, path in pages.items():
        if old_id.encode() in path.read_bytes():
            changes += uses.in_chapter(read_source(path, relative_name(path, project.root)), page)
    plan = make_plan(project.root, changes)
    if error := first_error_after(plan, glossary):
        raise GlossgenError(f"'{new}' cannot be the id: {error.message}")
    return plan


def _id_before_an_earlier_run(term: Term, old: str) -> str:
    if old == term.id or not term.former_ids:
        raise GlossgenError(f"'{term.term}' already has the id '{term.id}'.")
    return old if old in term.former_ids else term.former_ids[-1]


def _check_new_id(new: str, term: Term, glossary: Glossary) -> None:
    if not is_id(new):
        raise GlossgenError(f"An id holds only letters, digits and - _ . : + ~. Try '{slug(new)}'.")
    if len(new) > MAX_LINE:
        raise GlossgenError(f"An id has at most {MAX_LINE} characters.")
    owner = glossary.find(new)
    if owner and owner is not term:
        raise GlossgenError(f"'{new}' already belongs to '{owner.term}' at {owner.span('term').place}.")


def _check_no_page_is_meant(new: str, glossary: Glossary, site: SiteMap, pages: Mapping[str, Path]) -> None:
    """A term comes before a page of the same name, so such a reference would change its meaning."""
    if glossary.lookup(new) or not site.resolve(new):
        return
    references = [f"[[{new}{ending}".encode() for ending in ("]", "|", "\\|")]
    for page, path in pages.items():
        content = path.read_bytes()
        if any(reference in content for reference in references):
            raise GlossgenError(f"[[{new}]] in {page} means a page. Write it as [[{new}.md]] first.")


def _own_changes(term: Term, new: str, own_file: Path) -> Iterator[Change]:
    target = _new_file_name(term, new, own_file)
    if written := value_of(mapping_at(term.span()), "id"):
        yield set_scalar(written.span, new)
    elif target is None:
        yield SetKey(term.span(), "id", new)
    if term.id not in term.former_ids:
        yield _former_id_added(term, new)
    if target:
        yield MoveFile(own_file, target)


def _new_file_name(term: Term, new: str, own_file: Path) -> Path | None:
    """Only a file that is named after its one term follows the id, and only to a name that every system can hold."""
    documents = [node.span.start for node in parse_yaml(term.span().source) if node.span.raw]
    if documents != [term.span().start] or own_file.stem != term.id or stem_for(new) != new:
        return None
    target = own_file.with_stem(new)
    return target if case_twin(target) in (None, own_file) else None


def _former_id_added(term: Term, new: str) -> Change:
    if new in term.former_ids:
        return set_scalar(term.span(f"former_ids.{term.former_ids.index(new)}"), term.id)
    written = value_of(mapping_at(term.span()), "former_ids")
    old = scalar(term.id, in_brackets=True)
    if isinstance(written, Items):
        return append_to(written, old)
    if written and written.span.raw:
        return set_value(written.span, f"[{written.span.raw}, {old}]")
    return SetKey(term.span(), "former_ids", [term.id])
