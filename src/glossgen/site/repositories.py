"""A clone's address on the web and its default branch, found without a network."""

import json
import os
import re
from functools import cached_property
from pathlib import Path

from msgspec import Struct

from glossgen.site.forges import USUAL_BRANCHES
from glossgen.terms.files.git import git
from glossgen.text.paths import repository_of

_HTTP_REMOTE = re.compile(r"(?P<scheme>https?)://(?:[^/]*@)?(?P<server>[^/]+)/(?P<path>.+?)(?:\.git)?/?")
# `ssh://git@host:22/path` or `git@host:path`.
_SSH_REMOTE = re.compile(
    r"(?:ssh://(?:[^@/]+@)?(?P<host>[\w.-]+)(?::\d+)?/|[^@/:]+@(?P<short_host>[\w.-]+):/?)(?P<path>.+?)(?:\.git)?/?"
)
# A public forge's other names for SSH: its own on port 443, and the aliases of people with two accounts.
_SSH_ALIAS = re.compile(r"(?:(?:alt)?ssh\.)?(?P<host>github\.com|gitlab\.com|bitbucket\.org|codeberg\.org)(?:[-_].*)?")


class Repository(Struct, frozen=True, dict=True):
    """A git repository on this computer."""

    folder: Path

    @cached_property
    def remote(self) -> str:
        """The address that it was cloned from, as git has it."""
        return self._remotes.get("origin", "")

    @property
    def url(self) -> str:
        """The repository's address on its forge; empty if it has none."""
        return web_address(self.remote)

    @cached_property
    def followed_branch(self) -> str:
        """The branch that it follows as a submodule, or else its default branch. Empty if neither is known."""
        if outer := repository_of(self.folder.parent):
            paths = _settings(outer, "submodule", "path", "--file=.gitmodules")
            for name, branch in _settings(outer, "submodule", "branch", "--file=.gitmodules").items():
                # A dot stands for whichever branch the outer repository is on.
                if name in paths and outer / paths[name] == self.folder and branch not in ("", "."):
                    return branch
        return self.default_branch(self.url)

    def default_branch(self, url: str) -> str:
        """The default branch of the repository at `url`, of which this is a copy. Empty if that is in doubt."""
        # A clone of a fork or a mirror may have no remote at that address.
        remote = next((name for name, address in self._remotes.items() if _is_same(address, url)), "origin")
        fetched = f"refs/remotes/{remote}/"
        return _default_branch_in_ci(url) or self._recorded_head(fetched) or self._usual_branch(fetched)

    @cached_property
    def _remotes(self) -> dict[str, str]:
        return _settings(self.folder, "remote", "url")

    def _recorded_head(self, fetched: str) -> str:
        """A remote's default branch as the clone recorded it. Empty if it did not, or if that branch is gone."""
        target = git(self.folder, "for-each-ref", "--format=%(symref)", f"{fetched}HEAD").decode(errors="replace")
        return target.strip().removeprefix(fetched)

    def _usual_branch(self, fetched: str) -> str:
        """`main` or `master`, if there is just one of them. The branch that is checked out may be anybody's draft."""
        branches = self._branches(fetched) or self._branches("refs/heads/")
        usual = branches.intersection(USUAL_BRANCHES)
        return usual.pop() if len(usual) == 1 else ""

    def _branches(self, prefix: str) -> set[str]:
        listing = git(self.folder, "for-each-ref", "--format=%(refname)", prefix).decode(errors="replace")
        return {name.removeprefix(prefix) for name in listing.splitlines()} - {"HEAD"}


def _settings(folder: Path, section: str, key: str, *options: str) -> dict[str, str]:
    """The value of `section.NAME.key` in git's configuration, for each name."""
    listing = git(folder, "config", *options, "--null", "--get-regexp", rf"^{section}\..+\.{key}$")
    pairs = (item.partition("\n") for item in listing.decode(errors="replace").split("\0") if item)
    return {name.removeprefix(f"{section}.").removesuffix(f".{key}"): value for name, _, value in pairs}


def web_address(remote: str) -> str:
    """A remote's address on the web, with no user or password in it. Empty for a folder."""
    if over_http := _HTTP_REMOTE.fullmatch(remote):
        return f"{over_http['scheme']}://{over_http['server']}/{over_http['path']}"
    if over_ssh := _SSH_REMOTE.fullmatch(remote):
        host = over_ssh["host"] or over_ssh["short_host"]
        alias = _SSH_ALIAS.fullmatch(host)
        return f"https://{alias['host'] if alias else host}/{over_ssh['path']}"
    return ""


def _is_same(remote: str, url: str) -> bool:
    return bool(url) and web_address(remote).lower() == url.lower()


def _default_branch_in_ci(url: str) -> str:
    """What GitLab CI or GitHub Actions says of the repository that it builds. Their clones do not record it."""
    if _is_same(os.environ.get("CI_PROJECT_URL", ""), url):
        return os.environ.get("CI_DEFAULT_BRANCH", "")
    try:
        built = json.loads(Path(os.environ["GITHUB_EVENT_PATH"]).read_bytes())["repository"]
        return str(built["default_branch"]) if _is_same(built["html_url"], url) else ""
    except (LookupError, OSError, TypeError, ValueError):
        return ""
