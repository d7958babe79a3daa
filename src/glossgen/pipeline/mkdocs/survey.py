"""The first half of a build, which reads every page with the site's own plugins and writes nothing."""

import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException
from mkdocs.structure.files import Files, get_files, set_exclusions
from mkdocs.structure.nav import get_navigation
from mkdocs.structure.pages import Page

from glossgen.findings import GlossgenError
from glossgen.pipeline.mkdocs.i18n import i18n_plugin
from glossgen.pipeline.mkdocs.plugin import GlossgenPlugin, Purpose
from glossgen.pipeline.mkdocs.settings import project_of
from glossgen.pipeline.survey import Survey, refused_survey
from glossgen.site.configuration import GROUP_PLUGIN, plugin_entry, read_settings, without_plugin
from glossgen.site.options import parse_options
from glossgen.site.project import Project
from glossgen.text.progress import tracked


def load_mkdocs_project(config_file: Path) -> Project:
    """Load a site's project from its settings, without reading any page."""
    config, plugin = _load(config_file)
    return project_of(config, plugin.options)


def surveys_on_mkdocs(config_file: Path) -> Iterator[Survey]:
    """Read the site and yield a survey for each language, the default first."""
    with TemporaryDirectory() as scratch:
        config, plugin = _load(config_file, site_dir=scratch)
        with _mkdocs_errors(config_file):
            config.plugins.on_startup(command="build", dirty=False)
            plugin.purpose = Purpose.SURVEY
            try:
                yield _read_site(config, plugin)
                if i18n := i18n_plugin(config):
                    for language in [other for other in i18n.build_languages if other != i18n.current_language]:
                        i18n.current_language = language
                        yield _read_site(config, plugin)
            finally:
                config.plugins.on_shutdown()


def load_quietly(config_file: Path, site_dir: str | None = None) -> MkDocsConfig:
    """Load a configuration without MkDocs' warnings. Raises `GlossgenError`."""
    os.environ.setdefault("NO_MKDOCS_2_WARNING", "1")  # Material's banner belongs to builds
    with _mkdocs_errors(config_file):
        return load_config(str(config_file.absolute()), site_dir=site_dir)


def site_files(config: MkDocsConfig) -> Files:
    """Run the events between `on_config` and the first page, and give the files that result."""
    config.plugins.on_pre_build(config=config)
    files = config.plugins.on_files(get_files(config), config=config)
    set_exclusions(files, config)
    config.plugins.on_nav(get_navigation(files, config), config=config, files=files)
    return files


def _load(config_file: Path, site_dir: str | None = None) -> tuple[MkDocsConfig, GlossgenPlugin]:
    entry = plugin_entry(read_settings(config_file))
    config = load_quietly(config_file, site_dir)
    _take_out_of_groups(config)
    for plugin in config.plugins.values():
        if isinstance(plugin, GlossgenPlugin):
            return config, plugin
    # It is in a group or not `enabled`, but whoever runs one of our commands wants it.
    plugin = GlossgenPlugin()
    plugin.options = parse_options(entry.options if entry else {})
    config.plugins["glossgen"] = plugin
    return config, plugin


def _take_out_of_groups(config: MkDocsConfig) -> None:
    """Keep Material's groups from loading our plugin. They would do it late, and start it as for a build."""
    for name, plugin in config.plugins.items():
        kind = name.partition(" #")[0]  # MkDocs numbers a plugin's later instances
        if kind in GROUP_PLUGIN:
            plugin.config["plugins"] = without_plugin(plugin.config["plugins"], "glossgen")


def _read_site(config: MkDocsConfig, plugin: GlossgenPlugin) -> Survey:
    with redirect_stdout(sys.stderr):  # plugins may print, and a command's own output may be JSON
        config = config.plugins.on_config(config)
        if plugin.edition.is_refused:
            return refused_survey(plugin.edition)
        files = site_files(config)
        for file in tracked(files.documentation_pages(), "Reading pages"):
            _read_page(file.page or Page(None, file, config), config, files)
        return plugin.survey()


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
    messages = StringIO()
    errors = logging.StreamHandler(messages)
    errors.setLevel(logging.ERROR)
    errors.terminator = " "
    logger = logging.getLogger("mkdocs")
    logger.addHandler(errors)
    try:
        yield
    except MkDocsException as error:
        raise GlossgenError(f"{config_file}: {messages.getvalue().removesuffix(' ') or error.message}") from None
    finally:
        logger.removeHandler(errors)
