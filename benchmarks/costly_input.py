"""CPU time of `glossgen check` on small input that invites quadratic work, at three sizes."""

import json
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import glossgen

Input = tuple[list[dict[str, str]], str]
"""The terms, and the one chapter."""


def defined(text: str) -> Input:
    return [{"term": "Disk", "definition": text}], ""


CASES: dict[str, Callable[[int], Input]] = {
    "a table of n columns and n short rows": lambda n: defined("a|" * n + "\n" + "-|" * n + "\n" + "a|\n" * n),
    "'<' and 20n letters": lambda n: defined("<" + "a" * 20 * n),
    "'[a](' n/2 times": lambda n: defined("[a](" * (n // 2 - 10)),
    "n undefined references": lambda n: ([], "".join(f"A [[Missing {i}]].\n\n" for i in range(n))),
    "a chain of n pointers": lambda n: ([{"term": f"t{i}", "see": f"t{i + 1}"} for i in range(n)], "t0"),
    "n senses of one name": lambda n: ([{"term": f"Port ({i})", "definition": "A port."} for i in range(n)], "port"),
    "n markers": lambda n: (defined("A.")[0], "## A\n\n<!-- glossgen: term disk -->\n\n" * n),
}


def measure(terms: list[dict[str, str]], chapter: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        files = {
            "mkdocs.yml": "site_name: Benchmark\nplugins: [glossgen]\n",
            "terms/all.yml": json.dumps(terms),
            "docs/index.md": chapter,
        }
        for name, text in files.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(text, "utf-8")
        start = time.process_time()
        findings = glossgen.check(Path(folder, "mkdocs.yml"))
        seconds = time.process_time() - start
    refused = any(finding.code == "limit" for finding in findings)
    return f"{seconds:5.2f} s {'refused' if refused else '':8}"


def main() -> None:
    measure([], "")  # the first run pays for the imports
    print(f"{'n':40}", *(f"{size:<16}" for size in (500, 1000, 2000)))
    for name, make in CASES.items():
        print(f"{name:40}", *(measure(*make(size)) for size in (500, 1000, 2000)), flush=True)


if __name__ == "__main__":
    main()
