"""The options, and the ways of reading a site, that several commands share."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any, TypeVar

import click

from glossgen.cli.report import as_text
from glossgen.findings import Finding, fails
from glossgen.pipeline.engines import load_project, survey
from glossgen.pipeline.survey import Survey
from glossgen.site.configuration import default_config
from glossgen.site.project import Project
from glossgen.teaching.corpus import Corpus
from glossgen.terms.files.loader import load_glossary
from glossgen.terms.lookups import Glossary

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _default_config() -> Path:
    # Options that come eagerly, as `--engine` does, are known by now.
    engine = click.get_current_context().params.get("engine")
    return default_config(engine)


config_option = click.option(
    "-f",
    "--config-file",
    type=click.Path(dir_okay=False, path_type=Path),
    default=_default_config,
    help="The site's configuration. [default: mkdocs.yml, properdocs.yml or zensical.toml]",
)


dry_run_option = click.option("--dry-run", is_flag=True, help="Show the changes and write nothing.")


def format_option(*styles: str) -> Callable[[_Command], _Command]:
    """`--format`, with the first style as its default."""
    return click.option("--format", "style", type=click.Choice(styles), default=styles[0], show_default=True)


def read_project(config_file: Path, *, optional: bool = False, mends: Collection[str] = ()) -> tuple[Project, Glossary]:
    """The project and its glossary, without reading the chapters. The errors that a command `mends` do not stop it."""
    project = load_project(config_file, optional=optional)
    glossary, findings = load_glossary(project.root, project.term_folders)
    _stop_on_errors([finding for finding in findings if finding.code not in mends], project.root)
    return project, glossary


def read_survey(config_file: Path, *, optional: bool = False) -> Survey:
    """The site with every chapter read."""
    site = survey(config_file, optional=optional)
    _stop_on_errors(site.edition.findings, site.edition.project.root)
    return site


def read_site(config_file: Path) -> tuple[Project, Corpus]:
    """The project and the corpus of `read_survey`."""
    site = read_survey(config_file)
    assert site.corpus, "a refused file is an error"
    return site.edition.project, site.corpus


def _stop_on_errors(findings: Iterable[Finding], root: Path) -> None:
    """Print any errors that stop commands, and exit.

    A command that works from the whole glossary must not work from the part that could be read. A dangling name
    stops none, since a new or renamed term may mend it.
    """
    if errors := [finding for finding in findings if fails([finding]) and finding.code != "unknown-term"]:
        for line in as_text(errors, root):
            click.echo(line, err=True)
        click.echo("Fix these first; nothing was changed.", err=True)
        raise click.exceptions.Exit(1)
