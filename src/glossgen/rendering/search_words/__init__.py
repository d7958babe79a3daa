"""The words by which the script understands a query. They travel with the search data."""

from importlib.resources import files
from typing import TypedDict

import yaml

from glossgen.terms.files.yaml_tree import LOADER


class SearchWords(TypedDict):
    """`records.d.ts` says what each list is for."""

    minor: str
    bland: str
    asking: str
    between: str
    synonyms: list[str]


def search_words(language: str) -> SearchWords:
    """Readers ask in English too, whatever the site's language. But English's minor words may be another's nouns."""
    by_language = yaml.load(files(__package__).joinpath("words.yml").read_text("utf-8"), LOADER)
    english = by_language["en"]
    own = by_language.get(language, {})
    return SearchWords(
        minor=own.get("minor", ""),
        bland=own.get("bland", ""),
        asking=f"{own.get('asking', '')} {english['asking']} {english['minor']}",
        between=f"{own.get('between', '')} {english['between']}",
        synonyms=own.get("synonyms", []),
    )
