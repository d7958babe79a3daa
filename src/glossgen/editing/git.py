"""Term files as they were at a git revision."""

import posixpath
import subprocess
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from glossgen.findings import GlossgenError, Refusal
from glossgen.reading.folder import SUFFIXES
from glossgen.source import Source, decode_source

_LINK_MODE = "120000"


def _git(folder: Path, *args: str, given: bytes = b"") -> bytes | None:
    try:
        done = subprocess.run(["git", *args], cwd=folder, input=given, capture_output=True, check=False)
    except FileNotFoundError:
        return None
    return None if done.returncode else done.stdout


def repository_root(folder: Path) -> Path | None:
    top = _git(folder, "rev-parse", "--show-toplevel")
    return Path(top.decode().strip()) if top else None


def _blobs(root: Path, commit: str, path: str, name: str, followed: set[str]) -> Iterator[tuple[str, str]]:
    """The name and hash of each term file at or below `path`, which links have led to from `name`."""
    path = posixpath.normpath(path)
    listing = _git(root, "--literal-pathspecs", "ls-tree", "-r", "-z", commit, "--", path) or b""
    for line in filter(None, listing.decode(errors="replace").split("\0")):
        about, found = line.split("\t", 1)
        mode, _, blob = about.split()
        below = found.removeprefix(path)
        if "/." in below:
            continue
        if mode != _LINK_MODE:
            if (name + below).lower().endswith(SUFFIXES):
                yield name + below, blob
        elif found not in followed:
            followed.add(found)
            target = (_git(root, "cat-file", "blob", blob) or b"").decode(errors="replace")
            yield from _blobs(root, commit, posixpath.join(posixpath.dirname(found), target), name + below, followed)


def sources_at(root: Path, terms_dir: str, revision: str) -> Iterator[Source]:
    if not repository_root(root):
        raise GlossgenError(f"{root} is not in a git repository, or git is not installed.")
    commit = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if not commit:
        raise GlossgenError(f"git knows no revision '{revision}'. In a shallow clone, fetch it first.")
    blobs = dict(_blobs(root, commit.decode().strip(), terms_dir, posixpath.normpath(terms_dir), set()))
    contents = BytesIO(
        _git(root, "cat-file", "--batch", given="".join(f"{b}\n" for b in blobs.values()).encode()) or b""
    )
    for name in blobs:
        data = contents.read(int(contents.readline().split()[2]) + 1)[:-1]
        try:
            yield decode_source(data, name)
        except Refusal:
            continue  # it published nothing at that revision
