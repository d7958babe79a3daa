"""The address at which a term file is edited, worked out from the one that the site has for its pages."""

import posixpath
import re
from functools import cached_property
from urllib.parse import quote, urljoin, urlsplit

from msgspec import Struct

from glossgen.site.forges import FileAddress, file_address

# The fields of MkDocs' `edit_uri_template`.
_FIELD = re.compile(r"\{path(?P<no_ending>_noext)?(?P<quoted>!q)?\}")
# The folder that an address ends in, with its slash, which may be percent-encoded.
_LAST_FOLDER = re.compile(r"(?:^|(?<=[/=?&#:])|(?<=%2F))(?:(?!%2F)[^/=?&#:])+(?:/|%2F)$", re.I)


class EditLinks(Struct, frozen=True, dict=True):
    """The site's settings of the same names, from which it builds edit links."""

    repo_url: str = ""
    edit_uri: str | None = None
    """The site's `edit_uri`. None where the site has not set it, since an engine's default only guesses the branch."""
    edit_uri_template: str = ""

    @property
    def are_turned_off(self) -> bool:
        """Whether the site says `edit_uri: ""`, and so invites no changes."""
        return self.edit_uri == "" and not self.edit_uri_template

    @property
    def are_set(self) -> bool:
        """Whether the site says where its pages are edited."""
        return bool(self.edit_uri or self.edit_uri_template)

    @cached_property
    def page_address(self) -> FileAddress | None:
        """The address of a page at the top of the docs folder, if it has the form of a known forge's."""
        return file_address(self._joined("index.md"))

    def url(self, path: str) -> str:
        """The address for a path from the docs folder. It is empty where the site's pages have no such link."""
        if self.page_address:
            most_folders = self.page_address.branch_and_path.count("/") - 1
            if path.split("/").count("..") > most_folders:  # the step up would take the branch off
                return ""
        return self._joined(path)

    def _joined(self, path: str) -> str:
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
