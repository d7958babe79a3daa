"""The site's files and their addresses, as they are known before any page is read."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote

from glossgen.text.names import slug
from glossgen.text.notebook_source import NOTEBOOK_SUFFIX
from glossgen.text.paths import files_below, relative_name
from glossgen.text.spelling import Speller

ROOT = "/.glossgen-root/"
"""The placeholder for the site's root in HTML that is rendered once and shown on pages at any depth."""


class Target(NamedTuple):
    """A page, or one of its sections."""

    page: str
    section: str = ""

    def __str__(self) -> str:
        return f"{self.page}#{self.section}" if self.section else self.page


@dataclass(frozen=True)
class SiteMap:
    """The site's files and their addresses. Files are known by their paths from the docs folder."""

    urls: Mapping[str, str]
    """The address of every file, from the site's root."""
    pages: Sequence[str]
    """The Markdown pages, in navigation order."""
    parts: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """For each page in the navigation, the titles of the parts that hold it, from the outermost."""
    path_page: str = ""
    """The page of reading paths. Only its whole path names it, since a bare "path" means an author's own page."""

    def url(self, target: Target) -> str:
        """The target's address, which starts at `ROOT`."""
        return ROOT + self.urls[target.page].removeprefix("./") + _fragment(target.section)

    def linked_from(self, page: str, href: str) -> Target | None:
        """Where a link on a built page leads, if that is a page of this site."""
        address, _, section = href.partition("#")
        address = address.partition("?")[0]
        if not address:
            return Target(page, unquote(section))
        joined = posixpath.join(posixpath.dirname(self.urls[page]), address)
        linked = self._by_address.get(_plain_address(joined))
        return Target(linked, unquote(section)) if linked else None

    def resolve(self, text: str, beside: str = "") -> list[Target]:
        """The pages that `page.md#section`, or a bare page name, may mean. `beside` is the page that says it."""
        if verbatim := self._as_written(text):
            return [verbatim]
        path, _, section = unquote(text).replace("\\", "/").partition("#")
        path = path.strip()
        section = section.strip()
        if path:
            return [Target(page, section) for page in self._pages_called(path, beside)]
        if beside and section:
            return [Target(beside, section)]
        return []

    def resolve_one(self, text: str) -> Target | None:
        """The page that a term file means, unless there is none or several fit."""
        found = self.resolve(text)
        return found[0] if len(found) == 1 else None

    def suggest_page(self, text: str) -> str:
        """A hint at the closest path."""
        return self._page_speller.hint(text.partition("#")[0])

    def _as_written(self, text: str) -> Target | None:
        """The target, if the text is a page's whole path with or without a section.

        The path may hold what an address would take for a sign, as `C#.md` does.
        """
        if text in self._page_set:
            return Target(text)
        stem, _, section = text.partition(".md#")
        if f"{stem}.md" in self._page_set and ".md#" in text:
            return Target(f"{stem}.md", unquote(section).strip())
        return None

    def _pages_called(self, path: str, beside: str) -> list[str]:
        for folder in ("", posixpath.dirname(beside)):
            base = posixpath.normpath(posixpath.join(folder, path)).lstrip("/")
            for page in (base, f"{base}.md", f"{base}/index.md", f"{base}/README.md", base + NOTEBOOK_SUFFIX):
                if page in self._page_set and (page == base or page != self.path_page):
                    return [page]
        if "/" in path:
            return []
        return self._by_stem.get(slug(path.removesuffix(".md")), [])

    @cached_property
    def _page_set(self) -> frozenset[str]:
        return frozenset(self.pages)

    @cached_property
    def _by_address(self) -> dict[str, str]:
        return {_plain_address(self.urls[page]): page for page in self.pages}

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        stems = defaultdict(list)
        for page in sorted(self._page_set - {self.path_page}):
            stems[slug(_stem(page))].append(page)
        return stems

    @cached_property
    def _page_speller(self) -> Speller:
        return Speller(sorted(self.pages))


def names_a_page(target: str) -> bool:
    """Whether a reference's target is written as a page's file."""
    return ".md" in target or NOTEBOOK_SUFFIX in target


def map_of_folder(docs_dir: Path, *, hidden: bool = False, notebooks: bool = False) -> SiteMap:
    """A site map of the docs folder, for a command that runs no engine.

    It cannot know the addresses, so each file's is its path.
    """
    files = [relative_name(path, docs_dir) for path in files_below(docs_dir, hidden=hidden)]
    suffixes = (".md", NOTEBOOK_SUFFIX) if notebooks else (".md",)
    return SiteMap({file: file for file in files}, [file for file in files if file.endswith(suffixes)])


@lru_cache(maxsize=2**15)
def _fragment(section: str) -> str:
    return "#" + quote(section, safe=":+~") if section else ""


def _plain_address(url: str) -> str:
    """One spelling for `a/./b/`, `/a/b` and `a/b/index.html`."""
    return posixpath.normpath(unquote(url).removesuffix("index.html").lstrip("/"))


def _stem(page: str) -> str:
    folder, name = posixpath.split(posixpath.splitext(page)[0])
    if folder and name in ("index", "README"):
        return posixpath.basename(folder)
    return name


def title_from_path(page: str) -> str:
    """A stand-in for the title of a page that has none, or is not read yet."""
    return _stem(page).replace("-", " ").replace("_", " ").capitalize()


def from_docs_folder(path: str) -> str:
    """Normalise a term file's relative path. It starts at the docs folder, however many `../` it was written with."""
    if not path:
        return ""
    return posixpath.normpath("/" + path).lstrip("/") or "."


def page_url(path: str, *, directory_urls: bool) -> str:
    """Where MkDocs and Zensical publish a page, unless a plugin moves it."""
    folder, name = posixpath.split(path.removesuffix(".md"))
    if name == "README":
        name = "index"
    if not directory_urls:
        return quote(posixpath.join(folder, f"{name}.html"))
    if name == "index":
        return quote(posixpath.join(folder, ""))
    return quote(posixpath.join(folder, name, ""))


def path_to_root(url: str) -> str:
    """The relative address of the site's root from the page at `url`."""
    return "../" * url.removeprefix("./").count("/") or "./"


def seen_from(url: str, html: str) -> str:
    """Turn the addresses that start at `ROOT` into ones relative to the page at `url`."""
    return html.replace(f'="{ROOT}{url.removeprefix("./")}#', '="#').replace(f'="{ROOT}', f'="{path_to_root(url)}')
