"""Writing files so that an interruption never leaves half of one."""

import os
import shutil
from collections.abc import Iterable
from pathlib import Path


def write_pieces(path: Path, pieces: Iterable[str | bytes]) -> None:
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".glossgen-{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.writelines(piece.encode() if isinstance(piece, str) else piece for piece in pieces)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def write_file(path: Path, content: str | bytes) -> None:
    write_pieces(path, [content])


def create_file(path: Path, content: str | bytes) -> bool:
    """Write a file unless something is already there."""
    if os.path.lexists(path):
        return False
    write_file(path, content)
    return True
