"""The addresses of entries and pages, and links to them."""

import posixpath
import re
from collections.abc import Callable, Mapping
from functools import cached_property
from html import escape, unescape
from urllib.parse import quote, unquote

from msgspec import Struct

from glossgen.markup.theme_safety import anchor_for
from glossgen.site.sitemap import SiteMap, Target, title_from_path
from glossgen.terms.model import Term
from glossgen.text.names import is_web_address

# The end of a tag as `page_link` writes it, and the stand-in after it. Text cannot hold a bare `>`.
_PENDING_TITLE = re.compile(r' data-glossgen-title="(?P<target>[^"]*)">[^<]*')


class Addresses(Struct, frozen=True, dict=True):
    """Builds the addresses of entries and pages, and links to them. Every address starts at `ROOT`."""

    site: SiteMap
    homes: Mapping[str, str]
    """The path of the page that holds each term's entry."""
    index_page: str
    form_page: str = ""
    """The path of the page where a term can be proposed, if there is one."""

    @property
    def form_url(self) -> str:
        """The address of the form for proposing a term. Empty if the site has no such form."""
        return self.site.url(Target(self.form_page)) if self.form_page else ""

    def path_url(self, term: Term) -> str:
        """The address of the term's reading path."""
        return self.site.url(Target(self.site.path_page, anchor_for(term.id)))

    def entry_url(self, term: Term) -> str:
        """The address of the term's entry."""
        return self._entry_urls[term.id]

    @cached_property
    def _entry_urls(self) -> dict[str, str]:
        return {term_id: self.site.url(Target(page, anchor_for(term_id))) for term_id, page in self.homes.items()}

    def entry_attributes(self, term: Term) -> str:
        """The attributes that make an `<a>` a term link."""
        return self._entry_attributes[term.id]

    @cached_property
    def _entry_attributes(self) -> dict[str, str]:
        return {
            term_id: f'class="glossgen-term" data-term="{escape(term_id)}" href="{escape(url)}"'
            for term_id, url in self._entry_urls.items()
        }

    def entry_link(self, term: Term, label: str) -> str:
        """A term link around some HTML."""
        return f"<a {self.entry_attributes(term)}>{label}</a>"

    def use_link(self, term: Term, label: str, page: str) -> str:
        """A term link for a use on a page. It leads to the term's `link` if it has one, and else to its entry."""
        url = self._own_url(term, page) if term.link else ""
        if not url:
            return self.entry_link(term, label)
        return f'<a class="glossgen-term" data-term="{escape(term.id)}" href="{escape(url)}" data-elsewhere>{label}</a>'

    def _own_url(self, term: Term, page: str) -> str:
        """The address of the term's `link`. Empty if that is wrong, or would lead to the top of the same page."""
        if is_web_address(term.link):
            return term.link
        target = self.site.resolve_one(term.link)
        return self.site.url(target) if target and target != Target(page) else ""

    def page_link(self, target: Target, label: str = "") -> str:
        """A link to a page or section.

        With no label it shows the title, which `with_titles` fills in once all pages are read.
        """
        href = escape(self.site.url(target))
        if label:
            return f'<a href="{href}">{label}</a>'
        pending = escape(f"{target.page}#{quote(target.section)}")  # a page's name may hold a # too
        return f'<a href="{href}" data-glossgen-title="{pending}">{escape(title_from_path(target.page))}</a>'

    def leads_to_glossary(self, path: str, page: str) -> bool:
        """Whether a path that is written on the page is that of a page with entries."""
        if path.startswith("/"):
            return any(path.rstrip("/").endswith("/" + url) for url in self._glossary_urls)
        here = posixpath.dirname(self.site.urls[page])
        return posixpath.normpath(posixpath.join(here, path)).strip(".") in self._glossary_urls

    @cached_property
    def _glossary_urls(self) -> set[str]:
        return {self.site.urls[page].strip("./") for page in {self.index_page, *self.homes.values()}}


def with_titles(html: str, title_of: Callable[[Target], str | None]) -> str:
    """Give page links their titles. One for which `title_of` has none yet stays as it is."""

    def titled(pending: re.Match[str]) -> str:
        page, _, section = unescape(pending["target"]).rpartition("#")
        title = title_of(Target(page, unquote(section)))
        return pending[0] if title is None else ">" + escape(title)

    return _PENDING_TITLE.sub(titled, html) if "data-glossgen-title" in html else html
