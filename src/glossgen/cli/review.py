"""`glossgen review`."""

import shutil
import textwrap
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.review_queue import DraftUsage, review_queue
from glossgen.authoring.changes.change import ChangeRefused
from glossgen.authoring.changes.decisions import plan_acceptance, plan_alias, plan_rejection
from glossgen.authoring.changes.plan import Plan, changing
from glossgen.cli.common import config_option, read_project, read_survey
from glossgen.cli.editor import Editor
from glossgen.cli.prompts import ask_for_a_key, ask_for_a_name
from glossgen.cli.terminal import echo_line, echo_lines, is_interactive
from glossgen.findings import GlossgenError, printable
from glossgen.site.project import Project
from glossgen.terms.files.loader import load_glossary
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Status, Term
from glossgen.text.english import counted
from glossgen.text.spelling import did_you_mean

_KEYS = "[a]ccept, [e]dit and accept, make it an a[l]ias, [r]eject, [s]kip, [u]ndo or [q]uit?"
_SKIPPED = "skipped"
_UNDONE = "undone"
_STILL_A_DRAFT = "edited"
_LONGEST_QUOTATION = 400
_WIDEST_LINE = 100

_Planner = Callable[[Project, Term], Plan]


@click.command()
@config_option
@click.option("--accept", "accepted", metavar="ID", multiple=True, help="Publish this draft; may be repeated.")
@click.option("--reject", "rejected", metavar="ID", multiple=True, help="Remove this draft for good; may be repeated.")
def review(config_file: Path, accepted: Sequence[str], rejected: Sequence[str]) -> None:
    """Go through the drafts, the most used first. With no terminal, list them."""
    if accepted or rejected:
        _decide(config_file, accepted, rejected)
        return
    book = Book(read_survey(config_file, optional=True))
    queue = review_queue(book)
    if not queue:
        click.echo("No draft waits for review.")
    elif is_interactive():
        _Session(book.project).go_through(queue)
    else:
        _list(queue, book.corpus.glossary)


def _glossary(project: Project) -> Glossary:
    """The term files, read again for every answer, since the last one or the user may have changed them."""
    return load_glossary(project.root, project.term_folders)[0]


def _save(project: Project, term_id: str, planner: _Planner) -> Plan:
    with changing(project.root):
        plan = planner(project, _draft(term_id, _glossary(project)))
        plan.apply()
    return plan


def _draft(term_id: str, glossary: Glossary) -> Term:
    term = glossary.find(term_id)
    if term is None:
        ids = [each.id for each in glossary.terms if each.status is Status.DRAFT]
        raise GlossgenError(f"No draft has the id '{term_id}'.{did_you_mean(term_id, ids)}")
    if term.status is not Status.DRAFT:
        raise GlossgenError(f"'{term.term}' is no draft.")
    return term


def _decide(config_file: Path, accepted: Sequence[str], rejected: Sequence[str]) -> None:
    project, glossary = read_project(config_file, optional=True)
    to_accept, to_reject = (dict.fromkeys(_draft(each, glossary).id for each in ids) for ids in (accepted, rejected))
    if both := to_accept.keys() & to_reject:
        raise click.UsageError(f"'{min(both)}' cannot be both accepted and rejected.")
    decisions: dict[str, _Planner] = dict.fromkeys(to_accept, plan_acceptance)
    decisions |= dict.fromkeys(to_reject, plan_rejection)
    for term_id, planner in decisions.items():  # so that a refusal comes before any change
        planner(project, glossary.by_id[term_id])
    for term_id, planner in decisions.items():
        _save(project, term_id, planner)
        echo_line(f"{'Accepted' if term_id in to_accept else 'Rejected'} {term_id}.")


def _list(queue: Sequence[DraftUsage], glossary: Glossary) -> None:
    for each in queue:
        draft = glossary.by_id[each.id]
        echo_line(f"{each.id}: {draft.title} ({_reach(each)})")
        echo_line(f"  {' '.join(draft.definition.split()) or 'No definition yet.'}")
        for quotation in each.quotations:
            echo_line(f"  > {_shortened(str(quotation))}")
    click.echo(f"{counted(len(queue), 'draft')} to review. Use a terminal, or --accept ID and --reject ID.")


def _reach(usage: DraftUsage) -> str:
    used = f"{counted(usage.uses, 'use')} on {counted(usage.pages, 'page')}"
    return f"{used}; would add {counted(usage.links, 'link')}"


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTATION else text[:_LONGEST_QUOTATION] + "…"


