"""`glossgen discover`."""

from pathlib import Path

import click

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.discovery.candidates import discover, drafts_of
from glossgen.authoring.changes.guard import guarded_plan
from glossgen.authoring.changes.plan import changing
from glossgen.cli.common import config_option, format_option, read_survey
from glossgen.cli.terminal import echo_json, echo_line, shown
from glossgen.site.configuration import plugin_entry, read_settings
from glossgen.text.english import counted

_MOST_SHOWN = 50


@click.command("discover")
@config_option
@format_option("text", "json")
@click.option("--all", "everything", is_flag=True, help=f"Take every candidate, and not the best {_MOST_SHOWN}.")
@click.option("--write", is_flag=True, help="Save each as a draft, with a definition if a sentence gives one.")
def discover_(config_file: Path, style: str, everything: bool, write: bool) -> None:
    """List the concepts that the chapters define and the glossary lacks, best first."""
    with changing(config_file.parent):
        book = Book(read_survey(config_file, optional=True))
        found = discover(book)
        taken = found if everything else found[:_MOST_SHOWN]
        plan = guarded_plan(book.project, drafts_of(taken, book) if write else [])
        plan.apply()
    if style == "json":
        echo_json([candidate.as_json() for candidate in taken])
        return
    for candidate in taken:
        echo_line(f"{candidate.name.in_full}  {candidate.section}")
        if sentence := candidate.sentence:
            echo_line(f"  {sentence}")
    more = f" --all takes {len(found) - len(taken)} more." if len(found) > len(taken) else ""
    if not write:
        click.echo(f"{len(taken)} candidates.{more} --write saves them as drafts.")
        return
    echo_line(f"Wrote {counted(len(plan.files), 'draft')} to {shown(book.project.terms_dir)}.{more}")
    if plan.files:
        click.echo("Next: go through them with 'glossgen review --list'. Until then only 'serve' shows them.")
    if not plugin_entry(read_settings(config_file)):
        click.echo("To do: the site does not use glossgen yet; 'glossgen init' adds it.")
