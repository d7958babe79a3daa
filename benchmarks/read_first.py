"""How many terms have something to read first, and how many pages build on earlier ones.

Each SITE is a folder with a `mkdocs.yml`. `--sample` prints items of "Read first", to be judged.
"""

import argparse
import random
import textwrap
from pathlib import Path

from glossgen.cli.common import read_site
from glossgen.markup.html_tokens import plain_text
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import CrossReferences, Role
from glossgen.teaching.prerequisites import Prerequisites
from glossgen.teaching.syllabus import Syllabus
from glossgen.terms.model import Term

LONGEST_DEFINITION = 260


def share(part: int, whole: int) -> str:
    return f"{part} of {whole}, {part / max(whole, 1):.0%}"


def after_the_first_chapter(pages: list[str], corpus: Corpus) -> list[str]:
    """A textbook's first chapter is a part of its navigation, or else one page."""
    parts = corpus.site.parts
    return [page for page in pages[1:] if not parts.get(page) or parts[page] != parts.get(pages[0])]


def described(term: Term, prerequisites: Prerequisites, corpus: Corpus) -> str:
    place = prerequisites.place(term)
    definition = textwrap.shorten(plain_text(corpus.definitions.texts[term].definition), LONGEST_DEFINITION)
    return f"{term.title} [{corpus.title(place) if place else '-'}]: {definition}"


def report(site: Path, sample: int) -> None:
    _, corpus = read_site(site / "mkdocs.yml")
    references = CrossReferences(corpus)
    prerequisites = Prerequisites(references)
    syllabus = Syllabus(references, prerequisites)
    terms = [term for term in corpus.glossary.terms if not term.see]
    items = [(term, other) for term in terms for other in prerequisites.read_first(term)]
    teaching = [page for page in syllabus.chapters if syllabus.with_role(page, Role.INTRODUCED)]
    pages = after_the_first_chapter(teaching, corpus)
    building = [page for page in pages if syllabus.builds_on(page)]
    print(f"{site.resolve().name}, {len(items)} items")
    print(f"  terms with one: {share(len({term for term, _ in items}), len(terms))}")
    print(f"  teaching pages that build on earlier ones: {share(len(building), len(pages))}")
    for number, (term, other) in enumerate(random.Random(1).sample(items, min(sample, len(items))), 1):
        print(f"{number}. {described(term, prerequisites, corpus)}")
        print(f"   Read first: {described(other, prerequisites, corpus)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, nargs="+", metavar="SITE")
    parser.add_argument("--sample", type=int, default=0, metavar="N")
    arguments = parser.parse_args()
    for site in arguments.sites:
        report(site, arguments.sample)


if __name__ == "__main__":
    main()
