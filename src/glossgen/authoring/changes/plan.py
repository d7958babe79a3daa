"""The one way in which a user's files are changed: a plan, which can be shown as a diff or applied."""

import os
import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from difflib import unified_diff
from functools import cache
from pathlib import Path
from typing import Any

from glossgen.authoring.changes.change import Change, ChangeRefused, CreateFile, DeleteFile, EditSpan, MoveFile
from glossgen.findings import Finding
from glossgen.site.configuration import read_settings
from glossgen.site.project import Project
from glossgen.terms.files.loader import Pending, load_glossary, records_in
from glossgen.terms.lookups import Glossary
from glossgen.text.paths import relative_name
from glossgen.text.source import decode_source, decoded, encoded_like
from glossgen.text.splicing import Splice, spliced
from glossgen.text.writing import project_lock, write_beside

_LINE_ENDING = re.compile("\r\n?|\n")
_CHANGED_MEANWHILE = "has changed since it was read, so run this again"
# A command that writes many drafts loads the glossary twice for each.
_records_in = cache(records_in)


@dataclass(frozen=True)
class PlannedFile:
    """One file before and after."""

    path: Path
    before: bytes | None
    """The file's present content, or None for a new file."""
    after: bytes
    moved_to: Path | None = None
    is_deleted: bool = False
    """Whether the file goes. It is then empty after."""

    @property
    def is_rewritten(self) -> bool:
        """Whether the file's content changes, as opposed to only being moved."""
        return self.after != self.before

    def diff(self) -> list[str]:
        """The lines that differ, as a unified diff with no context and no header."""
        before = decode_source(self.before or b"", "").text.split("\n")
        after = decode_source(self.after, "").text.split("\n")
        return list(unified_diff(before, after, n=0, lineterm=""))[2:]


@dataclass(frozen=True)
class Plan:
    """Files before and after. A command gets one from `guarded_plan`, and an import proves its own."""

    root: Path
    files: Sequence[PlannedFile]

    def apply(self) -> None:
        """Write every file, in order, or raise `ChangeRefused` and write none.

        All are first written under temporary names, which shows that they can be. Each then takes its place at once.
        """
        with changing(self.root):
            for file in self.files:
                _check(file)
            temporary: dict[Path, Path] = {}
            try:
                for file in self.files:
                    try:
                        temporary[file.path] = write_beside(file.path.resolve(), [file.after])
                    except OSError as error:
                        raise _refusal(file.path, f"cannot be written: {error.strerror}") from None
                for file in self.files:
                    if file.is_deleted:
                        file.path.unlink()
                    elif file.is_rewritten:
                        temporary[file.path].replace(file.path.resolve())
                    if file.moved_to:
                        file.path.rename(file.moved_to)
            finally:
                for path in temporary.values():
                    path.unlink(missing_ok=True)

    def undoing(self) -> "Plan":
        """The plan that takes this one back once it is applied."""
        files = []
        for file in reversed(self.files):
            now = None if file.is_deleted else file.after
            undone = PlannedFile(file.path, now, file.before or b"", is_deleted=file.before is None)
            files.append(replace(undone, path=file.moved_to, moved_to=file.path) if file.moved_to else undone)
        return Plan(self.root, files)


def changing(root: Path) -> AbstractContextManager[None]:
    """The lock on changing a project's files.

    A command holds this from reading to applying, so that a second one waits and then reads the result.
    """
    return project_lock(root, "changes")


def make_plan(root: Path, changes: Iterable[Change]) -> Plan:
    """Turn changes into a plan.

    Spans name their files from `root`. Files are written in the order of their first changes.
    """
    files: dict[Path, PlannedFile] = {}
    edits: dict[Path, list[EditSpan]] = {}

    def planned(path: Path) -> Path:
        """The key of an existing file, which is the same by whichever link it is reached."""
        real = path.resolve()
        if real not in files:
            content = path.read_bytes()
            files[real] = PlannedFile(path, content, content)
        return real

    for change in changes:
        if isinstance(change, CreateFile):
            files[change.path.resolve()] = PlannedFile(change.path, change.replaces, change.text.encode())
        elif isinstance(change, MoveFile):
            key = planned(change.path)
            files[key] = replace(files[key], path=change.path, moved_to=change.to)
        elif isinstance(change, DeleteFile):
            key = planned(change.path)
            files[key] = replace(files[key], path=change.path, after=b"", is_deleted=True)
        else:
            edits.setdefault(planned(root / change.span.source.name), []).append(change)
    for key, own_edits in edits.items():
        files[key] = replace(files[key], after=_edited(files[key], own_edits))
    return Plan(root, [file for file in files.values() if file.is_rewritten or file.moved_to])


def settings_after(plan: Plan, config_file: Path) -> dict[str, Any]:
    """The settings that `read_settings` will give once the plan is applied."""
    return read_settings(config_file, {file.path.resolve(): file.after for file in plan.files})


def glossary_after(plan: Plan, project: Project) -> tuple[Glossary, list[Finding]]:
    """The glossary and findings that `load_glossary` will give once the plan is applied."""
    planned = {file.path.resolve(): Pending(file.after, file.moved_to) for file in plan.files}
    return load_glossary(project.root, project.term_folders, planned, _records_in)


def _edited(file: PlannedFile, edits: Sequence[EditSpan]) -> bytes:
    """The file's bytes with the edits applied. Every other byte stays, line endings and encoding included."""
    current = decode_source(file.after, file.path.name).text
    if any(source.text != current for source in {edit.span.source for edit in edits}):
        raise _refusal(file.path, _CHANGED_MEANWHILE)
    text = decoded(file.after, file.path.name)
    ending = _LINE_ENDING.search(text)
    newline = ending[0] if ending else "\n"
    # A span counts one character for each \r\n.
    doubled = [found.start() - index for index, found in enumerate(re.finditer("\r\n", text))]

    def in_file(offset: int) -> int:
        return offset + bisect_left(doubled, offset)

    splices = [
        Splice(in_file(edit.span.start), in_file(edit.span.end), edit.text.replace("\n", newline))
        for edit in sorted(edits, key=lambda edit: -edit.depth)
    ]
    return encoded_like(file.after, spliced(text, dict.fromkeys(splices)))


def _check(file: PlannedFile) -> None:
    if file.before is None:
        if os.path.lexists(file.path):
            raise _refusal(file.path, "already exists")
        return
    if not file.path.is_file() or file.path.read_bytes() != file.before:
        raise _refusal(file.path, _CHANGED_MEANWHILE)
    if not os.access(file.path, os.W_OK):
        raise _refusal(file.path, "is read-only")
    if file.moved_to is None:
        return
    # Where case does not count, a name that differs only in case is the file's own.
    if os.path.lexists(file.moved_to) and not (file.moved_to.exists() and file.moved_to.samefile(file.path)):
        raise _refusal(file.moved_to, "already exists")
    if not os.access(file.moved_to.parent, os.W_OK):
        raise _refusal(file.moved_to.parent, "is read-only")


def _refusal(path: Path, reason: str) -> ChangeRefused:
    return ChangeRefused(f"{relative_name(path, Path.cwd())} {reason}.")
