"""CPU time of a rebuild under `mkdocs serve`, after each of a contributor's three edits to a textbook."""

import argparse
import socket
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path

import psutil
import textbook
from builds import common_arguments, prepared_versions
from timing import BY_HAND, Usage, compare, environment

Rebuild = Callable[[Callable[[], None]], Usage]
"""Makes an edit, and waits until the server has built the site again."""


@contextmanager
def serving(root: Path, package: Path | None = None) -> Iterator[Rebuild]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", address]
    with psutil.Popen(command, cwd=root, env=environment(root, package), stderr=subprocess.PIPE, text=True) as server:

        def wait_for(words: str) -> None:
            next(line for line in server.stderr if words in line)

        def cpu_seconds() -> float:
            return sum(server.cpu_times()[:4])

        def rebuild(edit: Callable[[], None]) -> Usage:
            edit()
            wait_for("Building documentation")
            before = cpu_seconds()
            wait_for("Reloading browsers")
            return Usage(cpu_seconds() - before, server.memory_info().rss / 2**20)

        try:
            wait_for("Serving on")
            yield rebuild
        finally:
            server.terminate()


def add_a_line(file: Path) -> None:
    file.write_text(file.read_text("utf-8") + "\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path, help="a folder as textbook.py takes it")
    args = common_arguments(parser)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as servers:
        versions = prepared_versions(args.against, Path(folder, "packages"))
        roots = {name: Path(folder, name) for name in (BY_HAND, *versions)}
        for name, root in roots.items():
            textbook.write_site(args.book, root, "hand" if name == BY_HAND else "glossgen")
        edits = {name: textbook.Edits(roots[name]) for name in versions}
        rebuilds = {name: servers.enter_context(serving(root, versions.get(name))) for name, root in roots.items()}
        by_hand = partial(rebuilds[BY_HAND], partial(add_a_line, roots[BY_HAND] / "docs/glossary.md"))
        for what, edit in textbook.EDITS.items():
            jobs = {name: partial(rebuilds[name], partial(edit, edits[name])) for name in versions}
            compare(f"After {what}", {BY_HAND: by_hand, **jobs}, args.rounds)


if __name__ == "__main__":
    main()
