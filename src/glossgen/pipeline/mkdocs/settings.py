"""Makes a `Project` from MkDocs' configuration."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from glossgen.findings import GlossgenError
from glossgen.markup.extensions import MarkdownSetup
from glossgen.pipeline.mkdocs.i18n import i18n_plugin, language_folder
from glossgen.site.configuration import read_settings, resolved
from glossgen.site.edit_links import EditLinks
from glossgen.site.options import Options
from glossgen.site.project import Project

_GUESSED_EDIT_URIS = ("edit/master/docs/", "src/default/docs/")


def project_of(config: MkDocsConfig, options: Options) -> Project:
    """Make a `Project` from MkDocs' configuration. With mkdocs-static-i18n, it is for the language being built."""
    i18n = i18n_plugin(config)
    language = i18n.current_language if i18n else config.theme.get("language") or config.theme.get("locale")
    return Project(
        config_file=Path(config.config_file_path or "mkdocs.yml").absolute(),
        docs_dir=Path(config.docs_dir),
        site_dir=Path(config.site_dir),
        options=options,
        markdown=MarkdownSetup(list(config.markdown_extensions), config.mdx_configs, options.trusted_extensions),
        language=str(language or "en"),
        source_language=options.source_language or (i18n.default_language if i18n else None),
        language_folder=language_folder(i18n, i18n.current_language) if i18n else "",
        site_url=config.site_url or "",
        directory_urls=config.use_directory_urls,
        edit_links=EditLinks(config.repo_url or "", _own_edit_uri(config), str(config.edit_uri_template or "")),
    )


def _own_edit_uri(config: MkDocsConfig) -> str | None:
    """The `edit_uri` that the site or a hook has set. None if MkDocs filled it in."""
    if config.edit_uri not in _GUESSED_EDIT_URIS:
        return config.edit_uri
    try:
        written = read_settings(Path(config.config_file_path or ""))
    except GlossgenError:  # such as settings from standard input, which cannot be read again
        return None
    return config.edit_uri if resolved(written.get("edit_uri")) else None
