"""The first half of a build, which reads every page with the site's own plugins and writes nothing."""

import logging
import os
import re
from collections.abc import Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import Files, get_files, set_exclusions
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page
from mkdocs.utils.yaml import yaml_load

from glossgen.engines.mkdocs.i18n import languages_of
from glossgen.engines.mkdocs.plugin import GlossgenPlugin
from glossgen.engines.mkdocs.settings import project_of
from glossgen.findings import Finding, GlossgenError
from glossgen.project import Project


def require_config(config_file: Path) -> None:
    if not config_file.is_file():
        raise GlossgenError(f"There is no {config_file}. Run this beside mkdocs.yml, or name the file with -f.")


def load_site(config_file: Path, **overrides: Any) -> tuple[MkDocsConfig, GlossgenPlugin]:
    require_config(config_file)
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # Material's banner belongs to builds
    with _mkdocs_errors(config_file):
        config = load_config(str(config_file.absolute()), **overrides)
    for plugin in config.plugins.values():
        if isinstance(plugin, GlossgenPlugin):
            return config, plugin
    raise GlossgenError(f"{config_file} does not list glossgen under 'plugins'. Run 'glossgen init' to add it.")


def load_project(config_file: Path, *, optional: bool = False) -> Project:
    """When `optional`, a folder that does not use glossgen yet gets the default settings."""
    if optional and not (config_file.is_file() and re.search(rb"glossgen|INHERIT", config_file.read_bytes())):
        root = config_file.absolute().parent
        return Project(root, root / "docs", root / "site")
    config, plugin = load_site(config_file)
    return project_of(config, plugin.options)


def load_project_alone(config_file: Path, site_dir: Path | None) -> Project:
    """The settings with no theme and no other plugin, which a site on another engine need not have installed."""
    with _mkdocs_errors(config_file), config_file.absolute().open("rb") as file:
        written = yaml_load(file)
    plugins, theme = written.get("plugins") or [], written.get("theme")
    listed = [{name: options} for name, options in plugins.items()] if isinstance(plugins, dict) else plugins
    ours = [item for item in listed if item == "glossgen" or (isinstance(item, dict) and "glossgen" in item)]
    language = theme.get("language") or theme.get("locale") if isinstance(theme, dict) else None
    config, plugin = load_site(
        config_file,
        plugins=ours,
        hooks=[],
        theme={"name": "mkdocs", "language": language},
        site_dir=site_dir and str(site_dir),
    )
    return project_of(config, plugin.options)


def survey(config_file: Path) -> GlossgenPlugin:
    """The plugin as it stands once every page of the default language is read."""
    with closing(_surveys(config_file)) as surveys:
        return next(surveys)


def site_findings(config_file: Path) -> list[Finding]:
    return sorted({finding for plugin in _surveys(config_file) for finding in plugin.findings()})


def _surveys(config_file: Path) -> Generator[GlossgenPlugin, None, None]:
    with TemporaryDirectory() as scratch:
        config, plugin = load_site(config_file, site_dir=scratch)
        plugin.surveying = True
        with _mkdocs_errors(config_file):
            config.plugins.on_startup(command="build", dirty=False)
            try:
                yield _read_site(config, plugin)
                if languages := languages_of(config):
                    for language in [other for other in languages.built if other != languages.current]:
                        languages.plugin.current_language = language
                        yield _read_site(config, plugin)
            finally:
                config.plugins.on_shutdown()


def _read_site(config: MkDocsConfig, plugin: GlossgenPlugin) -> GlossgenPlugin:
    config = config.plugins.on_config(config)
    if plugin.is_refused:
        return plugin
    config.plugins.on_pre_build(config=config)
    files = config.plugins.on_files(get_files(config), config=config)
    set_exclusions(files, config)
    config.plugins.on_nav(get_navigation(files, config), config=config, files=files)
    for file in files.documentation_pages():
        _read_page(file.page or Page(None, file, config), config, files)
    return plugin


def _read_page(page: Page, config: MkDocsConfig, files: Files) -> None:
    config._current_page = page  # mkdocstrings and others look here
    page = config.plugins.on_pre_page(page, config=config, files=files)
    try:
        page.read_source(config)
    except (OSError, ValueError) as error:
        raise GlossgenError(f"Cannot read {page.file.src_uri}: {error}") from None
    page.markdown = config.plugins.on_page_markdown(page.markdown or "", page=page, config=config, files=files)
    page.render(config, files)
    page.content = config.plugins.on_page_content(page.content or "", page=page, config=config, files=files)


@contextmanager
def _mkdocs_errors(config_file: Path) -> Iterator[None]:
    """Keep MkDocs' own warnings out of our report, and turn its failures into plain messages."""
    errors: list[str] = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: errors.append(record.getMessage())  # type: ignore[method-assign]
    logger = logging.getLogger("mkdocs")
    logger.addHandler(handler)
    try:
        yield
    except MkDocsException as error:
        raise GlossgenError(f"{config_file}: {' '.join(errors) or error.message}") from None
    finally:
        logger.removeHandler(handler)
