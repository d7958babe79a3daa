"""From MkDocs' configuration to the core's `Project`."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from glossgen.engines.mkdocs.i18n import languages_of
from glossgen.options import Options
from glossgen.project import Project
from glossgen.rendering.safe_markdown import MarkdownSetup


def project_of(config: MkDocsConfig, options: Options) -> Project:
    languages = languages_of(config)
    template = config.edit_uri_template
    return Project(
        root=Path(config.config_file_path or "mkdocs.yml").absolute().parent,
        docs_dir=Path(config.docs_dir),
        site_dir=Path(config.site_dir),
        options=options,
        markdown=MarkdownSetup(list(config.markdown_extensions), config.mdx_configs),
        language=languages.current
        if languages
        else str(config.theme.get("language") or config.theme.get("locale") or "en"),
        source_language=options.source_language or (languages.default if languages else None),
        language_folder=languages.folder(languages.current) if languages else "",
        site_url=config.site_url or "",
        repo_url=config.repo_url or "",
        edit_uri=str(template) if template else config.edit_uri,
    )
