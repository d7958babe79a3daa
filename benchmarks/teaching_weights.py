"""Fits the weights of `teaching/chances.py` to sites whose answers are known, and prints them.

Each SITE is a folder as `teaching.py` takes.
"""

import argparse
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from teaching import Answers, copies

from glossgen.cli.common import read_site
from glossgen.teaching.chances import Evidence, contenders_for
from glossgen.teaching.overviews import Overviews
from glossgen.teaching.sign_reader import SignReader

PULL_TO_THE_PRIOR = 3.0
"""How hard each weight is held to its prior, against sites that each weigh 100."""
LOOSE = {"resemblance": 0.15, "any_page": 0.02}
"""The signs that are held less, since their values are small or they set the scale."""
PRIOR = {"definition_link": 5.0}
"""No site with answers has links in its definitions, so that weight is a judgement. The others start at 0."""
AGAINST = {"for_look_up", "aside", "length", "depth", "rivals", "all_capitals"}
SHARE_OF_UNTAUGHT = 0.1
"""Answers list few terms that no page teaches. So each term also counts, this much, with its right pages removed."""


@dataclass
class Choices:
    """One site's terms, each with a row for every page and a last one for "no page"."""

    evidence: np.ndarray
    term: np.ndarray
    is_right: np.ndarray
    importance: np.ndarray

    def chances(self, weights: np.ndarray) -> np.ndarray:
        odds = np.exp(self.evidence @ weights)
        return odds / np.bincount(self.term, odds)[self.term]

    def loss(self, weights: np.ndarray) -> tuple[float, np.ndarray]:
        """How unlikely the answers are, and the slope of that."""
        chances = self.chances(weights)
        right = np.bincount(self.term, chances * self.is_right)
        errors = chances - chances * self.is_right / right[self.term]
        return -self.importance @ np.log(right), self.evidence.T @ (self.importance[self.term] * errors)


def cases(root: Path, answers: Answers) -> Iterator[tuple[list[Evidence], list[bool], float]]:
    _, corpus = read_site(root / "mkdocs.yml")
    signs = SignReader(corpus).read()
    overviews = Overviews(corpus)
    for term, pages in signs.items():
        if term.id not in answers:
            continue
        importance = sqrt(sum(page.uses > 0 for page in pages) or 1)
        right_pages = answers[term.id]
        contenders = list(contenders_for(term, pages, overviews))
        is_right = [each.page.page.path in right_pages for each in contenders]
        yield [each.evidence for each in contenders], is_right, importance
        if any(is_right):
            others = [page for page in pages if page.page.path not in right_pages]
            evidence = [each.evidence for each in contenders_for(term, others, overviews)]
            yield evidence, [False] * len(evidence), importance * SHARE_OF_UNTAUGHT


def read(root: Path, answers: Answers) -> Choices:
    rows, terms, rights, importances = [], [], [], []
    for index, (evidence, is_right, importance) in enumerate(cases(root, answers)):
        rows += [*evidence, [0] * len(Evidence._fields)]
        terms += [index] * (len(evidence) + 1)
        rights += [*is_right, not any(is_right)]
        importances.append(importance)
    shares = 100 * np.array(importances) / sum(importances)
    return Choices(np.array(rows, float), np.array(terms), np.array(rights, float), shares)


def fit(sites: Sequence[Choices]) -> np.ndarray:
    names = Evidence._fields
    prior = np.array([PRIOR.get(name, 0.0) for name in names])
    pull = PULL_TO_THE_PRIOR * np.array([LOOSE.get(name, 1.0) for name in names])
    bounds = [(None, 0) if name in AGAINST else (None, None) if name == "any_page" else (0, None) for name in names]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        losses, slopes = zip(*(site.loss(weights) for site in sites), strict=True)
        return sum(losses) + pull @ (weights - prior) ** 2 / 2, sum(slopes) + pull * (weights - prior)

    return minimize(loss, prior, jac=True, bounds=bounds).x


def main() -> None:
    parser = argparse.ArgumentParser(description="Fits the weights of teaching/chances.py, and prints them.")
    parser.add_argument("sites", type=Path, nargs="+", metavar="SITE")
    with tempfile.TemporaryDirectory() as folder:
        sites = [read(copy.root, copy.answers) for copy in copies(parser.parse_args().sites, Path(folder))]
    for name, weight in zip(Evidence._fields, fit(sites), strict=True):
        print(f"    {name}={round(weight, 1) + 0.0},")


if __name__ == "__main__":
    main()
