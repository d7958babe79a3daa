"""A progress bar for work that turns out to be long."""

import sys
import time
from collections.abc import Iterator, Sequence
from typing import Any

import click

_PATIENCE = 1.0
"""How many seconds a command runs before the bar appears."""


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
