"""A validated, cross-linked glossary for MkDocs sites. The names in `__all__` are the whole public API."""

from os import PathLike
from pathlib import Path

from glossgen.findings import Finding, GlossgenError

__all__ = ["Finding", "GlossgenError", "check"]


def check(config_file: str | PathLike[str] | None = None) -> list[Finding]:
    """Return what a build of the site would report, without writing it.

    With no `config_file`, it reads the configuration in the current folder.
    Raises `GlossgenError` if the site's configuration cannot be used.
    """
    from glossgen.pipeline.engines import site_findings
    from glossgen.site.configuration import default_config

    return site_findings(default_config("mkdocs") if config_file is None else Path(config_file))
