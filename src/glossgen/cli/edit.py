"""`glossgen init`, `new` and `rename`."""

from pathlib import Path

import click

from glossgen.authoring.changes.new_term import described_term, plan_new_term
from glossgen.authoring.changes.plan import changing
from glossgen.authoring.changes.rename import plan_rename
from glossgen.authoring.changes.scaffold import plan_init
from glossgen.cli.common import config_option, read_project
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
@click.argument("old")
@click.argument("new_id", metavar="NEW")
@config_option
@click.option("--dry-run", is_flag=True, help="Show the changes and write nothing.")
def rename(old: str, new_id: str, config_file: Path, dry_run: bool) -> None:
    """Change a term's id everywhere, and keep the old anchor working."""
    with changing(config_file.parent):
        project, glossary = read_project(config_file)
        plan, left_in_shared_sources = plan_rename(project, glossary, old, new_id)
        if not dry_run:
            plan.apply()
    describe_plan(plan, dry_run=dry_run)
    for place in left_in_shared_sources:
        echo_line(f"{place}: Left as it is, since this glossary is shared. The old id still works there.")
    if not (plan.files or left_in_shared_sources):
        echo_line(f"Nothing is left to change: the id is already '{new_id}' everywhere.")
