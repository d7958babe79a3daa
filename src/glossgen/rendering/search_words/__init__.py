"""The words by which the script understands a query. `records.d.ts` says what each list is for."""

from importlib.resources import files
from typing import Any

import yaml

from glossgen.terms.files.yaml_tree import LOADER


def search_words(language: str) -> dict[str, Any]:
    """Readers ask in English too, whatever the site's language. But English's minor words may be another's nouns."""
    by_language = yaml.load(files(__package__).joinpath("words.yml").read_text("utf-8"), LOADER)
    english = by_language["en"]
    own = by_language.get(language, {})
    return {
        "minor": own.get("minor", ""),
        "bland": own.get("bland", ""),
        "asking": f"{own.get('asking', '')} {english['asking']} {english['minor']}",
        "between": f"{own.get('between', '')} {english['between']}",
        "synonyms": own.get("synonyms", []),
    }
