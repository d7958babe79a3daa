"""Turns suggestions into a plan."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from glossgen.authoring.advice.draft import NewEntry
from glossgen.authoring.advice.suggestion import Amendment, Suggestion
from glossgen.authoring.changes.change import AddToList, Change, CreateFile
from glossgen.authoring.changes.guard import Intent, guarded_plan, values_by_path
from glossgen.authoring.changes.plan import Plan
from glossgen.site.project import Project
from glossgen.teaching.corpus import Corpus
from glossgen.terms.languages import translation_span
from glossgen.terms.model import Term


def plan_suggestions(project: Project, corpus: Corpus, suggestions: Iterable[Suggestion]) -> Plan:
    """A plan that takes all of the advice, or `ChangeRefused`."""
    written = corpus.glossary.original or corpus.glossary
    remedies = [suggestion.remedy for suggestion in suggestions]
    entries = [remedy for remedy in remedies if isinstance(remedy, NewEntry)]
    changes: list[Change] = [CreateFile(entry.file.path, entry.file.text) for entry in entries]
    new_values: dict[str, dict[str, Any]] = defaultdict(dict)
    for amendment in (remedy for remedy in remedies if isinstance(remedy, Amendment)):
        term = written.by_id[amendment.term.id]
        holder = _holder(term, amendment.key, project.language)
        path = f"{holder}.{amendment.key}".lstrip(".")
        changes.append(AddToList(term.span(holder), amendment.key, amendment.items))
        new_values[term.id][path] = [*values_by_path(term).get(path, ()), *amendment.items]
    return guarded_plan(project, changes, Intent([entry.term for entry in entries], new_values), corpus.site)


def _holder(term: Term, key: str, language: str) -> str:
    """The path of the mapping that gets the key, which is empty for the entry itself.

    A name that the chapters use is in the site's language, so it belongs in that translation if there is one.
    """
    span = translation_span(term, key, language)
    return next((path for path, each in term.spans.items() if each is span), "")
