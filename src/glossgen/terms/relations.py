"""The keys whose values name other terms, for the code that treats them all alike."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from glossgen.terms.model import NONE, Kind, Term, is_none, keys_of

RELATIONS = tuple(name for name, key in keys_of(Term).items() if key.names_terms)
_LISTS = tuple(name for name in RELATIONS if keys_of(Term)[name].kind is Kind.LINES)


def are_names(key: str, values: Sequence[str]) -> bool:
    """Whether a key's values name terms. `needs: none` does not, even if a term is called that."""
    return key in RELATIONS and not (key == "needs" and is_none(values))


def names_under(term: Term, key: str) -> tuple[str, ...]:
    """The names in one of a term's lists."""
    values: tuple[str, ...] = getattr(term, key)
    return values if values and are_names(key, values) else ()


def listed_names(term: Term) -> Iterator[tuple[str, str]]:
    """Each name in a relation other than `see`, after its path, such as `see_also.0`."""
    for key in _LISTS:
        for index, name in enumerate(names_under(term, key)):
            yield f"{key}.{index}", name


def mapped_relations(term: Term, new_name: Callable[[str], str]) -> dict[str, Any]:
    """The values of a term's relations with each name replaced. A name that becomes empty is left out."""
    lists = {key: tuple(filter(None, map(new_name, names_under(term, key)))) for key in _LISTS}
    if term.needs and not lists["needs"]:  # without the key, they would be worked out
        lists["needs"] = (NONE,)
    return {"see": term.see and new_name(term.see), **lists}
