"""Which files of the terms folder are read. Whatever is not, and might have been meant to be, gets a finding."""

import os
import re
from collections.abc import Iterator
from operator import attrgetter
from pathlib import Path

from glossgen.findings import Finding, Place, Refusal
from glossgen.text.names import slug
from glossgen.text.paths import relative_name, repository_of, same_name_key
from glossgen.text.source import read_source

SUFFIXES = (".yml", ".yaml")

_ENDINGS_OF_TEXT = ("", ".md", ".markdown")
_LIKELY_SLIPS = (".ym", ".yam", ".yl", ".ymal", ".yalm")
_ABOUT_THE_FOLDER = frozenset(
    "authors changelog codeowners contributing copying licence license makefile readme".split()
)
_JOTTINGS = frozenset("about ideas index note notes scratch style template todo".split())
_BACKUP_ENDING = re.compile(r"(~|\.bak|\.orig|\.rej)$")
# `term:` or `definition:` opening a line, also as a list item, and as JSON or TOML write them.
_TERM_KEY = re.compile(r'^[ \t{\[-]{0,40}"?(?:term|definition)"?[ \t]*[:=](?![ \t]*\{)', re.M | re.I)


class TermFolder:
    """One walk of a folder, which follows links that stay in the repository."""

    def __init__(self, root: Path, terms_dir: str) -> None:
        self.files: dict[str, Path] = {}
        """The term files, each by the name that findings give it."""
        self.findings: list[Finding] = []
        self._root = root
        self._folder = root / terms_dir
        self._repository = repository_of(root)
        self._visited: set[Path] = set()
        # A pull request can turn the folder itself into a link. With no repository there is no pull request.
        if self._repository and self._folder.is_symlink() and not _is_shown_in(self._repository, self._folder):
            message = "This link leads out of the repository, so it is not read. Set 'terms_dir' to the real folder."
            self._report(self._folder, "unreadable-file", message)
        elif self._folder.exists():
            for name, path in sorted(self._walk()):
                self._consider(name, path)
            self._check_case()

    def _walk(self) -> Iterator[tuple[str, Path]]:
        """Every file below the folder, after the name that findings give it.

        Real folders come before links, so that a folder reached both ways is read once, under its own name.
        """
        pending = [self._folder]
        while pending:
            folder = pending.pop()
            prefix = f"{relative_name(folder, self._root)}/".removeprefix("./")
            for entry in self._entries(folder):
                path = folder / entry.name
                is_link = entry.is_symlink()
                if is_link and not self._may_follow(path):
                    continue
                if not entry.is_dir():
                    yield prefix + entry.name, path
                elif is_link:
                    pending.insert(0, path)
                else:
                    pending.append(path)

    def _entries(self, folder: Path) -> list[os.DirEntry[str]]:
        if (real := folder.resolve()) in self._visited:
            return []
        self._visited.add(real)
        try:
            entries = sorted(os.scandir(folder), key=attrgetter("name"))
            entries = [entry for entry in entries if not entry.name.startswith(".")]
            if entries:
                os.lstat(entries[0])  # a folder can be listed and yet not entered
        except OSError as error:
            self._report(folder, "unreadable-file", f"Cannot read the folder: {error.strerror}.")
            return []
        return entries

    def _may_follow(self, link: Path) -> bool:
        """Whether a symbolic link may be followed, reporting one that may not.

        Findings quote files, so a link to a private one would print it in a public log.
        """
        if not os.path.exists(link):  # noqa: PTH110 - Path.exists raises where the target may not be looked at
            problem = "This link leads nowhere. Mend it or delete it."
        elif any(_is_shown_in(area, link) for area in (self._repository or self._root, self._folder)):
            return True
        else:
            problem = "This link leads out of the repository or to a hidden file, so it is not read. Copy the terms in."
        if link.suffix.lower() in SUFFIXES:
            self._report(link, "unreadable-file", problem)
        elif not _is_about_the_folder(link):
            self._report(link, "ignored-file", problem)
        return False

    def _consider(self, name: str, path: Path) -> None:
        if path.suffix.lower() in SUFFIXES:
            self.files[name] = path
        elif _may_be_a_term(path):
            message = "This file is not read. If it is a term, end its name in '.yml'. If not, move it out of here."
            self._report(path, "ignored-file", message)
        elif _has_a_terms_ending(path):
            self._report(path, "other-file", "This file is not read. If it is a term, end its name in '.yml'.")

    def _check_case(self) -> None:
        first_names: dict[str, str] = {}
        for name, path in self.files.items():
            first = first_names.setdefault(same_name_key(name), name)
            if first != name:
                message = f"On Windows and macOS this is the same file as {first}, so a clone there loses one of them."
                self._report(path, "file-name-clash", f"{message} Rename one, and keep its anchor with 'id'.")

    def _report(self, path: Path, code: str, message: str) -> None:
        self.findings.append(Place(relative_name(path, self._root)).finding(code, message))


def _is_shown_in(area: Path, link: Path) -> bool:
    """Whether the link ends inside the area, and not at a hidden file such as `.env` or `.git/config`."""
    target, area = Path(os.path.realpath(link)), area.resolve()
    return target.is_relative_to(area) and not any(part.startswith(".") for part in target.relative_to(area).parts)


def _is_about_the_folder(path: Path) -> bool:
    return path.name.partition(".")[0].lower() in _ABOUT_THE_FOLDER


def _belongs_there(path: Path) -> bool:
    original = _BACKUP_ENDING.sub("", path.name)
    is_backup = original != path.name and path.with_name(original).exists()
    return is_backup or _is_about_the_folder(path)


def _has_a_terms_ending(path: Path) -> bool:
    """Whether the file ends as one would that somebody wrote a term in, not knowing better."""
    return path.suffix.lower() in _ENDINGS_OF_TEXT and not _belongs_there(path)


def _may_be_a_term(path: Path) -> bool:
    """Whether its name is nearly a term file's, or it has a term's keys, or it opens with its own name."""
    if _belongs_there(path):
        return False
    if path.suffix.lower() in _LIKELY_SLIPS or Path(path.stem).suffix.lower() in SUFFIXES:
        return True
    try:
        text = read_source(path, path.name).text
    except Refusal:
        return False
    first_line = next((line for line in text.splitlines() if line.strip("- ")), "")
    is_headed_by_its_name = slug(first_line.removeprefix("title:").strip("#* ")) == slug(path.stem)
    is_an_entry = _has_a_terms_ending(path) and is_headed_by_its_name and path.stem.lower() not in _JOTTINGS
    return is_an_entry or bool(_TERM_KEY.search(text))
