"""How often glossgen sends a reader to a page that does teach the term.

Each SITE is a folder with `docs/`, `terms/` and `answers.json`. That gives each id's page, or a list of the pages that
would do, which is empty for a term that no page teaches. Our primer is always measured too.
"""

import argparse
import json
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import yaml

from glossgen.cli.common import read_site
from glossgen.teaching.coverage import CrossReferences

REPOSITORY = Path(__file__).parents[1]
CONFIG = "site_name: Book\ntheme: {name: material, font: false}\nplugins: [glossgen]\n"

Answers = dict[str, list[str]]


class Copy(NamedTuple):
    title: str
    root: Path
    answers: Answers


class Outcome(NamedTuple):
    pages_using: int
    is_introduced: bool
    is_right: bool
    """Whether the page said to introduce it is right, or none is said and none teaches it."""
    leads_right: bool
    """The same for the place that the entry leads with, whatever its label."""


def copy_files(source: Path, target: Path, without: str = "") -> None:
    for file in filter(Path.is_file, source.rglob("*")):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(file.read_bytes().replace(without.encode(), b""))


def copy_site(site: Path, root: Path, without: str = "") -> Answers:
    copy_files(site / "docs", root / "docs", without)
    copy_files(site / "terms", root / "terms")
    own_config = site / "mkdocs.yml"  # its navigation gives the reading order
    (root / "mkdocs.yml").write_text(own_config.read_text("utf-8") if own_config.exists() else CONFIG, "utf-8")
    answers = json.loads((site / "answers.json").read_text("utf-8"))
    return {term_id: [pages] if isinstance(pages, str) else pages for term_id, pages in answers.items()}


def copy_primer(root: Path) -> Answers:
    for name in ("book", "terms"):
        copy_files(REPOSITORY / name, root / name)
    shutil.copy(REPOSITORY / "mkdocs.yml", root)
    answers = {}
    for file in (root / "terms").glob("[!_]*.yml"):
        term = yaml.safe_load(file.read_text("utf-8"))
        if chapters := term.pop("chapters", None):
            answers[term.get("id", file.stem)] = [chapters[0].partition("#")[0]]
            file.write_text(yaml.safe_dump(term), "utf-8")
    return answers


def copies(sites: Sequence[Path], folder: Path) -> Iterator[Copy]:
    """Each site as it is and without its bold, and our primer without its `chapters`."""
    for number, site in enumerate(sites):
        root = folder / str(number)
        yield Copy(site.name, root, copy_site(site, root))
        root = folder / f"{number}-plain"
        yield Copy(f"{site.name} without its bold", root, copy_site(site, root, without="**"))
    yield Copy("Our primer", folder / "primer", copy_primer(folder / "primer"))


def outcomes(copy: Copy) -> Iterator[Outcome]:
    _, corpus = read_site(copy.root / "mkdocs.yml")
    references = CrossReferences(corpus)
    for term_id, pages in copy.answers.items():
        term = corpus.glossary.by_id[term_id]
        coverage = references.coverage(term)
        introduced = coverage.introduced
        is_right = introduced.page in pages if introduced else not pages
        leads_right = coverage.first.page in pages if pages and coverage.first else is_right
        pages_using = len({section.page for section in corpus.sections_using(term)})
        yield Outcome(pages_using, bool(introduced), is_right, leads_right)


def shares(results: Sequence[Outcome], field: str) -> str:
    good = [each for each in results if getattr(each, field)]
    weighted = sum(each.pages_using for each in good) / sum(each.pages_using for each in results)
    return f"{len(good) / len(results):.1%} by term, {weighted:.1%} weighted"


def report(copy: Copy) -> None:
    results = list(outcomes(copy))
    introduced = [each for each in results if each.is_introduced]
    right = sum(each.is_right for each in introduced)
    print(f"{copy.title}, {len(results)} terms")
    print(f"  first place right: {shares(results, 'leads_right')}")
    print(f"  introduced, and rightly: {shares(results, 'is_right')}")
    print(f"  right among those introduced: {right} of {len(introduced)}, {right / len(introduced):.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, nargs="*", metavar="SITE")
    with tempfile.TemporaryDirectory() as folder:
        for copy in copies(parser.parse_args().sites, Path(folder)):
            report(copy)


if __name__ == "__main__":
    main()
