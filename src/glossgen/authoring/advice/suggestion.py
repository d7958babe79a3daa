"""One piece of advice from `glossgen suggest`."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from glossgen.authoring.advice.draft import NewEntry
from glossgen.terms.files.writer import to_yaml
from glossgen.terms.model import Term

MOST_EVIDENCE = 3


class Topic(StrEnum):
    """What a suggestion is about."""

    EVERYDAY_WORD = "everyday-word"
    ALIAS = "alias"
    ACRONYM = "acronym"
    CHAPTER = "chapter"


@dataclass(frozen=True)
class Amendment:
    """Items to add to one of an entry's lists."""

    term: Term
    key: str
    items: Sequence[str]

    @property
    def yaml(self) -> str:
        """The YAML of the key as it would be once amended."""
        return to_yaml({self.key: [*getattr(self.term, self.key), *self.items]})


@dataclass(frozen=True)
class Suggestion:
    """What to change, and why."""

    kind: Topic
    id: str
    file: str
    line: int
    message: str
    evidence: list[str]
    remedy: Amendment | NewEntry
    choices: Sequence[str] = ()
    """The values between which only the author can choose, if it is in doubt. The remedy has the likeliest."""

    def with_choice(self, choice: str) -> "Suggestion":
        """The suggestion with one of its choices as the remedy."""
        assert isinstance(self.remedy, Amendment), "only an amendment has choices"
        return replace(self, remedy=replace(self.remedy, items=[choice]), choices=())

    @property
    def yaml(self) -> str:
        """A key to put in the term's entry, in place of any of the same name; or a whole new entry."""
        return self.remedy.yaml

    @property
    def gist(self) -> str:
        """What it would add, which stays the same while other advice changes the entry."""
        return self.yaml if isinstance(self.remedy, NewEntry) else f"{self.remedy.key}: {self.remedy.items}"

    @property
    def is_bare_acronym(self) -> bool:
        """Whether it is a draft that would tell readers nothing, since no chapter spells the acronym out."""
        return isinstance(self.remedy, NewEntry) and not self.remedy.term.abbreviation

    def as_json(self) -> Mapping[str, Any]:
        """The suggestion as `suggest --format json` prints it."""
        keys = ("kind", "id", "file", "line", "message", "evidence", "yaml", "choices")
        return {key: getattr(self, key) for key in keys}


def amending(kind: Topic, amendment: Amendment, message: str, evidence: Iterable[str]) -> Suggestion:
    """A suggestion to change one key of an entry."""
    place = amendment.term.span("term").place
    return Suggestion(kind, amendment.term.id, place.file, place.line, message, list(evidence), amendment)
