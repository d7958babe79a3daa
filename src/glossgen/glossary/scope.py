"""Which of a name's senses apply on a page."""

from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase
from functools import lru_cache

from glossgen.glossary.model import Term


def in_scope(term: Term, page: str | None) -> bool:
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


def senses_on(page: str | None, terms: Sequence[Term]) -> list[Term]:
    """The senses that apply on a page: those scoped to it, or else those with no scope."""
    scoped = [term for term in terms if term.scope and in_scope(term, page)]
    return scoped or unscoped(terms)


def unscoped(terms: Iterable[Term]) -> list[Term]:
    """The senses that apply wherever no scoped one does."""
    return [term for term in terms if not term.scope]
