"""The same stages for a command, which reads a site and writes none."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from glossgen.corpus.corpus import Corpus
from glossgen.corpus.page import Page
from glossgen.findings import Finding
from glossgen.glossary.lookups import Glossary
from glossgen.pipeline.chapters import Build
from glossgen.pipeline.edition import Edition, edition_of
from glossgen.pipeline.publication import Publication


@dataclass(frozen=True)
class Survey:
    """What a command gets from an engine: a site in one language, read and not written."""

    edition: Edition
    corpus: Corpus | None
    """Missing if a term file was refused, since the chapters are then not read."""
    findings: Callable[[], list[Finding]]

    def under(self, glossary: Glossary) -> Corpus:
        """The same chapters as they would be with other term files."""
        assert self.corpus
        edition = edition_of(self.edition.project, glossary, [])
        layout = edition.lay_out(len(self.corpus.chapters))
        site = replace(self.corpus.site, urls={path: path for path in layout.plans} | dict(self.corpus.site.urls))
        build = Build(edition, layout, site, {})
        return build.gather(map(build.relinked, self.corpus.chapters))


def refused_survey(edition: Edition) -> Survey:
    """For an edition that `is_refused`."""
    return Survey(edition, None, lambda: sorted(edition.findings))


def survey_of(build: Build, records: Iterable[Page]) -> Survey:
    """A site's own templates are rendered too, since they may be wrong."""
    publication = Publication(build, records)

    def findings() -> list[Finding]:
        if build.edition.project.options.templates_dir:
            for plan in build.layout.plans.values():
                publication.render_page(plan)
            for path in publication.corpus.pages:
                publication.key_terms(path)
        return publication.findings(advice=True)

    return Survey(build.edition, publication.corpus, findings)
