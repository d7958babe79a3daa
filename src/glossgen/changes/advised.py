"""Suggestions as a plan."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from glossgen.advice.suggestion import Amendment, Suggestion
from glossgen.changes.change import AddToList, Change, CreateFile, SetKey
from glossgen.changes.outcome import first_error_after
from glossgen.changes.plan import Plan, make_plan
from glossgen.findings import GlossgenError
from glossgen.glossary.languages import translation_span
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Term
from glossgen.site.project import Project
from glossgen.text.source import Span


def plan_advice(project: Project, glossary: Glossary, suggestions: Iterable[Suggestion]) -> Plan:
    """Raises `GlossgenError` if `check` would reject the result."""
    written = glossary.original or glossary
    changes: list[Change] = []
    additions: dict[tuple[Span, str], list[str]] = defaultdict(list)
    for remedy in (suggestion.remedy for suggestion in suggestions):
        if not isinstance(remedy, Amendment):
            changes.append(CreateFile(remedy.path, remedy.text))
            continue
        entry = _entry(written.by_id[remedy.term.id], remedy.key, project.language)
        if isinstance(remedy.value, Sequence):
            additions[entry, remedy.key] += remedy.value
        else:
            changes.append(SetKey(entry, remedy.key, remedy.value))
    changes += [AddToList(entry, key, list(dict.fromkeys(items))) for (entry, key), items in additions.items()]
    plan = make_plan(project.root, changes)
    if error := first_error_after(plan, written):
        raise GlossgenError(f"This advice was not applied, since it would cause an error: {error}")
    return plan


def _entry(term: Term, key: str, language: str) -> Span:
    """A name that the chapters use is in the site's language, so it belongs in that translation if there is one."""
    return translation_span(term, key, language) or term.span()
