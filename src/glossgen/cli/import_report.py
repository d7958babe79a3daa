"""What `glossgen import` tells its user."""

from collections.abc import Sequence

from glossgen.cli.plan_report import describe_plan
from glossgen.cli.terminal import echo_line, shown
from glossgen.exchange.extraction import Extraction, Note
from glossgen.exchange.formats import READERS
from glossgen.exchange.importing import Outcome
from glossgen.exchange.origin import Origin
from glossgen.exchange.reading import Reading
from glossgen.exchange.steps.placing import Placing
from glossgen.text.english import counted
from glossgen.text.names import one_line

_MOST_SHOWN = 5
_MOST_OBJECTIONS = 30


def report(outcome: Outcome, reading: Reading, count: int, *, dry_run: bool) -> None:
    """Describe an import that goes ahead."""
    notes = _print_notes(outcome.notes)
    describe_plan(outcome.site_plan, dry_run=dry_run)
    _print_names(reading.extraction)
    for side, titles in (("above", outcome.sections_above), ("below", outcome.sections_below)):
        if titles:
            echo_line(f"Left on the page, {side} the entries: {'; '.join(titles)}")
    to_look_at = f"{notes} to look at, above" if notes else "0 to look at"
    entries = counted(count, "entry", "entries")
    echo_line(f"Read {entries} as {reading.format}. {_written(outcome.placing, dry_run=dry_run)}. {to_look_at}.")
    for line in outcome.to_do:
        echo_line(f"To do: {line}")


def explain_objections(outcome: Outcome, reading: Reading, *, replaces: bool) -> None:
    """Say why a plan may not be applied."""
    if replaces and (refused := outcome.placing.refused):
        _print_notes(outcome.notes)
        echo_line(f"Nothing was changed: {refused} entries cannot be imported, and the page must keep them.")
        return
    objections = sorted(set(outcome.objections))
    _print_notes(objections[:_MOST_OBJECTIONS])
    if more := objections[_MOST_OBJECTIONS:]:
        echo_line(f"And {len(more)} more.")
    _print_names(reading.extraction)
    echo_line("Nothing was written: the result would lose or garble what is listed above.")
    other_way = ", or import without --replace, which leaves the source as it is" if replaces else ""
    echo_line(f"Mend the source there and run this again{other_way}.")


def explain_no_entries(origin: Origin, reading: Reading) -> None:
    """Say that a source seems to have no entries."""
    extraction = reading.extraction
    _print_notes([*extraction.notes, *extraction.left_out][:_MOST_SHOWN])
    echo_line(f"Nothing was written: found no entries in {origin.path}, read as {reading.format}.")
    echo_line(f"If it has another format, name that with --from: {', '.join(READERS)}.")


def explain_names_not_found(notes: Sequence[Note]) -> None:
    """Name the lines of the user's list that the source lacks."""
    _print_notes(notes[:_MOST_OBJECTIONS])
    echo_line(f"Nothing was written: {counted(len(notes), 'line of the list is', 'lines of the list are')} not found.")
    echo_line("Write each as the source does, and in the source's order.")


def _print_notes(notes: Sequence[Note]) -> int:
    for note in sorted(set(notes)):
        echo_line(f"{note.place.file}:{max(note.place.line, 1)}: {one_line(note.message)}")
    return len(set(notes))


def _print_names(extraction: Extraction) -> None:
    """Print the entries' names: the first and last few, which is where the page's own text may be among them."""
    names = [(draft.counterpart or draft.entry).title for draft in extraction.drafts]
    if len(names) > 2 * _MOST_SHOWN + 1:
        names = [*names[:_MOST_SHOWN], "…", *names[-_MOST_SHOWN:]]
    if names:
        echo_line(f"Names: {'; '.join(names)}")
    if categories := dict.fromkeys(name for draft in extraction.drafts for name in draft.entry.category):
        echo_line(f"Categories: {'; '.join(list(categories)[:_MOST_OBJECTIONS])}")


def _written(placing: Placing, *, dry_run: bool) -> str:
    verb = "Would write" if dry_run else "Wrote"
    outcome = f"{verb} {counted(len(placing.written), 'term')} to {shown(placing.project.terms_dir)}"
    if placing.translated:
        outcome += (
            f", and {'would add' if dry_run else 'added'} translations to {counted(len(placing.translated), 'term')}"
        )
    if placing.unchanged or placing.refused:
        outcome += f" ({placing.unchanged} unchanged, {placing.refused} refused)"
    return outcome
