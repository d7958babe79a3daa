"""`glossgen missing`."""

from pathlib import Path

import click

from glossgen.cli.common import config_option, echo_json, format_option, printable, read_site, shown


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
    from glossgen.editing.drafts import DraftFailed, ask, save_draft
    from glossgen.editing.wanted import empty_drafts, wanted_terms

    if stub and draft_with:
        raise click.UsageError("Give either --stub or --draft-with.")
    publication = read_site(config_file)
    wanted = wanted_terms(publication)
    if style == "json":
        echo_json([item.as_json() for item in wanted])
    elif not wanted:
        click.echo("No reference is undefined.")
    elif not (stub or draft_with):
        for item in wanted:
            click.echo(printable(f"{item.name} ({len(item.places)})"))
            for place, sentence in item.places.items():
                click.echo(printable(f"  {place}: {sentence}"))
    queue = [*wanted, *empty_drafts(publication)] if draft_with else wanted if stub else []
    failures = 0
    for number, item in enumerate(queue, 1):
        try:
            if not item.stub and (owner := publication.glossary.by_id.get(item.id)):
                raise DraftFailed(f"'{owner.term}' has that id. If it is this term, add an alias to it.")
            path = save_draft(publication.project, item, ask(draft_with, item, timeout) if draft_with else "")
            outcome = f"wrote {shown(path)}"
        except DraftFailed as failure:
            failures += 1
            outcome = f"not written. {failure}"
        click.echo(printable(f"[{number}/{len(queue)}] {item.name}: {outcome}"), err=style == "json")
    return int(failures > 0)
