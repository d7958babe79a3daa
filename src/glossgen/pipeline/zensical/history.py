"""Git's history for the staged copy, from which Zensical's plugins take a page's dates and authors."""

import os
import shlex
import shutil
import sys
from pathlib import Path

from glossgen.text.writing import write_file

_RENAMING = """
import os, sys
git, staged, original, *arguments = sys.argv[1:]
os.execv(git, [git, *(each.replace(staged, original) for each in arguments)])
"""


def environment_with_history(docs: Path, staged: Path, scratch: Path) -> dict[str, str]:
    """An environment in which `git` is asked about the original wherever a program names the copy."""
    git = shutil.which("git")
    if git is None or os.name != "posix":  # Windows runs no script in the place of a program
        return dict(os.environ)
    command = shlex.join([sys.executable, "-IS", "-c", _RENAMING, git, staged.name, docs.name])
    stand_in = scratch / "bin/git"
    write_file(stand_in, f'#!/bin/sh\nexec {command} "$@"\n')
    stand_in.chmod(0o700)
    return os.environ | {"PATH": f"{stand_in.parent}{os.pathsep}{os.environ.get('PATH', os.defpath)}"}
