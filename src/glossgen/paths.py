"""Paths as findings and messages name them."""

import os
from pathlib import Path


def relative_name(path: str | Path, root: str | Path) -> str:
    """The path from `root` with forward slashes, or the whole path if it is on another Windows drive."""
    try:
        name = os.path.relpath(path, root)
    except ValueError:
        name = os.fspath(path)
    return name.replace(os.sep, "/")


def visible_files(folder: Path) -> list[Path]:
    """The files below a folder in a fixed order, leaving out hidden ones such as editors' lock files."""
    found = []
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        found += [Path(parent, name) for name in files if not name.startswith(".")]
    return sorted(found, key=Path.as_posix)
