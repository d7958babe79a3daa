"""CPU time and peak memory of cold builds: glossgen, links written by hand, and ezglossary."""

import argparse
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

from synthetic import Book, make_book, write_site

SIZES = {"small": (200, 30), "medium": (2000, 200), "large": (10_000, 500)}
GIVE_UP_AFTER = 150


def measure(root: Path, *command: str, limit: float = 3600) -> tuple[float, float] | None:
    """CPU seconds and peak megabytes, or nothing if it takes longer than `limit`."""
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen([sys.executable, "-m", *command], cwd=root, stdout=log, stderr=log)
        timer = threading.Timer(limit, process.kill)
        timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        timer.cancel()
        if os.WIFSIGNALED(status):
            return None
        if status:
            log.seek(0)
            sys.exit(log.read().decode()[-2000:])
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def compare(title: str, book: Book, tools: list[str], runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        jobs = {tool: (Path(folder, tool), "mkdocs", "build", "-q") for tool in tools}
        for tool in tools:
            write_site(book, Path(folder, tool), tool)
        jobs["glossgen check"] = (Path(folder, "glossgen"), "glossgen", "check")
        results: dict[str, list[tuple[float, float] | None]] = {name: [] for name in jobs}
        for _ in range(runs):  # in turn, so that a slow spell of the machine hits all alike
            for name, job in jobs.items():
                if None not in results[name]:
                    results[name].append(measure(*job, limit=GIVE_UP_AFTER if name == "ezglossary" else 3600))
        largest = max(page.stat().st_size for page in Path(folder, "glossgen/site/glossary").rglob("*.html"))
    print(f"\n{title}; largest generated page {largest / 1000:.0f} KB")
    for name, measured in results.items():
        done = [result for result in measured if result]
        if len(done) < len(measured):
            print(f"  {name:15} did not finish in {GIVE_UP_AFTER} s")
            continue
        against = "glossgen" if name == "glossgen check" else "hand"
        ratio = statistics.median(own[0] / other[0] for own, other in zip(done, results[against], strict=True) if other)
        seconds, memory = statistics.median(s for s, _ in done), max(m for _, m in done)
        print(f"  {name:15} {seconds:6.1f} s  {ratio:5.2f} x {against:8} {memory:5.0f} MB", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=list(SIZES), help=f"any of {', '.join(SIZES)}, long, everywhere")
    parser.add_argument("--runs", type=int, default=3)
    args = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, median of {args.runs}")
    for case in args.cases:
        if case == "long":
            for megabytes in (1.25, 2.5, 5):
                words = int(megabytes * 140_000)
                book = make_book(2000, 1, words=words, mentions=words // 50)
                compare(f"One chapter of {megabytes} MB", book, ["hand", "glossgen"], args.runs)
        elif case == "everywhere":
            for pages in (125, 250, 500):
                book = make_book(200, pages, words=300, everywhere=True)
                compare(f"A term on each of {pages} pages", book, ["hand", "glossgen"], args.runs)
        else:
            terms, pages = SIZES[case]
            compare(
                f"{terms} terms, {pages} pages", make_book(terms, pages), ["hand", "glossgen", "ezglossary"], args.runs
            )


if __name__ == "__main__":
    main()
