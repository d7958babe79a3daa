"""The site's pages as the core sees them: paths, addresses, titles and what each one uses."""

import posixpath
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from urllib.parse import quote, unquote

from glossgen.findings import Finding, Place
from glossgen.names import slug
from glossgen.spelling import Speller, did_you_mean

ROOT = "/.glossgen-root/"
"""Stands for the site's root in HTML that is rendered once and shown on pages at any depth."""


@dataclass(frozen=True, slots=True)
class Target:
    page: str
    section: str = ""

    def __str__(self) -> str:
        return f"{self.page}#{self.section}" if self.section else self.page


@dataclass(frozen=True, slots=True)
class Heading:
    level: int
    id: str
    title: str


@dataclass(slots=True)
class Use:
    """A term's uses in one section. `words` is how the first was written."""

    words: str
    count: int = 0


@dataclass
class Reading:
    """What linking learned about one page or one definition."""

    title: str = ""
    headings: dict[str, Heading] = field(default_factory=dict)
    anchors: set[str] = field(default_factory=set)
    uses: dict[str, dict[str, Use]] = field(default_factory=dict)
    """By term id, then by section id, in reading order."""
    labels: list[tuple[str, str]] = field(default_factory=list)
    """The term id and the words of each link whose label an author chose."""
    avoided: dict[str, str] = field(default_factory=dict)
    """Names used that a term lists under `avoid`, each with that term's id."""
    deprecated: dict[str, str] = field(default_factory=dict)
    """The ids of deprecated terms used, each with the words as first written."""
    undefined: dict[str, list[Place]] = field(default_factory=dict)
    section_links: list[tuple[Target, Place, str]] = field(default_factory=list)
    """Links to check once every page is read, each with the code to report."""
    findings: list[Finding] = field(default_factory=list)


@dataclass
class SiteMap:
    urls: Mapping[str, str]
    """The address of every file from the site's root, by its path from the docs root."""
    pages: list[str]
    """The paths of the Markdown pages, in navigation order."""
    readings: dict[str, Reading] = field(default_factory=dict)

    def url(self, target: Target) -> str:
        return ROOT + self.urls[target.page].removeprefix("./") + _fragment(target.section)

    def resolve(self, text: str, beside: str = "") -> list[Target]:
        """The pages that `page.md#section`, or a bare page name, may mean."""
        path, _, section = (part.strip() for part in unquote(text).replace("\\", "/").partition("#"))
        if not path:
            return [Target(beside, section)] if beside and section else []
        for folder in dict.fromkeys(("", posixpath.dirname(beside))):
            base = posixpath.normpath(posixpath.join(folder, path)).lstrip("/")
            for page in (base, f"{base}.md", f"{base}/index.md", f"{base}/README.md"):
                if page in self._page_set:
                    return [Target(page, section)]
        named = [] if "/" in path else self._by_stem.get(slug(path.removesuffix(".md")), [])
        return [Target(page, section) for page in named]

    @cached_property
    def _page_set(self) -> frozenset[str]:
        return frozenset(self.pages)

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        stems = defaultdict(list)
        for page in sorted(self.pages):
            stems[slug(_stem(page))].append(page)
        return stems

    def suggest_page(self, text: str) -> str:
        return self._page_speller.hint(text.partition("#")[0])

    @cached_property
    def _page_speller(self) -> Speller:
        return Speller(sorted(self.pages))

    def is_subsection(self, target: Target) -> bool:
        reading = self.readings.get(target.page)
        heading = reading.headings.get(target.section) if reading else None
        return heading is not None and heading.level > 1

    def title(self, target: Target) -> str:
        """The current title, or a stand-in from the file name while the page is unread."""
        reading = self.readings.get(target.page)
        if reading and self.is_subsection(target):
            return reading.headings[target.section].title
        return (reading and reading.title) or _stem(target.page).replace("-", " ").replace("_", " ").capitalize()

    def missing_section(self, target: Target) -> str:
        """Why the section cannot be reached, or nothing if it can."""
        reading = self.readings.get(target.page)
        if not target.section or reading is None or target.section in reading.anchors:
            return ""
        hint = did_you_mean(slug(target.section), reading.headings, 60)
        return f"{target.page} has no section '#{target.section}'.{hint}"


@lru_cache(maxsize=2**15)
def _fragment(section: str) -> str:
    return "#" + quote(section, safe=":+~") if section else ""


def _stem(page: str) -> str:
    folder, name = posixpath.split(posixpath.splitext(page)[0])
    return posixpath.basename(folder) if folder and name in ("index", "README") else name


def from_docs_folder(path: str) -> str:
    """A term file's relative path. It starts at the docs folder, however many `../` it was written with."""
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
    return "../" * url.removeprefix("./").count("/") or "./"


def seen_from(url: str, html: str) -> str:
    """Turn the addresses that start at `ROOT` into ones relative to the page at `url`."""
    return html.replace(f'="{ROOT}{url.removeprefix("./")}#', '="#').replace(f'="{ROOT}', f'="{path_to_root(url)}')
