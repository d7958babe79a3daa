"""What a command prints: text that came from a user's files, and its progress."""

import json
import sys
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from glossgen.findings import printable
from glossgen.text.paths import relative_name

_PATIENCE = 1.0
"""How many seconds a command runs before the bar appears."""


def echo_line(text: str, *, err: bool = False) -> None:
    """Print one line, whatever it holds."""
    click.echo(printable(text), err=err)


def echo_lines(text: str, *, err: bool = False) -> None:
    """Print a text whose line breaks are meant."""
    for line in text.removesuffix("\n").split("\n"):
        echo_line(line, err=err)


def echo_json(value: object) -> None:
    """Print a value for a program. It reads back the same, and a CI runner finds no command in it."""
    click.echo(json.dumps(value, indent=2).replace("##[", r"##\u005b"))


def is_interactive() -> bool:
    """Whether a person is there to answer questions."""
    return sys.stdin.isatty() and sys.stdout.isatty()


def shown(path: Path) -> str:
    """A path as the user would type it from here."""
    return relative_name(path, Path.cwd())


class LateBar:
    """A progress bar that appears once the command has run for a while, and never in a pipe or a log."""

    def __init__(self) -> None:
        self._due = time.monotonic() + _PATIENCE

    def __call__(self, items: Sequence[Any], label: str) -> Iterator[Any]:
        done = 0
        while done < len(items) and time.monotonic() < self._due:
            yield items[done]
            done += 1
        is_hidden = done == len(items) or not sys.stderr.isatty()
        with click.progressbar(length=len(items), label=label, file=sys.stderr, hidden=is_hidden) as bar:
            bar.update(done)
            for item in items[done:]:
                yield item
                bar.update(1)
