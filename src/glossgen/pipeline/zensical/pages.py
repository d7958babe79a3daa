"""The pages of a staged build: their sources, built files, order and titles."""

import posixpath
import re
from collections.abc import Mapping, Sequence, Set
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from glossgen.findings import GlossgenError
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.markdown_text import inert
from glossgen.markup.notebooks import is_notebook
from glossgen.markup.prose import Heading
from glossgen.markup.prose_reader import read_prose
from glossgen.pipeline.edition import Edition
from glossgen.pipeline.zensical.extension import has_content, heading_with_id
from glossgen.pipeline.zensical.navigation import join_awesome_nav
from glossgen.pipeline.zensical.stage import Stage
from glossgen.rendering.pages import RenderedPage
from glossgen.rendering.plans import PagePlan, View
from glossgen.site.configuration import resolved
from glossgen.site.sitemap import SiteMap, page_url, title_from_path
from glossgen.text.paths import files_below, relative_name
from glossgen.text.writing import write_file

_MENU_LINK = re.compile(r'<a href="([^"#]*)" class="md-nav__link')
_KEY_TERMS_MARKER = re.compile(r"^<!--\s*glossgen:\s*key-terms\s*-->", re.M)
_ENTRIES_MARKER = re.compile(r"^<!--\s*glossgen:\s*entries\s*-->", re.M)
_NOTEBOOK_SUFFIXES = (".ipynb", ".py")
_NOT_SEARCHED = "---\nsearch: {exclude: true}\n---\n"


class StagedPages:
    """The pages of a staged build.

    Making one adds the generated pages to the stage. Pages are known by the paths that term files use.
    """

    def __init__(self, stage: Stage, edition: Edition) -> None:
        self._stage = stage
        self._labels = edition.labels
        self._directory_urls = stage.project.directory_urls
        self._nav_titles: dict[str, str] = {}
        self._nav_parts: dict[str, Sequence[str]] = {}
        self._read_navigation(resolved(stage.settings.get("nav")))
        names = [relative_name(path, stage.docs) for path in files_below(stage.docs)]
        files = [name for name in names if not stage.is_excluded(name)]
        self._other_files = [file for file in files if not file.endswith(".md")]
        self._sources = {file: file for file in sorted(files, key=_file_order) if file.endswith(".md")}
        self.layout = edition.lay_out(len(self._sources))
        self.made_up: set[str] = set()
        """The generated pages that have no introduction, and so no file of the author's."""
        authored = {self._output_of(source): source for source in self._sources}
        for plan in self.layout.plans.values():
            self._add(plan, authored)
        self._join_navigation()

    @property
    def source_files(self) -> dict[str, Path]:
        """The author's own file of each page."""
        return {path: self._stage.project.docs_dir / source for path, source in self._sources.items()}

    def outputs(self) -> dict[str, str]:
        """The built file of each page. One that Zensical moved or made up, such as a blog post, goes by its address."""
        files = [relative_name(path, self._stage.output) for path in self._stage.output.rglob("*.html")]
        built = {file for file in files if has_content(self._stage.read(file))}
        self._add_notebooks(built)
        expected = {path: self._output_of(source) for path, source in self._sources.items()}
        outputs = {path: output for path, output in expected.items() if output in built}
        for path in self.layout.plans:
            if path not in outputs:
                raise GlossgenError(
                    f"Zensical did not build {path}. Is it excluded, or does the theme leave out its content?"
                )
        for output in sorted(built - set(outputs.values())):
            outputs[output.removesuffix(".html") + ".md"] = output
        return outputs

    def site_map(self, outputs: Mapping[str, str]) -> SiteMap:
        """The site's addresses and page order.

        With no `nav`, a plugin may have set the order, so it is read from the home page's menu.
        """
        urls = {path: self._url_of(output) for path, output in outputs.items()}
        listed = list(self._nav_titles)
        if not listed and "index.md" in outputs:
            by_url = {url: path for path, url in urls.items()}
            menu = _MENU_LINK.findall(self._stage.read(outputs["index.md"]))
            listed = [by_url.get(url.removeprefix("./"), "") for url in menu]
        pages = [path for path in dict.fromkeys([*listed, *outputs]) if path in urls]
        parts = self._nav_parts or {path: _folder_titles(path) for path in pages}
        return SiteMap({file: quote(file) for file in self._other_files} | urls, pages, parts)

    def title(self, path: str, html: str, front_matter: Mapping[str, Any]) -> str:
        """A page's title as MkDocs chooses it: from the navigation, the front matter or the first heading."""
        if title := plain_text(self._nav_titles.get(self._sources.get(path, ""), "")):
            return title
        if front_matter.get("title"):
            return str(front_matter["title"])
        for section in read_prose(html).sections:
            if section.heading.level == 1:
                return section.heading.title
        return "Home" if path == "index.md" else ""

    def add_entries(self, path: str, rendered: RenderedPage) -> None:
        """Add the generated text to a page's staged source."""
        self._insert(path, _ENTRIES_MARKER, f"{_markdown_for_search(rendered)}\n")

    def add_key_terms_heading(self, path: str, heading: Heading) -> None:
        """Add the heading to a page's staged source, so that the contents list it."""
        if path in self._sources and not is_notebook(self._stage.read(self._output_of(self._sources[path]))):
            self._insert(path, _KEY_TERMS_MARKER, heading_with_id(heading))

    def _read_navigation(self, nav: Any, title: str = "", parts: Sequence[str] = ()) -> None:
        """Note each page of a `nav` setting in order, with its title and those of the parts that hold it."""
        if isinstance(nav, str):
            self._nav_titles[nav] = title
            self._nav_parts[nav] = parts
        elif isinstance(nav, dict):
            for label, item in nav.items():
                self._read_navigation(item, str(label), parts)
        elif isinstance(nav, list):
            for item in nav:
                self._read_navigation(item, parts=[*parts, plain_text(title)] if title else parts)

    def _add_notebooks(self, built: Set[str]) -> None:
        """Count the notebooks that Zensical made pages of among the sources. Its version and settings decide which."""
        unexplained = built - set(map(self._output_of, self._sources.values()))
        for file in self._other_files:
            if file.endswith(_NOTEBOOK_SUFFIXES) and self._output_of(file) in unexplained:
                self._sources[file] = file

    def _insert(self, path: str, marker: re.Pattern[str], markdown: str) -> None:
        """Put Markdown in the place of the page's marker, or else last."""
        file = self._stage.docs / self._sources[path]
        before, *after = marker.split(file.read_text("utf-8-sig"), maxsplit=1)
        write_file(file, "\n\n".join([before, markdown, *after]))

    def _add(self, plan: PagePlan, authored: Mapping[str, str]) -> None:
        """Add a generated page to the stage. An author's page at the same address becomes its introduction."""
        output = self._output_of(plan.path)
        if own := authored.get(output) or authored.get(output.replace("/index.html", ".html")):
            self._sources[plan.path] = self._sources.pop(own)
            return
        front_matter = "" if plan.view is View.INDEX else _NOT_SEARCHED
        self._stage.add_file(plan.path, f"{front_matter}# {inert(plan.title(self._labels))}\n")
        self._sources[plan.path] = plan.path
        self.made_up.add(plan.path)

    def _join_navigation(self) -> None:
        shown = set(map(self.layout.page_of, self.layout.shown_views))
        self._stage.keep_out_of_navigation(sorted(self.made_up - shown))
        views = {self._labels[view]: self._sources[self.layout.page_of(view)] for view in View}
        listed = {self._labels[view]: views[self._labels[view]] for view in self.layout.shown_views}
        if self._stage.understood["plugins"].get("awesome_nav", {}).get("config", {}).get("enabled"):
            join_awesome_nav(self._stage, listed, self.made_up, self._labels["glossary"], self.layout.index_page)
        elif self._nav_titles and self._nav_titles.keys().isdisjoint(views.values()):
            section = {self._labels["glossary"]: [{title: source} for title, source in listed.items()]}
            self._stage.settings["nav"] = [*self._stage.settings["nav"], section]

    def _output_of(self, source: str) -> str:
        url = unquote(page_url(posixpath.splitext(source)[0] + ".md", directory_urls=self._directory_urls))
        return url if url.endswith(".html") else f"{url}index.html"

    def _url_of(self, output: str) -> str:
        if self._directory_urls and f"/{output}".endswith("/index.html"):
            output = output.removesuffix("index.html")
        return quote(output)


