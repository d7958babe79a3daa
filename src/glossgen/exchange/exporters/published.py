"""Whole addresses on the published site, for text that is read away from it."""

import posixpath
from functools import cached_property
from urllib.parse import quote, unquote, urlsplit

from glossgen.markup.safe_markdown import SCHEME
from glossgen.site.project import Project
from glossgen.site.sitemap import SiteMap, from_docs_folder, map_of_folder, page_url


class PublishedAddresses:
    """Makes a term file's addresses absolute.

    It knows the pages from the docs folder alone, so not where a plugin moves one.
    """

    def __init__(self, project: Project) -> None:
        self._project = project
        self._glossary_page = posixpath.join(project.options.path, "index.md")

    @cached_property
    def _site(self) -> SiteMap:
        return map_of_folder(self._project.docs_dir)

    def whole(self, address: str) -> str:
        """The absolute form of an address in a term file. With no `site_url` it stays as it is."""
        site_url = self._project.site_url
        if not site_url or SCHEME.match(address):
            return address
        site = urlsplit(site_url)
        if address.startswith("//"):
            return f"{site.scheme}:{address}"
        if address.startswith("/"):
            return f"{site.scheme}://{site.netloc}{address}"
        path, hash_sign, anchor = address.partition("#")
        path = from_docs_folder(unquote(path)) or self._glossary_page
        if target := self._site.resolve_one(path):
            path = target.page
        url = page_url(path, directory_urls=self._project.directory_urls) if path.endswith(".md") else quote(path)
        return f"{site_url.rstrip('/')}/{url}{hash_sign}{anchor}"
