"""Control of the garbage collector, which otherwise walks the whole glossary again and again."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def garbage_collection_paused() -> Iterator[None]:
    """Pause the garbage collector, for work that makes many objects and next to no cycles."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


def skip_collection_at_exit() -> None:
    """Skip garbage collection when the process exits.

    Python would free the glossary piece by piece, which takes a twentieth of a build.
    """
    atexit.register(gc.freeze)
