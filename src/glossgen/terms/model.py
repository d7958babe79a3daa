"""What term files hold. Each key is declared once, here, for validation, the JSON Schema, import and export."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import Enum, IntEnum, StrEnum, auto
from functools import partial
from types import MappingProxyType
from typing import Any, Final, Literal

from msgspec import Struct

from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.names import keeps_case, split_qualifier
from glossgen.text.source import Span

LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*")
NONE = "none"
"""As the whole of `needs` or `chapters`, says that there are none, so that none are worked out."""
ONCE_A_PAGE: Final = "page"
"""As `autolink`, says that one link on a page is enough."""
_EMPTY: Mapping[str, Any] = MappingProxyType({})


class Status(StrEnum):
    """How far an entry can be relied on."""

    DRAFT = "draft"
    PUBLISHED = "published"
    DEPRECATED = "deprecated"


class Kind(Enum):
    """The shape of a key's value."""

    LINE = auto()
    LINES = auto()
    MARKDOWN = auto()
    FLAG = auto()
    FLAG_OR_PAGE = auto()
    STATUS = auto()
    FIELDS = auto()
    TRANSLATIONS = auto()


class Reach(IntEnum):
    """Which exports have a key. The word lists have only names."""

    JSON = auto()
    TABLES = auto()
    """CSV too. This is for a key that means nothing away from the site."""
    GLOSSARIES = auto()
    """SKOS, TBX and Markdown too."""
    CARDS = auto()
    """Anki too."""


class Key(Struct, frozen=True):
    """What is known about a key beside its name and its value."""

    kind: Kind
    about: str
    default: object
    translated: bool
    tabular: bool
    """Whether an exported spreadsheet has its column even if no term states it."""
    names_terms: bool
    """Whether its values name other terms."""
    reach: Reach


def _key(
    kind: Kind,
    about: str,
    default: object = "",
    *,
    translated: bool = False,
    tabular: bool = False,
    names_terms: bool = False,
    reach: Reach = Reach.CARDS,
) -> Any:
    if kind is Kind.LINES:
        default = ()
    elif kind in (Kind.FIELDS, Kind.TRANSLATIONS):
        default = _EMPTY
    metadata = {"key": Key(kind, about, default, translated, tabular, names_terms, reach)}
    if default is _EMPTY:  # a default must have a hash
        return field(default_factory=lambda: default, metadata=metadata)
    return field(default=default, metadata=metadata)


