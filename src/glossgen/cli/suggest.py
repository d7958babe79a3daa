"""`glossgen suggest`."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import click

from glossgen.authoring.advice.acronyms import acronym_suggestions
from glossgen.authoring.advice.aliases import alias_suggestions
from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.chapters import chapter_suggestions
from glossgen.authoring.advice.crowding import crowding_suggestions
from glossgen.authoring.advice.everyday import DEFAULT_MODEL, everyday_suggestions
from glossgen.authoring.advice.suggestion import Suggestion, Topic, plan_suggestions
from glossgen.authoring.changes.change import ChangeRefused
from glossgen.authoring.changes.plan import changing
from glossgen.cli.common import config_option, format_option, read_survey
from glossgen.cli.plan_report import describe_plan
from glossgen.cli.terminal import echo_json, echo_line, is_interactive
from glossgen.findings import GlossgenError
from glossgen.terms.model import NONE
from glossgen.text.english import counted

_MOST_OF_A_KIND = 15
_LONGEST_EVIDENCE = 320
_OTHER_ANSWERS = "[a]ll the rest that are not doubtful, or [q]uit and keep those accepted"
_WHETHER = f"Apply it? [y]es, [n]o, {_OTHER_ANSWERS}"
_WHICH = f"Which? Its number, 'none' if no page teaches it, [n]ot now, {_OTHER_ANSWERS}"


@click.command()
@config_option
@format_option("text", "json")
@click.option("--all", "everything", is_flag=True, help=f"List more than {_MOST_OF_A_KIND} of a kind.")
@click.option(
    "--kind",
    "kinds",
    type=click.Choice([topic.value for topic in Topic]),
    multiple=True,
    help="Only this kind of advice; may be repeated.",
)
@click.option(
    "--apply",
    is_flag=True,
    help="Write the advice into the term files. On a terminal, ask about each; elsewhere, leave the doubtful.",
)
@click.option("--dry-run", is_flag=True, help="Show what --apply would change, and write nothing.")
@click.option(
    "--model", metavar="NAME", help=f"An ONNX embedding model's folder or hub name. [default: {DEFAULT_MODEL}]"
)
def suggest(
    config_file: Path, style: str, everything: bool, kinds: Sequence[str], apply: bool, dry_run: bool, model: str | None
) -> None:
    """Advise on everyday words, terms with too many links, aliases, undefined acronyms and chapters."""
    adviser = _Adviser(config_file, kinds, model)
    is_on_a_terminal = style == "text" and is_interactive()
    approval = _Approval(
        asks=is_on_a_terminal and not dry_run, takes_bare_acronyms=is_on_a_terminal or Topic.ACRONYM in kinds
    )
    if dry_run:
        book, advice = adviser.advise()
        suggestions = approval.to_offer(advice)
        plan = plan_suggestions(book, suggestions)
        if style == "text":
            describe_plan(plan, dry_run=True)
    elif apply:
        suggestions = _apply(adviser, approval, show=style == "text")
    else:
        _, suggestions = adviser.advise()
    if approval.passed_over:
        names = ", ".join(sorted(approval.passed_over))
        echo_line(f"Passed over the acronyms that no chapter spells out: {names}.", err=True)
        echo_line("With '--kind acronym', each gets an empty draft.", err=True)
    if approval.left_in_doubt:
        echo_line(f"Left {counted(approval.left_in_doubt, 'doubtful suggestion')} for you to judge.", err=True)
        echo_line("'glossgen suggest' lists each with its evidence, and --apply on a terminal asks.", err=True)
    total = counted(len(suggestions), "suggestion")
    if style == "json":
        echo_json([suggestion.as_json() for suggestion in suggestions])
    elif dry_run:
        click.echo(f"Would apply {total}, and any that follow from those. Nothing was changed.")
    elif apply:
        click.echo(f"Applied {total}.")
    else:
        _list(suggestions, len(suggestions) if everything else _MOST_OF_A_KIND)
        how = " 'glossgen suggest --apply' writes those that you accept into the term files." if suggestions else ""
        doubtful = sum(suggestion.is_doubtful for suggestion in suggestions)
        click.echo(f"{total}, {doubtful} of them doubtful.{how}" if doubtful else f"{total}.{how}")


class _Adviser:
    """Reads the site as it is now, and gives the kinds of advice that were asked for."""

    def __init__(self, config_file: Path, kinds: Sequence[str], model: str | None) -> None:
        self.config_file = config_file
        self._model = model
        sources: dict[Topic, Callable[[Book], Iterator[Suggestion]]] = {
            Topic.EVERYDAY_WORD: self._everyday_words,
            Topic.CROWDING: crowding_suggestions,
            Topic.ALIAS: alias_suggestions,
            Topic.ACRONYM: acronym_suggestions,
            Topic.CHAPTER: chapter_suggestions,
        }
        self._sources = {topic: source for topic, source in sources.items() if topic in kinds or not kinds}

    def advise(self) -> tuple[Book, list[Suggestion]]:
        book = Book(read_survey(self.config_file))
        found = [suggestion for source in list(self._sources.values()) for suggestion in source(book)]
        # What one site's chapters suggest does not belong in a glossary that others share.
        shared = book.project.shared_sources
        return book, [each for each in found if not any(source.holds(each.place.file) for source in shared)]

    def _everyday_words(self, book: Book) -> Iterator[Suggestion]:
        """A model that the user named must load. Without the default one, the other advice goes on."""
        try:
            yield from everyday_suggestions(book, self._model)
        except GlossgenError as error:
            if self._model:
                raise
            echo_line(str(error), err=True)
            del self._sources[Topic.EVERYDAY_WORD]  # so that later rounds do not say it again


def _apply(adviser: _Adviser, approval: "_Approval", *, show: bool) -> list[Suggestion]:
    """Apply the accepted suggestions, and return them.

    Advice leads to advice, as a new alias finds new uses, so this goes round until there is no more.
    """
    applied: list[Suggestion] = []
    with changing(adviser.config_file.parent):
        while not approval.has_stopped:
            book, advice = adviser.advise()
            unseen = approval.to_offer(advice)
            if not unseen:
                break
            # Where a term is taught depends on its uses, which the other advice changes.
            first = [suggestion for suggestion in unseen if suggestion.kind is not Topic.CHAPTER]
            accepted = approval.accepted(first or unseen)
            try:
                plan = plan_suggestions(book, accepted)
                plan.apply()
            except ChangeRefused as refusal:
                if not applied:
                    raise
                outcome = f"Applied {counted(len(applied), 'suggestion')} before it."
                raise ChangeRefused(refusal.reason, outcome=outcome) from None
            applied += accepted
            if show:
                describe_plan(plan, dry_run=False)
    return applied


class _Approval:
    """Asks the author about suggestions, and keeps the answers. Nothing is offered twice."""

    def __init__(self, *, asks: bool, takes_bare_acronyms: bool) -> None:
        self.has_stopped = False
        self.passed_over: set[str] = set()
        """The acronyms that get no draft, since nobody is there to say that an empty one is wanted."""
        self.left_in_doubt = 0
        """The number of doubtful suggestions that nobody was asked about."""
        self._takes_bare_acronyms = takes_bare_acronyms
        self._asks = asks
        self._seen: set[tuple[str, ...]] = set()

    def to_offer(self, suggestions: Sequence[Suggestion]) -> list[Suggestion]:
        if not self._takes_bare_acronyms:
            self.passed_over = {each.term.term for each in suggestions if each.draft and not each.term.abbreviation}
            suggestions = [each for each in suggestions if not each.draft or each.term.abbreviation]
        unseen = [suggestion for suggestion in suggestions if suggestion.gist not in self._seen]
        if self._asks:
            return unseen
        self.left_in_doubt = sum(suggestion.is_doubtful for suggestion in unseen)
        return [suggestion for suggestion in unseen if not suggestion.is_doubtful]

    def accepted(self, suggestions: Sequence[Suggestion]) -> list[Suggestion]:
        return list(filter(None, map(self._answered, suggestions)))

    def _answered(self, suggestion: Suggestion) -> Suggestion | None:
        if self.has_stopped or (suggestion.is_doubtful and not self._asks):
            return None
        self._seen.add(suggestion.gist)
        if not self._asks:
            return suggestion
        _show(suggestion, with_yaml=not suggestion.choices)
        if suggestion.choices:
            question = _WHICH
            answers = {NONE if each == NONE else str(number): each for number, each in enumerate(suggestion.choices, 1)}
            accepted = {key: replace(suggestion, items=[each], choices=()) for key, each in answers.items()}
        else:
            question = _WHETHER
            accepted = dict.fromkeys("y" if suggestion.is_doubtful else "ya", suggestion)
        keys = click.Choice([*dict.fromkeys([*accepted, "n", "a", "q"])], case_sensitive=False)
        answer = click.prompt(question, default="n" if suggestion.is_doubtful else None, type=keys, show_choices=False)
        click.echo()
        self._asks = answer != "a"
        self.has_stopped = answer == "q"
        return accepted.get(answer)


def _list(suggestions: Sequence[Suggestion], most: int) -> None:
    for topic in Topic:
        alike = [suggestion for suggestion in suggestions if suggestion.kind is topic]
        for suggestion in alike[:most]:
            _show(suggestion)
            click.echo()
        if rest := alike[most:]:
            click.echo(f"{len(rest)} more of [{topic}]; --all lists them.\n")


def _show(suggestion: Suggestion, *, with_yaml: bool = True) -> None:
    doubt = "Doubtful: " if suggestion.is_doubtful else ""
    echo_line(f"# {suggestion.place.file}:{suggestion.place.line}: [{suggestion.kind}] {doubt}{suggestion.message}")
    for evidence in suggestion.evidence:
        echo_line(f"#   {evidence[:_LONGEST_EVIDENCE]}")
    for line in suggestion.yaml.splitlines() if with_yaml else ():
        echo_line(line)
