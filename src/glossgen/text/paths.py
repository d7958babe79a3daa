"""Paths as findings and messages name them, and the files below a folder."""

import os
import posixpath
import unicodedata
from functools import lru_cache
from pathlib import Path

from pathspec import GitIgnoreSpec


def relative_name(path: str | Path, root: str | Path) -> str:
    """The path from `root` with forward slashes, or the whole path if it is on another Windows drive."""
    try:
        name = os.path.relpath(path, root)
    except ValueError:
        name = os.fspath(path)
    return name.replace(os.sep, "/")


def stem_of(name: str) -> str:
    """The last part of a name with forward slashes, less its ending. `pathlib` takes ten times as long."""
    return posixpath.splitext(name.rpartition("/")[2])[0]


def same_name_key(name: str) -> str:
    """The key by which file names are compared. Names with one key are one file on Windows and macOS."""
    return unicodedata.normalize("NFC", name).casefold()


def case_twin(path: Path) -> Path | None:
    """Another file in the folder that would be this one on Windows or macOS."""
    key = same_name_key(path.name)
    for other in path.parent.glob("*"):
        if other.name != path.name and same_name_key(other.name) == key:
            return other
    return None


def files_below(folder: Path, *, hidden: bool = False) -> list[Path]:
    """The files below a folder, in a fixed order.

    Linked folders are followed, as MkDocs does, but never round a circle.
    """
    found = []
    ancestors: dict[Path, tuple[Path, ...]] = {folder: (folder.resolve(),)}
    for name, folders, files in os.walk(folder, followlinks=True):
        parent = Path(name)
        above = ancestors.pop(parent)
        for child in list(folders):
            real = (parent / child).resolve()
            if real in above or (child.startswith(".") and not hidden):
                folders.remove(child)
            else:
                ancestors[parent / child] = (*above, real)
        found += [parent / file for file in files if hidden or not file.startswith(".")]
    return sorted(found, key=Path.as_posix)


def matches(patterns: str, path: str) -> bool:
    """Whether patterns name a path. They are one a line, as in `.gitignore`."""
    return _compiled(patterns).match_file(path)


@lru_cache
def _compiled(patterns: str) -> GitIgnoreSpec:
    return GitIgnoreSpec.from_lines(patterns.splitlines())


def repository_of(folder: Path) -> Path | None:
    """The top of the git repository that a folder is in."""
    return next((each for each in (folder, *folder.parents) if os.path.lexists(each / ".git")), None)
