"""Which terms the titles and headings of a book name, in whatever form."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial

from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.abbreviations import split_humps
from glossgen.text.names import fold
from glossgen.text.stems import Stems

_Name = frozenset[str]
_WHOLE_NAME = 0.35
_PART_OF_A_NAME = 0.75
_INSIDE_ANOTHER_NAME = 0.25
_BETWEEN_SUBJECTS = re.compile(r"[,:;&]| [-–—] | (?:and|or|vs\.?|versus) ", re.IGNORECASE)
_BRACKET = re.compile(r"\(([^()]*)\)")
_FRAMING_WORDS = (
    "basics concept defining definition fundamentals guide intro introducing introduction overview understanding"
    " using working"
)
"""The words of a title that frame its subject, as in "Understanding tides"."""


class Titles:
    """Compares titles with names by their stems, in any order."""

    def __init__(self, glossary: Glossary, stems: Stems) -> None:
        self._glossary = glossary
        self._stems = stems
        self._names: dict[Term, set[_Name]] = defaultdict(set)
        self._terms: dict[_Name, list[Term]] = defaultdict(list)
        for term in glossary.terms:
            spellings = {*term.names, *map(split_humps, term.names), term.plural or term.name}
            for name in filter(None, set(map(stems.of_text, spellings))):
                self._names[glossary.destination(term)].add(name)
                self._terms[name].append(term)
        self._framing = stems.of_text(_FRAMING_WORDS)
        self._read = cache(partial(_read_title, stems, _by_rarest_stem(self._terms)))

    def terms_called(self, title: str) -> Sequence[Term]:
        """The terms whose name is the whole title."""
        stems, _ = self._read(title)
        return self._meant(stems, title)

    def subjects(self, title: str) -> frozenset[Term]:
        """The entries that are subjects of the title, as both are of "Understanding tides and currents"."""
        # The words around a bracket belong together: "Tide (HW) tables" is about tables.
        pieces = {title, *_BRACKET.findall(title), *_BETWEEN_SUBJECTS.split(_BRACKET.sub(" ", title))}
        terms = (term for piece in pieces for term in self._meant(self._unframed(piece), title))
        return frozenset(map(self._glossary.destination, terms))

    def _meant(self, name: _Name, title: str) -> Sequence[Term]:
        """The terms with these stems. Where several have them, as Validator and Validation do, the spelling decides."""
        terms = self._terms.get(name, ())
        if len(terms) <= 1:
            return terms
        return [term for term in terms if any(fold(each) in fold(title) for each in term.names)] or terms

    def _unframed(self, piece: str) -> _Name:
        """The stems of a piece of a title, less its frame unless that is part of a name."""
        stems, _ = self._read(piece)
        return stems if stems in self._terms else stems - self._framing

    def fit(self, title: str, term: Term) -> float:
        """How well the title names the term: 1 if it is the name and nothing more."""
        stems, whole_names = self._read(title)
        best = 0.0
        for name in self._names.get(term, ()):
            if name.isdisjoint(stems):
                continue
            shared = name & stems
            share_of_title = len(shared) / len(stems)
            if shared == name:
                fit = _WHOLE_NAME + (1 - _WHOLE_NAME) * share_of_title
            else:
                fit = _PART_OF_A_NAME * (share_of_title * len(shared) / len(name)) ** 0.5
            is_inside = any(shared <= other != name and other not in self._names[term] for other in whole_names)
            is_anothers = len(self._terms[name]) > 1 and term not in self._meant(name, title)
            if is_inside or is_anothers:
                fit *= _INSIDE_ANOTHER_NAME
            best = max(best, fit)
        return best


def _read_title(stemmer: Stems, index: Mapping[str, list[_Name]], title: str) -> tuple[_Name, Sequence[_Name]]:
    """The title's stems, and the names that it holds whole."""
    stems = stemmer.of_text(title)
    names = [name for stem in stems for name in index.get(stem, ()) if name <= stems]
    # The 3 of "3. Caches" says nothing, and that of "Level 3" does.
    return frozenset(stem for stem in stems if not stem.isdigit()).union(*names), names


def _by_rarest_stem(names: Iterable[_Name]) -> dict[str, list[_Name]]:
    """The names indexed by their rarest stem.

    A title is then compared with few names, even where thousands share a word.
    """
    counts = Counter(stem for name in names for stem in name)
    index = defaultdict(list)
    for name in names:
        index[min(name, key=counts.__getitem__)].append(name)
    return index
