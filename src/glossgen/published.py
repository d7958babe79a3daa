"""Whole addresses on the published site, for text that is read away from it."""

import posixpath
import re
from functools import cached_property
from urllib.parse import quote, unquote, urlsplit

from glossgen.paths import relative_name, visible_files
from glossgen.project import Project
from glossgen.sitemap import SiteMap, from_docs_folder, page_url

_SCHEME = re.compile(r"[a-zA-Z][\w+.-]*:")


class PublishedAddresses:
    """It knows the pages from the docs folder alone, so not where a plugin moves one."""

    def __init__(self, project: Project) -> None:
        self._project = project
        self._glossary_page = posixpath.join(project.options.path, "index.md")

    @cached_property
    def _site(self) -> SiteMap:
        docs = self._project.docs_dir
        return SiteMap({}, [relative_name(path, docs) for path in visible_files(docs) if path.suffix == ".md"])

    def whole(self, address: str) -> str:
        """An address as a term file has it. With no `site_url` it stays as it is."""
        site_url = self._project.site_url
        if not site_url or _SCHEME.match(address):
            return address
        site = urlsplit(site_url)
        if address.startswith("//"):
            return f"{site.scheme}:{address}"
        if address.startswith("/"):
            return f"{site.scheme}://{site.netloc}{address}"
        path, hash_sign, anchor = address.partition("#")
        path = from_docs_folder(unquote(path)) or self._glossary_page
        if len(pages := self._site.resolve(path)) == 1:
            path = pages[0].page
        url = page_url(path, directory_urls=self._project.directory_urls) if path.endswith(".md") else quote(path)
        return f"{site_url.rstrip('/')}/{url}{hash_sign}{anchor}"
