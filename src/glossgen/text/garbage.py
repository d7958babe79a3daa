"""Control of the garbage collector, which otherwise walks the whole glossary again and again."""

import atexit
import gc
from collections.abc import Callable
from functools import partial

_SELDOM = (10_000, 100)


def collect_seldom() -> Callable[[], None]:
    """Let many objects be made between collections, and give the function that undoes this.

    A build makes few circles, and keeps most of what it makes.
    """
    undo = partial(gc.set_threshold, *gc.get_threshold())
    gc.set_threshold(*_SELDOM)
    return undo


def skip_collection_at_exit() -> None:
    """Skip garbage collection when the process exits.

    Python would free the glossary piece by piece, which takes a twentieth of a build.
    """
    atexit.register(gc.freeze)
