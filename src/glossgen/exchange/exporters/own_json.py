"""The JSON export: the same as a site's `glossary.json`, less what only a build knows."""

from glossgen.exchange.exporters.export import Export
from glossgen.rendering.glossary_json import glossary_json


def write(export: Export) -> str:
    """Write the glossary as JSON."""
    return "".join(glossary_json(export.glossary, export.terms))
