"""The immutable glossary: its terms, and the ways to look one up."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from glossgen.terms.model import Category, Concept, Term
from glossgen.terms.relations import names_under
from glossgen.terms.scope import senses_on
from glossgen.text.inflection import other_numbers
from glossgen.text.letter_case import has_turkic_i, lowered
from glossgen.text.names import fold, spelling
from glossgen.text.source import Source
from glossgen.text.spelling import Speller

_MOST_LISTED = 10


@dataclass(frozen=True)
class Glossary:
    """All the records of a site's term files."""

    terms: tuple[Term, ...] = ()
    categories: tuple[Category, ...] = ()
    concepts: tuple[Concept, ...] = ()
    unreadable: frozenset[str] = frozenset()
    """Folded names seen in broken files, so that one mistake is not reported again at every reference."""
    original: "Glossary | None" = None
    """In a localised glossary, the one it was made from; references may still use its names."""
    source_language: str = ""
    with_drafts: "Glossary | None" = None
    """If drafts were left out, the glossary that has them. Authors may still refer to them."""

    @cached_property
    def by_id(self) -> dict[str, Term]:
        """Each term by its id and by its former ids."""
        former = {old: term for term in self.terms for old in term.former_ids}
        return former | {term.id: term for term in self.terms}

    @cached_property
    def _names(self) -> "_NameIndex":
        return _NameIndex(self.terms, "")

    @cached_property
    def _turkic_names(self) -> "_NameIndex":
        return _NameIndex(self.terms, "tr")

    @cached_property
    def by_category(self) -> dict[str, list[Term]]:
        """The terms of each category, by its folded name."""
        members = defaultdict(list)
        for term in self.terms:
            for name in set(map(fold, term.category)):
                members[name].append(term)
        return dict(members)

    @cached_property
    def shown_as_names(self) -> dict[str, str]:
        """The ids that a bare `[[id]]` replaces with a name: those that are not just a name in lower case."""
        if self.with_drafts:
            return self.with_drafts.shown_as_names
        return {
            term_id: term.name
            for term_id, term in self.by_id.items()
            if all(term_id not in (name, name.lower(), lowered(name, "tr")) for name in term.names)
        }

    @cached_property
    def left_out_ids(self) -> set[str]:
        """The ids and former ids of the terms that were left out."""
        return self.with_drafts.by_id.keys() - self.by_id.keys() if self.with_drafts else set()

    def sources(self) -> dict[str, Source]:
        """The files that its records were read from, by name."""
        records = (*self.terms, *self.categories, *self.concepts)
        return {record.span().source.name: record.span().source for record in records}

    def lookup(self, text: str, page: str | None = None) -> list[Term]:
        """The terms that `text` names on `page`, by id or any name. More than one means it is ambiguous."""
        named = self.named(text)
        identified = self.by_id.get(text)
        if self.original and not (named or identified):
            return self.lookup_original(text, page)
        # An id that is also a name with scoped senses, such as `port`, is taken as the name.
        has_senses = identified in named and any(term.scope for term in named)
        if identified and not has_senses:
            return [identified]
        if len(named) <= 1:
            return named
        as_written = [term for term in named if spelling(text) in map(spelling, (term.term, *term.names))]
        if senses := senses_on(page, as_written or named):
            return senses
        return [identified] if identified else named

    def lookup_original(self, text: str, page: str | None) -> list[Term]:
        """Look up `text` as `lookup` does, but by the names of the source language."""
        glossary = self.original or self
        return [self.by_id[term.id] for term in glossary.lookup(text, page)]

    def find(self, text: str) -> Term | None:
        """The one term that a term file means by `text`."""
        if text in self.by_id:
            return self.by_id[text]
        found = self.lookup(text)
        return found[0] if len(found) == 1 else None

    def handle(self, term: Term) -> str:
        """What names a term in a command: its id, or its place if another entry has that id too."""
        return term.id if self._id_counts[term.id] == 1 else str(term.span("term").place)

    @cached_property
    def _id_counts(self) -> Counter[str]:
        return Counter(term.id for term in self.terms)

    def named_by_a_user(self, text: str) -> list[Term]:
        """The terms that a command's argument may mean: by id, by any name, or by a file, line and column."""
        if terms := [term for term in self.terms if term.id == text] or self.lookup(text):
            return terms
        return [term for term in self.terms if f"{term.span('term').place}:".startswith(f"{text}:")]

    def named(self, text: str) -> list[Term]:
        """The terms that have a name, in the singular or the plural.

        Term files are read before their language is known, so an ı or İ on either side tells how I is paired.
        """
        usual = self._names.named(text)
        if not (self._has_turkic_names or has_turkic_i(text)):
            return usual
        turkic = self._turkic_names.named(text)
        if usual and len(turkic) > 1:  # 'İkon' and 'ikon' are no duplicates, so this pairing must not confuse them
            return usual
        is_turkic = any(has_turkic_i(text + name) for term in turkic for name in term.names)
        return turkic if is_turkic else usual

    @cached_property
    def _has_turkic_names(self) -> bool:
        return has_turkic_i("".join(name for term in self.terms for name in term.names))

    def destination(self, term: Term) -> Term:
        """Where a pointer leads in the end; any other term is its own destination."""
        if not term.see:
            return term
        return self._destinations.get(term, term)

    @cached_property
    def _destinations(self) -> dict[Term, Term]:
        """The term at which each pointer's chain ends.

        Each chain is walked once. A circle, which is an error, ends where it would repeat.
        """
        ends: dict[Term, Term] = {}
        for start in (term for term in self.terms if term.see):
            trail = {start}
            term = start
            while term.see and term not in ends:
                target = self.find(term.see)
                if target is None or target in trail:
                    break
                term = target
                trail.add(term)
            ends.update(dict.fromkeys(trail, ends.get(term, term)))
        return ends

    def is_unreadable(self, text: str) -> bool:
        """Whether a file that could not be read seems to have this name."""
        return fold(text) in self.unreadable

    def suggest(self, text: str) -> str:
        """A hint at the closest name or id."""
        return self._speller.hint(text)

    @cached_property
    def _speller(self) -> Speller:
        names = [name for term in self.terms for name in term.names]
        return Speller([*names, *self.by_id])

    @cached_property
    def contrasts(self) -> dict[str, list[Term]]:
        """Each term's contrasts, whichever of the two entries states them."""
        pairs: dict[str, dict[str, Term]] = defaultdict(dict)
        for term in self.terms:
            for other in self.destinations_of(term.contrast):
                if other is not term:
                    pairs[term.id][other.id] = other
                    pairs[other.id][term.id] = term
        return {term_id: list(others.values()) for term_id, others in pairs.items()}

    @cached_property
    def narrower(self) -> dict[str, list[Term]]:
        """By id, the terms that name a term as broader."""
        below = defaultdict(list)
        for term in self.terms:
            for wider in self.destinations_of(term.broader):
                below[wider.id].append(term)
        return {term_id: sorted(terms, key=lambda term: fold(term.filed_as)) for term_id, terms in below.items()}

    def stated_needs(self, term: Term) -> list[Term] | None:
        """The terms that its key `needs` leads to, or None if it has no such key and they are to be worked out."""
        if not term.needs:
            return None
        return [other for other in self.destinations_of(names_under(term, "needs")) if other is not term]

    def destinations_of(self, names: Sequence[str]) -> list[Term]:
        """Where a term file's list of names leads, each term once."""
        if not names:
            return []
        found = filter(None, map(self.find, names))
        return list(dict.fromkeys(map(self.destination, found)))


