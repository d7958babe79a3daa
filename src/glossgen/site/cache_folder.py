"""Where a project's results are kept between builds. Whatever is there goes into the site unchecked."""

import hashlib
import re
import shutil
import time
from contextlib import suppress
from pathlib import Path

from platformdirs import user_cache_path

from glossgen.findings import GlossgenError
from glossgen.site.project import Project
from glossgen.terms.files.git import may_be_tracked
from glossgen.text.result_store import SUFFIX

_NAME_OF_A_PART = re.compile(r"[0-9a-f]{16}")
_MOST_PARTS = 50
_SECONDS_KEPT = 30 * 24 * 60 * 60


def cache_file(project: Project, name: str) -> Path | None:
    """The file of this name. None if the cache is off, or if a checkout may have brought the file."""
    stated = project.options.cache_dir
    if stated == "":
        return None
    folder = project.root / stated if stated else _own_part(project)
    if _is_published(folder, project):
        if stated:
            raise GlossgenError(f"'cache_dir' is '{stated}', which is published. Put it elsewhere.")
        return None
    file = folder / f"{name}{SUFFIX}"
    links = filter(Path.is_symlink, (file, *file.parents))
    return None if any(map(may_be_tracked, (file, *links))) else file


def drop_old_parts(project: Project) -> None:
    """Note that the project was built, and delete the parts of the user's cache that no build has wanted of late."""
    if project.options.cache_dir is not None:
        return
    own = _own_part(project)
    with suppress(OSError):  # another build may be doing the same
        if not own.is_dir():
            return
        own.touch()
        parts = [part for part in own.parent.iterdir() if _NAME_OF_A_PART.fullmatch(part.name)]
        ages = sorted((time.time() - part.stat().st_mtime, part) for part in parts)
        for newer_parts, (age, part) in enumerate(ages):
            if newer_parts >= _MOST_PARTS or age > _SECONDS_KEPT:
                shutil.rmtree(part, ignore_errors=True)


def _own_part(project: Project) -> Path:
    digest = hashlib.sha256(bytes(project.config_file.resolve()))
    return user_cache_path("glossgen", appauthor=False) / digest.hexdigest()[:16]


def _is_published(folder: Path, project: Project) -> bool:
    folder = folder.resolve()
    docs = project.docs_dir.resolve()
    if folder.is_relative_to(docs):
        return not any(name.startswith(".") for name in folder.relative_to(docs).parts)
    return folder.is_relative_to(project.site_dir.resolve())
