"""Long loops say what they are, and whoever runs them decides whether anything is shown."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, TypeVar

_Item = TypeVar("_Item")

Display = Callable[[Sequence[Any], str], Iterable[Any]]
"""Gets the items and a label, and gives the same items one by one."""

_display: ContextVar[Display | None] = ContextVar("display", default=None)


def tracked(items: Sequence[_Item], label: str) -> Iterable[_Item]:
    """The items, for one pass."""
    display = _display.get()
    return display(items, label) if display else items


@contextmanager
def showing_progress(display: Display) -> Iterator[None]:
    """For all that is `tracked` meanwhile."""
    token = _display.set(display)
    try:
        yield
    finally:
        _display.reset(token)
