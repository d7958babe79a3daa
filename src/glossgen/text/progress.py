"""Progress reporting for long loops. A loop gives its label, and whoever runs it decides whether anything is shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

_Item = TypeVar("_Item")

Display = Callable[[Sequence[Any], str], Iterable[Any]]
"""A function that shows progress: it gets the items and a label, and gives the same items one by one."""

_display: ContextVar[Display | None] = ContextVar("display", default=None)


def tracked(items: Sequence[_Item], label: str) -> Iterable[_Item]:
    """Wrap the items so that one pass over them shows progress, if a display is set."""
    display = _display.get()
    return display(items, label) if display else items


@contextmanager
def showing_progress(display: Display) -> Iterator[None]:
    """Show the progress of every `tracked` loop on this display while the context is open."""
    token = _display.set(display)
    try:
        yield
    finally:
        _display.reset(token)
