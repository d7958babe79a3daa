"""`glossgen review`."""

from collections.abc import Sequence
from pathlib import Path

import click

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.review_queue import DraftUsage, review_queue
from glossgen.authoring.changes.decisions import Decision, Verdict, find_draft, plan_decisions
from glossgen.authoring.changes.plan import changing
from glossgen.cli.common import config_option, read_project, read_survey
from glossgen.cli.review_list import review_as_a_list
from glossgen.cli.review_report import apply_or_show, reach_of, shortened
from glossgen.cli.review_session import Session
from glossgen.cli.terminal import echo_line, is_interactive
from glossgen.terms.lookups import Glossary
from glossgen.text.english import counted


@click.command()
@config_option
@click.option(
    "--list",
    "listed",
    is_flag=False,
    flag_value="",
    metavar="[FILE]",
    help="Decide all drafts in one list, in your editor. FILE is a list that an earlier run kept.",
)
@click.option("--accept", "accepted", metavar="ID", multiple=True, help="Publish this draft; may be repeated.")
@click.option("--reject", "rejected", metavar="ID", multiple=True, help="Remove this draft for good; may be repeated.")
@click.option("--dry-run", is_flag=True, help="Show what --list, --accept or --reject would change, and write nothing.")
def review(
    config_file: Path, listed: str | None, accepted: Sequence[str], rejected: Sequence[str], dry_run: bool
) -> None:
    """Go through the drafts, the most used first. With no terminal, print them."""
    if accepted or rejected:
        if listed is not None:
            raise click.UsageError("Give either --list, or --accept and --reject.")
        _decide(config_file, accepted, rejected, dry_run=dry_run)
        return
    if dry_run and listed is None:
        raise click.UsageError("--dry-run goes with --list, --accept or --reject.")
    book = Book(read_survey(config_file, optional=True))
    queue = review_queue(book)
    if not queue:
        click.echo("No draft waits for review.")
    elif listed is not None:
        review_as_a_list(book.project, queue, Path(listed) if listed else None, dry_run=dry_run)
    elif is_interactive():
        Session(book.project).go_through(queue)
    else:
        _print(queue, book.corpus.glossary)


def _decide(config_file: Path, accepted: Sequence[str], rejected: Sequence[str], *, dry_run: bool) -> None:
    with changing(config_file.parent):
        project, glossary = read_project(config_file, optional=True)
        to_accept = dict.fromkeys((find_draft(each, glossary) for each in accepted), Verdict.ACCEPTED)
        to_reject = dict.fromkeys((find_draft(each, glossary) for each in rejected), Verdict.REJECTED)
        if both := [draft.id for draft in to_accept if draft in to_reject]:
            raise click.UsageError(f"'{both[0]}' cannot be both accepted and rejected.")
        decisions = [Decision(draft, verdict) for draft, verdict in (to_accept | to_reject).items()]
        apply_or_show(plan_decisions(project, glossary, decisions), dry_run=dry_run)
    if not dry_run:
        for each in decisions:
            echo_line(f"{each.verdict.value.capitalize()} {each.draft.id}.")


def _print(queue: Sequence[DraftUsage], glossary: Glossary) -> None:
    for each in queue:
        draft = glossary.by_id[each.id]
        echo_line(f"{each.id}: {draft.title} ({reach_of(each)})")
        echo_line(f"  {' '.join(draft.definition.split()) or 'No definition yet.'}")
        for quotation in each.quotations:
            echo_line(f"  > {shortened(quotation)}")
    click.echo(f"{counted(len(queue), 'draft')} to review. Use a terminal, --list, or --accept ID and --reject ID.")
