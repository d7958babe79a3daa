"""Makes a `Project` from MkDocs' configuration."""

from dataclasses import replace
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from glossgen.engines.mkdocs.i18n import languages_of
from glossgen.markup.extensions import MarkdownSetup
from glossgen.site.edit_links import EditLinks
from glossgen.site.options import Options
from glossgen.site.project import Project


def project_of(config: MkDocsConfig, options: Options) -> Project:
    """Make a `Project` from MkDocs' configuration. With mkdocs-static-i18n, it is for the language being built."""
    project = Project(
        config_file=Path(config.config_file_path or "mkdocs.yml").absolute(),
        docs_dir=Path(config.docs_dir),
        site_dir=Path(config.site_dir),
        options=options,
        markdown=MarkdownSetup(list(config.markdown_extensions), config.mdx_configs, options.trusted_extensions),
        language=str(config.theme.get("language") or config.theme.get("locale") or "en"),
        source_language=options.source_language,
        site_url=config.site_url or "",
        directory_urls=config.use_directory_urls,
        edit_links=EditLinks(config.repo_url or "", config.edit_uri, str(config.edit_uri_template or "")),
    )
    languages = languages_of(config)
    if languages is None:
        return project
    return replace(
        project,
        language=languages.current,
        source_language=options.source_language or languages.default,
        language_folder=languages.folder(languages.current),
    )
