"""`glossgen init`: what a site needs to start a glossary."""

import json
import os
import shlex
from dataclasses import dataclass, field
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urlsplit

import tomlkit

from glossgen.authoring.changes.change import Change, CreateFile
from glossgen.authoring.changes.guard import guarded_plan
from glossgen.authoring.changes.plan import Plan
from glossgen.authoring.changes.settings_edits import SettingsEditor
from glossgen.rendering.assets import PACKAGED
from glossgen.site.configuration import is_for_properdocs, is_toml, plugin_entry, read_settings
from glossgen.site.options import Options, parse_options
from glossgen.site.project import Project
from glossgen.terms.files.folder import TermFolder
from glossgen.terms.files.git import repository_root
from glossgen.terms.files.schema import SCHEMA_FILE, term_file_schema
from glossgen.terms.files.writer import SCHEMA_COMMENT, scalar, term_file
from glossgen.terms.model import Term
from glossgen.text.paths import relative_name

_NEW_YAML = """\
site_name: {name}
theme:
  name: material
  font: false
plugins:
  - search
  - glossgen
"""
_NEW_TOML = """\
[project]
site_name = {name}

[project.plugins.glossgen]
"""
_NEW_INDEX = "# Welcome\n\nA defined term links to the glossary by itself. Hover over the link in this paragraph.\n"
_SAMPLE_TERM = Term(
    term="Defined term",
    id="defined-term",
    definition="A word or phrase with an entry in the glossary. Replace this sample with your own.",
)


@dataclass
class _Scaffold:
    """The changes, and the lines that tell the user of them."""

    changes: list[Change] = field(default_factory=list)
    report: list[str] = field(default_factory=list)

    def create(self, path: Path, text: str, term: Term | None = None) -> None:
        """Make a file that is missing, and keep one that is there."""
        if os.path.lexists(path):
            self.report.append(f"Kept {path}")
        else:
            self.changes.append(CreateFile(path, text, term=term))
            self.report.append(f"Created {path}")


def plan_init(config_file: Path, *, workflow: bool) -> tuple[Plan, list[str]]:
    """A plan for all that is missing, whether or not the site exists yet, and the lines that tell of it."""
    scaffold = _Scaffold()
    root = config_file.parent
    options = Options()
    if not config_file.exists():
        name = config_file.absolute().parent.name or "Glossary"
        if is_toml(config_file):
            scaffold.create(config_file, _NEW_TOML.format(name=tomlkit.string(name).as_string()))
        else:
            scaffold.create(config_file, _NEW_YAML.format(name=scalar(name)))
        if not any((root / "docs").rglob("*.md")):
            scaffold.create(root / "docs/index.md", _NEW_INDEX)
    elif entry := plugin_entry(read_settings(config_file)):
        options = parse_options(entry.options)
        scaffold.report.append(f"Kept {config_file}")
    else:
        editor = SettingsEditor(config_file)
        editor.enable()
        scaffold.changes += editor.edits
        scaffold.report += [f"Added glossgen to {config_file}", *editor.notes]
    project = Project(config_file.absolute(), root / "docs", root / "site", options)
    terms_dir = root / project.own_source.path
    scaffold.create(terms_dir / SCHEMA_FILE, term_file_schema())
    if not TermFolder(project.root, project.own_source.path).files and len(options.terms_dir) == 1:
        sample = term_file(terms_dir, _SAMPLE_TERM)
        scaffold.create(sample.path, SCHEMA_COMMENT + sample.text.removeprefix(SCHEMA_COMMENT), _SAMPLE_TERM)
    if workflow:
        _add_workflow(scaffold, config_file)
    return guarded_plan(project, scaffold.changes), scaffold.report


def _add_workflow(scaffold: _Scaffold, config_file: Path) -> None:
    top = Path(relative_name(repository_root(config_file.parent) or config_file.parent, Path.cwd()))
    template = (PACKAGED / "workflow.yml").read_text("utf-8")
    workflow = template.replace("CONFIG", shlex.quote(relative_name(config_file, top)))
    scaffold.create(top / ".github/workflows/glossary.yml", workflow)
    requirements = top / "requirements.txt"
    package = "glossgen"
    if is_toml(config_file):
        package += "[zensical]"
    elif is_for_properdocs(config_file):
        package += "[properdocs]"
    if not requirements.exists() and (origin := _public_origin()):
        scaffold.create(requirements, f"{package} @ {origin}\n")
    elif not requirements.exists() or b"glossgen" not in requirements.read_bytes():
        line = f"{package} @ git+<its repository URL>"
        scaffold.report.append(f"To do: add '{line}' to {requirements}, which the workflow installs.")
    scaffold.report.append("To do: in the repository's settings, set the source of Pages to 'GitHub Actions'.")


def _public_origin() -> str:
    """The git address that this copy was installed from, if a workflow can reach it and it holds no credentials."""
    origin = json.loads(distribution("glossgen").read_text("direct_url.json") or "{}")
    address = urlsplit(origin.get("url", ""))
    if "vcs_info" not in origin or address.scheme != "https" or address.username:
        return ""
    return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
