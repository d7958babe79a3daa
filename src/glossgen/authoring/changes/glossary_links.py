"""The addresses, as authors wrote them, that lead to a term's anchor."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any
from urllib.parse import unquote, urlsplit

from glossgen.rendering.kinds import lay_out
from glossgen.rendering.plans import View
from glossgen.site.configuration import listed_plugins, resolved
from glossgen.site.project import Project
from glossgen.site.sitemap import SiteMap, from_docs_folder, page_url
from glossgen.terms.alphabet import alphabet_for
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.source import Span

# What opens a link, and then its address up to the `#`. Each way to write a link has a group of its own.
_LINK_BEFORE = re.compile(
    r"""(?x)
    (?: \[\[ [ ]* (?P<reference> [^\[\]|\n]* )
      | (?: \]\( | \]: ) \s* (?: < (?P<angled> [^<>\n]* ) | (?P<plain> [^\s<>()]* ) )   # inline, or a definition
      | \bhref \s* = \s* \\? ["']* (?P<html> [^\s"'<>]* )   # quotes may be escaped for YAML
      | (?P<whole> \bhttps?:// [^\s<>()]* )
    ) \Z
    """
)
_LONGEST_ADDRESS = 300


class GlossaryLinks:
    """Resolves addresses by the rules that a build has for each kind of text."""

    def __init__(
        self, project: Project, glossary: Glossary, term: Term, pages: Iterable[str], settings: Mapping[str, Any]
    ) -> None:
        self._project = project
        # mkdocs-static-i18n publishes a copy of the glossary in each language's folder.
        languages = listed_plugins(resolved(settings.get("plugins"))).get("i18n", {}).get("languages", ())
        self._language_folders = [str(each.get("locale")) for each in languages if isinstance(each, dict)]
        alphabet, _ = alphabet_for(glossary, project.language)
        layout = lay_out(glossary, project, alphabet, chapter_count=0)
        homes = [layout.index_page, layout.homes[term.id], layout.page_of(View.CONCEPTS), layout.concept_homes[term.id]]
        self._homes = set(map(_location, homes))
        # An author's page at the address of one of ours is that page.
        by_location = {_location(page): page for page in (*pages, *layout.plans)}
        self.site = SiteMap({}, list(by_location.values()))

    def language_of(self, page: str) -> str:
        """The language of a page. mkdocs-static-i18n has it in the first folder, or before the file's ending."""
        marks = (page.partition("/")[0], *posixpath.basename(page).split(".")[1:-1])
        return next((mark for mark in marks if mark in self._language_folders), self._project.language)

    def anchors_in(self, text: Span, anchor: str, page: str | None) -> Iterator[Span]:
        """Each place in a text at which an anchor ends the address of a page with the term."""
        raw = text.raw
        for found in re.finditer(rf"#({re.escape(anchor)})(?![\w.:+~-])", raw):
            link = _LINK_BEFORE.search(raw, max(found.start() - _LONGEST_ADDRESS, 0), found.start())
            if link is None or link.lastgroup is None:
                continue
            leads_to_the_term = self._from_reference if link.lastgroup == "reference" else self._from_link
            if leads_to_the_term(link[link.lastgroup], page):
                yield text.within(*found.span(1))

    def _from_reference(self, target: str, page: str | None) -> bool:
        """Whether the page in `[[page#id]]` is one that has the term's anchor."""
        found = self.site.resolve(f"{target}#id", page or "")
        return len(found) == 1 and self._is_home(found[0].page)

    def _from_link(self, address: str, page: str | None) -> bool:
        """Whether a link's address, up to its `#`, leads to a page that has the term's anchor.

        With no page, the link is in a term file.
        """
        if ":" in address or address.startswith("/"):
            return self._from_root(address)
        path = unquote(address.partition("?")[0])
        if page is None:
            return not path or self._from_reference(from_docs_folder(path), None)
        if not path:
            return self._is_home(page)
        # The engine resolves a link to a source file, and leaves any other to the browser.
        start = page if path.endswith(".md") else unquote(page_url(page, directory_urls=self._project.directory_urls))
        return self._is_home(posixpath.join(posixpath.dirname(start), path))

    def _from_root(self, address: str) -> bool:
        try:
            parts = urlsplit(address)
        except ValueError:
            return False
        site = urlsplit(self._project.site_url)
        if (parts.scheme or parts.netloc) and (not site.netloc or parts.netloc.lower() != site.netloc.lower()):
            return False
        root = site.path.rstrip("/") + "/"
        if f"{parts.path}/".startswith(root):
            return self._is_home(unquote(parts.path[len(root) :]))
        return not parts.netloc and parts.path.endswith(".md") and self._is_home(unquote(parts.path[1:]))

    def _is_home(self, path: str) -> bool:
        location = _location(path)
        language, _, within = location.partition("/")
        return location in self._homes or (language in self._language_folders and within in self._homes)


def _location(path: str) -> str:
    """One name for a page's source and its addresses: `a/index.md`, `a.md`, `a/` and `a.html` are all `a`."""
    stem = posixpath.normpath(path).removesuffix(".md").removesuffix(".html")
    folder, name = posixpath.split(stem)
    return folder if name in ("index", "README", ".") else stem
