"""Bytes by key, which move to a temporary file once they are many."""

import os
import weakref
from tempfile import SpooledTemporaryFile

_MOST_BYTES_IN_MEMORY = 2**21


class Spool:
    """A store for what a large build needs again, and would otherwise hold in memory until its end."""

    def __init__(self) -> None:
        self._file = SpooledTemporaryFile(_MOST_BYTES_IN_MEMORY)  # noqa: SIM115
        self._places: dict[str, tuple[int, int]] = {}
        weakref.finalize(self, self._file.close)

    def put(self, key: str, value: bytes) -> None:
        """Keep a value."""
        self._places[key] = self._file.seek(0, os.SEEK_END), len(value)
        self._file.write(value)

    def get(self, key: str) -> bytes | None:
        """The value that was kept, if any."""
        if key not in self._places:
            return None
        start, size = self._places[key]
        self._file.seek(start)
        return self._file.read(size)
