"""A build on Zensical: once to read the chapters, again with the generated pages, and then the links go in."""

import re
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from glossgen.findings import Finding, GlossgenError, fails
from glossgen.markup.notebooks import is_notebook, with_marked_references
from glossgen.pipeline.chapters import Build, LinkedPage
from glossgen.pipeline.edition import Edition, load_edition
from glossgen.pipeline.publication import Publication
from glossgen.pipeline.survey import Survey, refused_survey, survey_of
from glossgen.pipeline.zensical.extension import content_of, page_settings, with_content
from glossgen.pipeline.zensical.feeds import build_feeds
from glossgen.pipeline.zensical.pages import StagedPages
from glossgen.pipeline.zensical.search_index import SearchIndex
from glossgen.pipeline.zensical.search_text import markdown_for_search
from glossgen.pipeline.zensical.settings import load_settings
from glossgen.pipeline.zensical.stage import BuildFailed, Stage
from glossgen.pipeline.zensical.workspace import workspace
from glossgen.rendering.introductions import around_entries
from glossgen.site.project import Project
from glossgen.teaching.page import Page
from glossgen.text.notebook_source import span_of_page
from glossgen.text.progress import tracked
from glossgen.text.writing import write_file

_EDIT_OR_VIEW_BUTTON = re.compile(r'<a [^>]*class="md-content__button[^>]*>.*?</a>', re.S)


def build(config_file: Path, site_dir: Path | None, *, strict: bool, serving: bool = False) -> bool:
    """Publish the site, and say whether that went well. Findings do not stop a preview that is `serving`."""
    settings = load_settings(config_file, site_dir)
    project = settings.project
    _check_site_dir(project)
    strict = strict or (settings.understood["strict"] and not serving)
    edition = load_edition(project, with_drafts=serving) if settings.enabled else None
    if edition and edition.is_refused and not serving:
        _print(edition.findings)
        return False
    try:
        with workspace(project.root, project.docs_dir) as scratch:
            stage = Stage(settings, scratch)
            if edition:
                feeds = build_feeds(stage, edition.glossary.shown_as_names)
                return _publish(_first_pass(stage, edition), feeds, strict=strict, serving=serving)
            stage.build(strict=strict)
            stage.publish()
            return True
    except BuildFailed:
        return False


def survey_on_zensical(config_file: Path) -> Survey:
    """Read the site with the first half of a build, and publish nothing."""
    settings = load_settings(config_file)
    edition = load_edition(settings.project, with_drafts=True)
    if edition.is_refused:
        return refused_survey(edition)
    with workspace(settings.project.root, settings.project.docs_dir) as scratch:
        first = _first_pass(Stage(settings, scratch), edition)
    return survey_of(first.build, first.records)


def _check_site_dir(project: Project) -> None:
    """Raise an error if the site folder overlaps the docs or the term files, since a build empties it."""
    site = project.site_dir.resolve()
    for folder in (project.docs_dir, *(project.root / each for each in project.term_folders)):
        if folder.resolve().is_relative_to(site) or site.is_relative_to(project.docs_dir.resolve()):
            raise GlossgenError(f"The site cannot go to {site}, which overlaps {folder}. Choose a folder of its own.")


def _print(findings: Sequence[Finding]) -> None:
    for finding in findings:
        print(finding, file=sys.stderr)


@dataclass(frozen=True)
class _FirstPass:
    stage: Stage
    pages: StagedPages
    outputs: dict[str, str]
    build: Build
    linked: dict[str, LinkedPage]

    @property
    def records(self) -> list[Page]:
        return [page.record for page in self.linked.values()]


def _first_pass(stage: Stage, edition: Edition) -> _FirstPass:
    stage.add_glossary(edition.glossary.shown_as_names)
    stage.leave_out(edition.files_with_drafts)
    pages = StagedPages(stage, edition)
    stage.build(quiet=True)  # it lacks the generated pages' anchors, so its warnings would mislead
    outputs = pages.outputs()
    files = pages.source_files
    linking = Build(edition, pages.layout, pages.site_map(outputs), files)
    linked = {}
    for path in tracked(linking.site.pages, "Reading pages"):
        document = stage.read(outputs[path])
        html = content_of(document)
        if is_notebook(html) and path in files:
            read_source = partial(span_of_page, files[path], path)
            html = with_marked_references(html, read_source, edition.glossary.shown_as_names)
        settings = page_settings(document)
        linked[path] = linking.link_page(path, pages.title(path, html, settings), html, settings)
    return _FirstPass(stage, pages, outputs, linking, linked)


def _publish(first: _FirstPass, feeds: Mapping[str, bytes], *, strict: bool, serving: bool) -> bool:
    first.build.keep_results()
    index = SearchIndex(first.stage.output)
    records = [index.with_unquotable_text(page, first.build.site.urls[page.path]) for page in first.records]
    publication = Publication(first.build, records)
    contents = {path: page.html for path, page in first.linked.items()}
    for path, html in contents.items():
        if box := publication.key_terms(path):
            contents[path] = box.put_in(html)
            if box.heading:
                first.pages.add_key_terms_heading(path, box.heading)
    for path, plan in first.build.layout.plans.items():
        rendered = publication.render_page(plan)
        above, below = around_entries(contents[path])
        contents[path] = f"{above}\n{rendered.html}{below}"
        first.pages.add_entries(path, markdown_for_search(rendered))
    findings = publication.findings(advice=False)
    _print(findings)
    if word := first.build.edition.word_on_drafts:
        print(word, file=sys.stderr)
    if fails(findings, strict=strict) and not serving:
        return False
    first.stage.build(strict=strict)
    for path, feed in feeds.items():
        (first.stage.output / path).write_bytes(feed)
    first.stage.publish()
    _put_contents_in(first, publication, contents)
    publication.write_data()
    return True


def _put_contents_in(first: _FirstPass, publication: Publication, contents: dict[str, str]) -> None:
    stage = first.stage
    site_dir = stage.project.site_dir
    if (site_dir / "404.html").exists():
        write_file(site_dir / "404.html", publication.finish_document("", stage.read("404.html")))
    for path, output in first.outputs.items():
        document = stage.read(output)
        if path in first.pages.made_up:
            document = _EDIT_OR_VIEW_BUTTON.sub("", document)
        write_file(site_dir / output, publication.finish_document(path, with_content(document, contents[path])))
