"""Temporary names in the project, which are gone afterwards however the build ends.

Zensical takes relative paths from its configuration's folder, and pages take them from their own, so the copies
must stand beside their originals.
"""

import re
import secrets
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from glossgen.pipeline.zensical import cleanup
from glossgen.text.writing import project_lock

_TEMPORARY_NAME = re.compile(r"\.glossgen-\w{8}(?:\.yml)?")
_NAME_OF_THE_DOCS = ".glossgen-chapters"
"""The same in every build, since Zensical runs a notebook again if its path has changed."""


@dataclass(frozen=True)
class Workspace:
    """The temporary paths of one build. Only the folder `work` exists yet."""

    config_file: Path
    docs: Path
    work: Path
    lifeline: IO[bytes] | None
    """The pipe that the cleanup waits on, until no process has it open. Give it to each one that writes here."""


@contextmanager
def workspace(root: Path, docs_dir: Path) -> Iterator[Workspace]:
    """Give a workspace, and remove it afterwards.

    Builds of one project take turns, as they share Zensical's cache. So any workspace found here is left over, and is
    removed first.
    """
    with project_lock(root, "zensical"):
        for folder in {root, docs_dir.parent}:
            cleanup.remove(path for path in folder.glob(".glossgen-*") if _TEMPORARY_NAME.fullmatch(path.name))
        paths = (root / f"{_new_name()}.yml", docs_dir.parent / _NAME_OF_THE_DOCS, root / _new_name())
        command = [sys.executable, "-I", cleanup.__file__, *map(str, paths)]
        # Its own session keeps it alive when the terminal or the whole process group is stopped.
        with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True) as process:
            try:
                paths[-1].mkdir()
                yield Workspace(*paths, lifeline=process.stdin)
            finally:
                cleanup.remove(paths)


def _new_name() -> str:
    return f".glossgen-{secrets.token_hex(4)}"
