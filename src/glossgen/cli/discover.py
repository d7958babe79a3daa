"""`glossgen discover`."""

from collections.abc import Sequence
from pathlib import Path

import click

from glossgen.advice.discovery import Candidate, discover
from glossgen.changes.drafts import plan_discovered
from glossgen.changes.plan import changing
from glossgen.cli.common import config_option, format_option, read_site
from glossgen.cli.terminal import echo_json, echo_line, shown
from glossgen.site.configuration import plugin_entry, read_settings

_MOST_SHOWN = 50
_LONGEST_SENTENCE = 200


@click.command("discover")
@config_option
@format_option("text", "json")
@click.option("--all", "everything", is_flag=True, help=f"Take every candidate, and not the best {_MOST_SHOWN}.")
@click.option("--write", is_flag=True, help="Save each as a draft, with its sentence and its chapter.")
def discover_(config_file: Path, style: str, everything: bool, write: bool) -> None:
    """List the concepts that the chapters define and the glossary lacks, best first."""
    with changing(config_file.parent):
        project, corpus = read_site(config_file, optional=True)
        found = discover(corpus)
        taken = found if everything else found[:_MOST_SHOWN]
        plan = plan_discovered(project, corpus, taken if write else [])
        plan.apply()
    if style == "json":
        echo_json([candidate.as_json() for candidate in taken])
        return
    _list(taken)
    more = f" --all takes {len(found) - len(taken)} more." if len(found) > len(taken) else ""
    if not write:
        click.echo(f"{len(taken)} candidates.{more} --write saves them as drafts.")
        return
    echo_line(f"Wrote {len(plan.files)} drafts to {shown(project.terms_dir)}.{more}")
    click.echo("A build shows each of them, marked as a draft. Delete those that are no terms.")
    click.echo("To finish one, check its definition and delete 'status' and 'source'.")
    if not plugin_entry(read_settings(config_file)):
        click.echo("To do: the site does not use glossgen yet; 'glossgen init' adds it.")


def _list(candidates: Sequence[Candidate]) -> None:
    for candidate in candidates:
        abbreviation = f" ({candidate.abbreviation})" if candidate.abbreviation else ""
        echo_line(f"{candidate.term}{abbreviation}  {candidate.section}")
        if sentence := candidate.sentence:
            echo_line(f"  {sentence[:_LONGEST_SENTENCE]}")
