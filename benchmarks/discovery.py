"""How many of a book's own terms `glossgen discover` puts among twice as many candidates.

BOOK is the folder of `teaching.py`.
"""

import argparse
import json
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml
from teaching import CONFIG, copy_files


def comparable(name: str) -> str:
    return name.partition(" (")[0].lower().replace("-", " ").replace("’", "'").removesuffix("s")


def measure(book: Path, title: str, without: str = "") -> None:
    wanted = {comparable(term["term"]) for term in yaml.safe_load((book / "terms/all.yml").read_text("utf-8"))}
    with tempfile.TemporaryDirectory() as folder:
        copy_files(book / "docs", Path(folder, "docs"), without)
        Path(folder, "mkdocs.yml").write_text(CONFIG)
        command = [sys.executable, "-m", "glossgen", "discover", "--all", "--format", "json"]
        candidates = json.loads(subprocess.run(command, cwd=folder, check=True, capture_output=True).stdout)
    found = wanted & {comparable(candidate["term"]) for candidate in candidates[: 2 * len(wanted)]}
    print(f"{title}: {len(found) / len(wanted):.1%} of {len(wanted)} among the first {2 * len(wanted)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path)
    book = parser.parse_args().book
    measure(book, "The book")
    measure(book, "The book without its bold", without="**")


if __name__ == "__main__":
    main()
