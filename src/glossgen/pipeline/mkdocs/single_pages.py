"""Single pages rendered as a site renders them, whether or not it uses glossgen yet."""

import logging
from collections.abc import Iterator
from contextlib import ExitStack, chdir, contextmanager, suppress
from functools import partial
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from markdown import Markdown
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files, InclusionLevel
from mkdocs.structure.pages import Page
from mkdocs.utils.meta import get_data
from mkdocs.utils.yaml import yaml_load

from glossgen.markup.extensions import MarkdownSetup
from glossgen.markup.page_renderer import PageRenderer
from glossgen.pipeline.mkdocs.i18n import i18n_plugin
from glossgen.pipeline.mkdocs.passwords import has_own_password
from glossgen.pipeline.mkdocs.survey import load_quietly, site_files
from glossgen.site.configuration import dump_settings, named_items


@contextmanager
def renderer_with_plugins(config_file: Path) -> Iterator[PageRenderer | None]:
    """Give a renderer that runs the site's plugins, or nothing if they cannot be loaded here."""
    config_file = config_file.absolute()
    with ExitStack() as stack:
        silence = logging.NullHandler()  # MkDocs' warnings belong to builds
        logging.getLogger("mkdocs").addHandler(silence)
        stack.callback(logging.getLogger("mkdocs").removeHandler, silence)
        renderer = None
        with suppress(Exception, SystemExit), chdir(config_file.parent):  # a plugin may raise anything
            config = load_quietly(config_file, site_dir=stack.enter_context(TemporaryDirectory()))
            config.plugins.on_startup(command="build", dirty=False)
            stack.callback(config.plugins.on_shutdown)
            config = config.plugins.on_config(config)
            files = site_files(config)
            setup = MarkdownSetup(list(config.markdown_extensions), config.mdx_configs)
            renderer = PageRenderer(
                setup, config_file.parent, partial(_after_plugins, config, files), partial(_is_hidden, config, files)
            )
        yield renderer


def _after_plugins(config: MkDocsConfig, files: Files, path: str, text: str) -> str:
    markdown, front_matter = get_data(text)
    file = files.get_file_from_path(path)
    if file is None:
        return markdown
    page = file.page or Page(None, file, config)
    page.markdown = markdown
    page.meta = front_matter
    config._current_page = page  # mkdocstrings and others look here
    return config.plugins.on_page_markdown(markdown, page=page, config=config, files=files)


def _is_hidden(config: MkDocsConfig, files: Files, path: str, text: str) -> bool:
    file = files.get_file_from_path(path)
    if file is None:
        return not i18n_plugin(config)  # or else it may be another language's
    _after_plugins(config, files, path, text)
    is_left_out = file.inclusion in (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT)
    return is_left_out or (file.page is not None and has_own_password(file.page, config))


def installed_extensions(section: Any) -> MarkdownSetup:
    """The extensions in a configuration's `markdown_extensions` that can be loaded here, with their settings."""
    configs = {}
    for name, written in named_items(section):
        with suppress(Exception):  # it imports what the file names, so anything can go wrong
            settings = yaml_load(StringIO(dump_settings(written)))
            Markdown(extensions=[name], extension_configs={name: settings})
            configs[name] = settings
    return MarkdownSetup(list(dict.fromkeys(["tables", "fenced_code", *configs])), configs)
