"""`glossgen rename`: give a term a new id or a new name, and keep all that names it working."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from glossgen.authoring.changes.change import Change, MoveFile
from glossgen.authoring.changes.entry_edits import note_below, set_values
from glossgen.authoring.changes.guard import Intent, changed_values, guarded_plan
from glossgen.authoring.changes.joining import OF_A_NAME, Joined, as_an_alias, new_names, stated
from glossgen.authoring.changes.retargeting import retarget
from glossgen.authoring.changes.succession import Succession
from glossgen.authoring.changes.term_commands import Outcome, own_term
from glossgen.authoring.changes.yaml_edits import add_to_list, is_plain_text, mapping_at, set_key, set_scalar
from glossgen.findings import GlossgenError
from glossgen.site.project import Project
from glossgen.terms.files.records import MAX_LINE
from glossgen.terms.files.validation import how_to_merge
from glossgen.terms.files.writer import stem_for
from glossgen.terms.files.yaml_tree import parse_yaml, value_of
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term, stated_values, term_from
from glossgen.text.abbreviations import abbreviates, split_abbreviation
from glossgen.text.names import fold, is_id, one_line, slug, split_qualifier
from glossgen.text.paths import case_twin


def plan_rename(project: Project, glossary: Glossary, old: str, new_id: str | None, name: str | None) -> Outcome:
    """Plan to give the term `old` a new id, a new name, or both.

    The term's own file comes first. Once it has both ids nothing is broken, and a second run does what is left.
    """
    term = own_term(project, glossary, old)
    values, dropped = stated_values(term), dict[str, Any]()
    changes: list[Change] = []
    retired_id = ""
    if name is not None:
        _check_new_name(name, term, glossary)
        values, dropped = _with_name(term, one_line(name))
    if values != stated_values(term):
        changes += set_values(term.span(), _as_written(term), values)
        changes += note_below(term.span(), f"For the name '{term.term}':", dropped)
    if new_id is not None and new_id != term.id:
        _check_new_id(new_id, term, glossary)
        former_ids = [each for each in (*term.former_ids, term.id) if each != new_id]
        values |= {"id": new_id, "former_ids": former_ids}
        changes += id_changes(term, new_id, project.root)
        changes += _keeping_the_anchor(term, new_id)
    elif name is None:
        retired_id = _id_of_an_interrupted_run(term, old)
    elif "id" not in term.spans and not _has_its_own_file(term) and slug(values["term"]) != term.id:
        changes.append(set_key(term.span(), "id", term.id))  # or it would follow the name
    succession = Succession(project, glossary, term, term_from(values), retired_id=retired_id)
    retargeting = retarget(project, succession)
    intent = Intent({term.id: changed_values(term, succession.new)}, retargeting.interchangeable)
    plan = guarded_plan(project, [*changes, *retargeting.edits], intent)
    return Outcome(plan, succession, dropped, retargeting.left_in_shared_files)


def _id_of_an_interrupted_run(term: Term, old: str) -> str:
    if old == term.id or not term.former_ids:
        raise GlossgenError(f"'{term.term}' already has the id '{term.id}'.")
    return old if old in term.former_ids else term.former_ids[-1]


def _check_new_id(new: str, term: Term, glossary: Glossary) -> None:
    if not is_id(new):
        advice = f"Try '{slug(new)}'. To change the name that readers see, give --name."
        raise GlossgenError(f"An id holds only letters, digits and - _ . : + ~. {advice}")
    if len(new) > MAX_LINE:
        raise GlossgenError(f"An id has at most {MAX_LINE} characters.")
    _check_free(new, glossary.find(new), term, glossary)


def _check_new_name(name: str, term: Term, glossary: Glossary) -> None:
    if not 0 < len(name.strip()) <= MAX_LINE:
        raise GlossgenError(f"A name has 1 to {MAX_LINE} characters.")
    full_name, _ = split_abbreviation(one_line(name))
    for owner in glossary.lookup(full_name):
        if set(owner.scope) == set(term.scope) and not new_names([full_name], owner.names):
            _check_free(full_name, owner, term, glossary)


def _check_free(text: str, owner: Term | None, term: Term, glossary: Glossary) -> None:
    if owner and owner is not term:
        taken = f"'{text}' already belongs to '{owner.term}' at {owner.span('term').place}."
        raise GlossgenError(f"{taken} {how_to_merge(glossary, term, owner)}")


def _with_name(term: Term, given: str) -> Joined:
    """A term's values under another name. Its old names become aliases, so that the chapters still link."""
    full_name, abbreviation = split_abbreviation(given)
    name = split_qualifier(full_name)[0]
    values = stated_values(term)
    is_outdated = abbreviates(term.abbreviation, term.name) and not abbreviates(term.abbreviation, name)
    if not (abbreviation or is_outdated or term.abbreviation == name):
        abbreviation = term.abbreviation
    dropped = {key: values.pop(key) for key in OF_A_NAME if key in values and name != term.name}
    aliases = [alias for alias in term.aliases if new_names([alias], [name, abbreviation])]
    old_names = [term.abbreviation, dropped.pop("plural", "")]
    if fold(name) != fold(term.name):
        old_names.insert(0, as_an_alias(term, full_name))
    aliases += new_names(old_names, [name, abbreviation, *aliases])
    return Joined(stated(values | {"term": full_name, "abbreviation": abbreviation, "aliases": aliases}), dropped)


def _as_written(term: Term) -> dict[str, Any]:
    """A term's values, less the abbreviation that loading takes from `Long name (LN)`."""
    values = stated_values(term)
    if "abbreviation" not in term.spans:
        values.pop("abbreviation", None)
    values["aliases"] = [alias for index, alias in enumerate(term.aliases) if f"aliases.{index}" in term.spans] or None
    return values | {"term": term.span("term").raw}


def id_changes(term: Term, new: str, root: Path) -> Iterator[Change]:
    """The changes that give an entry another id: in its key, or in the name of its file."""
    own_file = root / term.span().source.name
    target = _new_file_name(term, new, own_file)
    written = value_of(mapping_at(term.span()), "id")
    if is_plain_text(written):
        yield set_scalar(written.span, new)
    elif "id" in term.spans or target is None:
        yield set_key(term.span(), "id", new)
    if target:
        yield MoveFile(own_file, target)


def _keeping_the_anchor(term: Term, new: str) -> Iterator[Change]:
    if term.id in term.former_ids:
        return
    if new in term.former_ids:
        yield set_scalar(term.span(f"former_ids.{term.former_ids.index(new)}"), term.id)
    else:
        yield add_to_list(term.span(), "former_ids", [term.id])


def _has_its_own_file(term: Term) -> bool:
    """Whether the entry is all of its file, and in no list. The file's name is then its default id."""
    return [node.span.start for node in parse_yaml(term.span().source) if node.span.raw] == [term.span().start]


def _new_file_name(term: Term, new: str, own_file: Path) -> Path | None:
    """The path that the term's file moves to, or None if it stays.

    Only a file that is named after its one term follows the id, and only to a name that every system can hold.
    """
    if not _has_its_own_file(term) or own_file.stem != term.id or stem_for(new) != new:
        return None
    target = own_file.with_stem(new)
    return target if case_twin(target) in (None, own_file) else None
