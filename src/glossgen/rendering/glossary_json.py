"""`glossary.json`: the whole glossary for other programs."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from msgspec import json

from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Record, Term, values_of

FORMAT = 1


def glossary_json(
    glossary: Glossary,
    terms: Iterable[Term],
    more_keys: Callable[[Term], Mapping[str, Any]] = lambda _: {},
    values_of: Callable[[Record], Mapping[str, Any]] = values_of,
) -> Iterator[str]:
    """Yield the text of `glossary.json` in pieces.

    It has one term a line, so that it diffs well, and is never held whole in memory.
    """
    yield f'{{"format": {FORMAT}, "terms": ['
    separator = "\n"
    for term in terms:
        values = {key: None if value == "" else value for key, value in values_of(term).items()}
        yield separator + _dumps({"id": term.id, **values, **more_keys(term)})
        separator = ",\n"
    yield f'\n], "categories": {_dumps(list(map(values_of, glossary.categories)))},\n'
    yield f'"concepts": {_dumps(list(map(values_of, glossary.concepts)))}}}\n'


def _dumps(value: object) -> str:
    return json.format(json.encode(value), indent=0).decode()
