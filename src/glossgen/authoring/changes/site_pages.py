"""The Markdown files and notebooks that a build reads, as far as a command can tell without running one."""

from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import Any

from pathspec import GitIgnoreSpec

from glossgen.site.configuration import listed_plugins, resolved
from glossgen.site.project import Project
from glossgen.site.sitemap import map_of_folder
from glossgen.text.source import span_of_file

_ALWAYS_EXCLUDED = (".*", "/templates/")


def pages_read(project: Project, settings: Mapping[str, Any]) -> dict[str, Path]:
    """The site's pages, and any left-out file that one of them may include, by their paths from the docs folder."""
    patterns = str(resolved(settings.get("exclude_docs")) or "").splitlines()
    excluded = GitIgnoreSpec.from_lines([*_ALWAYS_EXCLUDED, *patterns])
    has_notebooks = "mkdocs-jupyter" in listed_plugins(settings.get("plugins"))
    site = map_of_folder(project.docs_dir, hidden=True, notebooks=has_notebooks)
    files = {page: project.docs_dir / page for page in site.pages}
    pages = {page: path for page, path in files.items() if not excluded.match_file(page)}
    left_out = {page: path for page, path in files.items() if page not in pages and _text_of(path)}
    texts = [str(settings.get("markdown_extensions")), *map(_text_of, pages.values())] if left_out else []
    while texts:
        text = texts.pop()
        # A snippet's path starts at any of several folders, so only the file's name is looked for.
        for page in [page for page in left_out if PurePosixPath(page).name in text]:
            pages[page] = left_out.pop(page)
            texts.append(_text_of(pages[page]))
    return pages


def _text_of(path: Path) -> str:
    """A file's text. Empty for a file that is not text."""
    return span_of_file(path, path.name).raw
