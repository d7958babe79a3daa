"""Terms that are probably one concept under two names."""

import re
from collections.abc import Iterable, Iterator

from rapidfuzz.distance import OSA

from glossgen.glossary import Glossary
from glossgen.model import Term
from glossgen.names import fold, strip_accents

_NEIGHBOURS = 3
_SHORTEST_WITH_A_TYPO = 7
_SHORTEST_TELLING_DEFINITION = 8


def gist(name: str) -> str:
    """A name without its spaces, accents, plural and British spelling."""
    words = re.findall(r"[\w+#*&]+", strip_accents(fold(name)).replace("'", "")) or [name]
    american = (re.sub(r"(?<=\w{3})our", "or", re.sub(r"(?<=\w\w[iy])s(?=e|ing|at)", "z", word)) for word in words)
    return "".join(
        re.sub(r"(?<=\w\w)ies$", "y", word) if word.endswith("ies") else re.sub(r"(?<=\w\w[^s])s$", "", word)
        for word in american
    )


def alike(one: str, other: str) -> bool:
    """Whether two gists are the same, or one slip apart. `Layer 1` and `Layer 2` are not."""
    if one == other:
        return True
    if min(len(one), len(other)) < _SHORTEST_WITH_A_TYPO or OSA.distance(one, other, score_cutoff=1) > 1:
        return False
    return one[0] == other[0] and re.findall(r"\d|[+#*]", one) == re.findall(r"\d|[+#*]", other)


def resembling(name: str, terms: Iterable[Term]) -> list[Term]:
    wanted = gist(name)
    return [term for term in terms if any(alike(wanted, gist(other)) for other in term.names)]


def near_duplicates(glossary: Glossary) -> Iterator[tuple[Term, Term]]:
    """Each pair once. Names one slip apart sort close together forwards or backwards, so this stays linear."""
    names = [(gist(name), name, term) for term in glossary.terms for name in term.names]
    pairs: dict[frozenset[Term], tuple[Term, Term]] = {}
    for step in (1, -1):
        ordered = sorted(names, key=lambda item: item[0][::step])
        for index, (key, name, term) in enumerate(ordered):
            for other_key, other_name, other in ordered[index + 1 : index + 1 + _NEIGHBOURS]:
                # Equal names have findings of their own.
                if alike(key, other_key) and fold(name) != fold(other_name):
                    pairs.setdefault(frozenset((term, other)), (term, other))
    defined: dict[str, Term] = {}
    for term in glossary.terms:
        if len(term.definition.split()) >= _SHORTEST_TELLING_DEFINITION:
            first = defined.setdefault(fold(term.definition), term)
            pairs.setdefault(frozenset((first, term)), (first, term))
    return (pair for pair in pairs.values() if not _told_apart(glossary, *pair))


def _told_apart(glossary: Glossary, one: Term, other: Term) -> bool:
    same = glossary.destination(one) is glossary.destination(other)
    return same or other in glossary.contrasts.get(one.id, ()) or set(one.scope) != set(other.scope)
