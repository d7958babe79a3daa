"""A list that the user corrects in their editor, as for `git rebase -i`."""

import os
import shlex
from collections.abc import Iterable, Sequence
from itertools import dropwhile
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Self

import click

from glossgen.cli.editor import is_saved, is_saved_in_the_editor
from glossgen.cli.terminal import echo_line, is_interactive
from glossgen.findings import GlossgenError, printable
from glossgen.text.source import read_source

_MISTAKE = "# To correct, on line "


class EditedList:
    """The list's file. Unless it is discarded, it outlasts the run, and the user is told the option that takes it."""

    def __init__(self, name: str, *, option: str) -> None:
        self._name = name
        self._option = option
        self._path: Path | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._path and self._path.exists():
            self._path.touch()  # the editor may have left it dated long ago
            echo_line(f"Your list was kept. To use it again, add: {shlex.join([self._option, str(self._path)])}")

    @property
    def path(self) -> Path:
        """Where the open list is."""
        assert self._path, "the list is open"
        return self._path

    def open(self, lines: Iterable[str]) -> bool:
        """Wait for the user to edit some lines, and say whether they saved them."""
        # A script may be the editor. One that nobody chose would wait for ever.
        if not (is_interactive() or os.environ.get("VISUAL") or os.environ.get("EDITOR")):
            raise GlossgenError("There is no terminal in which to edit the list. Use one, or set EDITOR.")
        with NamedTemporaryFile("w", encoding="utf-8", prefix=f"{self._name}-", suffix=".txt", delete=False) as file:
            file.writelines(f"{printable(line)}\n" for line in lines)
        self._path = Path(file.name)
        try:
            return is_saved_in_the_editor(self._path)
        except GlossgenError:
            if not is_saved(self._path):
                self.discard()
            raise

    def correct(self, mistakes: Sequence[tuple[int, str]] = ()) -> bool:
        """After a mistake, offer to open the same text again, and say whether it was saved. Otherwise the run fails.

        The editor hides the terminal, so the `mistakes` go at the top as comments, each with the number of its line.
        """
        if not (self._path and is_interactive() and click.confirm("Correct the list?", default=True)):
            raise click.exceptions.Exit(1)
        if mistakes:
            self._note(mistakes)
        return is_saved_in_the_editor(self._path)

    def _note(self, mistakes: Sequence[tuple[int, str]]) -> None:
        lines = read_source(self.path, str(self.path)).text.split("\n")
        own = list(dropwhile(lambda line: line.startswith(_MISTAKE), lines))
        shift = len(mistakes) + len(own) - len(lines)
        notes = [printable(f"{_MISTAKE}{line + shift}: {message}") for line, message in mistakes]
        self.path.write_text("\n".join([*notes, *own]), encoding="utf-8")

    def discard(self) -> None:
        """Remove the list, which the user will not need again."""
        if self._path:
            self._path.unlink(missing_ok=True)
        self._path = None
