"""How many of a reader's queries are answered by the first three results of the search box.

Each BOOK is a folder as for `teaching.py`, under the name that the queries know it by. Our primer is always measured.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from teaching import CONFIG, REPOSITORY, copy_files

QUERIES = Path(__file__).with_name("search_queries.json")


def search_data_of(root: Path) -> Path:
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=root, check=True, capture_output=True)
    [data] = (file for file in (root / "site").rglob("data/*.js") if '{"pages":' in file.read_text("utf-8")[:50])
    return data


def measure(title: str, data: Path, queries: list[dict]) -> None:
    command = ["node", str(REPOSITORY / "benchmarks/first_results.js"), str(data)]
    asked = json.dumps([query["query"] for query in queries])
    results = json.loads(subprocess.run(command, input=asked, capture_output=True, text=True, check=True).stdout)
    answered = 0
    for query, found in zip(queries, results, strict=True):
        is_enough = all if query.get("all") else any
        if is_enough(answer in found for answer in query["answers"]):
            answered += 1
        else:
            print(f"  missed: {query['query']} ({', '.join(query['answers'])}); shown: {', '.join(found)}")
    print(f"{title}: {answered} of {len(queries)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("books", type=Path, nargs="*", metavar="BOOK")
    books = parser.parse_args().books
    sets = json.loads(QUERIES.read_text("utf-8"))["sets"]
    with tempfile.TemporaryDirectory() as folder:
        roots = {"primer": Path(folder, "primer")}
        for name in ("book", "terms"):
            copy_files(REPOSITORY / name, roots["primer"] / name)
        shutil.copy(REPOSITORY / "mkdocs.yml", roots["primer"])
        for book in books:
            root = roots[book.name] = Path(folder, book.name)
            copy_files(book, root)
            if not (root / "mkdocs.yml").exists():
                (root / "mkdocs.yml").write_text(CONFIG)
        for name, root in roots.items():
            data = search_data_of(root)
            for title, queries in sets.items():
                if name in queries:
                    measure(f"{name}, {title}", data, queries[name])


if __name__ == "__main__":
    main()
