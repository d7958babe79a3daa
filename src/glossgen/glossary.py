"""The immutable glossary: its terms, and the ways to look one up."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property, lru_cache

from glossgen.inflection import plurals, singulars
from glossgen.model import Category, Concept, Term
from glossgen.names import fold, spelling
from glossgen.spelling import Speller

_MOST_LISTED = 10


@dataclass(frozen=True)
class Glossary:
    terms: tuple[Term, ...] = ()
    categories: tuple[Category, ...] = ()
    concepts: tuple[Concept, ...] = ()
    unreadable: frozenset[str] = frozenset()
    """Folded names seen in broken files, so that one mistake is not reported again at every reference."""
    original: "Glossary | None" = None
    """In a localised glossary, the one it was made from; references may still use its names."""
    source_language: str = ""

    @cached_property
    def by_id(self) -> dict[str, Term]:
        former = {old: term for term in self.terms for old in term.former_ids}
        return former | {term.id: term for term in self.terms}

    @cached_property
    def _by_name(self) -> dict[str, list[Term]]:
        index = defaultdict(list)
        for term in self.terms:
            for name in {fold(name) for name in (term.term, *term.names, *_with_abbreviation(term))}:
                index[name].append(term)
        return dict(index)

    @cached_property
    def shown_as_names(self) -> dict[str, str]:
        """The ids that a bare `[[id]]` replaces with a name: those that are not just a name in lower case."""
        return {
            term_id: term.name
            for term_id, term in self.by_id.items()
            if all(term_id not in (name, name.lower()) for name in term.names)
        }

    def lookup(self, text: str, page: str | None = None) -> list[Term]:
        """The terms that `text` names on `page`, by id or any name. More than one means it is ambiguous."""
        named = self._named(text)
        identified = self.by_id.get(text)
        if self.original and not (named or identified):
            return self.lookup_original(text, page)
        if identified and not (identified in named and any(term.scope for term in named)):
            return [identified]
        if len(named) > 1:
            as_written = [term for term in named if spelling(text) in map(spelling, (term.term, *term.names))]
            named = senses_on(page, as_written or named) or ([identified] if identified else named)
        return named

    def lookup_original(self, text: str, page: str | None) -> list[Term]:
        return [self.by_id[term.id] for term in (self.original or self).lookup(text, page)]

    def find(self, text: str) -> Term | None:
        """The one term that a term file means by `text`."""
        found = [self.by_id[text]] if text in self.by_id else self.lookup(text)
        return found[0] if len(found) == 1 else None

    def _named(self, text: str) -> list[Term]:
        name = fold(text)
        if name in self._by_name:
            return self._by_name[name]
        start, gap, last = re.sub("'s?$", "", name).rpartition(" ")
        stems = (last[:-1], last[:-2], last[:-3] + "y", last[:-2] + "is", last[:-4] + "ix", last[:-4] + "ex")
        forms = [last, *(stem for stem in stems if last in plurals(stem))]
        forms += [plural for plural in plurals(last) if last in singulars(plural)]
        return next((self._by_name[start + gap + form] for form in forms if start + gap + form in self._by_name), [])

    def destination(self, term: Term) -> Term:
        """Where a pointer leads in the end; any other term is its own destination."""
        return self._destinations.get(term, term) if term.see else term

    @cached_property
    def _destinations(self) -> dict[Term, Term]:
        """Each chain is walked once. A circle, which is an error, ends where it would repeat."""
        ends: dict[Term, Term] = {}
        for start in self.terms:
            trail = {start: None}
            term = start
            while term.see and term not in ends and (target := self.find(term.see)) and target not in trail:
                term = target
                trail[term] = None
            if start.see:
                ends.update(dict.fromkeys(trail, ends.get(term, term)))
        return ends

    def is_unreadable(self, text: str) -> bool:
        return fold(text) in self.unreadable

    def suggest(self, text: str) -> str:
        return self._speller.hint(text)

    @cached_property
    def _speller(self) -> Speller:
        return Speller([*(name for term in self.terms for name in term.names), *self.by_id])

    @cached_property
    def contrasts(self) -> dict[str, list[Term]]:
        """Each term's contrasts, whichever of the two entries states them."""
        pairs: dict[str, dict[str, Term]] = defaultdict(dict)
        for term in self.terms:
            for other in filter(None, map(self.find, term.contrast)):
                other = self.destination(other)
                if other is not term:
                    pairs[term.id][other.id] = other
                    pairs[other.id][term.id] = term
        return {term_id: list(others.values()) for term_id, others in pairs.items()}


def _with_abbreviation(term: Term) -> tuple[str, ...]:
    return (term.title, f"{term.abbreviation} ({term.term})") if term.abbreviation else ()


def in_scope(term: Term, page: str | None) -> bool:
    return page is not None and any(_glob_matches(glob, page) for glob in term.scope)


@lru_cache(maxsize=2**14)
def _glob_matches(glob: str, page: str) -> bool:
    glob = glob.removeprefix("./").strip("/")
    return any(fnmatchcase(page, pattern) for pattern in (glob, glob + "/*", glob.replace("**/", "")))


def senses_on(page: str | None, terms: Sequence[Term]) -> list[Term]:
    """The senses that apply on a page: those scoped to it, or else those with no scope."""
    return [term for term in terms if in_scope(term, page)] or [term for term in terms if not term.scope]


def listing(terms: Sequence[Term]) -> str:
    named = ", ".join(f"'{term.id}' ({term.span('term').place})" for term in terms[:_MOST_LISTED])
    return named if len(terms) <= _MOST_LISTED else f"{named} and {len(terms) - _MOST_LISTED} more"
