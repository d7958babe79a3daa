"""`glossgen missing`."""

from pathlib import Path

import click

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.drafting_command import NoSuchCommand, ask, requests_for
from glossgen.authoring.advice.wanted import save_draft, unwritten_drafts, wanted_terms
from glossgen.authoring.changes.change import ChangeRefused
from glossgen.cli.common import config_option, format_option, read_survey
from glossgen.cli.terminal import echo_json, echo_line, shown
from glossgen.findings import GlossgenError


@click.command()
@config_option
@format_option("text", "json")
@click.option("--stub", is_flag=True, help="Write an empty draft for each.")
@click.option("--draft-with", metavar="COMMAND", help="Give each as JSON to COMMAND, and save its answer as a draft.")
@click.option(
    "--timeout",
    type=click.FloatRange(0, min_open=True),
    default=120,
    show_default=True,
    help="Seconds for each answer.",
)
def missing(config_file: Path, style: str, stub: bool, draft_with: str | None, timeout: float) -> int:
    """List undefined [[references]], most wanted first."""
    if stub and draft_with:
        raise click.UsageError("Give either --stub or --draft-with.")
    book = Book(read_survey(config_file))
    wanted = wanted_terms(book)
    if style == "json":
        echo_json([item.as_json() for item in wanted])
    elif not wanted:
        click.echo("No reference is undefined.")
    elif not (stub or draft_with):
        for item in wanted:
            echo_line(f"{item.name} ({len(item.places)})")
            for place, sentence in item.places.items():
                echo_line(f"  {place}: {sentence}")
    if not (stub or draft_with):
        return 0
    requests = {}
    if draft_with:
        wanted += unwritten_drafts(book)
        requests = dict(zip(wanted, requests_for(wanted, book), strict=True))
    status = 0
    for number, item in enumerate(wanted, 1):
        try:
            # This comes before any time is spent on a definition.
            if not item.stub and (owner := book.corpus.glossary.by_id.get(item.id)):
                raise GlossgenError(f"'{owner.term}' has that id. If it is this term, add an alias to it.")
            definition = ask(draft_with, requests[item], timeout) if draft_with else ""
            outcome = f"wrote {shown(save_draft(book.project, item, definition))}"
        except NoSuchCommand as failure:
            echo_line(f"Error: {failure}", err=True)
            return 1
        except GlossgenError as failure:  # the other terms may fare better
            outcome = f"not written. {failure.reason if isinstance(failure, ChangeRefused) else failure}"
            status = 1
        echo_line(f"[{number}/{len(wanted)}] {item.name}: {outcome}", err=style == "json")
    return status
