"""A build on Zensical: once to read the chapters, again with the generated pages, and then the links go in."""

import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from glossgen.findings import Finding, GlossgenError, fails
from glossgen.linking.plain_references import with_plain_references
from glossgen.markup.notebooks import is_notebook, with_marked_references
from glossgen.markup.withheld import withheld
from glossgen.pipeline.chapters import Build
from glossgen.pipeline.edition import Edition, load_edition
from glossgen.pipeline.publication import Publication
from glossgen.pipeline.survey import Survey, refused_survey, survey_of
from glossgen.pipeline.zensical.extension import content_of, page_settings, with_content
from glossgen.pipeline.zensical.pages import StagedPages
from glossgen.pipeline.zensical.settings import load_settings
from glossgen.pipeline.zensical.stage import BuildFailed, Stage
from glossgen.pipeline.zensical.workspace import workspace
from glossgen.rendering.introductions import around_entries
from glossgen.site.project import Project
from glossgen.teaching.page import Page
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
                feeds = _feeds(stage, edition.glossary.shown_as_names)
                return _StagedBuild(stage, edition).publish(feeds, strict=strict, serving=serving)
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
        staged = _StagedBuild(Stage(settings, scratch), edition)
    return survey_of(staged.build, staged.records)


def _check_site_dir(project: Project) -> None:
    """Raise an error if the site folder overlaps the docs or the term files, since a build empties it."""
    site = project.site_dir.resolve()
    for folder in (project.docs_dir, *(project.root / each for each in project.term_folders)):
        if folder.resolve().is_relative_to(site) or site.is_relative_to(project.docs_dir.resolve()):
            raise GlossgenError(f"The site cannot go to {site}, which overlaps {folder}. Choose a folder of its own.")


def _print(findings: Sequence[Finding]) -> None:
    for finding in findings:
        print(finding, file=sys.stderr)


def _feeds(stage: Stage, names: Mapping[str, str]) -> dict[str, bytes]:
    """Each feed by its path in the site, from a build before the stage has any page or mark of ours."""
    instances = [each["config"] for each in stage.understood["plugins"].get("rss", {}).get("config", ())]
    paths = [path for each in instances if each["enabled"] for path in each["feeds_filenames"].values()]
    if not paths:
        return {}
    originals = stage.change_references(lambda markdown: with_plain_references(markdown, names))
    stage.build(quiet=True)
    for page, original in originals.items():
        page.write_bytes(original)
    return {path: (stage.output / path).read_bytes() for path in paths if (stage.output / path).is_file()}


class _StagedBuild:
    """Making one builds the stage and reads its chapters."""

    def __init__(self, stage: Stage, edition: Edition) -> None:
        names = edition.glossary.shown_as_names
        stage.add_glossary(names)
        stage.leave_out(edition.files_with_drafts)
        self._stage = stage
        self._pages = StagedPages(stage, edition)
        stage.build(quiet=True)  # it lacks the generated pages' anchors, so its warnings would mislead
        self._outputs = self._pages.outputs()
        files = self._pages.source_files
        self.build = Build(edition, self._pages.layout, self._pages.site_map(self._outputs), files)
        self.records: list[Page] = []
        self._contents: dict[str, str] = {}
        for path in tracked(self.build.site.pages, "Reading pages"):
            document = stage.read(self._outputs[path])
            html = content_of(document)
            if is_notebook(html) and path in files:
                html = with_marked_references(html, files[path], names)
            settings = page_settings(document)
            linked = self.build.link_page(path, self._pages.title(path, html, settings), html, settings)
            self.records.append(linked.record)
            self._contents[path] = linked.html

    def publish(self, feeds: Mapping[str, bytes], *, strict: bool, serving: bool) -> bool:
        """Build again with the generated pages, put the linked content in, and say whether that went well."""
        self.build.keep_results()
        publication = Publication(self.build, self._with_unquotable_text())
        self._add_generated_content(publication)
        findings = publication.findings(advice=False)
        _print(findings)
        if word := self.build.edition.word_on_drafts:
            print(word, file=sys.stderr)
        if fails(findings, strict=strict) and not serving:
            return False
        self._stage.build(strict=strict)
        for path, feed in feeds.items():
            (self._stage.output / path).write_bytes(feed)
        self._stage.publish()
        self._put_contents_in(publication)
        publication.write_data()
        return True

    def _with_unquotable_text(self) -> Iterator[Page]:
        """The records, with what Zensical's search index lacks. Its pages do not show what an author kept out of it."""
        indexed: dict[str, list[str]] = defaultdict(list)
        for item in json.loads((self._stage.output / "search.json").read_text("utf-8"))["items"]:
            indexed[unquote(item["location"].partition("#")[0])] += (item["title"], item["text"])
        for page in self.records:
            prose = page.analysis.prose
            lacking = withheld(prose, prose.html, "\n".join(indexed[unquote(self.build.site.urls[page.path])]))
            yield replace(page, unquotable=[*page.unquotable, *lacking.changed])

    def _add_generated_content(self, publication: Publication) -> None:
        for path, html in self._contents.items():
            if box := publication.key_terms(path):
                self._contents[path] = box.put_in(html)
                if box.heading:
                    self._pages.add_key_terms_heading(path, box.heading)
        for path, plan in self.build.layout.plans.items():
            rendered = publication.render_page(plan)
            above, below = around_entries(self._contents[path])
            self._contents[path] = f"{above}\n{rendered.html}{below}"
            self._pages.add_entries(path, rendered)

    def _put_contents_in(self, publication: Publication) -> None:
        site_dir = self._stage.project.site_dir
        if (site_dir / "404.html").exists():
            write_file(site_dir / "404.html", publication.finish_document("", self._stage.read("404.html")))
        for path, output in self._outputs.items():
            document = self._stage.read(output)
            if path in self._pages.made_up:
                document = _EDIT_OR_VIEW_BUTTON.sub("", document)
            document = with_content(document, self._contents[path])
            write_file(site_dir / output, publication.finish_document(path, document))