_site_key = partial(_key, reach=Reach.TABLES)
_entry_key = partial(_key, reach=Reach.GLOSSARIES)
_relation = partial(_key, reach=Reach.GLOSSARIES, names_terms=True)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Record:
    """A term, a category or a concept."""

    spans: Mapping[str, Span] = field(default_factory=lambda: _EMPTY, repr=False)
    """Where each value was written, by path: `term`, `see_also.0`, `fields.Analogy`; "" is the whole record."""
    translations: Mapping[str, Mapping[str, Any]] = _key(Kind.TRANSLATIONS, "Names and texts by language code.")

    def span(self, path: str = "") -> Span:
        """Where a value was written, or the whole record if it was not."""
        return self.spans.get(path) or self.spans[""]


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Term(Record):
    """One entry of the glossary."""

    term: str = _key(
        Kind.LINE, "The name. 'Long name (ABBR)' also gives the abbreviation.", translated=True, tabular=True
    )
    display: str = _site_key(
        Kind.LINE, "Inline Markdown or maths to show for the name, which stays what is matched.", translated=True
    )
    id: str = _site_key(
        Kind.LINE, "The anchor. Default: the file's name if it holds one term, else a slug of the name.", tabular=True
    )
    abbreviation: str = _key(
        Kind.LINE, "The short form. It links, resolves and is found by search.", translated=True, tabular=True
    )
    aliases: tuple[str, ...] = _entry_key(
        Kind.LINES, "Other names. They link, resolve and are found by search.", translated=True, tabular=True
    )
    definition: str = _key(Kind.MARKDOWN, "Markdown, with $LaTeX$ and [[references]].", translated=True, tabular=True)
    summary: str = _site_key(
        Kind.MARKDOWN,
        "Shorter text for popovers and tables. Default: the first paragraph.",
        translated=True,
        tabular=True,
    )
    see: str = _relation(Kind.LINE, "Makes this entry a pointer to another term or to a page.", tabular=True)
    see_also: tuple[str, ...] = _relation(Kind.LINES, "Related terms, by id or any name.", tabular=True)
    contrast: tuple[str, ...] = _relation(
        Kind.LINES, "Terms not to confuse with this one. Shown on both entries.", tabular=True
    )
    broader: tuple[str, ...] = _relation(
        Kind.LINES, "Wider terms, by id or any name. The narrower ones are worked out."
    )
    needs: tuple[str, ...] = _relation(
        Kind.LINES, "The terms to understand first, or 'none'. It replaces what is worked out."
    )
    category: tuple[str, ...] = _key(Kind.LINES, "One category or several.", tabular=True)
    chapters: tuple[str, ...] = _site_key(
        Kind.LINES, "Where it is explained, as page.md#section, or 'none'. The first introduces it.", tabular=True
    )
    fields: Mapping[str, str] = _entry_key(
        Kind.FIELDS, "Labelled Markdown values, also usable as table columns.", translated=True
    )
    avoid: tuple[str, ...] = _entry_key(
        Kind.LINES, "Names that chapters should not use for this concept.", translated=True
    )
    autolink: bool | Literal["page"] = _site_key(
        Kind.FLAG_OR_PAGE, "'page' links a basic word once a page. With false, only [[references]] link.", True
    )
    case_sensitive: bool | None = _site_key(Kind.FLAG, "Whether the names match only as written.", None)
    scope: tuple[str, ...] = _site_key(Kind.LINES, "Page globs in which this sense of the name applies.")
    skip_phrases: tuple[str, ...] = _site_key(
        Kind.LINES, "Phrases in which a name means something else, and so is not linked.", translated=True
    )
    skip_pages: tuple[str, ...] = _site_key(Kind.LINES, "Page globs in which its names mean something else.")
    status: Status = _key(
        Kind.STATUS, "A draft shows in a preview, and is left out of a build.", Status.PUBLISHED, tabular=True
    )
    former_ids: tuple[str, ...] = _site_key(Kind.LINES, "Old anchors that keep working.")
    overrides: bool = _key(
        Kind.FLAG, "This replaces a shared glossary's entry with the same id or name.", False, reach=Reach.JSON
    )
    sort_as: str = _site_key(Kind.LINE, "Sort the entry as if it had this name.", translated=True)
    source: str = _entry_key(Kind.MARKDOWN, "Credit for the text.", translated=True, tabular=True)
    plural: str = _key(Kind.LINE, "The name's plural, if it is irregular. It links, and is spelt out.", translated=True)
    link: str = _key(
        Kind.LINE, "A page or outside address that uses of the term lead to, in place of its entry.", translated=True
    )
    fallback: frozenset[str] = frozenset()
    """In a localised glossary, the keys that are still in the source language."""
    name: str = field(init=False)
    """The name as running text has it, without a qualifier."""
    names: tuple[str, ...] = field(init=False)
    """All of the term's names: `name`, the abbreviation and the aliases."""

    def __post_init__(self) -> None:
        name = split_qualifier(self.term)[0]
        names = dict.fromkeys(filter(None, (name, self.abbreviation, *self.aliases)))
        object.__setattr__(self, "name", name)
        object.__setattr__(self, "names", tuple(names))

    @property
    def title(self) -> str:
        """The name with its abbreviation."""
        if self.abbreviation:
            return f"{self.term} ({self.abbreviation})"
        return self.term

    @property
    def qualifier(self) -> str:
        """What tells this sense from others, as in `Port (network)`."""
        return split_qualifier(self.term)[1]

    @property
    def filed_as(self) -> str:
        """What the entry is sorted by."""
        return self.sort_as or self.term

    def keeps_case(self, name: str) -> bool:
        """Whether one of its names matches only as written."""
        return keeps_case(name, stated=self.case_sensitive)


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Category(Record):
    """A row of `_categories.yml`."""

    category: str = _key(Kind.LINE, "The name that terms give as their category.", translated=True)
    description: str = _key(Kind.MARKDOWN, "Markdown shown above the table.", translated=True)
    columns: tuple[str, ...] = _key(
        Kind.LINES, "Field labels to show as columns; 'Description' is the summary.", translated=True
    )
    title: str = ""
    """In a localised glossary, the translated name."""


