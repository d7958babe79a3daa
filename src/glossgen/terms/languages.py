"""One glossary as a site in one language sees it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from glossgen.findings import Finding
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Category, Record, Term
from glossgen.terms.relations import mapped_relations
from glossgen.text.names import spelling
from glossgen.text.source import Span

_RIGHT_TO_LEFT = frozenset("ar ckb dv fa he ps sd ug ur yi".split())
_MARKED_IF_UNTRANSLATED = ("term", "definition", "summary", "fields")
_BELONGING_TO_A_NAME = {"display": "", "aliases": (), "avoid": (), "skip_phrases": (), "sort_as": "", "plural": ""}
_Record = TypeVar("_Record", bound=Record)


def language_tag(language: str) -> str:
    """The language code in lower case with hyphens: `pt_BR` becomes `pt-br`."""
    return language.lower().replace("_", "-")


def base_language(language: str) -> str:
    """The language code without its region: `pt_BR` becomes `pt`."""
    return language_tag(language).partition("-")[0]


def direction(language: str) -> str:
    """The value of HTML's `dir` for the language."""
    return "rtl" if base_language(language) in _RIGHT_TO_LEFT else "ltr"


def _code_in(record: Record, language: str) -> str | None:
    """The code under which the record has this language: its own, its base's, or one of its regions'."""
    codes = {language_tag(code): code for code in record.translations}
    regional = [tag for tag in codes if tag.startswith(f"{language.lower()}-")]
    for tag in (language_tag(language), base_language(language), *regional):
        if tag in codes:
            return codes[tag]
    return None


def translation(record: Record, language: str) -> Mapping[str, Any]:
    """What the record gives in the language."""
    if code := _code_in(record, language):
        return record.translations[code]
    return {}


def translation_span(term: Term, key: str, language: str) -> Span | None:
    """Where the translation is written, if it is there that a site in the language takes this key from."""
    given = translation(term, language)
    if key in given or ("term" in given and key in _BELONGING_TO_A_NAME):
        return term.span(f"translations.{_code_in(term, language)}")
    return None


def _has_translations(glossary: Glossary, language: str) -> bool:
    return any(term.translations and _code_in(term, language) for term in glossary.terms)


def source_language(glossary: Glossary, site_language: str, stated: str | None) -> str:
    """The language that the term files are written in.

    Unless stated, it is the site's own language, or English if there are translations into the site's.
    """
    if stated:
        return stated
    return "en" if _has_translations(glossary, site_language) else site_language


def localised(glossary: Glossary, language: str, source: str) -> Glossary:
    """The glossary with its translations into `language` in place of its own values."""
    is_foreign = base_language(language) != base_language(source)
    if not is_foreign and not _has_translations(glossary, language):
        return glossary
    return Glossary(
        terms=tuple(_localised_term(term, glossary, language, is_foreign=is_foreign) for term in glossary.terms),
        categories=tuple(_localised_category(row, language) for row in glossary.categories),
        concepts=tuple(_translated(row, language, translation(row, language)) for row in glossary.concepts),
        unreadable=glossary.unreadable,
        original=glossary,
        source_language=source,
    )


def _localised_term(term: Term, glossary: Glossary, language: str, *, is_foreign: bool) -> Term:
    def pinned(name: str) -> str:
        """The id of the term with this name, if any.

        The name may mean something else in this language, and the id cannot.
        """
        found = glossary.find(name)
        return found.id if found else name

    given = translation(term, language)
    # Aliases and a sort key belong to a name, and a summary to a definition: they do not outlive theirs.
    values: dict[str, Any] = {}
    if "term" in given:
        values |= _BELONGING_TO_A_NAME
    if "definition" in given:
        values["summary"] = ""
    values |= given
    if is_foreign:
        kept = [key for key in _MARKED_IF_UNTRANSLATED if getattr(term, key) and key not in values]
        values["fallback"] = frozenset(kept)
    return _translated(term, language, values | mapped_relations(term, pinned))


def _localised_category(row: Category, language: str) -> Category:
    """The category in a language. It keeps the name that terms know it by; `title` is what is shown."""
    values = dict(translation(row, language))
    values["title"] = values.pop("category", "")
    return _translated(row, language, values)


def _translated(record: _Record, language: str, values: Mapping[str, Any]) -> _Record:
    prefix = f"translations.{_code_in(record, language)}."
    spans = {path.removeprefix(prefix): span for path, span in record.spans.items() if path.startswith(prefix)}
    return replace(record, spans={**record.spans, **spans}, **values)


def shared_translations(glossary: Glossary) -> Iterator[Finding]:
    """A finding for each translated name that two terms share.

    Two concepts may rightly share a word in another language, so this is only a note.
    """
    if not glossary.original:
        return
    holders: dict[str, list[Term]] = defaultdict(list)
    for term in glossary.terms:
        holders[spelling(term.name).lower()].append(term)
    for first, *others in holders.values():
        for other in others:
            if first.scope == other.scope and other.translations:
                message = f"'{other.name}' also names '{first.id}' in this language, so it may link to neither."
                yield other.span("term").place.finding("unlinked-sense", message)


def untranslated(glossary: Glossary, language: str) -> Iterator[Finding]:
    """A finding for each term that lacks some of this translation."""
    for term in glossary.terms:
        given = translation(term, language)
        lacking = [key for key in ("term", "definition", "fields") if getattr(term, key) and key not in given]
        if lacking:
            message = f"'{term.term}' has no '{language}' translation of: {', '.join(lacking)}."
            yield term.span("term").place.finding("untranslated", message)
