"""Bytes by key, from one build for the next. No fault of the disk or of the file ever stops a build."""

import sqlite3
import weakref
import zlib
from contextlib import closing, suppress
from pathlib import Path

SUFFIX = ".sqlite"

_TABLE = "CREATE TABLE results (key BLOB PRIMARY KEY, value BLOB, checksum INTEGER)"


class ResultStore:
    """Reads the last build's file, and gathers this build's results to replace it.

    So the file holds only what one build used, and does not grow.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self._has_news = False
        # With no name, SQLite keeps a database in memory, and moves what does not fit to a temporary file.
        self._current = sqlite3.connect("", check_same_thread=False)
        self._current.execute(_TABLE)
        self._earlier = _open_to_read(file)
        for database in filter(None, (self._earlier, self._current)):
            weakref.finalize(self, database.close)

    def get(self, key: bytes) -> bytes | None:
        """The last build's result, unless it is missing or damaged."""
        if self._earlier is None:
            return None
        with suppress(sqlite3.Error, ValueError):
            for value, checksum in self._earlier.execute("SELECT value, checksum FROM results WHERE key = ?", [key]):
                if isinstance(value, bytes) and checksum == _checksum(key, value):
                    self._keep(key, value)
                    return value
        return None

    def put(self, key: bytes, value: bytes) -> None:
        """Keep a new result."""
        self._has_news = True
        self._keep(key, value)

    def save(self) -> None:
        """Replace the file if there is a new result. Of two builds at once, either may win."""
        if self._earlier:
            self._earlier.close()
        with suppress(OSError, sqlite3.Error):
            _make_ignored_folder(self._file.parent)
            if self._has_news:
                self._write()

    def _write(self) -> None:
        self._file.unlink(missing_ok=True)
        self._current.commit()
        with closing(sqlite3.connect(self._file)) as target:
            target.execute("PRAGMA journal_mode = OFF")  # the checksums tell what a crash has spoilt
            target.execute("PRAGMA synchronous = OFF")
            self._current.backup(target)

    def _keep(self, key: bytes, value: bytes) -> None:
        with suppress(sqlite3.Error):
            self._current.execute("REPLACE INTO results VALUES (?, ?, ?)", [key, value, _checksum(key, value)])


def _open_to_read(file: Path) -> sqlite3.Connection | None:
    """The database in a file, if it has one of ours. A file is replaced and never changed, so it needs no lock."""
    with suppress(OSError, ValueError, sqlite3.Error):
        if file.is_file():
            database = sqlite3.connect(f"{file.absolute().as_uri()}?immutable=1", uri=True, check_same_thread=False)
            # Any other schema could hold a view or a computed column, which runs when it is read.
            if database.execute("SELECT sql FROM sqlite_master WHERE sql IS NOT NULL").fetchall() == [(_TABLE,)]:
                return database
            database.close()
    return None


def _checksum(key: bytes, value: bytes) -> int:
    return zlib.crc32(value, zlib.crc32(key))


def _make_ignored_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if all(file.suffix == SUFFIX for file in folder.iterdir()):  # never hide a user's own files
        (folder / ".gitignore").write_text("*\n", "utf-8")
