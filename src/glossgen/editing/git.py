"""Term files as they were at a git revision."""

import subprocess
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from glossgen.findings import GlossgenError, Refusal
from glossgen.reading.loader import SUFFIXES
from glossgen.source import Source, decode_source


def _git(folder: Path, *args: str, given: bytes = b"") -> bytes | None:
    try:
        done = subprocess.run(["git", *args], cwd=folder, input=given, capture_output=True, check=False)
    except FileNotFoundError:
        return None
    return None if done.returncode else done.stdout


def repository_root(folder: Path) -> Path | None:
    top = _git(folder, "rev-parse", "--show-toplevel")
    return Path(top.decode().strip()) if top else None


def sources_at(root: Path, terms_dir: str, revision: str) -> Iterator[Source]:
    if not repository_root(root):
        raise GlossgenError(f"{root} is not in a git repository, or git is not installed.")
    commit = _git(root, "rev-parse", "--verify", "--quiet", "--end-of-options", f"{revision}^{{commit}}")
    if not commit:
        raise GlossgenError(f"git knows no revision '{revision}'. In a shallow clone, fetch it first.")
    listing = _git(root, "ls-tree", "-r", "-z", commit.decode().strip(), "--", terms_dir) or b""
    blobs = {}
    for line in filter(None, listing.decode(errors="replace").split("\0")):
        about, name = line.split("\t", 1)
        if name.lower().endswith(SUFFIXES) and "/." not in name.removeprefix(terms_dir):
            blobs[name] = about.split()[2]
    contents = BytesIO(
        _git(root, "cat-file", "--batch", given="".join(f"{b}\n" for b in blobs.values()).encode()) or b""
    )
    for name in blobs:
        data = contents.read(int(contents.readline().split()[2]) + 1)[:-1]
        try:
            yield decode_source(data, name)
        except Refusal:
            continue  # it published nothing at that revision
