"""What `merge` and `rename` share: the term that an argument means, and the outcome that they report."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from glossgen.authoring.changes.change import ChangeRefused
from glossgen.authoring.changes.plan import Plan
from glossgen.authoring.changes.succession import Succession
from glossgen.findings import GlossgenError, Place
from glossgen.site.project import Project
from glossgen.terms.languages import localised, source_language
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term


class Outcome(NamedTuple):
    """The plan of a merge or a rename, with what the user should be told of it."""

    plan: Plan
    succession: Succession
    dropped: Mapping[str, Any]
    """The values that are left as a comment."""
    left_in_shared_files: list[Place]
    taken: Sequence[str] = ()
    """The paths of the other values that a merge changes, beside names and anchors."""


def own_term(project: Project, glossary: Glossary, text: str) -> Term:
    """The term that a command's argument means, by its id, a name or its place. It must be the site's own."""
    source = source_language(glossary, project.language, project.source_language)
    translated = localised(glossary, project.language, source).lookup(text)
    terms = glossary.named_by_a_user(text) or [glossary.by_id[term.id] for term in translated]
    if not terms:
        raise GlossgenError(f"No term has the id or name '{text}'.{glossary.suggest(text)}")
    if len(terms) > 1:
        raise GlossgenError(f"'{text}' names several terms. Give one of: {', '.join(map(glossary.handle, terms))}.")
    if shared := project.shared_source_of(terms[0]):
        reason = f"'{terms[0].term}' belongs to the shared glossary in {shared.path}."
        raise ChangeRefused(f"{reason} Change it from the site that owns it.", terms[0].span("term").place)
    return terms[0]
