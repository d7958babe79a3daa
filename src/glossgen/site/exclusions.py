"""The pages that a site's settings keep from its readers, for code that has no engine to ask."""

from collections.abc import Mapping
from typing import Any

from glossgen.site.configuration import resolved
from glossgen.text.paths import matches

_ALWAYS_EXCLUDED = ".*\n/templates/\n"


def is_draft(page: str, settings: Mapping[str, Any]) -> bool:
    """Whether only a preview shows the page at this path from the docs folder."""
    return matches(str(resolved(settings.get("draft_docs")) or ""), page)


def is_excluded(page: str, settings: Mapping[str, Any]) -> bool:
    """Whether the file is no page at all. Other pages may still include it."""
    return matches(_ALWAYS_EXCLUDED + str(resolved(settings.get("exclude_docs")) or ""), page)
