"""A validated, cross-linked glossary for MkDocs sites. The names in `__all__` are the whole public API."""

from os import PathLike
from pathlib import Path

from glossgen.findings import Finding, GlossgenError

__all__ = ["Finding", "GlossgenError", "check"]


def check(config_file: str | PathLike[str] = "mkdocs.yml") -> list[Finding]:
    """Return what a build of the site would report, without writing it.

    Raises `GlossgenError` if the site's configuration cannot be used.
    """
    from glossgen.engines.sites import site_findings

    return site_findings(Path(config_file))
