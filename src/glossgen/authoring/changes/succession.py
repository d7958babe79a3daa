"""A glossary before and after one entry takes the place of others, and what that does to a name that was written."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from glossgen.site.project import Project
from glossgen.terms.languages import localised, source_language
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.terms.scope import TextScope


class Respelling(NamedTuple):
    """How to write a reference so that it means and shows what it did."""

    id: str
    label: str
    """The words that it must state from now on, if any."""


class Succession:
    """The term `old` becomes `new`. So does `kept`, in a merge."""

    def __init__(
        self, project: Project, before: Glossary, old: Term, new: Term, kept: Term | None = None, retired_id: str = ""
    ) -> None:
        self.before = before
        self.after = replace(before, terms=(*(term for term in before.terms if term not in (old, kept)), new))
        self.old = old
        self.new = new
        self.retired_id = retired_id or (old.id if old.id != new.id else "")
        """The id that nothing should use any more."""
        self.source_language = source_language(before, project.language, project.source_language)
        self._is_merge = kept is not None
        self._glossaries_in = cache(self._localised)

    def _localised(self, language: str) -> Sequence[Glossary]:
        return [localised(glossary, language, self.source_language) for glossary in (self.before, self.after)]

    @property
    def changes_names(self) -> bool:
        """Whether more changes than an id."""
        return self._is_merge or (self.old.title, self.old.names) != (self.new.title, self.new.names)

    def new_id(self, term: Term) -> str:
        """The id that a term of the earlier glossary goes by afterwards."""
        return self.new.id if term.id == self.old.id else term.id

    def for_relation(self, name: str) -> str:
        """What a key such as `see_also` must have in the place of a name."""
        meant = self.before.find(name)
        if meant is None:
            return name
        found = self.after.find(name)
        return name if found and self._still_fits(name, meant, [found]) else self.new_id(meant)

    def _still_fits(self, written: str, meant: Term, found: Sequence[Term]) -> bool:
        is_retired = written == self.retired_id and meant.id == self.old.id
        return [term.id for term in found] == [self.new_id(meant)] and not is_retired

    def for_reference(self, target: str, scope: TextScope, language: str, *, shows_target: bool) -> Respelling | None:
        """How a reference or a marker must be written, or None if it can stay."""
        before, after = self._glossaries_in(language)
        meant = scope.narrowed(before.lookup(target, scope.page))
        if len(meant) != 1:
            return None
        new_id = self.new_id(meant[0])
        still_fits = self._still_fits(target, meant[0], scope.narrowed(after.lookup(target, scope.page)))
        # `[[id]]` asks for the term's name, and so follows a new one.
        takes_the_new_name = target in before.shown_as_names and not self._is_merge and self.old.name != self.new.name
        if not shows_target or takes_the_new_name:
            return None if still_fits else Respelling(new_id, "")
        words = _shown(target, before)
        if still_fits and _shown(target, after) == words:
            return None
        return Respelling(new_id, "" if _shown(new_id, after) == words else words)

    def captures(self, target: str) -> bool:
        """Whether a reference that named no term names one afterwards."""
        return not self.before.lookup(target) and bool(self.after.lookup(target))


def _shown(target: str, glossary: Glossary) -> str:
    return glossary.shown_as_names.get(target, target)
