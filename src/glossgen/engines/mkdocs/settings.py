"""From MkDocs' configuration to the core's `Project`."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from glossgen.edit_links import EditLinks
from glossgen.engines.mkdocs.i18n import languages_of
from glossgen.options import Options
from glossgen.project import Project
from glossgen.rendering.extensions import MarkdownSetup


def project_of(config: MkDocsConfig, options: Options) -> Project:
    languages = languages_of(config)
    return Project(
        config_file=Path(config.config_file_path or "mkdocs.yml").absolute(),
        docs_dir=Path(config.docs_dir),
        site_dir=Path(config.site_dir),
        options=options,
        markdown=MarkdownSetup(list(config.markdown_extensions), config.mdx_configs, options.trusted_extensions),
        language=languages.current
        if languages
        else str(config.theme.get("language") or config.theme.get("locale") or "en"),
        source_language=options.source_language or (languages.default if languages else None),
        language_folder=languages.folder(languages.current) if languages else "",
        site_url=config.site_url or "",
        directory_urls=config.use_directory_urls,
        edit_links=EditLinks(config.repo_url or "", config.edit_uri or "", str(config.edit_uri_template or "")),
    )
