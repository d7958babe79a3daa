"""One piece of advice from `glossgen suggest`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from glossgen.editing.term_yaml import to_yaml
from glossgen.model import Term


@dataclass(frozen=True)
class Suggestion:
    kind: str
    id: str
    file: str
    line: int
    message: str
    evidence: list[str]
    yaml: str
    """Keys to put in the term's entry, in place of any of the same name; or a whole new entry."""


def for_term(kind: str, term: Term, message: str, evidence: Iterable[str], keys: Mapping[str, Any]) -> Suggestion:
    place = term.span("term").place
    return Suggestion(kind, term.id, place.file, place.line, message, list(evidence), to_yaml(keys))
