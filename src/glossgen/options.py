"""The plugin's options, checked once for every engine and command."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any

from glossgen.findings import LEVELS, SEVERITIES, GlossgenError
from glossgen.model import LANGUAGE_CODE
from glossgen.spelling import did_you_mean

AUTOLINK_MODES = ("section", "page", "all", "off")
_MISSING_LEVELS = {"warn": "warning", "error": "error", "allow": "off"}


@dataclass(frozen=True)
class Options:
    terms_dir: str = "terms"
    path: str = "glossary"
    autolink: str = "section"
    templates_dir: str | None = None
    missing: str = "warn"
    source_language: str | None = None
    key_terms: bool = False
    trusted_extensions: Sequence[str] = ()
    checks: Mapping[str, str] = field(default_factory=dict)
    labels: Mapping[str, Any] = field(default_factory=dict)

    @property
    def levels(self) -> dict[str, str]:
        return {"undefined-reference": _MISSING_LEVELS[self.missing], **self.checks}


def parse_options(raw: Mapping[str, Any]) -> Options:
    known = [option.name for option in fields(Options)]
    given = {key: value for key, value in raw.items() if value is not None}
    for key, value in given.items():
        if key not in known:
            raise GlossgenError(f"'{key}' is not a glossgen option.{did_you_mean(str(key), known)}")
        if key in ("terms_dir", "path", "templates_dir") and not isinstance(value, str):
            raise GlossgenError(f"'{key}' must be the name of a folder.")
        if key == "source_language" and not LANGUAGE_CODE.fullmatch(str(value)):
            raise GlossgenError(f"'source_language' must be a code such as 'en' or 'pt-BR', not '{value}'.")
        if key in ("checks", "labels") and not isinstance(value, Mapping):
            raise GlossgenError(f"'{key}' must be a mapping of 'name: value' lines.")
    if not isinstance(given.get("key_terms", False), bool):
        raise GlossgenError("'key_terms' must be true or false.")
    given["trusted_extensions"] = _names("trusted_extensions", given.get("trusted_extensions", []))
    given["autolink"] = autolink_mode(given.get("autolink", True))
    given["missing"] = _choice("missing", given.get("missing", "warn"), tuple(_MISSING_LEVELS))
    given["path"] = _folder(given.get("path", Options.path))
    given["checks"] = {code: _level(code, level) for code, level in given.get("checks", {}).items()}
    return Options(**given)


def autolink_mode(value: object) -> str:
    return Options.autolink if value is True else _choice("autolink", value, AUTOLINK_MODES)


def _choice(option: str, value: object, choices: tuple[str, ...]) -> str:
    word = "off" if value is False else str(value).lower()  # YAML reads a bare `off` as false
    if word not in choices:
        raise GlossgenError(f"'{option}' must be one of {', '.join(choices)}, not '{value}'.")
    return word


def _names(option: str, value: object) -> tuple[str, ...]:
    names = value if isinstance(value, list) else [value]
    if not all(isinstance(name, str) for name in names):
        raise GlossgenError(f"'{option}' must be a list of names.")
    return tuple(map(str, names))


def _folder(path: str) -> str:
    parts = [part for part in path.replace("\\", "/").split("/") if part not in ("", ".")]
    if ".." in parts:
        raise GlossgenError(f"'path' must be a folder inside the site, not '{path}'.")
    return "/".join(parts)


def _level(code: str, level: object) -> str:
    if code not in SEVERITIES:
        raise GlossgenError(f"'{code}' under 'checks' is not a finding code.{did_you_mean(str(code), SEVERITIES)}")
    if SEVERITIES[code] == "error":
        raise GlossgenError(f"'{code}' is always an error and cannot be set under 'checks'.")
    return _choice(code, "warning" if level == "warn" else level, LEVELS)
