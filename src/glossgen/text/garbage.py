"""Control of the garbage collector, which otherwise walks the whole glossary again and again."""

import atexit
import gc

_USUAL = gc.get_threshold()
_SELDOM = (10_000, 100)


def collect_seldom() -> None:
    """Let many objects be made between collections. A build makes few circles, and keeps most of what it makes."""
    gc.set_threshold(*_SELDOM)


def collect_as_usual() -> None:
    """Undo that, for a program that goes on after the build."""
    gc.set_threshold(*_USUAL)


def skip_collection_at_exit() -> None:
    """Skip garbage collection when the process exits.

    Python would free the glossary piece by piece, which takes a twentieth of a build.
    """
    atexit.register(gc.freeze)
