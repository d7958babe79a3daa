"""Which term of an earlier glossary became which of a later one."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.names import fold


class Pairing:
    """Pairs the terms of two glossaries. Several old terms that lead to one new term were merged."""

    def __init__(self, old: Glossary, new: Glossary) -> None:
        self.old = old
        self.new = new
        self.successors = {term.id: new.by_id[term.id] for term in old.terms if term.id in new.by_id}
        """By an old term's id, the term that stands for it now."""
        # An edit by hand may leave no former id.
        self._pair_by_name()
        self._pair_by_new_alias()
        self._predecessors = self._by_successor()

    @property
    def removed(self) -> list[Term]:
        """The old terms that nothing stands for."""
        return [term for term in self.old.terms if term.id not in self.successors]

    def predecessors(self, term: Term) -> Sequence[Term]:
        """The old terms that a new one stands for."""
        return self._predecessors.get(term.id, ())

    def earlier_self(self, term: Term) -> Term | None:
        """The predecessor that a new term continues. Any others were merged into it."""
        predecessors = self.predecessors(term)
        closest = max(predecessors, key=lambda old: _likeness(old, term), default=None)
        if closest and len(predecessors) > 1 and not any(_likeness(closest, term)):
            return None
        return closest

    def current_id(self, old: Term) -> str:
        """The id of an old term's successor, or its own if it has none."""
        return self.successors.get(old.id, old).id

    def _by_successor(self) -> dict[str, list[Term]]:
        predecessors = defaultdict(list)
        for old_id, successor in self.successors.items():
            predecessors[successor.id].append(self.old.by_id[old_id])
        return predecessors

    def _pair_by_name(self) -> None:
        """Pair a term that is gone with a new one, if they alone have their name."""
        taken = set(self.successors.values())
        old, new = _by_unique_name(self.old), _by_unique_name(self.new)
        for term in self.removed:
            name = fold(term.term)
            if name in old and name in new and new[name] not in taken:
                self.successors[term.id] = new[name]

    def _pair_by_new_alias(self) -> None:
        """Pair a term that is gone with the one term that has gained its name as an alias."""
        predecessors = self._by_successor()
        heirs = defaultdict(list)
        for term in self.new.terms:
            had = {fold(name) for old in predecessors[term.id] for name in old.names}
            for alias in set(map(fold, term.aliases)) - had:
                heirs[alias].append(term)
        for term in self.removed:
            if len(found := heirs[fold(term.term)]) == 1:
                self.successors[term.id] = found[0]


def _by_unique_name(glossary: Glossary) -> dict[str, Term]:
    counts = Counter(fold(term.term) for term in glossary.terms)
    return {name: term for term in glossary.terms if counts[name := fold(term.term)] == 1}


def _likeness(old: Term, new: Term) -> tuple[int, ...]:
    """How many of the id, the definition and the name two terms share, and then which."""
    shared = (old.id == new.id, old.definition == new.definition, old.term == new.term)
    return sum(shared), *shared