class _Session:
    """One sitting at a terminal."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._plans: list[Plan] = []
        """What was applied, so that it can be undone."""
        self._answers: list[tuple[int, str]] = []
        """The position of each draft that was answered, and what was done."""
        self._editors: dict[str, Editor] = {}

    def go_through(self, queue: Sequence[DraftUsage]) -> None:
        try:
            self._ask_about_each(queue)
        finally:
            for term_id, editor in self._editors.items():
                if editor.is_unsaved:
                    echo_line(f"This text for '{term_id}' was not saved:")
                    echo_lines("\n".join(editor.content.decode(errors="replace").splitlines()))
        saved = Counter(outcome for _, outcome in self._answers if outcome != _SKIPPED)
        done = "".join(f"{count} {outcome}, " for outcome, count in saved.items())
        click.echo(f"{done}{len(queue) - saved.total() + saved[_STILL_A_DRAFT]} left to review.")

    def _ask_about_each(self, queue: Sequence[DraftUsage]) -> None:
        position = 0
        while position < len(queue):
            draft = _glossary(self._project).by_id.get(queue[position].id)
            if draft is None or draft.status is not Status.DRAFT:
                position += 1
                continue
            _show(f"[{position + 1}/{len(queue)}] {draft.title}", draft, queue[position])
            outcome = self._settle(queue[position])
            if outcome is None:
                break
            click.echo(f"{outcome.capitalize()}.\n")
            if outcome == _UNDONE:
                position, _ = self._answers.pop()
            else:
                self._answers.append((position, outcome))
                position += 1

    def _settle(self, usage: DraftUsage) -> str | None:
        """Ask until an answer is saved, and return what was done. None is to quit."""
        while (key := ask_for_a_key(_KEYS, "aelrsuq")) not in ("q", ""):
            try:
                if outcome := self._act(key, usage):
                    return outcome
            except GlossgenError as error:
                echo_line(f"Not saved. {error.reason if isinstance(error, ChangeRefused) else error}")
                if key == "e" and usage.id in self._editors and self._editors[usage.id].is_unsaved:
                    click.echo("Press e to go on with your text.")
        return None

    def _act(self, key: str, usage: DraftUsage) -> str:
        """Do what a key asks, and return what was done. Empty if the draft still waits for an answer."""
        match key:
            case "a":
                self._save(usage.id, plan_acceptance)
                return "accepted"
            case "e":
                return self._edit(usage)
            case "l":
                return self._alias(usage.id)
            case "r":
                self._save(usage.id, plan_rejection)
                if usage.references:
                    click.echo(f"It leaves {counted(usage.references, 'reference')} undefined; see 'glossgen check'.")
                return "rejected"
            case "u" if not self._answers:
                click.echo("There is nothing to undo.")
                return ""
            case "u":
                _, last = self._answers[-1]
                if last != _SKIPPED:
                    self._plans[-1].undoing().apply()
                    self._plans.pop()
                return _UNDONE
        return _SKIPPED

    def _save(self, draft_id: str, planner: _Planner) -> None:
        self._plans.append(_save(self._project, draft_id, planner))

    def _edit(self, usage: DraftUsage) -> str:
        if usage.id not in self._editors:
            self._editors[usage.id] = Editor(_draft(usage.id, _glossary(self._project)), usage.quotations)
        editor = self._editors[usage.id]
        if not editor.open():
            return ""
        self._save(usage.id, editor.plan)
        editor.is_unsaved = False
        saved = _glossary(self._project).by_id.get(usage.id)
        return _STILL_A_DRAFT if saved and saved.status is Status.DRAFT else "accepted"

    def _alias(self, draft_id: str) -> str:
        names = [term.term for term in _glossary(self._project).terms if term.id != draft_id]
        name = ask_for_a_name("An alias of: ", list(map(printable, names)))
        if not name:
            return ""

        def planner(project: Project, current: Term) -> Plan:
            owner = _glossary(self._project).find(name)
            if owner is None or owner.id == current.id:
                raise GlossgenError(f"No other term is called '{name}'.{did_you_mean(name, names)}")
            return plan_alias(project, current, owner)

        self._save(draft_id, planner)
        return "made an alias"


def _show(heading: str, draft: Term, usage: DraftUsage) -> None:
    click.secho(printable(heading), bold=True)
    click.echo(_reach(usage))
    click.echo(f"\n{_wrapped(draft.definition or 'No definition yet.', '  ')}\n")
    for quotation in usage.quotations:
        click.secho(_wrapped(_shortened(str(quotation)), "> "), dim=True)


def _wrapped(text: str, mark: str) -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST_LINE)
    lines = textwrap.wrap(" ".join(text.split()), width, initial_indent=mark, subsequent_indent="  ")
    return "\n".join(map(printable, lines))
