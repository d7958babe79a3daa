"""Work that one build of a preview leaves for the next."""

import time
from collections.abc import Callable, Hashable
from pathlib import Path
from typing import Any, TypeVar

_Result = TypeVar("_Result")
_COARSEST_FILE_CLOCK = 2


class Memory:
    """A cache of results between builds. This base class keeps nothing, as suits a single build."""

    def recall(
        self,
        key: Hashable,
        work_out: Callable[[], _Result],
        *,
        given: object = None,
        holds: Callable[[_Result], bool] | None = None,
    ) -> _Result:
        """The earlier result for the key, if it was worked out from an equal `given` and still `holds`."""
        return work_out()

    def stamp(self, file: Path) -> object:
        """What stays equal for as long as the file is unchanged."""
        return object()

    def version(self, key: Hashable, given: object) -> object:
        """A token that lasts while `given` is equal, so that something large is compared only once a build."""
        return self.recall(key, object, given=given)


class LastingMemory(Memory):
    """A cache that keeps each result for as long as every build asks for it."""

    def __init__(self) -> None:
        self._earlier: dict[Hashable, tuple[object, Any]] = {}
        self._current: dict[Hashable, tuple[object, Any]] = {}

    def recall(
        self,
        key: Hashable,
        work_out: Callable[[], _Result],
        *,
        given: object = None,
        holds: Callable[[_Result], bool] | None = None,
    ) -> _Result:
        kept = self._current.get(key) or self._earlier.pop(key, None)
        if kept is None or kept[0] != given or (holds and not holds(kept[1])):
            kept = (given, work_out())
        self._current[key] = kept
        result: _Result = kept[1]
        return result

    def stamp(self, file: Path) -> object:
        try:
            status = file.stat()
        except OSError:
            return object()
        if time.time() - status.st_mtime < _COARSEST_FILE_CLOCK:
            return object()  # it could change again and keep this time
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns

    def start_build(self) -> None:
        """Forget what the last build had no use for."""
        self._earlier = self._current
        self._current = {}


NO_MEMORY = Memory()
