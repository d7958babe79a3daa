"""Terms that are probably one concept under two names."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.names import fold, strip_accents

_NEIGHBOURS = 3
_SHORTEST_WITH_A_TYPO = 7
_FEWEST_WORDS_IN_A_TELLING_DEFINITION = 8
_WORD = re.compile(r"[\w+#*&]+")
_BRITISH_OUR = re.compile(r"(?<=\w{3})our")  # colour, but not hour
_BRITISH_S = re.compile(r"(?<=\w\w[iy])s(?=e|ing|at)")  # quantise, analysing, quantisation
_NUMBERING = re.compile(r"[\d+#*]")


def gist(name: str) -> str:
    """A name without its spaces, accents, plural and British spelling."""
    words = _WORD.findall(strip_accents(fold(name)).replace("'", "")) or [name]
    return "".join(_singular(_BRITISH_OUR.sub("or", _BRITISH_S.sub("z", word))) for word in words)


def _singular(word: str) -> str:
    if word.endswith("ies"):
        return word[:-3] + "y" if len(word) > 4 else word
    if len(word) > 3 and not word.endswith("ss"):
        return word.removesuffix("s")
    return word


def alike(one: str, other: str) -> bool:
    """Whether two gists are the same, or one slip apart. `Layer 1` and `Layer 2` are not."""
    from rapidfuzz.distance import OSA  # slow to import, and by default a build does not look for duplicates

    if one == other:
        return True
    if min(len(one), len(other)) < _SHORTEST_WITH_A_TYPO or OSA.distance(one, other, score_cutoff=1) > 1:
        return False
    return one[0] == other[0] and _NUMBERING.findall(one) == _NUMBERING.findall(other)


def resembling(name: str, terms: Iterable[Term]) -> list[Term]:
    """The terms that have nearly this name."""
    wanted = gist(name)
    return [term for term in terms if any(alike(wanted, gist(other)) for other in term.names)]


def near_duplicates(glossary: Glossary) -> list[tuple[Term, Term]]:
    """The pairs of terms with nearly the same name, or the same definition.

    Each pair comes once, and not at all if the term files tell the two apart.
    """
    pairs: dict[frozenset[Term], tuple[Term, Term]] = {}
    for pair in chain(_by_name(glossary), _by_definition(glossary)):
        pairs.setdefault(frozenset(pair), pair)
    return [pair for pair in pairs.values() if not _are_told_apart(glossary, *pair)]


class _Name(NamedTuple):
    gist: str
    text: str
    term: Term


def _by_name(glossary: Glossary) -> Iterator[tuple[Term, Term]]:
    """The pairs of terms with nearly the same name.

    Names one slip apart sort close together forwards or backwards, so this stays linear.
    """
    names = [_Name(gist(text), text, term) for term in glossary.terms for text in term.names]
    forwards = sorted(names, key=lambda name: name.gist)
    backwards = sorted(names, key=lambda name: name.gist[::-1])
    for ordered in (forwards, backwards):
        for index, name in enumerate(ordered, 1):
            for other in ordered[index : index + _NEIGHBOURS]:
                # Equal names have findings of their own.
                if alike(name.gist, other.gist) and fold(name.text) != fold(other.text):
                    yield name.term, other.term


def _by_definition(glossary: Glossary) -> Iterator[tuple[Term, Term]]:
    first_with: dict[str, Term] = {}
    for term in glossary.terms:
        if len(term.definition.split()) >= _FEWEST_WORDS_IN_A_TELLING_DEFINITION:
            first = first_with.setdefault(fold(term.definition), term)
            if first is not term:
                yield first, term


def _are_told_apart(glossary: Glossary, one: Term, other: Term) -> bool:
    if glossary.destination(one) is glossary.destination(other):
        return True
    return other in glossary.contrasts.get(one.id, ()) or set(one.scope) != set(other.scope)
