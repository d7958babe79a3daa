"""CPU time and peak memory of builds: glossgen cold and warm, links written by hand, and ezglossary."""

import argparse
import compileall
import os
import platform
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

import guides
from synthetic import make_book, write_site

import glossgen

Writer = Callable[[Path, str], None]
"""Writes a site into a folder, for a tool."""

CASES: dict[str, Callable[[], Writer]] = {
    "realistic": lambda: partial(write_site, make_book(2000, 200, markup=True)),
    "plain": lambda: partial(write_site, make_book(2000, 200), file_per_letter=True),
    "small": lambda: partial(write_site, make_book(200, 30, markup=True)),
    "large": lambda: partial(write_site, make_book(10_000, 500)),
}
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


def compare(title: str, write: Writer, tools: list[str], runs: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        jobs = {tool: (Path(folder, tool), "mkdocs", "build", "-q") for tool in tools}
        for tool in tools:
            write(Path(folder, tool), tool)
        cache = Path(folder, "cache")
        os.environ["XDG_CACHE_HOME"] = str(cache)
        jobs["glossgen warm"] = jobs["glossgen"]
        jobs["glossgen check"] = (Path(folder, "glossgen"), "glossgen", "check")
        results: dict[str, list[tuple[float, float] | None]] = {name: [] for name in jobs}
        for _ in range(runs):  # in turn, so that a slow spell of the machine hits all alike
            for name, job in jobs.items():
                if name != "glossgen warm":
                    shutil.rmtree(cache, ignore_errors=True)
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
    names = f"any of {', '.join(CASES)}, long, everywhere, or the folder of a real book (see guides.py)"
    parser.add_argument("cases", nargs="*", default=list(CASES), help=names)
    parser.add_argument("--runs", type=int, default=3)
    parser.add_argument("--ezglossary", action="store_true", help="build with that plugin too")
    args = parser.parse_args()
    compileall.compile_dir(Path(glossgen.__file__).parent, quiet=1)  # as installing it would
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores, median of {args.runs}")
    tools = ["hand", "glossgen"]
    for case in args.cases:
        if case in CASES:
            compare(case, CASES[case](), ["ezglossary"] * args.ezglossary + tools, args.runs)
        elif case == "long":
            for megabytes in (1.25, 2.5, 5):
                words = int(megabytes * 140_000)
                book = make_book(2000, 1, words=words, mentions=words // 50)
                compare(f"One chapter of {megabytes} MB", partial(write_site, book), tools, args.runs)
        elif case == "everywhere":
            for pages in (125, 250, 500):
                book = make_book(200, pages, words=300, everywhere=True)
                compare(f"A term on each of {pages} pages", partial(write_site, book), tools, args.runs)
        else:
            compare(case, partial(guides.write_site, Path(case).resolve()), tools, args.runs)


if __name__ == "__main__":
    main()
