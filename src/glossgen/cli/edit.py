"""`glossgen init`, `new`, `rename` and `merge`."""

from pathlib import Path

import click

from glossgen.authoring.changes.merge import plan_merge
from glossgen.authoring.changes.new_term import described_term, plan_new_term
from glossgen.authoring.changes.plan import changing
from glossgen.authoring.changes.rename import plan_rename
from glossgen.authoring.changes.scaffold import plan_init
from glossgen.authoring.changes.term_commands import Outcome
from glossgen.cli.common import config_option, dry_run_option, read_project
from glossgen.cli.plan_report import describe_plan
from glossgen.cli.terminal import echo_line, shown
from glossgen.pipeline.checks.similarity import resembling
from glossgen.site.configuration import is_toml


@click.command()
@config_option
@click.option(
    "--workflow", is_flag=True, help="Add a GitHub workflow that checks pull requests and publishes the site."
)
def init(config_file: Path, workflow: bool) -> None:
    """Add glossgen to an MkDocs or Zensical site, or start a new site."""
    with changing(config_file.parent):
        plan, report = plan_init(config_file, workflow=workflow)
        plan.apply()
    for line in report:
        echo_line(line)
    click.echo("Next: add a term with 'glossgen new \"Name\"', and see the site with 'glossgen serve'.")
    if is_toml(config_file):
        click.echo("Publish with 'glossgen build': a plain 'zensical build' leaves the glossary out.")


@click.command()
@click.argument("name")
@config_option
@click.option("-d", "--definition", default="", help="The definition. Without one, the entry is a draft.")
@click.option("--category", multiple=True, help="A category; may be repeated.")
@click.option("--id", "term_id", default="", help="The id. [default: from the name]")
def new(name: str, config_file: Path, definition: str, category: tuple[str, ...], term_id: str) -> None:
    """Write a term file for NAME."""
    term = described_term(name, definition, category, term_id)
    with changing(config_file.parent):
        project, glossary = read_project(config_file)
        plan = plan_new_term(project, term)
        plan.apply()
    alike = [other for each in (term.term, term.abbreviation) if each for other in resembling(each, glossary.terms)]
    for other in dict.fromkeys(alike):
        echo_line(f"Warning: '{other.title}' at {other.span('term').place} is a near-duplicate.", err=True)
    echo_line(f"Created {shown(plan.files[0].path)}")


@click.command()
@click.argument("old", metavar="ID")
@click.argument("new_id", metavar="[NEW_ID]", required=False)
@config_option
@click.option("--name", metavar="NAME", help="The name that readers see. The old one becomes an alias.")
@dry_run_option
def rename(old: str, new_id: str | None, config_file: Path, name: str | None, dry_run: bool) -> None:
    """Change a term's id, its name or both. References and the old anchor keep working."""
    if new_id is None and name is None:
        raise click.UsageError("Give a new id, --name, or both.")
    with changing(config_file.parent):
        project, glossary = read_project(config_file, mends=["duplicate-name"])
        outcome = plan_rename(project, glossary, old, new_id, name)
        if not dry_run:
            outcome.plan.apply()
    _report(outcome, dry_run=dry_run)
    if not (outcome.plan.files or outcome.left_in_shared_files):
        click.echo("Nothing is left to change.")


@click.command()
@click.argument("old")
@click.argument("kept")
@config_option
@dry_run_option
def merge(old: str, kept: str, config_file: Path, dry_run: bool) -> None:
    """Make two terms one. KEPT gains the names, anchors and lists of OLD, and keeps its own definition.

    Give each by its id or a name, or as FILE:LINE if two entries have the same id.
    """
    with changing(config_file.parent):
        project, glossary = read_project(config_file, mends=["duplicate-id", "duplicate-name"])
        outcome = plan_merge(project, glossary, old, kept)
        if not dry_run:
            outcome.plan.apply()
    _report(outcome, dry_run=dry_run)
    if not dry_run:
        click.echo("Its names all link in one way now. 'glossgen diff HEAD' shows the links that changed.")


def _report(outcome: Outcome, *, dry_run: bool) -> None:
    describe_plan(outcome.plan, dry_run=dry_run)
    term = outcome.succession.new
    if not dry_run and outcome.succession.changes_names:
        aliases = f", also called {', '.join(term.aliases)}" if term.aliases else ""
        echo_line(f"The entry {term.id} is now '{term.title}'{aliases}.")
    if outcome.taken:
        echo_line(f"Also joined, and worth a look: {', '.join(outcome.taken)}.")
    if outcome.dropped:
        echo_line(f"Left as a comment below the entry: {', '.join(outcome.dropped)}.")
    for place in outcome.left_in_shared_files:
        echo_line(f"{place}: Left as it is, since this glossary is shared. The old id still works there.")
