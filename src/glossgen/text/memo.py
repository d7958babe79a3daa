"""Remembered results for the innermost loops, where `lru_cache` takes twice as long as a dictionary."""

from collections.abc import Callable
from typing import TypeVar

_Value = TypeVar("_Value")
_MOST_KEYS = 2**15


class Memo(dict[str, _Value]):
    """A dictionary that works out the value of a key that it lacks. It starts afresh when it is full."""

    def __init__(self, work_out: Callable[[str], _Value]) -> None:
        self._work_out = work_out

    def __missing__(self, key: str) -> _Value:
        if len(self) >= _MOST_KEYS:
            self.clear()
        value = self[key] = self._work_out(key)
        return value
