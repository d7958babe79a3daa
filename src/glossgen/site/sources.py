"""The folders that term files come from, and the repositories that they belong to."""

import posixpath
from pathlib import Path

from msgspec import Struct

from glossgen.site.repositories import Repository
from glossgen.text.paths import repository_of

DEFAULT_FOLDER = "terms"


class TermSource(Struct, frozen=True):
    """One item of the option `terms_dir`."""

    path: str = DEFAULT_FOLDER
    only_used: bool = False

    def holds(self, file: str) -> bool:
        """Whether a file, named as in a finding, is in this folder."""
        return posixpath.normpath(file).startswith(posixpath.normpath(self.path) + "/")


def other_repository(root: Path, source: TermSource) -> Repository | None:
    """The repository that holds a source's folder. None if that is the site's own repository, or if there is none."""
    folder = repository_of((root / source.path).resolve())
    if folder is None or folder == repository_of(root.resolve()):
        return None
    return Repository(folder)
