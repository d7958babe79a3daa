"""`glossary.json`: the whole glossary for other programs."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from glossgen.glossary import Glossary
from glossgen.model import Term, values_of

FORMAT = 1


def glossary_json(
    glossary: Glossary, terms: Iterable[Term], extra: Callable[[Term], Mapping[str, Any]]
) -> Iterator[str]:
    """The document in pieces, one term a line, so that it diffs well and is never held whole in memory."""
    yield f'{{"format": {FORMAT}, "terms": ['
    for index, term in enumerate(terms):
        values = {key: None if value == "" else value for key, value in values_of(term).items()}
        yield ("," if index else "") + "\n" + _dumps({"id": term.id, **values, **extra(term)})
    yield f'\n], "categories": {_dumps(list(map(values_of, glossary.categories)))},\n'
    yield f'"concepts": {_dumps(list(map(values_of, glossary.concepts)))}}}\n'


def _dumps(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
