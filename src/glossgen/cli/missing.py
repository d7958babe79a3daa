"""`glossgen missing`."""

from collections.abc import Callable, Sequence
from pathlib import Path

import click

from glossgen.authoring.advice.drafting_requests import requests_for
from glossgen.authoring.advice.wanted import Wanted, unwritten_drafts, wanted_terms
from glossgen.authoring.changes.drafting_command import NoSuchCommand, ask
from glossgen.authoring.changes.drafts import check_id_is_free, save_draft
from glossgen.authoring.changes.refusal import ChangeRefused
from glossgen.cli.common import config_option, format_option, read_survey
from glossgen.cli.terminal import echo_json, echo_line, shown
from glossgen.findings import GlossgenError
from glossgen.terms.files.rejected import load_rejected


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
    survey, corpus = read_survey(config_file)
    project = survey.edition.project
    wanted = wanted_terms(corpus, load_rejected(project.terms_dir))
    if style == "json":
        echo_json([item.as_json() for item in wanted])
    elif not wanted:
        click.echo("No reference is undefined.")
    elif not (stub or draft_with):
        _list(wanted)
    if not (stub or draft_with):
        return 0
    requests = {}
    if draft_with:
        wanted += [item for item in unwritten_drafts(corpus) if item.stub and not project.shared_source_of(item.stub)]
        requests = dict(zip(wanted, requests_for(wanted, corpus, survey.under), strict=True))

    def write(item: Wanted) -> Path:
        check_id_is_free(item, corpus.glossary)
        return save_draft(project, item, ask(draft_with, requests[item], timeout) if draft_with else "")

    return _write_each(wanted, write, report_on_stderr=style == "json")


def _list(wanted: Sequence[Wanted]) -> None:
    for item in wanted:
        echo_line(f"{item.name} ({len(item.places)})")
        for place, sentence in item.places.items():
            echo_line(f"  {place}: {sentence}")


def _write_each(wanted: Sequence[Wanted], write: Callable[[Wanted], Path], *, report_on_stderr: bool) -> int:
    """Write a draft for each term and return the exit status. A failure stops nothing, but makes it 1."""
    status = 0
    for number, item in enumerate(wanted, 1):
        try:
            outcome = f"wrote {shown(write(item))}"
        except NoSuchCommand as failure:
            echo_line(f"Error: {failure}", err=True)
            return 1
        except GlossgenError as failure:
            outcome = f"not written. {failure.reason if isinstance(failure, ChangeRefused) else failure}"
            status = 1
        echo_line(f"[{number}/{len(wanted)}] {item.name}: {outcome}", err=report_on_stderr)
    return status
