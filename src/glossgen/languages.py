"""One glossary as a site in one language sees it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from glossgen.findings import Finding
from glossgen.glossary import Glossary
from glossgen.model import Record, Term
from glossgen.names import spelling

_RIGHT_TO_LEFT = frozenset(("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi"))
_Record = TypeVar("_Record", bound=Record)


def fallbacks(language: str) -> list[str]:
    """`pt_BR` gives `pt-br` and then `pt`."""
    code = language.lower().replace("_", "-")
    return list(dict.fromkeys((code, code.partition("-")[0])))


def direction(language: str) -> str:
    return "rtl" if fallbacks(language)[-1] in _RIGHT_TO_LEFT else "ltr"


def _code_in(record: Record, language: str) -> str | None:
    codes = {fallbacks(code)[0]: code for code in record.translations}
    regional = (code for code in codes if code.startswith(f"{language.lower()}-"))
    return next((codes[code] for code in (*fallbacks(language), *regional) if code in codes), None)


def translation(record: Record, language: str) -> Mapping[str, Any]:
    return record.translations[code] if (code := _code_in(record, language)) else {}


def source_language(glossary: Glossary, site_language: str, stated: str | None) -> str:
    """Unless stated: the site's own language, or English if there are translations into the site's."""
    return stated or ("en" if any(_code_in(term, site_language) for term in glossary.terms) else site_language)


def localised(glossary: Glossary, language: str, source: str) -> Glossary:
    foreign = fallbacks(language)[-1] != fallbacks(source)[-1]
    if not foreign and not any(_code_in(term, language) for term in glossary.terms):
        return glossary

    def pinned(name: str) -> str:
        return term.id if (term := glossary.find(name)) else name

    terms = []
    for term in glossary.terms:
        given = translation(term, language)
        # Aliases and a sort key belong to a name, and a summary to a definition: they do not outlive theirs.
        cleared: dict[str, Any] = {"aliases": (), "avoid": (), "sort_as": ""} if "term" in given else {}
        cleared |= {"summary": ""} if "definition" in given else {}
        related: dict[str, Any] = {
            "see_also": tuple(map(pinned, term.see_also)),
            "contrast": tuple(map(pinned, term.contrast)),
        }
        kept = {key for key in ("term", "definition", "summary", "fields") if getattr(term, key)} - {*given, *cleared}
        fallback = frozenset(kept if foreign else ())
        terms.append(_translated(term, language, see=pinned(term.see), fallback=fallback, **related, **cleared))
    # A category keeps the name that terms know it by; `title` is what is shown.
    categories = [
        _translated(row, language, title=translation(row, language).get("category", ""), keep="category")
        for row in glossary.categories
    ]
    concepts = [_translated(row, language) for row in glossary.concepts]
    return Glossary(tuple(terms), tuple(categories), tuple(concepts), glossary.unreadable, glossary, source)


def _translated(record: _Record, language: str, keep: str = "", **changes: Any) -> _Record:
    prefix = f"translations.{_code_in(record, language)}."
    spans = {path.removeprefix(prefix): span for path, span in record.spans.items() if path.startswith(prefix)}
    given = {key: value for key, value in translation(record, language).items() if key != keep}
    return replace(record, **{**changes, **given, "spans": {**record.spans, **spans}})


def shared_translations(glossary: Glossary) -> Iterator[Finding]:
    """Two concepts may rightly share a word in another language, so this is only a note."""
    holders: dict[str, list[Term]] = defaultdict(list)
    for term in glossary.terms if glossary.original else ():
        holders[spelling(term.name).lower()].append(term)
    for first, *others in holders.values():
        for other in others:
            if first.scope == other.scope and other.translations:
                message = f"'{other.name}' also names '{first.id}' in this language, so it links to neither."
                yield other.span("term").place.finding("unlinked-sense", message)


def untranslated(glossary: Glossary, language: str) -> Iterator[Finding]:
    for term in glossary.terms:
        given = translation(term, language)
        if lacking := [key for key in ("term", "definition", "fields") if getattr(term, key) and key not in given]:
            message = f"'{term.term}' has no '{language}' translation of: {', '.join(lacking)}."
            yield term.span("term").place.finding("untranslated", message)
