"""How long `mkdocs serve` takes after an edit to one definition or one chapter, by its own clock."""

import argparse
import re
import socket
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from builds import CASES

BUILT = re.compile(r"Documentation built in ([\d.]+) seconds")


@contextmanager
def serving(root: Path) -> Iterator[Iterator[str]]:
    """The server's lines of output, from when it starts to watch."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "-a", address]
    with subprocess.Popen(command, cwd=root, stderr=subprocess.PIPE, text=True) as server:
        assert server.stderr
        try:
            next(line for line in server.stderr if "Serving on" in line)
            yield server.stderr
        finally:
            server.terminate()


def rebuild_after_editing(file: Path, log: Iterator[str]) -> float:
    text = file.read_text("utf-8")
    file.write_text(text.removesuffix(".\n") + " more.\n", "utf-8")
    return next(float(built[1]) for line in log if (built := BUILT.search(line)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("case", nargs="?", default="realistic", choices=CASES)
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    write = CASES[args.case]()
    with tempfile.TemporaryDirectory() as folder:
        hand, ours = Path(folder, "hand"), Path(folder, "glossgen")
        write(hand, "hand")
        write(ours, "glossgen")
        edits = {
            "a definition": (min(hand.glob("docs/glossary/*")), min(ours.glob("terms/*"))),
            "a chapter": (min(hand.glob("docs/chapter*")), min(ours.glob("docs/chapter*"))),
        }
        with serving(hand) as hand_log, serving(ours) as our_log:
            for name, (theirs, own) in edits.items():
                rounds = [
                    (rebuild_after_editing(theirs, hand_log), rebuild_after_editing(own, our_log))
                    for _ in range(args.runs)
                ]
                ratio = statistics.median(seconds / by_hand for by_hand, seconds in rounds)
                by_hand, seconds = map(statistics.median, zip(*rounds, strict=True))
                print(f"{name:12} by hand {by_hand:5.1f} s  glossgen {seconds:5.1f} s  {ratio:.2f} x", flush=True)


if __name__ == "__main__":
    main()
