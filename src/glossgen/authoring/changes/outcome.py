"""The settings and the glossary as they will be once a plan is applied."""

from functools import cache
from pathlib import Path
from typing import Any

from glossgen.authoring.changes.plan import Plan
from glossgen.findings import Finding
from glossgen.site.configuration import read_settings
from glossgen.site.project import Project
from glossgen.terms.files.loader import Pending, load_glossary, records_in
from glossgen.terms.lookups import Glossary

# A command that writes many drafts loads the glossary twice for each.
_records_in = cache(records_in)


def settings_after(plan: Plan, config_file: Path) -> dict[str, Any]:
    """The settings that `read_settings` will give once the plan is applied."""
    return read_settings(config_file, {file.path.resolve(): file.after for file in plan.files})


def glossary_after(plan: Plan, project: Project) -> tuple[Glossary, list[Finding]]:
    """The glossary and findings that `load_glossary` will give once the plan is applied."""
    planned = {file.path.resolve(): Pending(file.after, file.moved_to) for file in plan.files}
    return load_glossary(project.root, project.term_folders, planned, _records_in)
