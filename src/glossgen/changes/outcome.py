"""What `check` would say of the term files once a plan is applied."""

from glossgen.changes.plan import Plan
from glossgen.findings import Finding, fails
from glossgen.glossary.lookups import Glossary
from glossgen.termfiles.folder import SUFFIXES
from glossgen.termfiles.loader import read_glossary
from glossgen.text.paths import relative_name
from glossgen.text.source import decode_source


def stops_commands(finding: Finding) -> bool:
    """Any error but a dangling name, which a new or renamed term may be about to mend."""
    return fails([finding]) and finding.code != "unknown-term"


def first_error_after(plan: Plan, glossary: Glossary) -> Finding | None:
    """The glossary must be the one that the plan was made from."""
    sources = glossary.sources()
    for file in plan.files:
        if file.path.suffix.lower() in SUFFIXES:
            sources.pop(relative_name(file.path, plan.root), None)
            name = relative_name(file.moved_to or file.path, plan.root)
            sources[name] = decode_source(file.after, name)
    _, findings = read_glossary(sources.values())
    return next(filter(stops_commands, findings), None)
