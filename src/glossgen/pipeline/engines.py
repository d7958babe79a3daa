"""A site read for a command, by the engine that its configuration is for."""

import logging
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from glossgen.findings import Finding, GlossgenError
from glossgen.markup.page_renderer import PageRenderer
from glossgen.pipeline.survey import Survey
from glossgen.site.configuration import is_toml, plugin_entry, read_settings, required_entry, resolved
from glossgen.site.project import Project

log = logging.getLogger("glossgen")


def require_engine(engine: str) -> None:
    """Raise an error that says how to install the engine, if it is missing."""
    if not find_spec(engine):
        advice = f"Run 'pip install {engine}', or install the extra glossgen[{engine}]."
        raise GlossgenError(f"{engine} is not installed. {advice}")


def load_project(config_file: Path, *, optional: bool = False) -> Project:
    """Load a site's project from its configuration. When `optional`, it need not use glossgen yet."""
    settings = read_settings(config_file) if config_file.is_file() or not optional else {}
    is_zensical = bool(settings) and is_toml(config_file) and find_spec("zensical")
    if not optional:
        required_entry(config_file)
    elif not plugin_entry(settings) and not is_zensical:
        return _as_written(config_file.absolute(), resolved(settings))
    if is_toml(config_file):
        require_engine("zensical")
        from glossgen.pipeline.zensical.settings import load_settings

        return load_settings(config_file, optional=optional).project
    from glossgen.pipeline.mkdocs.survey import load_mkdocs_project

    return load_mkdocs_project(config_file)


def _as_written(config_file: Path, settings: dict[str, Any]) -> Project:
    """Make a project straight from the settings, with no engine: the site's plugins need not be installed yet."""
    from glossgen.pipeline.mkdocs.single_pages import installed_extensions

    root = config_file.parent
    theme = settings.get("theme")
    language = isinstance(theme, dict) and (theme.get("language") or theme.get("locale"))
    return Project(
        config_file,
        docs_dir=root / str(settings.get("docs_dir", "docs")),
        site_dir=root / "site",
        markdown=installed_extensions(settings.get("markdown_extensions")),
        language=str(language or "en"),
        site_url=str(settings.get("site_url") or ""),
        directory_urls=settings.get("use_directory_urls") is not False,
    )


@contextmanager
def page_renderer(project: Project, *, with_plugins: bool) -> Iterator[PageRenderer]:
    """Give a renderer for the site's pages. Its plugins take part if they are asked for and can be loaded."""
    plain = PageRenderer(project.markdown, project.root)
    if not with_plugins or is_toml(project.config_file):
        yield plain
        return
    from glossgen.pipeline.mkdocs.single_pages import renderer_with_plugins

    with renderer_with_plugins(project.config_file) as renderer:
        yield renderer or plain


def survey(config_file: Path, *, optional: bool = False) -> Survey:
    """Read every page of the site's default language. When `optional`, the site need not use glossgen yet."""
    with closing(_surveys(config_file, optional=optional and not is_toml(config_file))) as surveys:
        return next(surveys)


def site_findings(config_file: Path) -> list[Finding]:
    """All of the site's findings, in every language."""
    return sorted({finding for each in _surveys(config_file) for finding in each.findings()})


def _surveys(config_file: Path, *, optional: bool = False) -> Generator[Survey, None, None]:
    entry = plugin_entry(read_settings(config_file)) if optional else required_entry(config_file)
    if entry and entry.is_group_off:
        log.warning("%s has glossgen in a group that is not enabled, so builds leave the glossary out.", config_file)
    elif entry and not entry.enabled:
        log.warning("%s turns glossgen off with 'enabled: false', so builds leave the glossary out.", config_file)
    if is_toml(config_file):
        require_engine("zensical")
        from glossgen.pipeline.zensical.build import survey_on_zensical

        yield survey_on_zensical(config_file)
    else:
        from glossgen.pipeline.mkdocs.survey import surveys_on_mkdocs

        yield from surveys_on_mkdocs(config_file)
