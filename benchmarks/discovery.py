"""How many of a site's concepts `glossgen discover` puts first, once its term files are removed.

Each SITE is a folder with `docs/`, and either its glossary in `terms/` or `central.json`, which lists its central
concepts, each as a list of spellings.
"""

import argparse
import json
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from teaching import CONFIG, copy_files

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.discovery.candidates import discover
from glossgen.cli.common import read_site, read_survey

CENTRAL = 30


class Sample(NamedTuple):
    title: str
    config_file: Path
    concepts: list[set[str]]
    """The spellings of each concept, the most used first."""


def comparable(name: str) -> str:
    return name.partition(" (")[0].lower().replace("-", "").replace(" ", "").replace("’", "'").removesuffix("s")


def books(sites: Sequence[Path], folder: Path) -> Iterator[Sample]:
    """Each site without its term files, and one with a glossary also without its bold."""
    for number, site in enumerate(sites):
        root = folder / str(number)
        config_file = copy_chapters(site, root)
        if (site / "central.json").exists():
            central = json.loads((site / "central.json").read_text("utf-8"))
            yield Sample(site.name, config_file, [set(map(comparable, names)) for names in central])
            continue
        with_terms = folder / f"{number}-terms"
        copy_files(site / "terms", with_terms / "terms")
        concepts = most_used_first(copy_chapters(site, with_terms))
        yield Sample(site.name, config_file, concepts)
        yield Sample(f"{site.name} without its bold", copy_chapters(site, folder / f"{number}-plain", "**"), concepts)


def copy_chapters(site: Path, root: Path, without: str = "") -> Path:
    copy_files(site / "docs", root / "docs", without)
    own_config = site / "mkdocs.yml"
    (root / "mkdocs.yml").write_text(own_config.read_text("utf-8") if own_config.exists() else CONFIG, "utf-8")
    return root / "mkdocs.yml"


def most_used_first(config_file: Path) -> list[set[str]]:
    _, corpus = read_site(config_file)
    terms = sorted(corpus.glossary.terms, key=lambda term: -len({each.page for each in corpus.sections_using(term)}))
    return [set(map(comparable, term.names)) for term in terms]


def found_among(concepts: Sequence[set[str]], offered: Sequence[set[str]]) -> int:
    names = set().union(*offered)
    return sum(not names.isdisjoint(spellings) for spellings in concepts)


def measure(book: Sample) -> None:
    candidates = discover(Book(read_survey(book.config_file, optional=True)))
    offered = [{comparable(each.name.spelling), comparable(each.name.abbreviation)} for each in candidates]
    central = book.concepts[:CENTRAL]
    in_60, in_100 = (found_among(central, offered[:count]) for count in (60, 100))
    print(f"{book.title}: of {len(central)} central concepts, {in_60} among the first 60 and {in_100} among 100")
    if (total := len(book.concepts)) > CENTRAL:
        print(f"  of all {total}, {found_among(book.concepts, offered[: 2 * total]) / total:.1%} among twice as many")
        names = set().union(*book.concepts)
        defined = [each for each in candidates[: 2 * total] if each.excerpts.definition]
        print(f"  {sum(comparable(each.name.spelling) in names for each in defined)} of those get a definition")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, nargs="+", metavar="SITE")
    with tempfile.TemporaryDirectory() as folder:
        for book in books(parser.parse_args().sites, Path(folder)):
            measure(book)


if __name__ == "__main__":
    main()
