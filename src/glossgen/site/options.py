"""The plugin's options and a page's own, checked once for every engine and command."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated, Any, TypeVar

from glossgen.findings import SEVERITIES, GlossgenError, Severity
from glossgen.site.sources import TermSource
from glossgen.terms.model import LANGUAGE_CODE
from glossgen.text.paths import matches
from glossgen.text.spelling import did_you_mean

_Choice = TypeVar("_Choice")


class Mode(StrEnum):
    """How often a term is linked automatically."""

    SECTION = "section"
    PAGE = "page"
    ALL = "all"
    OFF = "off"


def _choice(option: str, value: object, choices: Mapping[str, _Choice]) -> _Choice:
    word = "off" if value is False else str(value).lower()  # YAML reads a bare `off` as false
    if word not in choices:
        raise GlossgenError(f"'{option}' must be one of {', '.join(choices)}, not '{value}'.")
    return choices[word]


def _mode(option: str, value: object) -> Mode:
    if value is True:
        return Options.autolink
    return _choice(option, value, {mode.value: mode for mode in Mode})


def _missing(option: str, value: object) -> Severity:
    return _choice(option, value, {"warn": Severity.WARNING, "error": Severity.ERROR, "allow": Severity.OFF})


def _flag(option: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise GlossgenError(f"'{option}' must be true or false.")
    return value


def _language(option: str, value: object) -> str:
    if not LANGUAGE_CODE.fullmatch(str(value)):
        raise GlossgenError(f"'{option}' must be a code such as 'en' or 'pt-BR', not '{value}'.")
    return str(value)


def _names(option: str, value: object) -> tuple[str, ...]:
    names = value if isinstance(value, list) else [value]
    if not all(isinstance(name, str) for name in names):
        raise GlossgenError(f"'{option}' must be a list of names.")
    return tuple(map(str, names))


def _patterns(option: str, value: object) -> str:
    items = value if isinstance(value, list) else [value]
    if not all(isinstance(item, str) for item in items):
        raise GlossgenError(f"'{option}' must be page patterns, one a line or as a list.")
    patterns = "\n".join(line.strip().removeprefix("./") for item in items for line in str(item).splitlines())
    try:
        matches(patterns, "index.md")
    except ValueError as error:
        raise GlossgenError(f"'{option}' has a pattern that cannot be read: {error}") from None
    return patterns


def _mapping(option: str, value: object) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise GlossgenError(f"'{option}' must be a mapping of 'name: value' lines.")
    return value


def _folder(option: str, value: object) -> str:
    if not isinstance(value, str):
        raise GlossgenError(f"'{option}' must be the name of a folder.")
    return value


def _folder_or_none(option: str, value: object) -> str:
    if not isinstance(value, str):
        raise GlossgenError(f"'{option}' must be the name of a folder, or \"\" for none.")
    return value


def _sources(option: str, value: object) -> tuple[TermSource, ...]:
    sources = []
    for item in value if isinstance(value, list) and value else [value]:
        if not isinstance(item, Mapping):
            sources.append(TermSource(_folder(option, item)))
        elif "path" in item and item.keys() <= {"path", "only_used"}:
            sources.append(TermSource(_folder("path", item["path"]), _flag("only_used", item.get("only_used", False))))
        else:
            raise GlossgenError(f"An item of '{option}' is a folder, or '{{path: FOLDER, only_used: true}}'.")
    return tuple(sources)


def _folder_in_the_site(option: str, value: object) -> str:
    written = _folder(option, value).replace("\\", "/")
    parts = [part for part in written.split("/") if part not in ("", ".")]
    if ".." in parts:
        raise GlossgenError(f"'{option}' must be a folder inside the site, not '{value}'.")
    return "/".join(parts)


def _checks(option: str, value: object) -> dict[str, Severity]:
    return {code: _severity(code, level) for code, level in _mapping(option, value).items()}


def _severity(code: str, level: object) -> Severity:
    if code not in SEVERITIES:
        raise GlossgenError(f"'{code}' under 'checks' is not a finding code.{did_you_mean(str(code), SEVERITIES)}")
    if SEVERITIES[code] is Severity.ERROR:
        raise GlossgenError(f"'{code}' is always an error and cannot be set under 'checks'.")
    if level == "warn":
        return Severity.WARNING
    return _choice(code, level, {severity.value: severity for severity in Severity})


@dataclass(frozen=True)
class Options:
    """What a site sets under `plugins: glossgen`. Each option has the function that checks and converts its value."""

    terms_dir: Annotated[Sequence[TermSource], _sources] = (TermSource(),)
    path: Annotated[str, _folder_in_the_site] = "glossary"
    autolink: Annotated[Mode, _mode] = Mode.SECTION
    autolink_context: Annotated[bool, _flag] = True
    templates_dir: Annotated[str | None, _folder] = None
    cache_dir: Annotated[str | None, _folder_or_none] = None
    missing: Annotated[Severity, _missing] = Severity.WARNING
    source_language: Annotated[str | None, _language] = None
    key_terms: Annotated[bool, _flag] = False
    propose: Annotated[bool | None, _flag] = None
    term_pages: Annotated[bool, _flag] = False
    expand_abbreviations: Annotated[bool, _flag] = False
    publish_drafts: Annotated[bool, _flag] = False
    exclude: Annotated[str, _patterns] = ""
    reference_pages: Annotated[str, _patterns] = ""
    trusted_extensions: Annotated[Sequence[str], _names] = ()
    checks: Annotated[Mapping[str, Severity], _checks] = field(default_factory=dict)
    labels: Annotated[Mapping[str, Any], _mapping] = field(default_factory=dict)

    def excludes(self, page: str) -> bool:
        """Whether `exclude` names a page, given by its path from the docs folder."""
        return matches(self.exclude, page)

    def is_reference_page(self, page: str) -> bool:
        """Whether `reference_pages` names a page, given by its path from the docs folder."""
        return matches(self.reference_pages, page)

    @property
    def severities(self) -> dict[str, Severity]:
        """The severity of every finding code on this site."""
        return {**SEVERITIES, "undefined-reference": self.missing, **self.checks}


_PARSERS = {name: hint.__metadata__[0] for name, hint in Options.__annotations__.items()}


def parse_options(written: Mapping[str, Any]) -> Options:
    """Check and convert the options as written. Raises `GlossgenError` for a name or a value that is wrong."""
    values = {}
    for option, value in written.items():
        if value is None:
            continue
        if option not in _PARSERS:
            raise GlossgenError(f"'{option}' is not a glossgen option.{did_you_mean(str(option), _PARSERS)}")
        values[option] = _PARSERS[option](option, value)
    return Options(**values)


def page_mode(front_matter: Mapping[str, Any], default: Mode) -> Mode:
    """The mode that a page's front matter asks for. Raises `GlossgenError` if that is miswritten."""
    own = front_matter.get("glossgen")
    if own is None:
        return default
    if not isinstance(own, Mapping) or own.keys() - {"autolink"}:
        raise GlossgenError("A page's own setting is written 'glossgen: {autolink: off}'.")
    if not own:
        return default
    return _mode("autolink", own["autolink"])
