"""Where the files of the awesome-nav plugin place the glossary. Both engines read the same files."""

import posixpath
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

import yaml


class Listing(NamedTuple):
    """An item of a `nav` that names a page or folder."""

    folder: str
    """The folder of the file that has it."""
    siblings: list[Any]
    position: int


class NavFiles:
    """The plugin's files that can name a generated page: those from the docs folder down to the glossary's."""

    def __init__(self, docs: Path, filename: str, index_page: str) -> None:
        folders = map(str, PurePosixPath(index_page).parents)
        read = {folder: _settings_in(docs / folder / filename) for folder in folders}
        self.settings = {folder: settings for folder, settings in read.items() if settings is not None}
        """Each file's content by its folder. A missing file is empty, and a broken one is left out."""
        self.listings: dict[str, Listing] = {}
        """The items, by the path that each names from the docs folder."""
        for folder, settings in self.settings.items():
            self.listings.update(_listings(settings.get("nav"), folder))


def _settings_in(file: Path) -> dict[str, Any] | None:
    try:
        settings = yaml.safe_load(file.read_bytes()) or {}
    except FileNotFoundError:
        return {}
    except (OSError, yaml.YAMLError):  # the plugin reports it
        return None
    return settings if isinstance(settings, dict) else None


def _listings(items: Any, folder: str) -> Iterator[tuple[str, Listing]]:
    for position, item in enumerate(items if isinstance(items, list) else ()):
        for value in item.values() if isinstance(item, dict) else [item]:
            if isinstance(value, str):
                yield posixpath.normpath(posixpath.join(folder, value)), Listing(folder, items, position)
            else:
                yield from _listings(value, folder)
