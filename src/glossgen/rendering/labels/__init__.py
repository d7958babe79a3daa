"""The words that glossgen itself puts on pages."""

from collections.abc import Mapping
from importlib.resources import files
from typing import Any

import yaml

from glossgen.findings import GlossgenError
from glossgen.spelling import did_you_mean


def load_labels(language: str, overrides: Mapping[str, Any]) -> dict[str, str]:
    labels: dict[str, str] = yaml.load(files(__name__).joinpath("en.yml").read_text("utf-8"), yaml.BaseLoader)
    for name, text in overrides.items():
        if name not in labels:
            raise GlossgenError(f"'{name}' under 'labels' is not a label.{did_you_mean(str(name), labels)}")
        labels[name] = str(text)
    return labels
