"""What makes Zensical's plugins treat the staged copy as they would the docs folder."""

import glob
import os
import shlex
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from glossgen.site.configuration import resolved
from glossgen.text.paths import files_below, relative_name
from glossgen.text.writing import write_file

_PATTERNS_OF_NOTEBOOKS = ("include", "ignore", "execute_ignore")
_READING_HISTORY = ("git-authors", "git-revision-date-localized")
_RENAMING = """
import os, sys
git, staged, original, *arguments = sys.argv[1:]
os.execv(git, [git, *(each.replace(staged, original) for each in arguments)])
"""


def staged_options(plugin: str, options: Any, docs: Path, staged: Path, our_files: Sequence[str]) -> Any:
    """A plugin's options for the copy of `docs` that is `staged`, to which we have added some files."""
    if not isinstance(options, dict):
        return options
    if plugin == "minify":  # it would remove the comments that bound each page's content
        return options | {"minify_html": False}
    if plugin in _READING_HISTORY:
        return options | {"exclude": [*resolved(options.get("exclude") or []), *map(glob.escape, our_files)]}
    if plugin == "mkdocs-jupyter":
        patterns = {key: resolved(options[key]) for key in _PATTERNS_OF_NOTEBOOKS if key in options}
        return options | {key: [*each, *_no_longer_matched(each, docs, staged)] for key, each in patterns.items()}
    return options


def _no_longer_matched(patterns: Iterable[str], docs: Path, staged: Path) -> Iterator[str]:
    """A pattern for the copy of each file that these match by the docs folder's name, which the copy has not."""
    for file in files_below(docs):
        copy = staged / file.relative_to(docs)
        if any(file.match(pattern) and not copy.match(pattern) for pattern in patterns):
            yield glob.escape(relative_name(copy, staged.parent))


def environment_with_history(docs: Path, staged: Path, scratch: Path) -> dict[str, str]:
    """An environment in which `git`, which gives pages their dates and authors, answers for the copy's original."""
    git = shutil.which("git")
    if git is None or os.name != "posix":  # Windows runs no script in the place of a program
        return dict(os.environ)
    command = shlex.join([sys.executable, "-IS", "-c", _RENAMING, git, staged.name, docs.name])
    stand_in = scratch / "bin/git"
    write_file(stand_in, f'#!/bin/sh\nexec {command} "$@"\n')
    stand_in.chmod(0o700)
    return os.environ | {"PATH": f"{stand_in.parent}{os.pathsep}{os.environ.get('PATH', os.defpath)}"}