def _folder_titles(path: str) -> list[str]:
    """The parts that hold a page when there is no `nav`, which are its folders."""
    return [title_from_path(f"{folder}.md") for folder in path.split("/")[:-1]]


def _file_order(path: str) -> tuple[list[str], bool, str]:
    """The sort key of MkDocs' page order when there is no `nav`: a folder's index, its files, then its folders."""
    *folders, name = path.split("/")
    return folders, name not in ("index.md", "README.md"), name


def _markdown_for_search(rendered: RenderedPage) -> str:
    """A generated page's headings, entries and anchors, from which Zensical makes its contents, index and link check.

    Only the headings for the contents are written as Markdown. The page's real HTML later takes the place of it all.
    """
    entries = {entry.heading.id: entry for entry in rendered.searchable}
    other_anchors = rendered.anchors - entries.keys() - {heading.id for heading in rendered.headings}
    blocks = []
    for heading in rendered.headings:
        blocks.append(heading_with_id(heading))
        if entry := entries.pop(heading.id, None):
            blocks.append(f"<p>{inert(entry.text)}</p>")
    for entry in entries.values():
        tag = f"h{entry.heading.level}"
        blocks.append(f'<{tag} id="{escape(entry.heading.id)}">{inert(entry.heading.title)}</{tag}>')
        blocks.append(f"<p>{inert(entry.text)}</p>")
    # A macros plugin would act on a brace.
    anchors = "".join(f'<i id="{escape(anchor)}"></i>' for anchor in sorted(other_anchors) if "{" not in anchor)
    return "\n\n".join([*blocks, f"<div>{anchors}</div>"])
