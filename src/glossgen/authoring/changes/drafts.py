"""Draft entries for wanted terms, empty or with a definition that a program wrote or a chapter has."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from glossgen.authoring.advice.discovery.candidates import Candidate
from glossgen.authoring.advice.draft import NewEntry, new_draft, own_credit
from glossgen.authoring.advice.wanted import Wanted
from glossgen.authoring.changes.change import CreateFile, SetKey
from glossgen.authoring.changes.guard import Intent, check_markdown, guarded_plan
from glossgen.authoring.changes.plan import Plan, changing
from glossgen.findings import GlossgenError
from glossgen.site.project import Project
from glossgen.terms.drafts import GENERATED, QUOTED
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Status, Term
from glossgen.text.names import slug
from glossgen.text.source import Source, read_source


def check_id_is_free(wanted: Wanted, glossary: Glossary) -> None:
    """Raise an error if another term has the id. Call it before any time is spent on a definition."""
    owner = glossary.by_id.get(wanted.id)
    if owner and not wanted.stub:
        raise GlossgenError(f"'{owner.term}' has that id. If it is this term, add an alias to it.")


def save_draft(project: Project, wanted: Wanted, definition: str = "") -> Path:
    """Write a new file, or fill in the term's empty draft. A definition that is not valid is an error."""
    term = Term(term=wanted.name, id=wanted.id, definition=definition, source=GENERATED if definition else "")
    draft = new_draft(project.terms_dir, term)
    file = draft.file
    _, findings = read_glossary([Source(file.path.name, file.text)])
    if findings:
        raise GlossgenError(findings[0].message)
    check_markdown(project, definition)
    if wanted.stub:
        return _fill_in(project, wanted.stub, definition)
    if os.path.lexists(file.path):
        raise GlossgenError(f"{file.path.name} already exists. If it is this term, add '{wanted.name}' to its aliases.")
    with changing(project.root):
        plan_drafts(project, [draft]).apply()
    return file.path


def plan_drafts(project: Project, drafts: Sequence[NewEntry]) -> Plan:
    """Plan a new file for each draft."""
    files = [CreateFile(draft.file.path, draft.file.text) for draft in drafts]
    return guarded_plan(project, files, Intent(new_terms=[draft.term for draft in drafts]))


def drafts_of(candidates: Iterable[Candidate], project: Project, glossary: Glossary) -> list[NewEntry]:
    """A draft for each candidate whose id and file are free."""
    drafts: dict[str, NewEntry] = {}
    abbreviations: set[str] = set()
    for candidate in candidates:
        name = candidate.name
        definition = candidate.excerpts.definition
        term = Term(
            term=name.spelling,
            id=slug(name.spelling),
            abbreviation="" if name.abbreviation in abbreviations else name.abbreviation,
            definition=definition,
            source=QUOTED if definition else "",
        )
        abbreviations.add(name.abbreviation)
        draft = new_draft(project.terms_dir, term, candidate.excerpts.quotations)
        if term.id not in glossary.by_id and not os.path.lexists(draft.file.path):
            drafts.setdefault(term.id, draft)
    return list(drafts.values())


def _fill_in(project: Project, stub: Term, definition: str) -> Path:
    root = project.root
    name = stub.span().source.name
    with changing(root):
        # Read again: an earlier draft of this run, or the user, may have changed the file since.
        glossary, _ = read_glossary([read_source(root / name, name)])
        term = glossary.by_id.get(stub.id)
        if term is None or term.status is not Status.DRAFT or term.definition != stub.definition:
            raise GlossgenError(f"{name} changed meanwhile.")
        credit = f"{GENERATED} {own_credit(term)}".strip()
        values = {"definition": definition, "source": credit}
        changes = [SetKey(term.span(), key, value) for key, value in values.items()]
        guarded_plan(project, changes, Intent(new_values={term.id: values})).apply()
    return root / name
