"""A site's settings as far as the glossary needs them, whichever engine builds it."""

from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from glossgen.markup.extensions import MarkdownSetup
from glossgen.site.edit_links import EditLinks
from glossgen.site.options import Options
from glossgen.text.paths import relative_name


@dataclass(frozen=True)
class Project:
    """One site in one language."""

    config_file: Path
    docs_dir: Path
    site_dir: Path
    options: Options = field(default_factory=Options)
    markdown: MarkdownSetup = field(default_factory=MarkdownSetup)
    language: str = "en"
    source_language: str | None = None
    language_folder: str = ""
    """Where this language's pages go in a site that has several, such as `es/`."""
    site_url: str = ""
    directory_urls: bool = True
    edit_links: EditLinks = field(default_factory=EditLinks)
    outside_pictures: bool = True
    """False where the site asks for privacy, and its engine cannot make local copies of a definition's pictures."""

    @cached_property
    def root(self) -> Path:
        """The folder that paths in findings start from."""
        return self.config_file.parent

    @property
    def terms_dir(self) -> Path:
        """The folder of the term files."""
        return self.root / self.options.terms_dir

    def edit_url(self, file: str) -> str:
        """Where a file, named as in a finding, is edited on the forge."""
        return self.edit_links.url(relative_name(self.root / file, self.docs_dir))
