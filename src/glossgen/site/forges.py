"""The forges whose addresses we know: how to write one for a file, and how to read one back."""

import re
from urllib.parse import quote, urlsplit

from msgspec import Struct

USUAL_BRANCHES = ("main", "master")


class Forge(Struct, frozen=True):
    """A kind of forge. Its addresses are what follows a repository's own, and are empty where it has no such page."""

    repository_path: str
    """A pattern for the path of a repository's own address."""
    file_pages: str
    """A pattern for what stands between the repository and the branch in a file's address."""
    edit: str
    on_default_branch: str = ""
    """A file's page on the default branch, whatever that is called. No editor opens without the name."""
    new_file: str = ""
    fork: str = ""
    """The page that a reader must visit before `new_file` opens."""
    has_line_anchors: bool = False
    takes_slash_in_branch: bool = True

    def holds_repository_at(self, url: str) -> bool:
        """Whether an address is that of a repository, and not of its owner or of a page in it."""
        return bool(re.fullmatch(rf"https?://[^/]+{self.repository_path}", url))

    def edit_url(self, repository: str, branch: str, path: str) -> str:
        """The address for editing a file, or its page if the branch is empty. Empty if the forge has neither."""
        form = self.edit if branch else self.on_default_branch
        if not form or ("/" in branch and not self.takes_slash_in_branch):
            return ""
        return f"{repository}/{form.format(branch=quote(branch), path=quote(path))}"


_OWNER_AND_NAME = r"(?:/[^/?#]+){2}"
_NESTED_PATH = r"(?:/(?!(?:-|tree|blob)/)[^/?#]+){2,}?"

GITHUB = Forge(
    _OWNER_AND_NAME,
    file_pages="edit|blob",
    edit="edit/{branch}/{path}",
    on_default_branch="blob/HEAD/{path}",
    # GitHub has been known to drop a folder that is given in the address's path.
    new_file="new/{branch}?filename={folder}{{name}}&value={{text}}",
    has_line_anchors=True,
)
GITLAB = Forge(
    _NESTED_PATH,
    file_pages="(?:-/)?(?:edit|blob)",
    edit="-/edit/{branch}/{path}",
    on_default_branch="-/blob/HEAD/{path}",
    new_file="-/new/{branch}/{folder}?file_name={{name}}&content={{text}}",
    fork="-/forks/new",
    has_line_anchors=True,
)
# Forgejo too. Their editor can answer 404 to a reader who may not push, so the link goes to the file's page.
GITEA = Forge(_NESTED_PATH, file_pages="_edit|src/branch", edit="src/branch/{branch}/{path}", has_line_anchors=True)
BITBUCKET = Forge(_OWNER_AND_NAME, file_pages="src", edit="src/{branch}/{path}?mode=edit", takes_slash_in_branch=False)
GITHUB_OR_GITLAB = Forge(_NESTED_PATH, file_pages="edit|blob", edit="edit/{branch}/{path}")

_BY_HOST = {"github": GITHUB, "gitlab": GITLAB, r"gitea|forgejo|^codeberg\.org$": GITEA, r"^bitbucket\.org$": BITBUCKET}
_WEB_IDE = re.compile(r"(?P<server>https?://.+?)/-/ide/project(?P<project>/.+?)/(?:edit|tree|blob)/(?P<rest>[^?#]*)")


def forge_at(url: str) -> Forge | None:
    """The forge that an address's host is named after, if any."""
    host = urlsplit(url).hostname or ""
    return next((forge for pattern, forge in _BY_HOST.items() if re.search(pattern, host)), None)


class FileAddress(Struct, frozen=True):
    """A file's address on a forge, taken apart."""

    forge: Forge
    repository: str
    branch_and_path: str
    """The two with a slash between them. A branch may have slashes too, so the address does not say where it ends."""

    def new_file_url(self, path_in_repository: str, path_in_site: str) -> str:
        """The address for creating a file beside this one, with `{name}` and `{text}` in it. Empty if unknown.

        The paths are this file's, and tell where the branch ends. The first is empty outside a git repository.
        """
        branch = self._branch(path_in_repository, path_in_site)
        if branch in ("", "HEAD") or not self.forge.new_file:
            return ""
        path = self.branch_and_path.removeprefix(f"{branch}/")
        folder = path[: path.rfind("/") + 1]
        return f"{self.repository}/{self.forge.new_file.format(branch=branch, folder=folder)}"

    def _branch(self, path_in_repository: str, path_in_site: str) -> str:
        first, _, rest = self.branch_and_path.partition("/")
        # GitLab's address keeps the branch and the folder together, so any division of them will do.
        if self.forge is GITLAB or first in USUAL_BRANCHES or rest == quote(path_in_site):
            return first
        ending = f"/{quote(path_in_repository)}"
        return self.branch_and_path.removesuffix(ending) if self.branch_and_path.endswith(ending) else ""


def file_address(url: str) -> FileAddress | None:
    """The parts of a file's address. None unless it has the form of a known forge's."""
    if in_ide := _WEB_IDE.fullmatch(url):
        return FileAddress(GITLAB, in_ide["server"] + in_ide["project"], in_ide["rest"].replace("/-/", "/", 1))
    named = GITLAB if "/-/" in url else forge_at(url)
    for forge in [named] if named else [GITEA, GITHUB_OR_GITLAB]:
        pattern = rf"(?P<repository>https?://[^/]+{forge.repository_path})/(?:{forge.file_pages})/(?P<rest>[^?#]*)"
        if found := re.match(pattern, url):
            return FileAddress(forge, found["repository"], found["rest"])
    return None


def at_line(url: str, line: int) -> str:
    """The address with an anchor for the line, where the page is known to take one."""
    if line == 1 or _WEB_IDE.fullmatch(url) or re.search("[?#]|/_edit/", url):
        return url
    address = file_address(url)
    return f"{url}#L{line}" if address and address.forge.has_line_anchors else url
