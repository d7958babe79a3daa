"""A site read for a command, by the engine that its configuration is for."""

import logging
from collections.abc import Generator
from contextlib import closing
from importlib.util import find_spec
from pathlib import Path

from glossgen.build import Survey
from glossgen.findings import Finding, GlossgenError
from glossgen.site.configuration import is_toml, plugin_entry, read_settings, required_entry
from glossgen.site.project import Project

log = logging.getLogger("glossgen")


def require_engine(engine: str) -> None:
    """Raise an error that says how to install the engine, if it is missing."""
    if not find_spec(engine):
        advice = f"Run 'pip install {engine}', or install the extra glossgen[{engine}]."
        raise GlossgenError(f"{engine} is not installed. {advice}")


def load_project(config_file: Path, *, optional: bool = False) -> Project:
    """When `optional`, a folder that does not use glossgen yet gets the default settings."""
    if optional and not (config_file.is_file() and plugin_entry(read_settings(config_file))):
        root = config_file.absolute().parent
        return Project(config_file.absolute(), root / "docs", root / "site")
    if is_toml(config_file):
        require_engine("zensical")
        from glossgen.engines.zensical.settings import load_settings

        return load_settings(config_file).project
    from glossgen.engines.mkdocs.survey import load_mkdocs_project

    return load_mkdocs_project(config_file)


def survey(config_file: Path) -> Survey:
    """The site once every page of its default language is read."""
    with closing(_surveys(config_file)) as surveys:
        return next(surveys)


def site_findings(config_file: Path) -> list[Finding]:
    """All that is wrong, in every language."""
    return sorted({finding for each in _surveys(config_file) for finding in each.findings()})


def _surveys(config_file: Path) -> Generator[Survey, None, None]:
    if not required_entry(config_file).enabled:
        log.warning("%s turns glossgen off with 'enabled: false', so builds leave the glossary out.", config_file)
    if is_toml(config_file):
        require_engine("zensical")
        from glossgen.engines.zensical.build import survey_on_zensical

        yield survey_on_zensical(config_file)
    else:
        from glossgen.engines.mkdocs.survey import surveys_on_mkdocs

        yield from surveys_on_mkdocs(config_file)
