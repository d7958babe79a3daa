"""The links from a glossary to its term files, whichever repository holds them. One that cannot be known is empty."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from urllib.parse import urlsplit

from glossgen.site.edit_links import EditLinks
from glossgen.site.forges import FileAddress, Forge, file_address, forge_at
from glossgen.site.repositories import Repository, web_address
from glossgen.site.sources import TermSource, other_repository
from glossgen.text.paths import relative_name, repository_of

_ANY_FILE = "new.yml"


class ForgeLinks:
    """The addresses at which a site's term files are edited and added. Files are named as in a finding."""

    def __init__(self, root: Path, docs_dir: Path, sources: Sequence[TermSource], settings: EditLinks) -> None:
        self._root = root
        self._docs_dir = docs_dir
        self._settings = settings
        self._site_url = web_address(settings.repo_url)
        self._site_repository = Repository(repository_of(root.resolve()) or root.resolve())
        self._other_repositories = {source: other_repository(root, source) for source in sources}

    def other_repository_of(self, file: str) -> Repository | None:
        """The repository that holds a file, unless that is the site's own."""
        return next((found for source, found in self._other_repositories.items() if source.holds(file)), None)

    def edit_url(self, file: str) -> str:
        """The address for editing a file."""
        if not self._has_links:
            return ""
        path = self._root / file
        other = self.other_repository_of(file)
        if other and not (self._settings.are_set and other.folder == self._pages_repository):
            return self._url_in_other(other, path)
        if self._settings.are_set:
            is_outside = self._pages_repository and not repository_of(path.resolve().parent)
            return "" if is_outside else self._settings.url(relative_name(path, self._docs_dir))
        return _url_in(self._site_repository, forge_at(self._site_url), self._site_url, self._site_branch, path)

    def new_file_url(self, folder: str) -> str:
        """The address for adding a file to a folder, with `{name}` and `{text}` to fill in."""
        address = self._address_in(folder)
        path = self._root / folder / _ANY_FILE
        top = repository_of(path.resolve().parent)
        path_in_repository = relative_name(path.resolve(), top) if top else ""
        return address.new_file_url(path_in_repository, relative_name(path, self._root)) if address else ""

    def fork_url(self, folder: str) -> str:
        """The address for forking a folder's repository, if a reader must do that before adding a file."""
        address = self._address_in(folder)
        return f"{address.repository}/{address.forge.fork}" if address and address.forge.fork else ""

    @property
    def lacks_branch(self) -> bool:
        """Whether the site leaves it to us to find its default branch, and we cannot."""
        is_left_to_us = not (self._settings.are_set or self._settings.are_turned_off)
        return is_left_to_us and bool(forge_at(self._site_url)) and not self._site_branch

    @cached_property
    def _has_links(self) -> bool:
        names_a_repository = self._settings.are_set or self._site_url or any(self._other_repositories.values())
        return bool(names_a_repository) and not self._settings.are_turned_off

    @cached_property
    def _site_branch(self) -> str:
        return self._site_url and self._site_repository.default_branch(self._site_url)

    @cached_property
    def _pages_repository(self) -> Path | None:
        return repository_of(self._docs_dir.resolve())

    def _address_in(self, folder: str) -> FileAddress | None:
        return file_address(self.edit_url(f"{folder}/{_ANY_FILE}"))

    def _url_in_other(self, repository: Repository, path: Path) -> str:
        url = urlsplit(repository.url)
        pages = self._settings.page_address
        site_url = urlsplit(pages.repository if pages else self._site_url)
        is_over_ssh = not repository.remote.startswith(("http://", "https://"))
        if is_over_ssh and url.hostname == site_url.hostname:  # such a remote does not tell the web's scheme and port
            url = url._replace(scheme=site_url.scheme, netloc=site_url.netloc)
        elif is_over_ssh and "." not in url.netloc:  # an alias in somebody's SSH settings
            return ""
        forge = pages.forge if pages and url.netloc == site_url.netloc else forge_at(repository.url)
        return _url_in(repository, forge, url.geturl(), repository.followed_branch, path)


def _url_in(repository: Repository, forge: Forge | None, url: str, branch: str, file: Path) -> str:
    """The address for editing a file of a repository, if its forge is known and it holds the file."""
    file = file.resolve()
    if not (forge and forge.holds_repository_at(url) and file.is_relative_to(repository.folder)):
        return ""
    return forge.edit_url(url, branch, relative_name(file, repository.folder))
