"""`glossgen import`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from glossgen.authoring.changes.plan import changing
from glossgen.cli.common import config_option, read_project
from glossgen.cli.import_report import explain_doubts, explain_objections, report
from glossgen.exchange.formats import READERS, best_reading
from glossgen.exchange.importing import Import
from glossgen.exchange.origin import Origin
from glossgen.exchange.records.columns import key_of
from glossgen.pipeline.engines import page_renderer
from glossgen.text.names import fold

_ENTRIES_WORTH_A_PROGRESS_BAR = 200


def _columns(_context: click.Context, _parameter: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    columns = {}
    for pair in pairs:
        name, _, key = pair.rpartition("=")
        if not name or not key_of(key):
            raise click.BadParameter(f"'{pair}' is not the source's name, '=' and one of our keys, as in Wort=term.")
        columns[fold(name)] = key
    return columns


@click.command("import")
@click.argument("source", type=click.Path(exists=True, path_type=Path))
@config_option
@click.option("--from", "source_format", type=click.Choice(list(READERS)), help="The format. [default: detected]")
@click.option("--encoding", help="The source's encoding. [default: detected]")
@click.option(
    "--map",
    "columns",
    metavar="NAME=KEY",
    multiple=True,
    callback=_columns,
    help="Read a column or key as one of ours.",
)
@click.option("--replace", is_flag=True, help="Also move the site over: its settings, the old page and its links.")
@click.option("--dry-run", is_flag=True, help="Report, and write nothing.")
@click.option("--force", is_flag=True, help="Replace term files of the same name.")
def import_(
    source: Path,
    config_file: Path,
    source_format: str | None,
    encoding: str | None,
    columns: dict[str, str],
    replace: bool,
    dry_run: bool,
    force: bool,
) -> int:
    """Write term files from a glossary that you already have."""
    with changing(config_file.parent):
        project, existing = read_project(config_file, optional=True)
        origin = Origin(source, encoding, project.language, columns)
        reading = best_reading(origin, source_format)
        if reading.verdict.objections:
            explain_doubts(origin, reading)
            return 1
        work = Import(origin, reading, project, existing, replaces=replace)
        count = len(reading.verdict.extraction.drafts)
        is_quick = count < _ENTRIES_WORTH_A_PROGRESS_BAR
        bar = click.progressbar(length=count, label=f"Converting {count} entries", file=sys.stderr, hidden=is_quick)
        with page_renderer(project, with_plugins=work.needs_plugins) as renderer, bar:
            outcome = work.outcome(renderer, force=force, progress=lambda: bar.update(1))
        if outcome.objections or (replace and outcome.placing.refused):
            explain_objections(outcome, reading, replaces=replace)
            return 1
        if not dry_run:
            outcome.plan.apply()
    report(outcome, reading, count, dry_run=dry_run)
    return 1 if outcome.placing.refused else 0
