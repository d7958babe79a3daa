"""Control of the garbage collector, which otherwise walks the whole glossary again and again."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """For work that makes many objects and next to no cycles."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def skip_collection_at_exit() -> None:
    """For a process that is about to end: Python would free the glossary piece by piece, a twentieth of a build."""
    atexit.register(gc.freeze)
