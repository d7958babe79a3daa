"""The same as a site's `glossary.json`, less what only a build knows."""

from glossgen.exchange.exporters.export import Export
from glossgen.rendering.glossary_json import glossary_json


def write(export: Export) -> str:
    """The whole file."""
    return "".join(glossary_json(export.glossary, export.terms))
