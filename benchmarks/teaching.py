"""How often the page that glossgen says introduces a term is the one where the book's authors defined it.

BOOK is a folder with `docs/`, `terms/` and `answers.json`, which gives each id's page.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import yaml

REPOSITORY = Path(__file__).parents[1]
CONFIG = "site_name: Book\ntheme: {name: material, font: false}\nplugins: [glossgen]\n"


def copy_files(source: Path, target: Path, without: str = "") -> None:
    for file in filter(Path.is_file, source.rglob("*")):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes().replace(without.encode(), b""))


def report(title: str, root: Path, answers: dict[str, str]) -> None:
    subprocess.run([sys.executable, "-m", "mkdocs", "build", "-q"], cwd=root, check=True, capture_output=True)
    terms = json.loads((root / "site/glossary/glossary.json").read_text("utf-8"))["terms"]
    terms = [term for term in terms if term["id"] in answers]
    right = sum(term["introduced"]["page"] == answers[term["id"]] for term in terms if term["introduced"])
    unsure = sum(term["introduced"] is None for term in terms)
    first = sum(term["used_in"][0]["page"] == answers[term["id"]] for term in terms if term["used_in"])
    total = len(answers)
    print(f"{title}: {right / total:.1%} of {total} right, {unsure} with no place; first use {first / total:.1%}")


def measure_book(book: Path, title: str, without: str = "") -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        copy_files(book / "docs", root / "docs", without)
        copy_files(book / "terms", root / "terms")
        own_config = book / "mkdocs.yml"  # its navigation gives the reading order
        (root / "mkdocs.yml").write_text(own_config.read_text("utf-8") if own_config.exists() else CONFIG, "utf-8")
        report(title, root, json.loads((book / "answers.json").read_text("utf-8")))


def measure_primer() -> None:
    with tempfile.TemporaryDirectory() as folder:
        root = Path(folder)
        for name in ("book", "terms"):
            copy_files(REPOSITORY / name, root / name)
        shutil.copy(REPOSITORY / "mkdocs.yml", root)
        answers = {}
        for file in (root / "terms").glob("[!_]*.yml"):
            term = yaml.safe_load(file.read_text("utf-8"))
            if chapters := term.pop("chapters", None):
                answers[term.get("id", file.stem)] = chapters[0].partition("#")[0]
                file.write_text(yaml.safe_dump(term), "utf-8")
        report("Our primer without `chapters`", root, answers)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("book", type=Path, nargs="?")
    book = parser.parse_args().book
    if book:
        measure_book(book, "The book")
        measure_book(book, "The book without its bold", without="**")
    measure_primer()


if __name__ == "__main__":
    main()
