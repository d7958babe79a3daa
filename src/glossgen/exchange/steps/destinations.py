"""Which file of the site an address in a source means."""

import posixpath
from functools import cached_property
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

from glossgen.markup.safe_markdown import SCHEME
from glossgen.site.project import Project
from glossgen.site.sitemap import map_of_folder, page_url
from glossgen.text.paths import relative_name


def is_outside(address: str) -> bool:
    """Whether an address does not depend on the page that has it."""
    return address.startswith("/") or bool(SCHEME.match(address))


class Destinations:
    """The site's files, as seen from the files that are imported. Those are named as in a `Place`."""

    def __init__(self, project: Project, shown_as: dict[str, str] | None = None) -> None:
        """Map the docs folder. `shown_as` gives the page that includes a file, for one that is no page itself."""
        self.site = map_of_folder(project.docs_dir, hidden=True)
        self._project = project
        self._shown_as = shown_as or {}

    def page(self, source: str) -> str:
        """A source's path from the docs folder, which it need not be in."""
        return self._shown_as.get(source) or relative_name(Path(source).resolve(), self._project.docs_dir.resolve())

    def new_path(self, source: str) -> str:
        """What term files call a source that is a page of the site. Nothing if it is none."""
        page = self.page(source)
        return self._renamed(page) if page in self.site.urls else ""

    def file(self, path: str, source: str) -> str:
        """The file that a relative path leads to: from the source, from its published address, or from the docs."""
        beside = self.beside(path, source)
        published = self.published(path, source).removeprefix(self._root)
        candidates = (beside, self._by_address.get(published.strip("/"), ""), path)
        return next((self._renamed(file) for file in candidates if file in self.site.urls), "")

    def beside(self, path: str, source: str) -> str:
        """A path from the source, as one from the docs folder."""
        return posixpath.normpath(posixpath.join(posixpath.dirname(self.page(source)), path))

    def published(self, path: str, source: str) -> str:
        """Where a browser goes for a relative path on the published source, from the host's root."""
        return urljoin(self._root + self._address(self.page(source)), path)

    def is_the_source(self, path: str, source: str) -> bool:
        """Whether a path leads back to the page that has it."""
        if path.startswith("/"):
            ends = (self.page(source), self._address(self.page(source)).rstrip("/"))
            return not path.startswith("//") and any(end and path.rstrip("/").endswith(f"/{end}") for end in ends)
        if SCHEME.match(path):
            return False
        is_named = self.beside(path, source) == self.page(source)
        return not path or is_named or self.file(path, source) == self.new_path(source) != ""

    def _renamed(self, file: str) -> str:
        """A file's path as term files name it.

        A page at the glossary's address is its introduction, and goes by the glossary's path.
        """
        folder = self._project.options.path
        is_at_its_address = file in (f"{folder}.md", posixpath.join(folder, "README.md"))
        return posixpath.join(folder, "index.md") if is_at_its_address else file

    def _address(self, file: str) -> str:
        if not file.endswith(".md"):
            return file
        return unquote(page_url(file, directory_urls=self._project.directory_urls))

    @cached_property
    def _root(self) -> str:
        return urlsplit(self._project.site_url).path.rstrip("/") + "/"

    @cached_property
    def _by_address(self) -> dict[str, str]:
        return {self._address(file).strip("/"): file for file in self.site.urls}
