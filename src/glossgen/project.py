"""A site's settings as far as the glossary needs them, whichever engine builds it."""

import posixpath
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote, urljoin, urlsplit

from glossgen.options import Options
from glossgen.reading.loader import relative_name
from glossgen.rendering.safe_markdown import MarkdownSetup


@dataclass(frozen=True)
class Project:
    root: Path
    """The folder of `mkdocs.yml`."""
    docs_dir: Path
    site_dir: Path
    options: Options = field(default_factory=Options)
    markdown: MarkdownSetup = field(default_factory=MarkdownSetup)
    language: str = "en"
    source_language: str | None = None
    language_folder: str = ""
    """Where this language's pages go in a site that has several, such as `es/`."""
    site_url: str = ""
    repo_url: str = ""
    edit_uri: str | None = None
    """The docs folder in the repository's editor; it may hold `{path}`. Empty turns edit links off."""

    @property
    def terms_dir(self) -> Path:
        return self.root / self.options.terms_dir

    def edit_url(self, file: str) -> str:
        if self.edit_uri == "" or not (self.repo_url or urlsplit(self.edit_uri or "").netloc):
            return ""
        uri = f"edit/main/{relative_name(self.docs_dir, self.root)}/" if self.edit_uri is None else self.edit_uri
        before, _, after = uri.replace("{path!q}", "{path}").partition("{path}")
        path = quote(relative_name(self.root / file, self.docs_dir))
        if before.startswith(("?", "#")):
            return self.repo_url + posixpath.normpath(before + path) + after
        return urljoin(urljoin(self.repo_url.rstrip("/") + "/", before), path) + after
