"""`glossgen import`."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from glossgen.changes.plan import Plan, changing, make_plan
from glossgen.cli.common import config_option, read_project
from glossgen.cli.terminal import describe_plan, echo_line, shown
from glossgen.exchange.formats import READERS, Reading, best_reading, formats_to_try
from glossgen.exchange.importers.columns import key_of
from glossgen.exchange.importers.conversion import convert
from glossgen.exchange.importers.harvest import Note
from glossgen.exchange.importers.identities import settle_identities
from glossgen.exchange.importers.origin import Origin
from glossgen.exchange.importers.placing import Placing
from glossgen.exchange.moving import Move
from glossgen.text.names import fold, one_line

_ENTRIES_WORTH_A_PROGRESS_BAR = 200
_MOST_SHOWN = 5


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
            _explain_refusal(origin, reading)
            return 1
        harvest = reading.verdict.harvest
        count = len(harvest.drafts)
        move = Move(origin, harvest, project, existing)
        if replace:
            move.prepare()
        settle_identities(harvest)
        placing = Placing(harvest, project, existing, force=force, may_upgrade=replace)
        is_quick = count < _ENTRIES_WORTH_A_PROGRESS_BAR
        with click.progressbar(
            length=count, label=f"Converting {count} entries", file=sys.stderr, hidden=is_quick
        ) as bar:
            links = convert(harvest, placing, source, progress=lambda: bar.update(1))
        if replace and placing.refused:
            _print_notes(harvest.notes)
            echo_line(
                f"Nothing was changed: {placing.refused} entries cannot be imported, and the page must keep them."
            )
            return 1
        site_changes = move.changes(links) if replace else []
        site_plan = make_plan(project.root, site_changes)
        if not dry_run:
            # The term files go first, so that no entry is ever in neither place.
            Plan(project.root, [*make_plan(project.root, placing.changes).files, *site_plan.files]).apply()
    notes = _print_notes(harvest.notes if replace else [*harvest.notes, *harvest.left_out])
    describe_plan(site_plan, dry_run=dry_run)
    to_look_at = f"{notes} to look at, above" if notes else "0 to look at"
    echo_line(f"Read {count} entries as {reading.format}. {_outcome(placing, dry_run=dry_run)}. {to_look_at}.")
    for line in move.to_do if replace else move.left_undone():
        echo_line(f"To do: {line}")
    return 1 if placing.refused else 0


def _print_notes(notes: Sequence[Note]) -> int:
    for note in sorted(set(notes)):
        echo_line(f"{note.place.file}:{note.place.line}: {note.message}")
    return len(set(notes))


def _explain_refusal(origin: Origin, reading: Reading) -> None:
    harvest = reading.verdict.harvest
    if harvest.drafts:
        echo_line(
            f"Nothing was written: no reading of {origin.path} is convincing. The best, as {reading.format}, has:"
        )
        for draft in harvest.drafts[:_MOST_SHOWN]:
            echo_line(f"  line {draft.place.line}: {draft.entry.term[:50]} = {one_line(draft.entry.definition)[:60]}")
        for objection in reading.verdict.objections:
            echo_line(objection)
    else:
        _print_notes([*harvest.notes, *harvest.left_out][:_MOST_SHOWN])
        echo_line(f"Nothing was written: found no entries in {origin.path}, read as {reading.format}.")
    others = formats_to_try(origin, reading.format)
    if harvest.hint:
        echo_line(harvest.hint)
    elif others:
        echo_line("Try " + " or ".join(f"--from {name} ({count} entries)" for name, count in others.items()) + ".")
    else:
        echo_line(f"Mend the source there, or name its format with --from: {', '.join(READERS)}.")


def _outcome(placing: Placing, *, dry_run: bool) -> str:
    verb = "Would write" if dry_run else "Wrote"
    outcome = f"{verb} {placing.terms} terms to {shown(placing.project.terms_dir)}"
    if placing.unchanged or placing.refused:
        outcome += f" ({placing.unchanged} files unchanged, {placing.refused} refused)"
    return outcome
