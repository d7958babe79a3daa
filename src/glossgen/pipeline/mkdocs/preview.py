"""MkDocs' live-reloading server, lent to an engine whose own server would not run our steps."""

import logging
from collections.abc import Callable, Iterable
from pathlib import Path
from urllib.parse import urlsplit

from mkdocs.livereload import LiveReloadServer


def preview(
    site_dir: Path, address: tuple[str, int], site_url: str, watched: Iterable[Path], rebuild: Callable[[], None]
) -> None:
    """Serve the folder until stopped, and call `rebuild` when a watched path changes."""
    logging.basicConfig(level=logging.INFO, format="%(levelname)-7s -  %(message)s")
    server = LiveReloadServer(rebuild, *address, root=str(site_dir), mount_path=urlsplit(site_url).path or "/")
    for path in watched:
        if path.exists():
            server.watch(str(path))
    try:
        server.serve()  # type: ignore[no-untyped-call]
    except KeyboardInterrupt:
        pass
    finally:
        server.shutdown()
