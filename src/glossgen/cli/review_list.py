"""`glossgen review --list`: all the drafts in the editor, decided in one pass."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import click

from glossgen.authoring.advice.draft_list import DraftList, Reading
from glossgen.authoring.advice.review_queue import DraftUsage
from glossgen.authoring.changes.change import ChangeRefused
from glossgen.authoring.changes.decisions import Objections, Verdict, plan_decisions
from glossgen.authoring.changes.plan import changing
from glossgen.cli.edited_list import EditedList
from glossgen.cli.review_report import apply_or_show, echo_tally, warn_of_references
from glossgen.cli.terminal import echo_line
from glossgen.findings import Refusal
from glossgen.site.project import Project
from glossgen.terms.files.loader import load_glossary
from glossgen.text.source import read_source


class _Outcome(NamedTuple):
    reading: Reading
    is_done: bool


def review_as_a_list(project: Project, queue: Sequence[DraftUsage], kept: Path | None, *, dry_run: bool) -> None:
    """Open the list, or one that an earlier run `kept`, and carry out what the user saves."""
    glossary, _ = load_glossary(project.root, project.term_folders)
    drafts = DraftList(queue, glossary)
    lines = list(drafts.lines())
    if kept:
        lines = read_source(kept, str(kept)).text.removesuffix("\n").split("\n")
        for each in queue:  # an old line must not replace a newer definition unasked
            if (project.root / glossary.by_id[each.id].span().source.name).stat().st_mtime > kept.stat().st_mtime:
                del drafts.seen[each.id]
    with EditedList("review", option="--list") as own_list:
        if not own_list.open(lines):
            own_list.discard()
            click.echo("The list was not saved, so nothing was changed.")
            return
        while not (outcome := _carry_out(project, drafts, own_list.path, dry_run=dry_run)).is_done:
            if not own_list.correct(outcome.reading.mistakes):
                raise click.exceptions.Exit(1)
        reading = outcome.reading
        _report(reading, queue, dry_run=dry_run)
        if not (dry_run and reading.decisions):
            own_list.discard()


def _carry_out(project: Project, drafts: DraftList, path: Path, *, dry_run: bool) -> _Outcome:
    """Do all that the list says. If it has a mistake, do nothing, and explain."""
    with changing(project.root):
        glossary, _ = load_glossary(project.root, project.term_folders)
        reading = Reading()
        try:
            reading = drafts.read(read_source(path, str(path)).text, glossary)
            plan = plan_decisions(project, glossary, reading.decisions)
            if not reading.mistakes:
                apply_or_show(plan, dry_run=dry_run)
                return _Outcome(reading, is_done=True)
        except Refusal as refusal:
            echo_line(f"Line {refusal.finding.line}: {refusal.finding.message}", err=True)
        except Objections as objections:
            reading.mistakes += [(reading.answers[each].line, reason) for each, reason in objections.reasons.items()]
        except ChangeRefused as refusal:
            echo_line(refusal.reason, err=True)
    reading.mistakes.sort()
    for line, message in reading.mistakes:
        echo_line(f"Line {line}: {message}", err=True)
    click.echo("Nothing was changed.", err=True)
    return _Outcome(reading, is_done=False)


def _report(reading: Reading, queue: Sequence[DraftUsage], *, dry_run: bool) -> None:
    rejected = {each.draft.id: each for each in reading.decisions if each.verdict is Verdict.REJECTED}
    for usage in queue:
        if usage.id not in rejected:
            continue
        warn_of_references(usage)
        if typed := rejected[usage.id].definition:
            echo_line(f"You rejected '{usage.id}', so this text was not saved: {' '.join(typed.split())}")
    if dry_run:
        click.echo("Nothing was changed. Without --dry-run: ", nl=False)
    echo_tally([each.verdict.value for each in reading.decisions], len(queue))
