"""The address at which a term file is edited, worked out from the one that the site has for its pages."""

import posixpath
import re
from dataclasses import dataclass
from urllib.parse import quote, urljoin, urlsplit

# The fields of MkDocs' `edit_uri_template`.
_FIELD = re.compile(r"\{path(?P<no_ending>_noext)?(?P<quoted>!q)?\}")
# The folder that an address ends in, with its slash, which may be percent-encoded.
_LAST_FOLDER = re.compile(r"(?:^|(?<=[/=?&#:])|(?<=%2F))(?:(?!%2F)[^/=?&#:])+(?:/|%2F)$", re.I)
# GitHub or GitLab: by the host's name, or by the `/-/` that only GitLab's addresses have.
_ON_A_KNOWN_FORGE = re.compile(
    r"""(?x)
    (?= https?://[^/]*git(?:hub|lab) | .*/-/ )
    (?P<repository>https?://[^/]+/[^/]+/[^?#]+?) (?P<gitlab>/-)? /(?:edit|blob)/ (?P<branch>[^/]+) / (?P<path>[^?#]*)
    """
)


@dataclass(frozen=True)
class EditLinks:
    """Builds edit links from the site's settings of the same names, after its engine has filled in their defaults."""

    repo_url: str = ""
    edit_uri: str | None = None
    """The site's `edit_uri`. None where the site has not set it, and the engine knows no default for the forge."""
    edit_uri_template: str = ""

    @property
    def are_turned_off(self) -> bool:
        """Whether the site says `edit_uri: ""`, and so invites no changes."""
        return self.edit_uri == "" and not self.edit_uri_template

    def url(self, path: str) -> str:
        """The address for a path from the docs folder. It is empty where the site's pages have no such link."""
        template = self.edit_uri_template or (self.edit_uri and self.edit_uri.rstrip("/") + "/{path}")
        if not template or not (self.repo_url or urlsplit(template).netloc):
            return ""
        uri = _filled(template, path)
        if not uri:
            return ""
        if uri.startswith(("?", "#")):
            return urljoin(self.repo_url, uri)
        return urljoin(self.repo_url.rstrip("/") + "/", uri)


def _filled(template: str, path: str) -> str:
    """The template with the path filled in, or nothing if the path leads too far up.

    The template names the docs folder, so each `..` of the path takes a folder off the text before the field.
    """
    parts = path.split("/")
    steps_up = parts.count("..")
    stem, ending = posixpath.splitext("/".join(parts[steps_up:]))
    filled = ""
    rest = template
    while field := _FIELD.search(rest):
        filled += rest[: field.start()]
        rest = rest[field.end() :]
        for _ in range(steps_up):
            filled, removed = _LAST_FOLDER.subn("", filled)
            if not removed:
                return ""
        filled += quote(stem, safe="" if field["quoted"] else "/")
        if not field["no_ending"]:
            filled += ending
        elif rest.startswith(".md"):
            rest = ending + rest.removeprefix(".md")
    return filled + rest


def at_line(url: str, line: int) -> str:
    """The address with an anchor for the line, where the forge is known to take one."""
    return f"{url}#L{line}" if line > 1 and _ON_A_KNOWN_FORGE.fullmatch(url) else url


def new_file_address(edit_url: str) -> str:
    """The address for creating a file, with `{name}` and `{text}` in it.

    `edit_url` is the address for editing a file called NAME. The result is empty for an unknown forge.
    """
    known = _ON_A_KNOWN_FORGE.fullmatch(edit_url)
    if not known:
        return ""
    folder = known["path"].removesuffix("NAME")
    if known["gitlab"] or "gitlab" in urlsplit(edit_url).netloc:
        return f"{known['repository']}/-/new/{known['branch']}/{folder}?file_name={{name}}&content={{text}}"
    # GitHub has been known to drop a folder that is given in the address's path.
    return f"{known['repository']}/new/{known['branch']}?filename={folder}{{name}}&value={{text}}"