@dataclass(frozen=True, slots=True, kw_only=True, eq=False)
class Concept(Record):
    """A row of `_concepts.yml`."""

    concept: str = _key(Kind.LINE, "A topic of the concept-to-chapter guide that is not a term.", translated=True)
    chapters: tuple[str, ...] = _key(Kind.LINES, "Where it is covered, as page.md#section.")


SUMMARY_COLUMNS = ("description", "definition", "summary", "meaning")
"""The names under which a category's table may ask for the summary."""


def _declared_keys(record: type[Record]) -> dict[str, Key]:
    keys = {each.name: each.metadata["key"] for each in fields(record) if each.metadata}
    keys["translations"] = keys.pop("translations")
    return keys


_KEYS: dict[type[Record], dict[str, Key]] = {record: _declared_keys(record) for record in (Term, Category, Concept)}
_PLAIN_TYPES: dict[Kind, type] = {Kind.LINES: list, Kind.FIELDS: dict, Kind.TRANSLATIONS: dict}
_COLLECTIONS = {
    record: {name: _PLAIN_TYPES[key.kind] for name, key in keys.items() if key.kind in _PLAIN_TYPES}
    for record, keys in _KEYS.items()
}


def keys_of(record: type[Record]) -> Mapping[str, Key]:
    """A record's keys in the order of a term file, which ends with its translations."""
    return _KEYS[record]


def translated_keys_of(record: type[Record]) -> Mapping[str, Key]:
    """The keys that a translation may give."""
    return {name: key for name, key in keys_of(record).items() if key.translated}


def is_none(values: Sequence[str]) -> bool:
    """Whether a list is just `none`, in any letter case. Under `chapters`, a page of that name comes first."""
    return len(values) == 1 and values[0].lower() == NONE


def values_of(record: Record) -> dict[str, Any]:
    """Every key of a record, as plain data."""
    values = {name: getattr(record, name) for name in _KEYS[type(record)]}
    return values | {name: plain(values[name]) for name, plain in _COLLECTIONS[type(record)].items()}


def stated_values(record: Record) -> dict[str, Any]:
    """The keys that differ from their defaults, as plain data."""
    keys = keys_of(type(record))
    values = values_of(record).items()
    return {name: value for name, value in values if value not in ([], keys[name].default)}


def term_from(values: Mapping[str, Any]) -> Term:
    """The term that has these `stated_values`."""
    held: dict[str, Any] = {key: tuple(value) if isinstance(value, list) else value for key, value in values.items()}
    return Term(**held)


def with_abbreviation_split(values: dict[str, Any]) -> dict[str, Any]:
    """Move the abbreviation of `term: Long name (LN)` to its own key, or to the aliases if that has another."""
    name, abbreviation = split_abbreviation(values.get("term", ""))
    if not abbreviation:
        return values
    if values.get("abbreviation") in (None, "", abbreviation):
        return values | {"term": name, "abbreviation": abbreviation}
    return values | {"term": name, "aliases": (*values.get("aliases", ()), abbreviation)}
