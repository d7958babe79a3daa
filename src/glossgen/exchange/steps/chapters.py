"""Finds the chapter that a source means by a path, an id or a title."""

import posixpath
import re
from collections.abc import Iterator
from functools import cached_property
from urllib.parse import unquote, urlsplit

from glossgen.exchange.prose.cleaning import plain_name
from glossgen.findings import GlossgenError
from glossgen.markup.markdown_source import FRONT_MATTER
from glossgen.markup.page_renderer import PageRenderer
from glossgen.markup.prose import Prose
from glossgen.markup.prose_reader import read_prose
from glossgen.site.project import Project
from glossgen.site.sitemap import SiteMap, Target
from glossgen.text.names import slug
from glossgen.text.paths import relative_name
from glossgen.text.source import Span, span_of_file

NUMBERED = r"(?P<kind>chapter|chap\.|ch\.|lesson|module|unit|part|week|lecture|section) ?(?P<number>\d+(?:\.\d+)*)"

_NUMBERED = re.compile(rf"{NUMBERED}(?:\b.*)?", re.I)
_LINK = re.compile(r"\[(?P<label>[^\]]*)\]\((?P<address>[^()\s]+)[^()]*\)")
_STATED_TITLE = re.compile(r"^title: *[\"']?(.+?)[\"']? *$", re.M)
_LEADING_ZEROS = re.compile(r"(?<!\d)0+(?=\d)")
_LEADING_NUMBER = re.compile(r"^(?:[a-z]+-)?(?:\d+-)+")
_PAGE_ENDING = re.compile(r"(?:/index)?\.(?:html|qmd|ipynb|rst)$")


class Chapters:
    """Finds the site's chapters by path, id or title. Each page is read when it is first needed."""

    def __init__(self, project: Project, site: SiteMap, imported_page: str, renderer: PageRenderer) -> None:
        self._renderer = renderer
        self._project = project
        self._site = site
        self._imported_page = imported_page
        self._proses: dict[str, Prose] = {}

    def find(self, written: str) -> Target | None:
        """The page or section that a text names. None if no page fits, or several do."""
        if link := _LINK.search(written):
            return self._by_address(link["address"]) or self.find(link["label"])
        text = plain_name(written).strip("\"“”'‘’. ")
        if text.startswith(("@", "#")):
            return self._by_id(text[1:])
        return (self._by_address(text) or self._by_title(text)) if text else None

    def reachable(self, target: Target) -> Target:
        """The target, or its page alone if that lacks the section."""
        if target.section and target.section not in self.prose(target.page).anchors:
            return Target(target.page)
        return target

    def title(self, target: Target) -> str:
        """The first heading of a page, with that of the section."""
        sections = self.prose(target.page).sections
        return " ".join(each.heading.title for at, each in enumerate(sections) if at == 0 or each.id == target.section)

    def span(self, page: str) -> Span:
        """A page's Markdown."""
        path = self._project.docs_dir / page
        return span_of_file(path, relative_name(path, self._project.root))

    def prose(self, page: str) -> Prose:
        """A page as its readers have it."""
        if page not in self._proses:
            try:
                self._proses[page] = read_prose(self._renderer.html(page, self.span(page).raw))
            except GlossgenError:  # a page that does not build has no sections to link to
                self._proses[page] = read_prose("")
        return self._proses[page]

    @cached_property
    def pages(self) -> list[str]:
        """The site's pages, but for the one that is imported."""
        return [page for page in self._site.pages if page != self._imported_page]

    def _by_address(self, address: str) -> Target | None:
        try:
            parts = urlsplit(address)
        except ValueError:
            return None
        path = _PAGE_ENDING.sub("", unquote(parts.path).rstrip("/"))
        if parts.netloc or not path:
            return None
        beside = posixpath.normpath(posixpath.join(posixpath.dirname(self._imported_page), path))
        target = self._site.resolve_one(beside) or self._site.resolve_one(path)
        if target is None or target.page == self._imported_page:
            return None
        return self.reachable(Target(target.page, unquote(parts.fragment)))

    def _by_id(self, anchor: str) -> Target | None:
        declares = re.compile(rf"""(?:\{{:? *#|id=["']|label: *){re.escape(anchor)}(?![\w-])""")
        pages = [page for page in self.pages if declares.search(self.span(page).raw)]
        if len(pages) == 1:
            return self.reachable(Target(pages[0], anchor))
        return None if pages else self._by_title(anchor.removeprefix("sec-").removeprefix("chap-"))

    def _by_title(self, text: str) -> Target | None:
        """Find a page or section by its title.

        A page's title beats a section's, and either beats a title that only starts with the same number.
        """
        wanted = _comparable(text)
        titles = self._titles
        rounds = [
            [
                target
                for target, title in titles
                if not target.section and wanted in (title, _LEADING_NUMBER.sub("", title))
            ],
            [target for target, title in titles if wanted in (title, _LEADING_NUMBER.sub("", title))],
        ]
        if numbered := _NUMBERED.fullmatch(text):
            number = _comparable(numbered["number"])
            kind = "ch[a-z]*" if numbered["kind"].lower().startswith("ch") else numbered["kind"].lower()
            for start in (rf"{kind}-?{number}", number):
                opens = re.compile(rf"{start}(?:-(?!\d)|$)")
                alike = [target for target, title in titles if opens.match(title)]
                rounds += [
                    [target for target in alike if not target.section],
                    alike if "." in numbered["number"] else [],
                ]
        found = set(next(filter(None, rounds), ()))
        return found.pop() if len(found) == 1 else None

    @cached_property
    def _titles(self) -> list[tuple[Target, str]]:
        return [(target, _comparable(title)) for page in self.pages for target, title in self._titles_on(page)]

    def _titles_on(self, page: str) -> Iterator[tuple[Target, str]]:
        folder, name = posixpath.split(page.removesuffix(".md"))
        yield Target(page), posixpath.basename(folder) if name in ("index", "README") else name
        front = FRONT_MATTER.match(self.span(page).raw)
        if front and (stated := _STATED_TITLE.search(front["data"])):
            yield Target(page), stated[1]
        for number, section in enumerate(self.prose(page).sections):
            is_title = number == 0 and section.heading.level == 1
            yield Target(page, "" if is_title else section.id), section.heading.title.partition("{#")[0]


def _comparable(title: str) -> str:
    return _LEADING_ZEROS.sub("", slug(title.replace("_", " ")))
