"""A site's settings as Zensical itself understands them, defaults included."""

import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from zensical.config import parse_config

from glossgen.findings import GlossgenError
from glossgen.markup.extensions import MarkdownSetup
from glossgen.pipeline.zensical.workspace import workspace
from glossgen.site.configuration import (
    PluginEntry,
    dump_settings,
    plugin_entry,
    read_settings,
    required_entry,
    resolved,
)
from glossgen.site.edit_links import EditLinks
from glossgen.site.options import Options, parse_options
from glossgen.site.project import Project
from glossgen.text.paths import relative_name
from glossgen.text.writing import write_file


@dataclass(frozen=True)
class Settings:
    """The settings of one configuration file."""

    project: Project
    enabled: bool
    written: dict[str, Any]
    """The settings as in the file, to be changed and written again."""
    understood: dict[str, Any]
    """The settings as Zensical reads them, defaults included."""


def load_settings(config_file: Path, site_dir: Path | None = None, *, optional: bool = False) -> Settings:
    """Load a configuration file as Zensical understands it.

    `site_dir` overrides the one in the file. When `optional`, the site need not use glossgen yet.
    """
    written = read_settings(config_file)
    is_unlisted = optional and not plugin_entry(written)
    entry = PluginEntry({}, enabled=False) if is_unlisted else required_entry(config_file)
    config_file = config_file.absolute()
    root = config_file.parent
    own_site_dir = root / str(resolved(written.get("site_dir")) or "site")
    docs_dir = root / str(resolved(written.get("docs_dir")) or "docs")
    docs_dir_is_relative = not Path(str(written.get("docs_dir"))).is_absolute()
    if docs_dir_is_relative and own_site_dir.resolve().is_relative_to(root.resolve()):
        understood = _parsed(config_file, config_file)
    else:  # Zensical refuses such paths, but it never sees them in a staged build
        with workspace(root, docs_dir) as scratch:
            inside = {"site_dir": None, "docs_dir": relative_name(docs_dir, root)}
            write_file(scratch.config_file, dump_settings(written | inside))
            understood = _parsed(scratch.config_file, config_file)
    project = _project(config_file, written, understood, parse_options(entry.options), site_dir or own_site_dir)
    return Settings(project, entry.enabled, written, understood)


def _parsed(path: Path, shown: Path) -> dict[str, Any]:
    try:
        with warnings.catch_warnings(action="ignore"):  # the build prints them
            return parse_config(str(path))
    except Exception as error:  # it imports what the file names, so anything can go wrong
        raise GlossgenError(f"{shown.name}: {error}") from None


def _project(
    config_file: Path, written: dict[str, Any], understood: dict[str, Any], options: Options, site_dir: Path
) -> Project:
    theme = understood["theme"]
    language = theme["language"]
    if language == "en":  # Zensical's default, which may hide the built-in themes' own key
        language = theme.get("locale") or language
    privacy = understood["plugins"].get("privacy", {}).get("config", ())
    # Zensical's own extensions stand in for plugins, which never work on definitions.
    extensions = [name for name in understood["markdown_extensions"] if not name.startswith("zensical.")]
    own_edit_uri = None if resolved(written.get("edit_uri")) is None else understood["edit_uri"]
    return Project(
        config_file=config_file,
        docs_dir=config_file.parent / understood["docs_dir"],
        site_dir=site_dir,
        options=options,
        markdown=MarkdownSetup(extensions, understood["mdx_configs"], options.trusted_extensions),
        language=str(language),
        source_language=options.source_language,
        site_url=understood["site_url"] or "",
        directory_urls=understood["use_directory_urls"],
        edit_links=EditLinks(understood["repo_url"] or "", own_edit_uri, understood["edit_uri_template"] or ""),
        outside_pictures=not any(plugin["config"].get("enabled", True) for plugin in privacy),
    )
