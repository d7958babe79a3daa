"""The first half of a build, which reads every page with the site's own plugins and writes nothing."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import Files, get_files, set_exclusions
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page

from glossgen.engines.mkdocs.plugin import GlossgenPlugin
from glossgen.engines.mkdocs.settings import project_of
from glossgen.findings import GlossgenError
from glossgen.project import Project


def load_site(config_file: Path, **overrides: Any) -> tuple[MkDocsConfig, GlossgenPlugin]:
    if not config_file.is_file():
        raise GlossgenError(f"There is no {config_file}. Run this beside mkdocs.yml, or name the file with -f.")
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # Material's banner belongs to builds
    with _mkdocs_errors(config_file):
        config = load_config(str(config_file.absolute()), **overrides)
    for plugin in config.plugins.values():
        if isinstance(plugin, GlossgenPlugin):
            return config, plugin
    raise GlossgenError(f"{config_file} does not list glossgen under 'plugins'. Run 'glossgen init' to add it.")


def load_project(config_file: Path) -> Project:
    config, plugin = load_site(config_file)
    return project_of(config, plugin.options)


def survey(config_file: Path) -> GlossgenPlugin:
    """The plugin as it stands once every page is read."""
    with TemporaryDirectory() as scratch:
        config, plugin = load_site(config_file, site_dir=scratch)
        plugin.surveying = True
        with _mkdocs_errors(config_file):
            config.plugins.on_startup(command="build", dirty=False)
            try:
                config = config.plugins.on_config(config)
                if not plugin.is_refused:
                    _read_site(config)
            finally:
                config.plugins.on_shutdown()
    return plugin


def _read_site(config: MkDocsConfig) -> None:
    config.plugins.on_pre_build(config=config)
    files = config.plugins.on_files(get_files(config), config=config)
    set_exclusions(files, config)
    config.plugins.on_nav(get_navigation(files, config), config=config, files=files)
    for file in files.documentation_pages():
        _read_page(file.page or Page(None, file, config), config, files)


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
