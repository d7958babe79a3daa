"""Which of a name's senses apply on a page."""

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache
from typing import NamedTuple, Protocol, TypeVar

from glossgen.terms.model import Term


class Scoped(Protocol):
    """A term, or anything else that has its `scope`."""

    @property
    def scope(self) -> tuple[str, ...]:
        """The globs of the pages on which it applies."""


_Sense = TypeVar("_Sense", bound=Scoped)


class TextScope(NamedTuple):
    """Where a text stands, as far as that decides which senses apply in it."""

    page: str | None = None
    """The text's page. A definition takes the chapter that introduces its term."""
    own_scope: tuple[str, ...] = ()
    """The scope of the term whose definition the text is."""

    def applying(self, terms: Sequence[_Sense]) -> list[_Sense]:
        """The senses of one name that apply here."""
        if not self.own_scope:
            return senses_on(self.page, terms)
        own_scope = set(self.own_scope)
        alike = [term for term in terms if own_scope.intersection(term.scope) or in_scope(term, self.page)]
        return alike or _unscoped(terms)

    def narrowed(self, terms: list[Term]) -> list[Term]:
        """The terms that a reference may mean here, of all that have its name."""
        if len(terms) > 1:
            return self.applying(terms) or terms
        return terms


def in_scope(term: Scoped, page: str | None) -> bool:
    """Whether the term's `scope` names the page."""
    return page is not None and any(_glob_matches(glob, page) for glob in term.scope)


def is_skipped(term: Term, page: str) -> bool:
    """Whether the term's `skip_pages` names the page."""
    return any(_glob_matches(glob, page) for glob in term.skip_pages)


@lru_cache(maxsize=2**14)
def _glob_matches(glob: str, page: str) -> bool:
    glob = glob.removeprefix("./").strip("/")
    patterns = (glob, glob + "/*", glob.replace("**/", ""))
    return any(fnmatchcase(page, pattern) for pattern in patterns)


def senses_on(page: str | None, terms: Sequence[_Sense]) -> list[_Sense]:
    """The senses that apply on a page: those scoped to it, or else those with no scope."""
    scoped = [term for term in terms if term.scope and in_scope(term, page)]
    return scoped or _unscoped(terms)


def _unscoped(terms: Iterable[_Sense]) -> list[_Sense]:
    """The senses that apply wherever no scoped one does."""
    return [term for term in terms if not term.scope]
