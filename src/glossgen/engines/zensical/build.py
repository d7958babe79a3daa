"""A build on Zensical: once to read the chapters, again with the generated pages, and then the links go in."""

import posixpath
import re
import sys
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from glossgen.engines.configuration import resolved
from glossgen.engines.zensical.extension import END, START, content_of, heading_markdown, page_settings
from glossgen.engines.zensical.settings import load_settings, navigation
from glossgen.engines.zensical.stage import BuildFailed, Stage
from glossgen.engines.zensical.workspace import workspace
from glossgen.findings import Finding, GlossgenError, fails
from glossgen.linking.prose import plain_text, read_prose
from glossgen.markdown_text import inert
from glossgen.paths import relative_name, visible_files
from glossgen.project import Project
from glossgen.publication import Edition, Publication, Survey, load_edition
from glossgen.rendering.labels import load_labels
from glossgen.rendering.layout import Layout, PagePlan
from glossgen.rendering.pages import RenderedPage, page_title
from glossgen.sitemap import SiteMap
from glossgen.writing import write_file

_NAV_LINK = re.compile(r'<a href="([^"#]*)" class="md-nav__link')
_PAGE_ACTION = re.compile(r'<a [^>]*class="md-content__button[^>]*>.*?</a>', re.S)


def build(config_file: Path, site_dir: Path | None, *, strict: bool, serving: bool = False) -> bool:
    """Publish the site, and say whether that went well."""
    settings = load_settings(config_file, site_dir)
    project = settings.project
    _check_site_dir(project)
    strict = strict or (settings.understood["strict"] and not serving)
    edition = load_edition(project) if settings.enabled else None
    if edition and edition.is_refused and not serving:
        return _report(edition.findings, strict=strict)
    try:
        with workspace(project.root, project.docs_dir) as scratch:
            stage = Stage(settings, scratch)
            if edition:
                return _Build(stage, edition).run(strict=strict, serving=serving)
            stage.build(strict=strict)
            stage.publish()
            return True
    except BuildFailed:
        return False


def survey_on_zensical(config_file: Path) -> Survey:
    """The first half of a build."""
    settings = load_settings(config_file)
    edition = load_edition(settings.project)
    if edition.is_refused:
        return Survey(settings.project, edition, None)
    with workspace(settings.project.root, settings.project.docs_dir) as scratch:
        publication = _Build(Stage(settings, scratch), edition).read_pages()
    if settings.project.options.templates_dir:
        for plan in publication.plans.values():
            publication.render_page(plan)
    return Survey(settings.project, edition, publication)


def _check_site_dir(project: Project) -> None:
    """A build empties that folder."""
    site = project.site_dir.resolve()
    for folder in (project.docs_dir, project.terms_dir):
        if folder.resolve().is_relative_to(site) or site.is_relative_to(project.docs_dir.resolve()):
            raise GlossgenError(f"The site cannot go to {site}, which overlaps {folder}. Choose a folder of its own.")


def _report(findings: list[Finding], *, strict: bool) -> bool:
    for finding in findings:
        print(finding, file=sys.stderr)
    return not fails(findings, strict=strict)


