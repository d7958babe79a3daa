"""From MkDocs' configuration to the core's `Project`."""

from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig

from glossgen.options import Options
from glossgen.project import Project
from glossgen.rendering.safe_markdown import MarkdownSetup


def project_of(config: MkDocsConfig, options: Options) -> Project:
    template = config.edit_uri_template
    return Project(
        root=Path(config.config_file_path or "mkdocs.yml").absolute().parent,
        docs_dir=Path(config.docs_dir),
        site_dir=Path(config.site_dir),
        options=options,
        markdown=MarkdownSetup(list(config.markdown_extensions), config.mdx_configs),
        language=str(config.theme.get("language") or config.theme.get("locale") or "en"),
        repo_url=config.repo_url or "",
        edit_uri=str(template) if template else config.edit_uri,
    )
