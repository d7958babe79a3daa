"""`glossgen review` on a terminal: one draft at a time, and one key for each."""

import shutil
import textwrap
from collections.abc import Callable, Sequence
from functools import partial

import click

from glossgen.authoring.advice.review_queue import DraftUsage
from glossgen.authoring.changes.change import ChangeRefused
from glossgen.authoring.changes.decisions import Decision, Verdict, find_draft, plan_alias, plan_decisions
from glossgen.authoring.changes.plan import Plan, changing
from glossgen.cli.editor import Editor
from glossgen.cli.prompts import ask_for_a_key, ask_for_a_name
from glossgen.cli.review_report import echo_tally, reach_of, shortened, warn_of_references
from glossgen.cli.terminal import echo_line, echo_lines
from glossgen.findings import GlossgenError, printable
from glossgen.site.project import Project
from glossgen.terms.files.loader import load_glossary
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Status, Term
from glossgen.text.names import fold
from glossgen.text.spelling import did_you_mean

_KEYS = "[a]ccept, [e]dit and accept, make it an a[l]ias, [r]eject, [s]kip, [u]ndo or [q]uit?"
_SKIPPED = "skipped"
_UNDONE = "undone"
_WIDEST_LINE = 100
_MOST_HINTS = 5


class Session:
    """One sitting at a terminal."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._plans: list[Plan] = []
        """What was applied, so that it can be undone."""
        self._answers: list[tuple[int, str]] = []
        """The position of each draft that was answered, and what was done."""
        self._editors: dict[tuple[str, str], Editor] = {}
        """By a draft's id and the key that opened it."""

    def go_through(self, queue: Sequence[DraftUsage]) -> None:
        """Ask about each draft until the user quits."""
        try:
            self._ask_about_each(queue)
        finally:
            for (term_id, _), editor in self._editors.items():
                if editor.is_unsaved:
                    echo_line(f"This text for '{term_id}' was not saved:")
                    echo_lines("\n".join(editor.content.decode(errors="replace").splitlines()))
        echo_tally([outcome for _, outcome in self._answers if outcome != _SKIPPED], len(queue))

    def _glossary(self) -> Glossary:
        """The term files, read again for every answer, since the last one or the user may have changed them."""
        return load_glossary(self._project.root, self._project.term_folders)[0]

    def _ask_about_each(self, queue: Sequence[DraftUsage]) -> None:
        position = 0
        while position < len(queue):
            draft = self._glossary().by_id.get(queue[position].id)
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
        while (key := ask_for_a_key(_KEYS, [*"aelrsuq", *_sentences(usage)])) not in ("q", ""):
            try:
                if outcome := self._act(key, usage):
                    return outcome
            except GlossgenError as error:
                echo_line(f"Not saved. {error.reason if isinstance(error, ChangeRefused) else error}")
                if (editor := self._editors.get((usage.id, key))) and editor.is_unsaved:
                    click.echo(f"Press {key} to go on with your text.")
        return None

    def _act(self, key: str, usage: DraftUsage) -> str:
        """Do what a key asks, and return what was done. Empty if the draft still waits for an answer."""
        match key:
            case "a":
                return self._accept(usage)
            case "l":
                return self._alias(usage.id)
            case "r":
                outcome = self._decide(usage.id, Verdict.REJECTED)
                warn_of_references(usage)
                return outcome
            case "s":
                return _SKIPPED
            case "u":
                return self._undo()
        return self._edit(usage, key)

    def _save(self, draft_id: str, planner: Callable[[Glossary, Term], Plan]) -> None:
        with changing(self._project.root):
            glossary = self._glossary()
            plan = planner(glossary, find_draft(draft_id, glossary))
            plan.apply()
        self._plans.append(plan)

    def _decide(self, draft_id: str, verdict: Verdict, definition: str = "") -> str:
        def planner(glossary: Glossary, draft: Term) -> Plan:
            return plan_decisions(self._project, glossary, [Decision(draft, verdict, definition)])

        self._save(draft_id, planner)
        return verdict.value

    def _accept(self, usage: DraftUsage) -> str:
        draft = find_draft(usage.id, self._glossary())
        sentences = _sentences(usage)
        if draft.definition or draft.see or draft.abbreviation or not sentences:
            return self._decide(usage.id, Verdict.ACCEPTED)
        echo_line(f"'{draft.term}' has no definition yet.")
        key = ask_for_a_key(f"Accept it with a sentence as it stands? Press {_numbers(usage)}, or another key for no.")
        return self._decide(usage.id, Verdict.ACCEPTED, sentences[key]) if key in sentences else ""

    def _edit(self, usage: DraftUsage, key: str) -> str:
        if (usage.id, key) not in self._editors:
            draft = find_draft(usage.id, self._glossary())
            self._editors[usage.id, key] = Editor(draft, usage.quotations, _sentences(usage).get(key, ""))
        editor = self._editors[usage.id, key]
        if not editor.open():
            return ""
        waiting = _count_drafts(self._glossary())  # the entry may come back under another id
        self._save(usage.id, partial(editor.plan, self._project))
        editor.is_unsaved = False
        verdict = Verdict.ACCEPTED if _count_drafts(self._glossary()) < waiting else Verdict.EDITED
        return verdict.value

    def _alias(self, draft_id: str) -> str:
        # After a miss the question comes again, or a name that is typed anew would be taken for keys.
        while name := ask_for_a_name("An alias of which term? (Enter to go back)"):
            glossary = self._glossary()
            owner = glossary.find(name)
            if owner and owner.id != draft_id:
                break
            echo_line(f"No other term is called '{name}'.{_hint(name, draft_id, glossary)}")
        else:
            return ""
        self._save(draft_id, lambda now, draft: plan_alias(self._project, draft, now.by_id.get(owner.id, owner)))
        return "made an alias"

    def _undo(self) -> str:
        if not self._answers:
            click.echo("There is nothing to undo.")
            return ""
        _, last = self._answers[-1]
        if last != _SKIPPED:
            self._plans[-1].undoing().apply()
            self._plans.pop()
        return _UNDONE


