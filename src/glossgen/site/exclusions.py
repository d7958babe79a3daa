"""The pages that a site's settings keep from its readers, for code that has no engine to ask."""

from collections.abc import Mapping
from typing import Any

from pathspec import GitIgnoreSpec

from glossgen.site.configuration import resolved

_ALWAYS_EXCLUDED = (".*", "/templates/")


def is_draft(page: str, settings: Mapping[str, Any]) -> bool:
    """Whether only a preview shows the page at this path from the docs folder."""
    return GitIgnoreSpec.from_lines(_patterns(settings, "draft_docs")).match_file(page)


def is_excluded(page: str, settings: Mapping[str, Any]) -> bool:
    """Whether the file is no page at all. Other pages may still include it."""
    return GitIgnoreSpec.from_lines([*_ALWAYS_EXCLUDED, *_patterns(settings, "exclude_docs")]).match_file(page)


def _patterns(settings: Mapping[str, Any], key: str) -> list[str]:
    return str(resolved(settings.get(key)) or "").splitlines()
