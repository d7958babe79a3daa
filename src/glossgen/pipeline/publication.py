"""The third stage: all that is made once every chapter is read."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from glossgen.findings import Finding, Severity, graded
from glossgen.linking.addresses import with_titles
from glossgen.pipeline.chapters import Build
from glossgen.pipeline.checks.editorial import editorial_findings
from glossgen.pipeline.checks.targets import missing_targets
from glossgen.rendering.assets import script, style_sheet
from glossgen.rendering.browser_data import BrowserData
from glossgen.rendering.contents import Contents
from glossgen.rendering.glossary_json import glossary_json
from glossgen.rendering.key_terms import KeyTermsBox, key_terms_box
from glossgen.rendering.kinds.path import STYLE as PATH_STYLE
from glossgen.rendering.kinds.propose import SCRIPT as FORM_SCRIPT
from glossgen.rendering.kinds.term import structured_data
from glossgen.rendering.pages import RenderedPage, render_page
from glossgen.rendering.places import Places
from glossgen.rendering.plans import PagePlan
from glossgen.rendering.public_values import PublicValues
from glossgen.rendering.retitling import with_contents_retitled
from glossgen.site.sitemap import ROOT, Target
from glossgen.teaching.coverage import CrossReferences
from glossgen.teaching.page import Page
from glossgen.terms.model import Term
from glossgen.text.paths import relative_name
from glossgen.text.writing import write_pieces


class Publication:
    """Everything that is made from the frozen corpus."""

    def __init__(self, build: Build, records: Iterable[Page]) -> None:
        self.corpus = build.gather(records)
        self._build = build
        self._layout = build.layout
        self._project = build.edition.project

    @cached_property
    def _places(self) -> Places:
        return Places(CrossReferences(self.corpus), self._build.edition.labels)

    @cached_property
    def _contents(self) -> Contents:
        build = self._build
        return Contents(
            self._layout, build.entries, self.corpus, self._places, self._project, build.templates, self.with_titles
        )

    def with_introductions(self, records: Iterable[Page]) -> "Publication":
        """This publication with the generated pages' introductions, which change no concept's places."""
        later = Publication(self._build, records)
        later._places = self._places.over(later.corpus)
        return later

    def render_page(self, plan: PagePlan) -> RenderedPage:
        """A generated page's content, to follow its title or introduction."""
        return render_page(self._contents, plan)

    def key_terms(self, path: str) -> KeyTermsBox | None:
        """A page's box of key terms, if it asks for one."""
        page = self.corpus.pages.get(path)
        if page is None or page.key_terms_at is None:
            return None
        return key_terms_box(page, page.key_terms_at, self._contents)

    def with_titles(self, html: str) -> str:
        """Give page links their titles."""
        return with_titles(html, self._title)

    def _title(self, target: Target) -> str | None:
        is_still_to_come = target.page in self._layout.plans and target.page not in self.corpus.pages
        return None if is_still_to_come else self.corpus.title(target)

    def finish_document(self, path: str, document: str) -> str:
        """The last touch to a whole themed page; `path` is empty for one with no source, such as the 404 page."""
        if path:
            document = self._build.resolve_references(path, document)
        if plan := self._layout.plans.get(path):
            # In the head, since Material's instant navigation runs every script in the content as JavaScript.
            document = document.replace("</head>", f"{structured_data(self._contents, plan)}</head>", 1)
        document = self.with_titles(document)
        if page := self.corpus.pages.get(path):
            document = with_contents_retitled(document, page)
        return self._browser_data.announce(document, path)

    @cached_property
    def _browser_data(self) -> BrowserData:
        return BrowserData(self._contents)

    def write_data(self) -> None:
        """Write `glossary.json` into the site, and the assets that only one page loads."""
        folder = self._project.site_dir / self._project.language_folder
        assets = [style_sheet(self._layout.folder, "path.css", PATH_STYLE)]
        if self._layout.form_page:
            assets.append(script(self._layout.folder, "propose", FORM_SCRIPT))
        for asset in assets:
            write_pieces(folder / asset.path, [asset.text])
        glossary = self.corpus.glossary
        values = PublicValues(glossary, self._project.markdown)
        write_pieces(self._json_file, glossary_json(glossary, self._layout.terms, self._whereabouts, values.of))
        self._build.templates.keep_compiled()

    @property
    def has_data(self) -> bool:
        """Whether the data is where it was written."""
        return self._json_file.is_file()

    def replace_data(self, other: "Publication | None") -> dict[str, str]:
        """Put another publication's data in the place of this one's, or none. Gives each data file's new name."""
        if other is None:
            self._json_file.unlink(missing_ok=True)
            return self._browser_data.replace_with(None)
        other.write_data()
        return self._browser_data.replace_with(other._browser_data)

    @property
    def _json_file(self) -> Path:
        return self._project.site_dir / self._project.language_folder / self._layout.path("glossary.json")

    def _whereabouts(self, term: Term) -> dict[str, Any]:
        coverage = self._places.references.coverage(term)
        introduced = None
        if coverage.introduced:
            introduced = _as_json(coverage.introduced) | {"inferred": coverage.is_inferred}
        used_in = list(map(_as_json, self.corpus.sections_using(term)))
        return {
            "url": self._build.entries.addresses.entry_url(term).removeprefix(ROOT),
            "introduced": introduced,
            "used_in": used_in,
            "read_first": [need.term.id for need in self._places.prerequisites.needs(term)],
        }

    def findings(self, *, advice: bool) -> list[Finding]:
        """All findings. Without `advice`, only the editorial checks that could fail a build are run."""
        corpus = self.corpus
        severities = self._project.options.severities
        least = Severity.NOTE if advice else Severity.WARNING
        wanted = {code for code, severity in severities.items() if severity.gravity >= least.gravity}
        if self._project.options.templates_dir:
            self._browser_data.render_popovers()
        generated_anchors = self._layout.anchors(corpus.position)
        # A translated chapter has its own anchors, and the default language's build checks what term files name.
        is_translation = bool(self._project.language_folder)
        docs = self._project.docs_dir
        found = {
            *self._build.edition.findings,
            *self._build.templates.findings,
            *(finding for page in corpus.pages.values() for finding in page.findings),
            *(finding for link_summary in corpus.link_summaries for finding in link_summary.findings),
            *missing_targets(corpus, generated_anchors, docs, in_term_files=not is_translation),
            *editorial_findings(corpus, wanted),
        }
        return sorted(map(self._with_repository, graded(found, severities)))

    def _with_repository(self, finding: Finding) -> Finding:
        repository = self._project.forge_links.other_repository_of(finding.file)
        if repository is None:
            return finding
        where = repository.url or f"the repository at {relative_name(repository.folder, self._project.root.resolve())}"
        return replace(finding, message=f"{finding.message} This file belongs to {where}.")


def _as_json(section: Target) -> dict[str, Any]:
    return {"page": section.page, "section": section.section or None}
