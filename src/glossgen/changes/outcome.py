"""The settings and the glossary as they will be once a plan is applied."""

from pathlib import Path
from typing import Any

from glossgen.changes.plan import Plan
from glossgen.findings import Finding, fails
from glossgen.glossary.lookups import Glossary
from glossgen.site.configuration import read_settings
from glossgen.site.project import Project
from glossgen.termfiles.folder import SUFFIXES
from glossgen.termfiles.loader import load_glossary, read_glossary
from glossgen.text.paths import relative_name
from glossgen.text.source import decode_source


def settings_after(plan: Plan, config_file: Path) -> dict[str, Any]:
    """What `read_settings` will give."""
    return read_settings(config_file, {file.path.resolve(): file.after for file in plan.files})


def glossary_after(plan: Plan, project: Project) -> tuple[Glossary, list[Finding]]:
    """What `load_glossary` will give."""
    return load_glossary(project.root, project.term_folders, planned=_contents(plan))


def _contents(plan: Plan) -> dict[Path, bytes | None]:
    """Each file's bytes by its real path. A file that is moved leaves nothing behind."""
    contents: dict[Path, bytes | None] = {}
    for file in plan.files:
        contents[file.path.resolve()] = None
        contents[(file.moved_to or file.path).resolve()] = file.after
    return contents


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
