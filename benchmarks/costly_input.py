"""CPU time of `glossgen check` and other commands on small input that invites quadratic work, at three sizes."""

import io
import json
import subprocess
import tempfile
import time
from collections.abc import Callable
from contextlib import chdir, redirect_stderr, redirect_stdout
from pathlib import Path

from glossgen.cli.main import main as glossgen

Input = tuple[list[dict[str, str]], str]
"""The terms, and the one chapter."""


def defined(text: str) -> Input:
    return [{"term": "Disk", "definition": text}], ""


CASES: dict[str, Callable[[int], Input]] = {
    "a table of n columns and n short rows": lambda n: defined("a|" * n + "\n" + "-|" * n + "\n" + "a|\n" * n),
    "'<' and 20n letters": lambda n: defined("<" + "a" * 20 * n),
    "'[a](' n/2 times": lambda n: defined("[a](" * (n // 2 - 10)),
    "a chain of n pointers": lambda n: ([{"term": f"t{i}", "see": f"t{i + 1}"} for i in range(n)], "t0"),
    "n senses of one name": lambda n: ([{"term": f"Port ({i})", "definition": "A port."} for i in range(n)], "port"),
    "n markers": lambda n: (defined("A.")[0], "## A\n\n<!-- glossgen: term disk -->\n\n" * n),
}


def on_one_page(text: str) -> Callable[[int], Input]:
    return lambda n: (defined("A.")[0], "".join(text.format(i) for i in range(n)))


PAGES: dict[str, Callable[[int], Input]] = {
    "n references": on_one_page("A [[Disk]].\n\n"),
    "n automatic links": on_one_page("## Part {}\n\nA disk.\n\n"),
    "n folds": on_one_page("<details><summary>More</summary><p>A disk.</p></details>\n\n"),
    "a table of n references": lambda n: (defined("A.")[0], "a|b\n-|-\n" + "A disk|[[Disk]]\n" * n),
    "n undefined references": on_one_page("A [[Missing {}]].\n\n"),
}
SIZES = (500, 1000, 2000)
PAGE_SIZES = (1500, 3000, 6000)
GIT = ["git", "-c", "user.name=Benchmark", "-c", "user.email=benchmark@example.org"]


def measure(command: str, terms: list[dict[str, str]], chapter: str) -> str:
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        files = {
            "mkdocs.yml": "site_name: Benchmark\nplugins: [glossgen]\n",
            "terms/all.yml": json.dumps(terms),
            "docs/index.md": chapter,
        }
        for name, text in files.items():
            Path(name).parent.mkdir(exist_ok=True)
            Path(name).write_text(text, "utf-8")
        for step in ("init", "add .", "commit -m Start"):
            subprocess.run([*GIT, *step.split()], check=True, capture_output=True)
        with redirect_stdout(io.StringIO()) as output, redirect_stderr(output):
            start = time.process_time()
            glossgen(command.split())
            seconds = time.process_time() - start
    return f"{seconds:5.2f} s {'refused' if '[limit]' in output.getvalue() else '':8}"


def print_table(command: str, cases: dict[str, Callable[[int], Input]], sizes: tuple[int, ...]) -> None:
    measure(command, *defined("A."))  # the first run pays for the imports
    print(f"{f'{command}, with n =':40}", *(f"{size:<16}" for size in sizes))
    for name, make in cases.items():
        print(f"  {name:38}", *(measure(command, *make(size)) for size in sizes), flush=True)


def main() -> None:
    print_table("check", CASES, SIZES)
    for command in ("check", "missing", "diff HEAD"):
        print_table(command, PAGES, PAGE_SIZES)


if __name__ == "__main__":
    main()
