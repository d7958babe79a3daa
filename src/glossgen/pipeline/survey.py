"""Runs a build's stages for a command, which reads a site and writes none."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from glossgen.findings import Finding
from glossgen.pipeline.chapters import Build
from glossgen.pipeline.edition import Edition, edition_of
from glossgen.pipeline.publication import Publication
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.page import Page
from glossgen.terms.lookups import Glossary


@dataclass(frozen=True)
class Survey:
    """What a command gets from an engine: a site in one language, read and not written."""

    edition: Edition
    corpus: Corpus | None
    """The chapters as read. None if a term file was refused, since they are then not read."""
    findings: Callable[[], list[Finding]]

    def under(self, glossary: Glossary) -> Corpus:
        """The corpus of the same chapters, linked with another glossary."""
        assert self.corpus
        edition = edition_of(self.edition.project, glossary, [], with_drafts=True)
        layout = edition.lay_out(len(self.corpus.chapters))
        site = replace(self.corpus.site, urls={path: path for path in layout.plans} | dict(self.corpus.site.urls))
        build = Build(edition, layout, site, {})
        return build.gather(map(build.relinked, self.corpus.chapters))


def refused_survey(edition: Edition) -> Survey:
    """A survey with findings and no corpus, for an edition that `is_refused`."""
    return Survey(edition, None, lambda: sorted(edition.findings))


def survey_of(build: Build, records: Iterable[Page]) -> Survey:
    """Make a survey from a build and its pages.

    For its findings a site's own templates are rendered too, since they may be wrong.
    """
    publication = Publication(build, records)

    def findings() -> list[Finding]:
        if build.edition.project.options.templates_dir:
            for plan in build.layout.plans.values():
                publication.render_page(plan)
            for path in publication.corpus.pages:
                publication.key_terms(path)
        return publication.findings(advice=True)

    return Survey(build.edition, publication.corpus, findings)
