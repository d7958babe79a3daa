"""CPU times that can be compared on a busy machine: the rivals share one core, and run at the same time."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

REPOSITORY = Path(__file__).parents[1]
LAST_RELEASE = "dbfd58b"
BY_HAND = "by hand"


class Usage(NamedTuple):
    seconds: float
    megabytes: float


Job = Callable[[], Usage]


def use_one_core() -> None:
    """Keep this process and its children on one core, where the system allows that."""
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})


def installed(revision: str, folder: Path) -> Path:
    """A folder with glossgen as it was at a revision, for `PYTHONPATH`. It gets the libraries that only it needs."""
    packages = [f"git+{REPOSITORY.as_uri()}@{revision}", "pyspellchecker"]
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--target", str(folder)]
    subprocess.run([*pip, *packages], check=True, capture_output=True)
    return folder


def environment(root: Path, package: Path | None) -> dict[str, str]:
    """The variables for a site's builds, which keep their cache inside its folder."""
    own_package = {"PYTHONPATH": str(package)} if package else {}
    return os.environ | own_package | {"XDG_CACHE_HOME": str(root / ".cache")}


def measure(root: Path, *command: str, package: Path | None = None) -> Usage:
    """Run a Python module in a site's folder."""
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            [sys.executable, "-m", *command], cwd=root, env=environment(root, package), stdout=log, stderr=log
        )
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            log.seek(0)
            sys.exit(log.read().decode()[-2000:])
    return Usage(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def together(jobs: Mapping[str, Job]) -> dict[str, Usage]:
    """Run the jobs at once, and repeat the shorter ones until the longest is done. So a slow spell hits all alike."""
    unfinished = set(jobs)

    def repeated(name: str) -> Usage:
        try:
            runs = [jobs[name]()]
        finally:
            unfinished.discard(name)
        while unfinished:
            run = jobs[name]()
            if unfinished:  # else it had the core to itself for a while
                runs.append(run)
        return Usage(fmean(run.seconds for run in runs), max(run.megabytes for run in runs))

    with ThreadPoolExecutor(len(jobs)) as threads:
        return dict(zip(jobs, threads.map(repeated, jobs), strict=True))


def compare(title: str, jobs: Mapping[str, Job], rounds: int) -> None:
    """Print each job's median time, and how many times as long as the site made by hand it took."""
    results = [together(jobs) for _ in range(rounds)]
    print(f"\n{title}")
    for name in jobs:
        ratios = [each[name].seconds / each[BY_HAND].seconds for each in results]
        seconds = median(each[name].seconds for each in results)
        megabytes = max(each[name].megabytes for each in results)
        print(f"  {name:10} {seconds:6.2f} s  {_with_range(ratios)}  {megabytes:4.0f} MB", flush=True)


def _with_range(ratios: Sequence[float]) -> str:
    return f"{median(ratios):.2f} x ({min(ratios):.2f} to {max(ratios):.2f})"
