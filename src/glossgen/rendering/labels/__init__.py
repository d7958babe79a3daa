"""The words that glossgen itself puts on pages."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any

import yaml

from glossgen.findings import GlossgenError
from glossgen.terms.languages import base_language, language_tag
from glossgen.text.spelling import did_you_mean

_EVERY_LANGUAGE = ""


def load_labels(language: str, overrides: Mapping[str, Any]) -> dict[str, str]:
    """Load the labels for a language, with English as the fallback.

    `overrides` holds labels for every language, and under a language's code, labels for that one.
    """
    codes = (base_language(language), language_tag(language))
    labels: dict[str, str] = {}
    for code in dict.fromkeys(("en", *codes)):
        file = files(__name__).joinpath(f"{code}.yml")
        if file.is_file():
            labels |= yaml.load(file.read_text("utf-8"), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    groups = {_EVERY_LANGUAGE: {name: text for name, text in overrides.items() if not isinstance(text, Mapping)}}
    groups |= {language_tag(str(code)): dict(group) for code, group in overrides.items() if isinstance(group, Mapping)}
    for group in groups.values():
        for name in group:
            if name not in labels:
                raise GlossgenError(f"'{name}' under 'labels' is not a label.{did_you_mean(str(name), labels)}")
    for code in (_EVERY_LANGUAGE, *codes):
        labels |= {name: str(text) for name, text in groups.get(code, {}).items()}
    return labels
