"""Removes temporary files.

Run as a program, it removes the paths that it is given once its input closes, which even a kill does.
"""

import shutil
import sys
from collections.abc import Iterable
from pathlib import Path


def remove(paths: Iterable[Path]) -> None:
    """Remove files and folders, where they exist."""
    for path in list(paths):
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path, ignore_errors=True)
        else:
            path.unlink(missing_ok=True)


if __name__ == "__main__":
    sys.stdin.buffer.read()
    paths = list(map(Path, sys.argv[1:]))
    if paths[-1].exists():  # or else a later build has cleaned up, and may be using one of the names
        remove(paths)