class _Build:
    def __init__(self, stage: Stage, edition: Edition) -> None:
        self._stage = stage
        self._project = stage.project
        self._edition = edition
        self._labels = load_labels(self._project.language, self._project.options.labels)
        self._directory_urls = True
        self._nav = dict(navigation(resolved(stage.settings.get("nav"))))
        files = [relative_name(path, stage.docs) for path in visible_files(stage.docs)]
        files = [file for file in files if not stage.is_excluded(file)]
        self._other_files = [file for file in files if not file.endswith(".md")]
        self._sources = {file: file for file in sorted(files, key=_file_order) if file.endswith(".md")}
        """The staged file of each page."""
        self._layout = Layout(edition.glossary, self._project.options.path, edition.alphabet, len(self._sources))
        self._made_up: set[str] = set()
        self._built: dict[str, str] = {}
        self._contents: dict[str, str] = {}

    def read_pages(self) -> Publication:
        self._stage.add_glossary(self._edition.glossary.shown_as_names)
        self._add_generated_pages()
        self._stage.build(quiet=True)  # it lacks the generated pages' anchors, so its warnings would mislead
        self._directory_urls = self._project.directory_urls
        self._built = self._outputs()
        publication = self._publication(self._built)
        for path in sorted(publication.site.pages, key=lambda path: path in publication.plans):
            document = self._read(self._built[path])
            html, settings = content_of(document), page_settings(document)
            self._contents[path] = publication.link_page(path, self._title(path, html, settings), html, settings)
        return publication

    def run(self, *, strict: bool, serving: bool) -> bool:
        publication = self.read_pages()
        for path, plan in publication.plans.items():
            rendered = publication.render_page(plan)
            self._contents[path] += "\n" + rendered.html
            self._show_to_search(plan, rendered)
        if not _report(publication.findings(self._edition.findings, advice=False), strict=strict) and not serving:
            return False
        self._stage.build(clean=False, strict=strict)
        self._publish(publication)
        return True

    def _output_of(self, source: str) -> str:
        stem = re.sub(r"(^|/)README$", r"\1index", source.removesuffix(".md"))
        return f"{stem}/index.html" if self._directory_urls and posixpath.basename(stem) != "index" else f"{stem}.html"

    def _url_of(self, output: str) -> str:
        return quote(re.sub(r"(^|/)index\.html$", r"\1", output) if self._directory_urls else output)

    def _read(self, output: str) -> str:
        return (self._stage.output / output).read_text("utf-8")

    def _add_generated_pages(self) -> None:
        """An author's page at the same address becomes the introduction."""
        authored = {self._output_of(source): source for source in self._sources}
        for plan in self._layout.pages:
            output = self._output_of(plan.path)
            own = authored.get(output) or authored.get(output.replace("/index.html", ".html"))
            self._sources[plan.path] = self._sources.pop(own) if own else plan.path
            if not own:
                hidden = "" if plan.view == "index" else "---\nsearch: {exclude: true}\n---\n"
                self._stage.add_file(plan.path, f"{hidden}# {inert(page_title(plan, self._labels))}\n")
                self._made_up.add(plan.path)
        views = {self._labels[plan.view]: self._sources[plan.path] for plan in self._layout.pages if not plan.part}
        if self._nav and not self._nav.keys() & views.values():
            section = {self._labels["glossary"]: [{title: source} for title, source in views.items()]}
            self._stage.settings["nav"] = [*self._stage.settings["nav"], section]

    def _outputs(self) -> dict[str, str]:
        """The built file of each page. One that Zensical moved or made up, such as a blog post, goes by its address."""
        built = {relative_name(path, self._stage.output) for path in self._stage.output.rglob("*.html")}
        marked = {output for output in built if START.search(self._read(output))}
        outputs = {
            path: output for path, source in self._sources.items() if (output := self._output_of(source)) in marked
        }
        if lost := [plan.path for plan in self._layout.pages if plan.path not in outputs]:
            raise GlossgenError(
                f"Zensical did not build {lost[0]}. Is it excluded, or does the theme leave out its content?"
            )
        return outputs | {
            output.removesuffix(".html") + ".md": output for output in sorted(marked - set(outputs.values()))
        }

    def _publication(self, outputs: Mapping[str, str]) -> Publication:
        urls = {path: self._url_of(output) for path, output in outputs.items()}
        by_url = {url: path for path, url in urls.items()}
        # With no `nav`, a plugin may have set the order, and the home page's menu shows it.
        menu = _NAV_LINK.findall(self._read(outputs["index.md"])) if "index.md" in outputs and not self._nav else []
        ordered = dict.fromkeys([*self._nav, *(by_url.get(url.removeprefix("./"), "") for url in menu), *outputs])
        site = SiteMap(
            {file: quote(file) for file in self._other_files} | urls, [path for path in ordered if path in urls]
        )
        files = {path: self._project.docs_dir / source for path, source in self._sources.items()}
        return Publication(self._project, self._edition.glossary, self._layout, site, files)

    def _title(self, path: str, html: str, front_matter: Mapping[str, Any]) -> str:
        heading = re.search(r"<h1\b.*?</h1>", html, re.S)
        written = read_prose(heading[0]).headings[0][1].title if heading else "Home" * (path == "index.md")
        return plain_text(self._nav.get(self._sources.get(path, ""), "")) or str(front_matter.get("title") or written)

    def _show_to_search(self, plan: PagePlan, rendered: RenderedPage) -> None:
        """Give Zensical the headings, text and anchors, for its contents, search and link check."""
        texts = {heading.id: f"<p>{inert(text)}</p>" for heading, text in rendered.searchable}
        blocks = [
            f"{heading_markdown(heading, in_contents=True)}\n\n{texts.pop(heading.id, '')}"
            for heading in rendered.headings
        ]
        blocks += [
            f"{heading_markdown(h, in_contents=False)}\n\n{texts[h.id]}"
            for h, _ in rendered.searchable
            if h.id in texts
        ]
        others = rendered.anchors - {
            heading.id for heading in (*rendered.headings, *(h for h, _ in rendered.searchable))
        }
        blocks.append(
            "<div>"
            + "".join(f'<i id="{escape(anchor)}"></i>' for anchor in sorted(others) if "{" not in anchor)
            + "</div>"
        )
        file = self._stage.docs / self._sources[plan.path]
        write_file(file, "\n\n".join([file.read_text("utf-8-sig"), *blocks]) + "\n")

    def _publish(self, publication: Publication) -> None:
        site_dir = self._project.site_dir
        self._stage.publish()
        for path, output in self._built.items():
            document = self._read(output)
            before = START.split(document, maxsplit=1)[0]
            after = document.rpartition(END)[2]
            if path in self._made_up:  # there is no file to edit or view
                before = _PAGE_ACTION.sub("", before)
            write_file(site_dir / output, publication.finish_document(path, before + self._contents[path] + after))
        if (site_dir / "404.html").exists() and "404.html" not in self._built.values():
            write_file(site_dir / "404.html", publication.finish_document("", self._read("404.html")))
        publication.write_json()


def _file_order(path: str) -> tuple[list[str], bool, str]:
    """As MkDocs orders pages when there is no `nav`: a folder's index, its files, then its folders."""
    *folders, name = path.split("/")
    return folders, name not in ("index.md", "README.md"), name
