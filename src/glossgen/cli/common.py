"""What several commands share."""

import json
import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from glossgen.findings import Finding
from glossgen.paths import relative_name

if TYPE_CHECKING:
    from glossgen.glossary import Glossary
    from glossgen.project import Project
    from glossgen.publication import Publication

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _default_config() -> Path:
    from glossgen.engines.configuration import default_config

    # Options that come eagerly, as `--engine` does, are known by now.
    return default_config(toml=click.get_current_context().params.get("engine") in (None, "zensical"))


config_option = click.option(
    "-f",
    "--config-file",
    type=click.Path(dir_okay=False, path_type=Path),
    default=_default_config,
    help="The site's configuration. [default: mkdocs.yml or zensical.toml]",
)


def format_option(*styles: str) -> Callable[[_Command], _Command]:
    return click.option("--format", "style", type=click.Choice(styles), default=styles[0], show_default=True)


def printable(text: str) -> str:
    """Text from a file, with nothing left in it that a terminal would obey."""
    return re.sub("[\x00-\x1f\x7f-\x9f]", lambda match: " " if match[0] == "\t" else "\ufffd", text)


def echo_json(value: object) -> None:
    click.echo(json.dumps(value, indent=2))


def shown(path: Path) -> str:
    return printable(relative_name(path, Path.cwd()))


def stop_on_errors(findings: Iterable[Finding], root: Path) -> None:
    """A command that works from the whole glossary must not work from the part that could be read."""
    from glossgen.cli.report import as_text

    if errors := [finding for finding in findings if finding.severity == "error"]:
        click.echo("\n".join((*as_text(errors, root), "Fix these first; nothing was changed.")), err=True)
        raise click.exceptions.Exit(1)


def read_project(config_file: Path, *, optional: bool = False) -> "tuple[Project, Glossary]":
    """The project and its glossary, without reading the chapters."""
    from glossgen.engines.sites import load_project
    from glossgen.reading.loader import load_glossary

    project = load_project(config_file, optional=optional)
    glossary, findings = load_glossary(project.root, project.options.terms_dir)
    stop_on_errors((finding for finding in findings if finding.code != "unknown-term"), project.root)
    return project, glossary


def read_site(config_file: Path) -> "Publication":
    """The glossary with every chapter read."""
    from glossgen.engines.sites import survey

    site = survey(config_file)
    stop_on_errors((f for f in site.edition.findings if f.code != "unknown-term"), site.project.root)
    assert site.publication  # a refusal is an error
    return site.publication
