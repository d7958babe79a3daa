"""`glossgen new`: a file for one more term."""

import os
from collections.abc import Sequence
from dataclasses import replace

from glossgen.authoring.changes.change import CreateFile
from glossgen.authoring.changes.guard import Intent, guarded_plan
from glossgen.authoring.changes.plan import Plan
from glossgen.authoring.changes.refusal import ChangeRefused
from glossgen.findings import GlossgenError
from glossgen.site.project import Project
from glossgen.terms.files.writer import new_term_file
from glossgen.terms.model import Status, Term
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.names import is_id, one_line, slug
from glossgen.text.paths import relative_name

HINT = "# Write the definition above, indented, then delete this line."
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
    return guarded_plan(project, [CreateFile(file.path, text)], Intent(new_terms=[meant]))
