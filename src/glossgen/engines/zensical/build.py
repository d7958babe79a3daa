"""A build on Zensical: once to read the chapters, again with the generated pages, and then the links go in."""

import posixpath
import re
import shutil
import sys
from collections.abc import Mapping
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

import yaml

from glossgen.engines.mkdocs.survey import load_project_alone, require_config
from glossgen.engines.zensical.extension import END, START, heading_markdown
from glossgen.engines.zensical.settings import navigation, read_settings
from glossgen.engines.zensical.stage import BuildFailed, Stage, staged
from glossgen.findings import Finding, GlossgenError, fails
from glossgen.linking.prose import plain_text, read_prose
from glossgen.markdown_text import inert
from glossgen.project import Project
from glossgen.publication import Edition, Publication, load_edition
from glossgen.reading.loader import relative_name, visible_files
from glossgen.rendering.labels import load_labels
from glossgen.rendering.layout import Layout, PagePlan
from glossgen.rendering.pages import RenderedPage, page_title
from glossgen.sitemap import SiteMap
from glossgen.source import FRONT_MATTER
from glossgen.writing import write_file

_NAV_LINK = re.compile(r'<a href="([^"#]*)" class="md-nav__link')


def load(config_file: Path, site_dir: Path | None) -> tuple[Project, dict[str, Any]]:
    require_config(config_file)
    settings = read_settings(config_file)
    return load_project_alone(config_file, site_dir), settings


def build(config_file: Path, site_dir: Path | None, *, strict: bool, serving: bool = False) -> bool:
    project, settings = load(config_file, site_dir)
    edition = load_edition(project)
    if edition.is_refused and not serving:
        return _report(edition.findings, strict=strict)
    strict = strict or (settings.get("strict") is True and not serving)
    try:
        with staged(project, settings, edition.glossary.shown_as_names) as stage:
            return _Build(stage, edition).run(strict=strict, serving=serving)
    except BuildFailed:
        return False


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
        self._nav = dict(navigation(stage.settings.get("nav")))
        files = [relative_name(path, stage.docs) for path in visible_files(stage.docs)]
        self._other_files = [file for file in files if not file.endswith(".md")]
        self._sources = {file: file for file in sorted(files, key=_file_order) if file.endswith(".md")}
        """The staged file of each page."""
        self._layout = Layout(edition.glossary, self._project.options.path, edition.alphabet, len(self._sources))

    def run(self, *, strict: bool, serving: bool) -> bool:
        self._add_generated_pages()
        self._stage.build(final=False)
        # Read from the result, since a plugin may have changed the setting.
        self._directory_urls = not (self._stage.output / self._layout.path("concepts.html")).exists()
        outputs = self._outputs()
        publication = self._publication(outputs)
        contents = {}
        for path in sorted(publication.site.pages, key=lambda path: path in publication.plans):
            html, front_matter = _content(self._read(outputs[path])), self._front_matter(path)
            contents[path] = publication.link_page(path, self._title(path, html, front_matter), html, front_matter)
        for path, plan in publication.plans.items():
            rendered = publication.render_page(plan)
            contents[path] += "\n" + rendered.html
            self._show_to_search(plan, rendered)
        if not _report(publication.findings(self._edition.findings, advice=False), strict=strict) and not serving:
            return False
        self._stage.build(final=True, strict=strict)
        self._publish(publication, outputs, contents)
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
                write_file(self._stage.docs / plan.path, f"{hidden}# {inert(page_title(plan, self._labels))}\n")
        views = {self._labels[plan.view]: self._sources[plan.path] for plan in self._layout.pages if not plan.part}
        if self._nav and not self._nav.keys() & views.values():
            section = {self._labels["glossary"]: [{title: source} for title, source in views.items()]}
            self._stage.settings["nav"] = [*self._stage.settings["nav"], section]

    def _outputs(self) -> dict[str, str]:
        """The built file of each page. One that Zensical moved or made up, such as a blog post, goes by its address."""
        built = {relative_name(path, self._stage.output) for path in self._stage.output.rglob("*.html")}
        marked = {output for output in built if START in self._read(output)}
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

    def _front_matter(self, path: str) -> dict[str, Any]:
        text = (self._stage.docs / self._sources[path]).read_text("utf-8-sig") if path in self._sources else ""
        try:
            values = yaml.safe_load(found[2]) if (found := FRONT_MATTER.match(text)) else None
        except yaml.YAMLError:
            return {}
        return values if isinstance(values, dict) else {}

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

    def _publish(self, publication: Publication, outputs: Mapping[str, str], contents: Mapping[str, str]) -> None:
        site_dir = self._project.site_dir
        for old in site_dir.glob("[!.]*"):  # as MkDocs does, hidden files such as .git stay
            shutil.rmtree(old) if old.is_dir() and not old.is_symlink() else old.unlink()
        shutil.copytree(self._stage.output, site_dir, dirs_exist_ok=True)
        for path, output in outputs.items():
            document = self._read(output)
            before, after = document[: document.index(START)], document[document.rindex(END) + len(END) :]
            write_file(site_dir / output, publication.finish_document(path, before + contents[path] + after))
        if (site_dir / "404.html").exists() and "404.html" not in outputs.values():
            write_file(site_dir / "404.html", publication.finish_document("", self._read("404.html")))
        publication.write_json()


def _content(document: str) -> str:
    return document[document.index(START) : document.rindex(END)].replace(START, "").replace(END, "")


def _file_order(path: str) -> tuple[list[str], bool, str]:
    """As MkDocs orders pages when there is no `nav`: a folder's index, its files, then its folders."""
    *folders, name = path.split("/")
    return folders, name not in ("index.md", "README.md"), name
