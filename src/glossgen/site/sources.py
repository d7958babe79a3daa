"""The folders that term files come from, and the repositories that they belong to."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import quote

from glossgen.termfiles.git import origin_of
from glossgen.text.paths import relative_name, repository_of

DEFAULT_FOLDER = "terms"

# `https://user@host/path.git`, `ssh://git@host:22/path` or `git@host:path`, less any user, port and ending.
_REMOTE = re.compile(
    r"(?:(?:https?|ssh)://(?:[^@/]+@)?|[^@/:]+@)(?P<host>[^/:]+)(?::\d+)?[/:](?P<path>.+?)(?:\.git)?/?"
)


@dataclass(frozen=True)
class TermSource:
    """One item of the option `terms_dir`."""

    path: str = DEFAULT_FOLDER
    only_used: bool = False

    def holds(self, file: str) -> bool:
        """Whether a file, named as in a finding, is in this folder."""
        return posixpath.normpath(file).startswith(posixpath.normpath(self.path) + "/")


def own_source(root: Path, sources: Sequence[TermSource]) -> TermSource:
    """The source that commands write to: `terms` if it is listed, or else the last that is the site's own."""
    own = [each for each in sources if not each.only_used and not other_repository(root, each)] or sources
    return next((each for each in own if posixpath.normpath(each.path) == DEFAULT_FOLDER), own[-1])


@dataclass(frozen=True)
class Repository:
    """A git repository other than the site's, such as a submodule."""

    folder: Path
    url: str
    """The repository's address on its forge; empty if it has none."""
    branch: str

    def edit_url(self, file: Path) -> str:
        """The address for editing a file, in the form that GitHub and GitLab use."""
        return self.url and f"{self.url}/edit/{self.branch}/{quote(relative_name(file, self.folder))}"


@cache
def _repository_at(folder: Path) -> Repository:
    address, branch = origin_of(folder)
    remote = _REMOTE.fullmatch(address)
    return Repository(folder, f"https://{remote['host']}/{remote['path']}" if remote else "", branch)


def other_repository(root: Path, source: TermSource) -> Repository | None:
    """The repository that holds a source's folder. None if that is the site's own repository, or if there is none."""
    folder = repository_of((root / source.path).resolve())
    if folder is None or folder == repository_of(root.resolve()):
        return None
    return _repository_at(folder)
