"""The words that glossgen itself puts on pages."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any

import yaml

from glossgen.findings import GlossgenError
from glossgen.languages import fallbacks
from glossgen.spelling import did_you_mean


def load_labels(language: str, overrides: Mapping[str, Any]) -> dict[str, str]:
    """`overrides` holds labels for every language, and under a language's code, labels for that one."""
    codes = fallbacks(language)[::-1]
    labels: dict[str, str] = {}
    for file in (files(__name__).joinpath(f"{code}.yml") for code in ("en", *codes)):
        labels |= yaml.load(file.read_text("utf-8"), yaml.BaseLoader) if file.is_file() else {}
    groups = {fallbacks(str(code))[0]: group for code, group in overrides.items() if isinstance(group, Mapping)}
    groups[""] = {name: text for name, text in overrides.items() if not isinstance(text, Mapping)}
    for name in (name for group in groups.values() for name in group if name not in labels):
        raise GlossgenError(f"'{name}' under 'labels' is not a label.{did_you_mean(str(name), labels)}")
    return labels | {name: str(text) for code in ("", *codes) for name, text in groups.get(code, {}).items()}
