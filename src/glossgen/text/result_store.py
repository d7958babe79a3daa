"""Bytes by key, from one build for the next. No fault of the disk or of the file ever stops a build."""

import zlib
from contextlib import suppress
from pathlib import Path

from msgspec import DecodeError, msgpack

from glossgen.text.writing import write_beside

SUFFIX = ".msgpack"
_CHECKSUM_BYTES = 4


class ResultStore:
    """Reads the last build's file, and gathers this build's results to replace it.

    So the file holds only what one build used, and does not grow.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self._earlier = _read(file)
        self._used: dict[bytes, bytes] = {}
        self._has_news = False

    def get(self, key: bytes) -> bytes | None:
        """The last build's result, if it had one."""
        if key in self._earlier:
            self._used[key] = self._earlier[key]
        return self._used.get(key)

    def put(self, key: bytes, value: bytes) -> None:
        """Keep a new result."""
        self._used[key] = value
        self._has_news = True

    def save(self) -> None:
        """Replace the file if there is a new result, and free the memory. Of two builds at once, either may win."""
        with suppress(OSError):
            _make_ignored_folder(self._file.parent)
            if self._has_news:
                data = msgpack.encode(self._used)
                write_beside(self._file, [_checksum(data), data]).replace(self._file)
        self._has_news = False
        self._earlier.clear()
        self._used.clear()


def _read(file: Path) -> dict[bytes, bytes]:
    """The results in a file, or none if it is missing or damaged."""
    with suppress(OSError, DecodeError):
        content = memoryview(file.read_bytes() if file.is_file() else b"")
        data = content[_CHECKSUM_BYTES:]
        if content[:_CHECKSUM_BYTES] == _checksum(data):
            return msgpack.decode(data, type=dict[bytes, bytes])
    return {}


def _checksum(data: bytes | memoryview) -> bytes:
    return zlib.crc32(data).to_bytes(_CHECKSUM_BYTES)


def _make_ignored_folder(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    if all(file.suffix == SUFFIX for file in folder.iterdir()):  # never hide a user's own files
        (folder / ".gitignore").write_text("*\n", "utf-8")
