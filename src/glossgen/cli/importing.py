"""`glossgen import`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from glossgen.authoring.changes.plan import changing
from glossgen.cli.common import config_option, read_project
from glossgen.cli.edited_list import EditedList
from glossgen.cli.import_questions import Questions, doubts_in_words
from glossgen.cli.import_report import explain_no_entries, explain_objections, report
from glossgen.cli.terminal import echo_line
from glossgen.exchange.extraction import Extraction
from glossgen.exchange.formats import READERS
from glossgen.exchange.importing import Import
from glossgen.exchange.origin import Origin
from glossgen.exchange.reading import Reading
from glossgen.exchange.records.columns import key_of
from glossgen.pipeline.engines import page_renderer
from glossgen.text.names import fold

_ENTRIES_WORTH_A_PROGRESS_BAR = 200
_FIELD = "field"


def _columns(_context: click.Context, _parameter: click.Parameter, pairs: Sequence[str]) -> dict[str, str]:
    columns = {}
    for pair in pairs:
        name, _, key = pair.rpartition("=")
        key = _FIELD if fold(key) == _FIELD else key_of(key)
        if not name or not key:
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
@click.option("--list-names", is_flag=True, help="Print the names that would be taken, and write nothing.")
@click.option(
    "--names",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Cut the source at the names in this file.",
)
@click.option("--replace", is_flag=True, help="Also move the site over: its settings, the old page and its links.")
@click.option("--dry-run", is_flag=True, help="Report, and write nothing.")
@click.option("--force", is_flag=True, help="Overwrite the values that differ in existing terms.")
def import_(
    source: Path,
    config_file: Path,
    source_format: str | None,
    encoding: str | None,
    columns: dict[str, str],
    list_names: bool,
    names: Path | None,
    replace: bool,
    dry_run: bool,
    force: bool,
) -> int:
    """Write term files from a glossary that you already have."""
    language = read_project(config_file, optional=True)[0].language
    origin = Origin(source, encoding, language, columns, names=Origin(names).source if names else None)
    with EditedList("names", option="--names") as own_list:
        questions = Questions(origin, source_format, own_list)
        if list_names:
            return _list_names(questions.reading().extraction)
        reading = questions.settled_reading()
        if reading is None:
            return 1
        status = _write(questions.origin, reading, config_file, replace=replace, dry_run=dry_run, force=force)
        if status == 0 and not dry_run:
            own_list.discard()
        return status


def _list_names(extraction: Extraction) -> int:
    for line in extraction.names or [draft.entry.term for draft in extraction.drafts]:
        echo_line(line)
    for doubt in doubts_in_words(extraction):
        echo_line(doubt, err=True)
    return 0


def _write(origin: Origin, reading: Reading, config_file: Path, *, replace: bool, dry_run: bool, force: bool) -> int:
    count = len(reading.extraction.drafts)
    if not (count or reading.extraction.guide):
        explain_no_entries(origin, reading)
        return 1
    with changing(config_file.parent):
        project, existing = read_project(config_file, optional=True)
        work = Import(origin, reading, project, existing, replaces=replace)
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
