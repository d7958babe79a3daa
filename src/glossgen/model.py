"""What term files hold. The key declarations drive both validation and the JSON Schema."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import Enum, auto
from types import MappingProxyType
from typing import Any

from glossgen.names import keeps_case, split_qualifier
from glossgen.source import Span

STATUSES = ("draft", "published", "deprecated")
LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*")
_TRANSLATED_KEYS = frozenset(
    "term abbreviation aliases definition summary fields avoid sort_as source description columns concept".split()
)
_EMPTY: Mapping[str, Any] = MappingProxyType({})


class Kind(Enum):
    LINE = auto()
    LINES = auto()
    MARKDOWN = auto()
    FLAG = auto()
    STATUS = auto()
    FIELDS = auto()
    TRANSLATIONS = auto()


def _key(kind: Kind, about: str, default: object = "") -> Any:
    metadata = {"kind": kind, "about": about}
    if kind in (Kind.FIELDS, Kind.TRANSLATIONS):
        return field(default_factory=lambda: _EMPTY, metadata=metadata)
    return field(default=() if kind is Kind.LINES else default, metadata=metadata)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Record:
    spans: Mapping[str, Span] = field(repr=False)
    """Where each value was written, by path: `term`, `see_also.0`, `fields.Analogy`; "" is the whole record."""
    translations: Mapping[str, Mapping[str, Any]] = _key(Kind.TRANSLATIONS, "Names and texts by language code.")

    def span(self, path: str = "") -> Span:
        return self.spans.get(path) or self.spans[""]


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Term(Record):
    term: str = _key(Kind.LINE, "The name. 'Long name (ABBR)' also gives the abbreviation.")
    id: str = _key(Kind.LINE, "The anchor. Default: the file's name if it holds one term, else a slug of the name.")
    abbreviation: str = _key(Kind.LINE, "The short form. It links, resolves and is found by search.")
    aliases: tuple[str, ...] = _key(Kind.LINES, "Other names. They link, resolve and are found by search.")
    definition: str = _key(Kind.MARKDOWN, "Markdown, with $LaTeX$ and [[references]].")
    summary: str = _key(Kind.MARKDOWN, "Shorter text for popovers and tables. Default: the first paragraph.")
    see: str = _key(Kind.LINE, "Makes this entry a pointer to another term or to a page.")
    see_also: tuple[str, ...] = _key(Kind.LINES, "Related terms, by id or any name.")
    contrast: tuple[str, ...] = _key(Kind.LINES, "Terms not to confuse with this one. Shown on both entries.")
    category: tuple[str, ...] = _key(Kind.LINES, "One category or several.")
    chapters: tuple[str, ...] = _key(Kind.LINES, "Where it is explained, as page.md#section. The first introduces it.")
    fields: Mapping[str, str] = _key(Kind.FIELDS, "Labelled Markdown values, also usable as table columns.")
    avoid: tuple[str, ...] = _key(Kind.LINES, "Names that chapters should not use for this concept.")
    autolink: bool = _key(Kind.FLAG, "Set to false for an everyday word: only [[references]] link.", True)
    case_sensitive: bool | None = _key(Kind.FLAG, "Whether the names match only as written.", None)
    scope: tuple[str, ...] = _key(Kind.LINES, "Page globs in which this sense of the name applies.")
    status: str = _key(Kind.STATUS, "A draft is marked and not linked automatically.", "published")
    former_ids: tuple[str, ...] = _key(Kind.LINES, "Old anchors that keep working.")
    sort_as: str = _key(Kind.LINE, "Sort the entry as if it had this name.")
    source: str = _key(Kind.MARKDOWN, "Credit for the text.")
    fallback: frozenset[str] = frozenset()
    """In a localised glossary, the keys that are still in the source language."""

    @property
    def name(self) -> str:
        """The name as running text has it, without a qualifier."""
        return split_qualifier(self.term)[0]

    @property
    def title(self) -> str:
        return f"{self.term} ({self.abbreviation})" if self.abbreviation else self.term

    def keeps_case(self, name: str) -> bool:
        return keeps_case(name) if self.case_sensitive is None else self.case_sensitive

    @property
    def qualifier(self) -> str:
        return split_qualifier(self.term)[1]

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(name for name in (self.name, self.abbreviation, *self.aliases) if name))


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Category(Record):
    category: str = _key(Kind.LINE, "The name that terms give as their category.")
    description: str = _key(Kind.MARKDOWN, "Markdown shown above the table.")
    columns: tuple[str, ...] = _key(Kind.LINES, "Field labels to show as columns; 'Description' is the summary.")
    title: str = ""
    """In a localised glossary, the translated name."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Concept(Record):
    concept: str = _key(Kind.LINE, "A topic of the concept-to-chapter guide that is not a term.")
    chapters: tuple[str, ...] = _key(Kind.LINES, "Where it is covered, as page.md#section.")


_KEYS: dict[type[Record], dict[str, Kind]] = {
    record: {
        key.name: key.metadata["kind"]
        for key in sorted(fields(record), key=lambda key: key.name == "translations")
        if key.metadata
    }
    for record in (Term, Category, Concept)
}


def keys_of(record: type[Record]) -> dict[str, Kind]:
    return _KEYS[record]


def translated_keys_of(record: type[Record]) -> dict[str, Kind]:
    own_name = record.__name__.lower()
    return {key: kind for key, kind in _KEYS[record].items() if key in _TRANSLATED_KEYS or key == own_name}


def values_of(record: Record) -> dict[str, Any]:
    """Every key of a record, as plain data."""
    plain = {Kind.LINES: list, Kind.FIELDS: dict, Kind.TRANSLATIONS: dict}
    return {
        key: plain[kind](getattr(record, key)) if kind in plain else getattr(record, key)
        for key, kind in keys_of(type(record)).items()
    }