def _count_drafts(glossary: Glossary) -> int:
    return sum(term.status is Status.DRAFT for term in glossary.terms)


def _hint(name: str, draft_id: str, glossary: Glossary) -> str:
    """The names that hold what was typed, or else the nearest one."""
    names = [term.term for term in glossary.terms if term.id != draft_id]
    if longer := sorted((each for each in names if fold(name) in fold(each)), key=len):
        return f" These have it in their names: {'; '.join(longer[:_MOST_HINTS])}."
    return did_you_mean(name, names)


def _sentences(usage: DraftUsage) -> dict[str, str]:
    """Each sentence as a definition, by its key."""
    return {str(number): quotation.markdown for number, quotation in enumerate(usage.quotations, 1)}


def _numbers(usage: DraftUsage) -> str:
    return f"[1-{len(usage.quotations)}]" if len(usage.quotations) > 1 else "[1]"


def _show(heading: str, draft: Term, usage: DraftUsage) -> None:
    click.secho(printable(heading), bold=True)
    click.echo(reach_of(usage))
    click.echo(f"\n{_wrapped(draft.definition or 'No definition yet.', '  ')}\n")
    for number, quotation in enumerate(usage.quotations, 1):
        click.secho(_wrapped(shortened(quotation), f"[{number}] "), dim=True)
    if usage.quotations:
        click.echo(f"\n{_numbers(usage)} opens the editor with that sentence as the definition.")


def _wrapped(text: str, mark: str) -> str:
    width = min(shutil.get_terminal_size().columns, _WIDEST_LINE)
    lines = textwrap.wrap(" ".join(text.split()), width, initial_indent=mark, subsequent_indent=" " * len(mark))
    return "\n".join(map(printable, lines))
