"""Writing files so that an interruption never leaves half of one, and two commands do not write at once."""

import hashlib
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import gettempdir


def write_beside(path: Path, pieces: Iterable[bytes]) -> Path:
    """Write a hidden file that can then replace `path` in one step. A later run replaces one that a kill left."""
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".glossgen-{_digest(path)}.tmp")
    try:
        temporary.unlink(missing_ok=True)  # it may be a link that a checkout brought
        with temporary.open("xb") as file:
            file.writelines(pieces)
        if path.exists():
            shutil.copymode(path, temporary)
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise
    return temporary


def write_pieces(path: Path, pieces: Iterable[str]) -> None:
    """Write a text that is never held whole in memory. A link is written through."""
    path = path.resolve()
    write_beside(path, map(str.encode, pieces)).replace(path)


def write_file(path: Path, text: str) -> None:
    """Write a whole file, or nothing."""
    write_pieces(path, [text])


@contextmanager
def project_lock(root: Path, purpose: str) -> Iterator[None]:
    """Wait until no other process does this work in the project. One process may take the lock repeatedly."""
    from filelock import FileLock  # slow to import, and a build never needs it

    name = f"glossgen-{purpose}-{_digest(root.resolve())}.lock"
    with FileLock(Path(gettempdir(), name), is_singleton=True):
        yield


def _digest(path: Path) -> str:
    return hashlib.sha256(bytes(path)).hexdigest()[:16]