class _NameIndex:
    """Some terms by their names and plurals, in one language's letter case."""

    def __init__(self, terms: Sequence[Term], language: str) -> None:
        self._language = language
        self._by_name: dict[str, list[Term]] = {}
        self._by_plural: dict[str, list[Term]] = {}
        for term in terms:
            written = {term.term, *term.names}
            if term.abbreviation:
                written |= {term.title, f"{term.abbreviation} ({term.term})"}
            for name in {fold(each, language) for each in written}:
                self._by_name.setdefault(name, []).append(term)
            if term.plural:
                self._by_plural.setdefault(fold(term.plural, language), []).append(term)

    def named(self, text: str) -> list[Term]:
        name = fold(text, self._language)
        if name in self._by_name:
            return self._by_name[name]
        if terms := self._by_plural.get(_without_possessive(name)):
            return terms
        start, gap, last = _without_possessive(name).rpartition(" ")
        for form in (last, *other_numbers(last)):
            if terms := self._by_name.get(start + gap + form):
                return terms
        return []


def _without_possessive(name: str) -> str:
    if name.endswith("'s"):
        return name.removesuffix("'s")
    return name.removesuffix("'")


def listing(terms: Sequence[Term]) -> str:
    """The ids and places of some terms, for a message."""
    named = ", ".join(f"'{term.id}' ({term.span('term').place})" for term in terms[:_MOST_LISTED])
    if len(terms) > _MOST_LISTED:
        return f"{named} and {len(terms) - _MOST_LISTED} more"
    return named
