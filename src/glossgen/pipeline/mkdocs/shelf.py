"""Where large pages wait for the theme. MkDocs makes every page's content before it writes the first."""

import zlib


class Shelf:
    """A store for pages' HTML, which it keeps compressed."""

    def __init__(self) -> None:
        self._packed: dict[str, bytes] = {}

    def put(self, path: str, html: str) -> None:
        """Keep a page until it is taken."""
        self._packed[path] = zlib.compress(html.encode(), level=zlib.Z_BEST_SPEED)

    def take(self, path: str) -> str | None:
        """Remove a page and return its HTML, or None if it is not here."""
        packed = self._packed.pop(path, None)
        return None if packed is None else zlib.decompress(packed).decode()
