"""One piece of advice from `glossgen suggest`."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from glossgen.glossary.model import Term
from glossgen.termfiles.writer import to_yaml

MOST_EVIDENCE = 3


class Topic(StrEnum):
    """What a suggestion is about."""

    EVERYDAY_WORD = "everyday-word"
    ALIAS = "alias"
    ACRONYM = "acronym"
    CHAPTER = "chapter"


@dataclass(frozen=True)
class Suggestion:
    """Its fields are the keys of `suggest --format json`."""

    kind: Topic
    id: str
    file: str
    line: int
    message: str
    evidence: list[str]
    yaml: str
    """Keys to put in the term's entry, in place of any of the same name; or a whole new entry."""


def for_term(kind: Topic, term: Term, message: str, evidence: Iterable[str], keys: Mapping[str, Any]) -> Suggestion:
    """A suggestion to set some keys of an entry."""
    place = term.span("term").place
    return Suggestion(kind, term.id, place.file, place.line, message, list(evidence), to_yaml(keys))
