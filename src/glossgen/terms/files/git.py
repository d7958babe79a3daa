"""What git knows without a network: which files it tracks, and the term files at a revision."""

import os
import posixpath
import subprocess
from collections.abc import Iterator
from contextlib import suppress
from io import BytesIO
from pathlib import Path

from glossgen.findings import GlossgenError, Refusal
from glossgen.terms.files.folder import SUFFIXES
from glossgen.text.paths import repository_of
from glossgen.text.source import Source, decode_source

_LINK_MODE = "120000"


def git(folder: Path, *args: str, given: str = "") -> bytes:
    """A git command's output, which is empty if it failed or git is missing."""
    try:
        done = subprocess.run(["git", *args], cwd=folder, input=given.encode(), capture_output=True, check=True)
    except (FileNotFoundError, subprocess.CalledProcessError):
        return b""
    return done.stdout


def repository_root(folder: Path) -> Path | None:
    """The top of the repository that the folder is in."""
    top = git(folder, "rev-parse", "--show-toplevel").decode().strip()
    return Path(top) if top else None


def may_be_tracked(path: Path) -> bool:
    """Whether a checkout may have brought this file or link. It may have, if git cannot say."""
    folder = Path(os.path.realpath(path.parent))
    top = repository_of(folder)
    if top is None:
        return False
    # From the top, since a checkout can make any folder below it pass for a repository with settings of its own.
    pattern = f":(literal,icase){(folder / path.name).relative_to(top).as_posix()}"
    try:
        listed = subprocess.run(["git", "ls-files", "--", pattern], cwd=top, capture_output=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return True
    return bool(listed.stdout)


def file_at(root: Path, name: str, revision: str) -> bytes:
    """A file's content at a revision. Empty if the revision lacks it."""
    return git(root, "show", "--end-of-options", f"{revision}:./{name}")


def object_at(root: Path, name: str, revision: str) -> str:
    """The hash of a path, which for a submodule is its commit. Empty if the revision lacks it."""
    return git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}:./{name}").decode().strip()


def sources_at(root: Path, terms_dir: str, revision: str) -> Iterator[Source]:
    """The term files that could be read at the revision. Any other published nothing then."""
    if not repository_root(root):
        raise GlossgenError(f"{root} is not in a git repository, or git is not installed.")
    commit = git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if not commit:
        raise GlossgenError(f"git knows no revision '{revision}'. In a shallow clone, fetch it first.")
    folder = posixpath.normpath(terms_dir)
    blobs = dict(_blobs(root, commit.decode().strip(), folder, folder, set()))
    wanted = "".join(f"{blob}\n" for blob in blobs.values())
    contents = BytesIO(git(root, "cat-file", "--batch", given=wanted))
    for name in blobs:
        _, _, size = contents.readline().split()
        data = contents.read(int(size))
        contents.readline()
        with suppress(Refusal):
            yield decode_source(data, name)


def _blobs(root: Path, commit: str, path: str, name: str, followed: set[str]) -> Iterator[tuple[str, str]]:
    """The name and hash of each term file at or below `path`, which links have led to from `name`."""
    listing = git(root, "--literal-pathspecs", "ls-tree", "-r", "-z", commit, "--", path)
    for line in filter(None, listing.decode(errors="replace").split("\0")):
        about, found = line.split("\t", 1)
        mode, _, blob = about.split()
        below = f"/{found}" if path == "." else found.removeprefix(path)
        if "/." in below:
            continue
        if mode != _LINK_MODE:
            if (name + below).lower().endswith(SUFFIXES):
                yield name + below, blob
        elif found not in followed:
            followed.add(found)
            link = git(root, "cat-file", "blob", blob).decode(errors="replace")
            target = posixpath.normpath(posixpath.join(posixpath.dirname(found), link))
            yield from _blobs(root, commit, target, name + below, followed)
