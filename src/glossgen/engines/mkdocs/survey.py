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

from glossgen.engines.configuration import required_entry
from glossgen.engines.mkdocs.i18n import languages_of
from glossgen.engines.mkdocs.plugin import GlossgenPlugin
from glossgen.engines.mkdocs.settings import project_of
from glossgen.findings import GlossgenError
from glossgen.options import parse_options
from glossgen.project import Project
from glossgen.publication import Survey


def load_site(config_file: Path, **overrides: Any) -> tuple[MkDocsConfig, GlossgenPlugin]:
    entry = required_entry(config_file)
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # Material's banner belongs to builds
    with _mkdocs_errors(config_file):
        config = load_config(str(config_file.absolute()), **overrides)
    for plugin in config.plugins.values():
        if isinstance(plugin, GlossgenPlugin):
            return config, plugin
    # MkDocs drops a plugin that is not `enabled`, but whoever runs one of our commands wants it.
    plugin = config.plugins["glossgen"] = GlossgenPlugin()
    plugin.options = parse_options(entry.options)
    return config, plugin


def load_mkdocs_project(config_file: Path) -> Project:
    config, plugin = load_site(config_file)
    return project_of(config, plugin.options)


def surveys_on_mkdocs(config_file: Path) -> Iterator[Survey]:
    """One for each language, the default first."""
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


def _read_site(config: MkDocsConfig, plugin: GlossgenPlugin) -> Survey:
    config = config.plugins.on_config(config)
    if plugin.edition.is_refused:
        return Survey(plugin.project, plugin.edition, None)
    config.plugins.on_pre_build(config=config)
    files = config.plugins.on_files(get_files(config), config=config)
    set_exclusions(files, config)
    config.plugins.on_nav(get_navigation(files, config), config=config, files=files)
    for file in files.documentation_pages():
        _read_page(file.page or Page(None, file, config), config, files)
    return Survey(plugin.project, plugin.edition, plugin.publication)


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
