"""What `glossgen import` asks where its source does not say: the names of the entries, and what a column is."""

import shlex
from collections.abc import Iterator, Sequence
from dataclasses import replace

import click
from click.core import ParameterSource

from glossgen.cli.edited_list import EditedList
from glossgen.cli.import_report import explain_names_not_found
from glossgen.cli.terminal import echo_line, is_interactive
from glossgen.exchange.extraction import ColumnDoubt, Extraction
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages.names_list import COMMENT, read_list
from glossgen.exchange.pages.names_search import NotFound
from glossgen.exchange.reading import Reading, read
from glossgen.text.english import counted
from glossgen.text.names import fold, one_line

_MOST_DOUBTS = 8
_LIST_FILE = "names.txt"
_HOW_TO_CORRECT = (
    "Each line is the name of an entry, in the source's order. Add any that is missing.",
    "If you delete a name between two others, its text joins the entry above it.",
    "'# TEXT' is a category's heading. '- TEXT' marks where text that is no entry starts.",
)
_HOW_TO_END = "Save and close to import these. Delete every line to import nothing."
_KEYS_IN_WORDS = {"term": "the names", "definition": "the definitions"}


class Questions:
    """Reads a source until no doubt is left, or until the user has to run the command again."""

    def __init__(self, origin: Origin, source_format: str | None, own_list: EditedList) -> None:
        self.origin = origin
        self._format = source_format
        self._own_list = own_list

    def settled_reading(self) -> Reading | None:
        """The reading that needs no more answers. Without a terminal, the questions are printed instead."""
        while True:
            reading = self.reading()
            extraction = reading.extraction
            if extraction.doubts:  # a table may prove to hold no entries
                extraction.column_doubts = [doubt for doubt in extraction.column_doubts if doubt.key == "term"]
            if not (extraction.doubts or extraction.column_doubts):
                return reading
            if not is_interactive():
                _print_commands(extraction)
                return None
            if extraction.column_doubts:
                self._ask_for_a_column(extraction.column_doubts[0])
            elif not self._ask_for_names(extraction):
                echo_line("Nothing was written.")
                return None

    def reading(self) -> Reading:
        """Read the source. A mistake in the list that the user has just written can be mended at once."""
        while True:
            try:
                return read(self.origin, self._format)
            except NotFound as lacking:
                explain_names_not_found(lacking.notes)
                self._own_list.correct()
                self.origin = replace(self.origin, names=Origin(self._own_list.path).source, notes=[])

    def _ask_for_a_column(self, doubt: ColumnDoubt) -> None:
        echo_line(_question(doubt))
        for number, column in enumerate(doubt.columns, 1):
            echo_line(f"  {number}. {column}")
        number = click.prompt("Column", type=click.IntRange(1, len(doubt.columns)), default=1)
        columns = {**self.origin.columns, fold(doubt.columns[number - 1]): doubt.key}
        self.origin = replace(self.origin, columns=columns, notes=[])

    def _ask_for_names(self, extraction: Extraction) -> bool:
        comments = [*doubts_in_words(extraction), *_HOW_TO_CORRECT, _HOW_TO_END]
        lines = [*(COMMENT + comment for comment in comments), "", *extraction.names]
        echo_line("The source does not say plainly what its entries are. Correct the list in your editor.")
        is_saved = self._own_list.open(lines)
        names = Origin(self._own_list.path).source
        entries = counted(len(extraction.drafts), "entry", "entries")
        if not (read_list(names) and (is_saved or click.confirm(f"The list was not saved. Import its {entries}?"))):
            self._own_list.discard()
            return False
        self.origin = replace(self.origin, names=names, notes=[])
        return True


def doubts_in_words(extraction: Extraction) -> Iterator[str]:
    """The reasons to ask, each with its place."""
    doubts = sorted(set(extraction.doubts))
    for place, message in doubts[:_MOST_DOUBTS]:
        yield f"{place.file}:{place.line}: {one_line(message)}"
    if doubts[_MOST_DOUBTS:]:
        yield f"And {len(doubts) - _MOST_DOUBTS} more."
    yield from map(_question, extraction.column_doubts)


def _question(doubt: ColumnDoubt) -> str:
    return f"{doubt.place.file}:{doubt.place.line}: Which column has {_KEYS_IN_WORDS.get(doubt.key, doubt.key)}?"


def _print_commands(extraction: Extraction) -> None:
    for line in doubts_in_words(extraction):
        echo_line(line)
    pairs = dict.fromkeys(f"{doubt.columns[0]}={doubt.key}" for doubt in extraction.column_doubts)
    columns = [word for pair in pairs for word in ("--map", pair)]
    if columns:
        choices = dict.fromkeys(column for doubt in extraction.column_doubts for column in doubt.columns)
        echo_line(f"The columns: {'; '.join(choices)}. If these are no header, add one to the source.")
    if not extraction.doubts:
        echo_line("Nothing was written. Say what a column is with --map. The likeliest is:")
        echo_line(f"  {_command(columns)}")
        return
    echo_line("Nothing was written: the source does not say plainly what its entries are.")
    echo_line(f"Run the first command, correct {_LIST_FILE}, and run the second:")
    echo_line(f"  {_command([*columns, '--list-names'], without=('replace', 'force', 'dry_run'))} > {_LIST_FILE}")
    echo_line(f"  {_command([*columns, '--names', _LIST_FILE])}")
    for line in _HOW_TO_CORRECT:
        echo_line(line)


def _command(added: Sequence[str], without: Sequence[str] = ()) -> str:
    """The command that is running, with more arguments."""
    context = click.get_current_context()
    words = ["glossgen", "import"]
    for parameter in context.command.params:
        name = parameter.name or ""
        if name not in without and context.get_parameter_source(name) is ParameterSource.COMMANDLINE:
            words += _as_typed(parameter, context.params[name])
    return shlex.join([*words, *added])


def _as_typed(parameter: click.Parameter, value: object) -> list[str]:
    if isinstance(parameter, click.Argument):
        return [str(value)]
    if isinstance(value, dict):
        return [word for name, key in value.items() for word in (parameter.opts[0], f"{name}={key}")]
    return [parameter.opts[0]] if value is True else [parameter.opts[0], str(value)]
