"""A site's settings as far as the glossary needs them, whichever engine builds it."""

import posixpath
import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from glossgen.markup.extensions import MarkdownSetup
from glossgen.site.edit_links import EditLinks
from glossgen.site.forge_links import ForgeLinks
from glossgen.site.options import Options
from glossgen.site.sources import DEFAULT_FOLDER, TermSource, other_repository
from glossgen.terms.model import Record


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
    """Whether definitions may show pictures from other hosts.

    False where the site asks for privacy, and its engine cannot make local copies of a definition's pictures.
    """

    @cached_property
    def root(self) -> Path:
        """The folder that paths in findings start from."""
        return self.config_file.parent

    @cached_property
    def own_source(self) -> TermSource:
        """The source that commands write to: `terms` if it is listed, or else the last that is the site's own."""
        sources = self.options.terms_dir
        own = [each for each in sources if not each.only_used and not other_repository(self.root, each)] or sources
        return next((each for each in own if posixpath.normpath(each.path) == DEFAULT_FOLDER), own[-1])

    @cached_property
    def shared_sources(self) -> list[TermSource]:
        """Every source but the site's own."""
        return [source for source in self.options.terms_dir if source is not self.own_source]

    @property
    def term_folders(self) -> list[str]:
        """The paths of the term folders from `root`, with the site's own last."""
        return [source.path for source in (*self.shared_sources, self.own_source)]

    @property
    def terms_dir(self) -> Path:
        """The folder that new term files go to."""
        return self.root / self.own_source.path

    @property
    def has_form(self) -> bool:
        """Whether readers may propose a term."""
        is_wanted = bool(self.edit_links.repo_url) if self.options.propose is None else self.options.propose
        return is_wanted and not self.edit_links.are_turned_off

    def shared_source_of(self, record: Record) -> TermSource | None:
        """The shared source that a record comes from, or None for one of the site's own records."""
        file = record.span().source.name
        return next((source for source in self.shared_sources if source.holds(file)), None)

    @cached_property
    def forge_links(self) -> ForgeLinks:
        """The addresses at which the term files are changed."""
        return ForgeLinks(self.root, self.docs_dir, [*self.shared_sources, self.own_source], self.edit_links)

    def has_page_at(self, stem: str) -> bool:
        """Whether the docs folder has a page for the address of `stem.md`, in any language of mkdocs-static-i18n."""
        folder, name = posixpath.split(stem)
        own = re.compile(rf"{re.escape(name)}(/index|/README)?(\.[\w-]+)?\.(md|markdown|ipynb|html)", re.I)
        for root in (self.docs_dir, *self.docs_dir.glob("??"), *self.docs_dir.glob("??[-_]*")):
            files = (*(root / folder).glob("*"), *(root / stem).glob("*"))
            if any(own.fullmatch(file.relative_to(root / folder).as_posix()) for file in files):
                return True
        return False
