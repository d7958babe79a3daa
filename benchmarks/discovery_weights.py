"""Fits the weights that rank candidates in `glossgen discover`, and prints them. SITE is as `discovery.py` takes it."""

import argparse
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from discovery import CENTRAL, Sample, books, comparable
from scipy.optimize import minimize
from scipy.special import expit

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.discovery.candidates import studied
from glossgen.authoring.advice.discovery.ranking import WEIGHTS
from glossgen.cli.common import read_survey

PULL_TO_ZERO = 1.0
"""How hard each weight is held to 0, against sites whose concepts each weigh 100 in all."""


class Examples(NamedTuple):
    signs: np.ndarray
    is_concept: np.ndarray
    importance: np.ndarray


def read(book: Sample) -> tuple[Examples, Examples]:
    """A site's examples for the two questions: whether a name is central, and whether it is a term."""
    candidates = list(studied(Book(read_survey(book.config_file, optional=True))))
    signs = np.array([[each.signs.get(sign, 0) for sign in WEIGHTS] for each in candidates], float)
    names = [comparable(each.name.spelling) for each in candidates]
    is_concept = np.isin(names, list(set().union(*book.concepts)))
    is_central = np.isin(names, list(set().union(*book.concepts[:CENTRAL])))
    of_the_others = 200 * ~is_concept / (~is_concept).sum()
    central, term = (100 * wanted / wanted.sum() + of_the_others for wanted in (is_central, is_concept))
    return Examples(signs, is_concept, central), Examples(signs, is_concept, term)


def fit(sites: Sequence[Examples]) -> np.ndarray:
    """A logistic regression, in which each site has its own intercept."""
    count = sites[0].signs.shape[1]

    def loss(values: np.ndarray) -> tuple[float, np.ndarray]:
        weights = values[:count]
        total = PULL_TO_ZERO * weights @ weights / 2
        slope = np.concatenate([PULL_TO_ZERO * weights, np.zeros(len(sites))])
        for index, site in enumerate(sites, count):
            scores = site.signs @ weights + values[index]
            total += site.importance @ (np.logaddexp(0, scores) - site.is_concept * scores)
            errors = site.importance * (expit(scores) - site.is_concept)
            slope[:count] += site.signs.T @ errors
            slope[index] = errors.sum()
        return total, slope

    return minimize(loss, np.zeros(count + len(sites)), jac=True, method="L-BFGS-B").x[:count]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", type=Path, nargs="+", metavar="SITE")
    with tempfile.TemporaryDirectory() as folder:
        sites = list(map(read, books(parser.parse_args().sites, Path(folder))))
    for_central, for_term = zip(*sites, strict=True)
    # Only a whole glossary says that a rare name is a term.
    whole = [site for site in for_term if site.is_concept.sum() > 3 * CENTRAL]
    for sign, central, term in zip(WEIGHTS, fit(for_central), fit(whole), strict=True):
        print(f'    "{sign}": Weight({round(central, 1) + 0.0}, {round(term, 1) + 0.0}),')


if __name__ == "__main__":
    main()
