"""How an imported entry differs from the term that it is.

A format may lose formatting and keys. So the entry is compared with the term as that format exports it, and what the
two have in common was not changed.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from rapidfuzz.fuzz import ratio

from glossgen.exchange.exporters.export import Export
from glossgen.exchange.steps.identities import ABBREVIATION_FIELD
from glossgen.exchange.steps.rewording import reworded
from glossgen.markup.markdown_text import escaped
from glossgen.terms.languages import language_tag
from glossgen.terms.model import Status, Term, is_none, stated_values
from glossgen.terms.relations import RELATIONS
from glossgen.terms.texts import holds_markdown
from glossgen.text.names import one_line

KeyPath = tuple[str, ...]

# An import makes a field of an abbreviation that two entries share.
_ABBREVIATION = (("abbreviation",), ("fields", ABBREVIATION_FIELD))
_MAY_BE_NONE = (("needs",), ("chapters",))


class Kind(Enum):
    """What a difference would do to the term."""

    TRANSLATES = auto()
    """It gives a translated value that the term lacks."""
    ADDS = auto()
    """It gives any other value that the term lacks, such as a translator's note."""
    CHANGES = auto()
    REMOVES = auto()
    GARBLES = auto()
    """It changes a text in a way that does not fit the text's Markdown."""


class Difference(NamedTuple):
    """One value of a term, as the entry would have it. An empty one goes."""

    kind: Kind
    path: KeyPath
    value: Any

    @property
    def key(self) -> str:
        """The path as a user reads it."""
        return ".".join(self.path)


@dataclass(frozen=True)
class Comparison:
    """Compares a source's entries with the project's terms."""

    export: Export
    exported: Mapping[str, Term]
    """The terms by id, after an export in the source's format and an import. Empty if we do not write the format."""
    is_complete: bool
    """Whether what the source lacks is to go: it is our export, or it is meant to overwrite the terms."""
    has_plain_texts: bool

    def differences(self, entry: Term, term: Term) -> Iterator[Difference]:
        """Each value that the entry adds, changes or removes."""
        own = dict(_leaves(stated_values(term)))
        exported = _comparable(self.exported.get(term.id, term), term)
        given = _comparable(entry, term)
        if entry.status is Status.DRAFT and not entry.definition and not (self.is_complete and term.definition):
            given.pop(("status",))  # the import's own mark, not the source's
            exported.pop(("status",), None)
        languages = {path[1] for path in given if path[0] == "translations"}
        has_its_abbreviation = _abbreviation(entry) == _abbreviation(term)
        for path in given | exported:
            is_another_language = path[0] == "translations" and path[1] not in languages
            if is_another_language or (path in _ABBREVIATION and has_its_abbreviation):
                continue
            if _is_the_source_name(path, given.get(path), term):
                continue
            if difference := self._difference(term, path, own.get(path), exported.get(path), given.get(path)):
                yield difference

    def other_language(self, entry: Term, term: Term) -> str:
        """The language of the translation that the entry has in the place of the source, as `--language` writes it."""

        def is_taken_from(values: Mapping[str, Any], key: str) -> bool:
            if not values.get(key) or getattr(entry, key) == getattr(term, key):
                return False
            given, own, translated = map(self.export.plain, (getattr(entry, key), getattr(term, key), values[key]))
            return given == translated != own

        for code, values in term.translations.items():
            if is_taken_from(values, "term") or is_taken_from(values, "definition"):
                return code
        return ""

    def _difference(self, term: Term, path: KeyPath, own: Any, exported: Any, given: Any) -> Difference | None:
        if isinstance(own or given, list):
            return self._of_lists(path, own or [], exported or [], given or [])
        if self._is_same(path, given, exported) or self._is_same(path, given, own):
            return None
        if given is None:
            return Difference(Kind.REMOVES, path, None) if self.is_complete else None
        if own is None:
            return _addition(path, given)
        if exported and holds_markdown(term, ".".join(path)):
            given = reworded(own, self._as_it_was_seen(exported, given), given, self.export.plain)
        if given is None:
            return Difference(Kind.GARBLES, path, own)
        return None if self._is_same(path, given, own) else Difference(Kind.CHANGES, path, given)

    def _as_it_was_seen(self, exported: str, given: str) -> str:
        """The form of a text that its editor had. SKOS has the Markdown too, but gives it back only if unedited."""
        forms = [exported, escaped(self.export.plain(exported))] if self.has_plain_texts else [exported]
        return max(forms, key=lambda form: ratio(form, given))

    def _of_lists(self, path: KeyPath, own: list[str], exported: list[str], given: list[str]) -> Difference | None:
        def meanings(items: list[str]) -> set[str]:
            return {self._meaning(path, item) for item in items}

        if path in _MAY_BE_NONE and own and given and (is_none(own) or is_none(given)):  # nothing adds up with `none`
            return None if is_none(own) == is_none(given) else Difference(Kind.CHANGES, path, given)
        known = meanings(own) | meanings(exported)
        added = [item for item in given if self._meaning(path, item) not in known]
        gone = meanings(exported) - meanings(given) if self.is_complete else set()
        kept = [item for item in own if self._meaning(path, item) not in gone]
        if added:
            return _addition(path, own + added) if kept == own else Difference(Kind.CHANGES, path, kept + added)
        return Difference(Kind.REMOVES, path, kept) if kept != own else None

    def _is_same(self, path: KeyPath, one: Any, other: Any) -> bool:
        return bool(self._meaning(path, one) == self._meaning(path, other))

    def _meaning(self, path: KeyPath, value: Any) -> Any:
        """A value without its layout, or the id of the term that it names."""
        if not isinstance(value, str):
            return value
        named = self.export.glossary.find(value) if path[0] in RELATIONS else None
        return named.id if named else one_line(value)


def values_with(term: Term, differences: Iterable[Difference]) -> dict[str, Any]:
    """The term's stated values once these differences are taken over."""
    leaves = dict(_leaves(stated_values(term))) | {each.path: each.value for each in differences}
    values: dict[str, Any] = {}
    for (*parents, key), value in leaves.items():
        if _is_empty(value):
            continue
        inner = values
        for parent in parents:
            inner = inner.setdefault(parent, {})
        inner[key] = value
    return values


def _addition(path: KeyPath, value: Any) -> Difference:
    return Difference(Kind.TRANSLATES if path[0] == "translations" else Kind.ADDS, path, value)


def _comparable(entry: Term, term: Term) -> dict[KeyPath, Any]:
    """An entry's values by path, with each language under the code that the term has for it."""
    values = stated_values(entry)
    del values["id"]
    codes = {language_tag(code): code for code in term.translations}
    values["translations"] = {codes.get(language_tag(code), code): each for code, each in entry.translations.items()}
    return dict(_leaves(values))


def _leaves(values: Mapping[str, Any], parents: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    for key, value in values.items():
        if isinstance(value, Mapping):
            yield from _leaves(value, (*parents, key))
        elif not _is_empty(value):
            yield (*parents, key), list(value) if isinstance(value, tuple) else value


def _is_empty(value: Any) -> bool:
    return value in (None, "", [], ())


def _abbreviation(term: Term) -> str:
    return term.abbreviation or term.fields.get(ABBREVIATION_FIELD, "")


def _is_the_source_name(path: KeyPath, value: Any, term: Term) -> bool:
    """Whether this is the source's name as a tool fills it in, for a translation that has no name of its own."""
    unnamed = [("translations", code, "term") for code, values in term.translations.items() if "term" not in values]
    return path in unnamed and value in (term.term, term.name)
