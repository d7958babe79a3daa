"""A file for one more term: from `glossgen new`, or as a draft from the commands that find terms."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from glossgen.authoring.changes.change import ChangeRefused, CreateFile
from glossgen.authoring.changes.guard import guarded_plan
from glossgen.authoring.changes.plan import Plan
from glossgen.findings import GlossgenError
from glossgen.site.project import Project
from glossgen.terms.drafts import GENERATED, QUOTED
from glossgen.terms.files.writer import as_comments, new_term_file
from glossgen.terms.model import Status, Term
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.names import is_id, one_line, slug
from glossgen.text.paths import relative_name

HINT = "# Write the definition above, indented, then delete this line."
FOR_THE_REVIEWER = "For the reviewer, from "
"""The start of each comment that quotes a chapter. Accepting the draft removes those."""
_ROOM_FOR_A_DEFINITION = f"definition: |\n\nstatus: draft  {HINT}\n"


def described_term(name: str, definition: str, categories: Sequence[str], term_id: str) -> Term:
    """The term that the command's arguments describe."""
    if not name.strip() or (term_id and not is_id(term_id)):
        raise GlossgenError("A term needs a name, and an id holds only letters, digits and - _ . : + ~.")
    name, abbreviation = split_abbreviation(one_line(name))
    return Term(
        term=name,
        id=term_id or slug(name),
        abbreviation=abbreviation,
        definition=definition.strip(),
        category=tuple(categories),
    )


def plan_new_term(project: Project, term: Term) -> Plan:
    """Plan the file for a new term. With no definition, the file is a draft with room for one."""
    file = new_term_file(project.terms_dir, term)
    if os.path.lexists(file.path):
        raise ChangeRefused(f"{relative_name(file.path, os.curdir)} already exists. For another term, give --id.")
    text = file.text if term.definition else file.text + _ROOM_FOR_A_DEFINITION
    meant = term if term.definition else replace(term, status=Status.DRAFT)
    return guarded_plan(project, [CreateFile(file.path, text, term=meant)])


def new_draft(terms_dir: Path, term: Term, quotations: Iterable[str] = ()) -> CreateFile:
    """A file for a term as a draft. With no definition, it keeps the chapters' sentences for the reviewer."""
    term = replace(term, status=Status.DRAFT)
    file = new_term_file(terms_dir, term)
    comments = [] if term.definition else [FOR_THE_REVIEWER + each for each in quotations]
    return CreateFile(file.path, file.text + as_comments(comments), term=term)


def own_credit(term: Term) -> str:
    """A draft's `source`, without what a command said there."""
    return term.source.replace(QUOTED, "").replace(GENERATED, "").strip()
