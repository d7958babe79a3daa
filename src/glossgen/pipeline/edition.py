"""The first stage: the term files, in the site's language."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from glossgen.findings import Finding
from glossgen.linking.shared import fitted_to_the_site
from glossgen.markup.source_map import find
from glossgen.rendering.kinds import lay_out
from glossgen.rendering.labels import load_labels
from glossgen.rendering.layout import Layout
from glossgen.site.project import Project
from glossgen.terms.alphabet import Alphabet, alphabet_for
from glossgen.terms.drafts import without_drafts
from glossgen.terms.files.loader import load_glossary
from glossgen.terms.languages import localised, shared_translations, source_language, untranslated
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Status, Term
from glossgen.text.english import counted
from glossgen.text.source import span_of_file


@dataclass(frozen=True)
class Edition:
    """The glossary in the site's language, with all that can be known before a chapter is read."""

    project: Project
    glossary: Glossary
    alphabet: Alphabet
    labels: Mapping[str, str]
    findings: Sequence[Finding]

    @property
    def is_refused(self) -> bool:
        """Whether a term file is binary or past a limit. That is reported at once, without reading the chapters."""
        return any(finding.code in ("limit", "unreadable-file") for finding in self.findings)

    @property
    def left_out_drafts(self) -> list[Term]:
        """The drafts that the term files have, and this edition has not."""
        everything = self.glossary.with_drafts
        return [term for term in everything.terms if term.status is Status.DRAFT] if everything else []

    @property
    def files_with_drafts(self) -> set[Path]:
        """The real paths of those drafts' files, which an engine would copy if they are in the docs folder."""
        names = {term.span().source.name for term in self.left_out_drafts}
        return {(self.project.root / name).resolve() for name in names}

    @property
    def word_on_drafts(self) -> str:
        """What a build says of the drafts that it leaves out, if any."""
        count = len(self.left_out_drafts)
        subject = counted(count, "draft is", "drafts are")
        return f"{subject} left out of the glossary. Accept drafts with 'glossgen review'." if count else ""

    def lay_out(self, chapter_count: int) -> Layout:
        """Settle the generated pages, since links need their addresses."""
        return lay_out(self.glossary, self.project, self.alphabet, chapter_count)


def load_edition(project: Project, *, with_drafts: bool) -> Edition:
    """Read the term files."""
    return edition_of(project, *load_glossary(project.root, project.term_folders), with_drafts=with_drafts)


def edition_of(project: Project, written: Glossary, findings: list[Finding], *, with_drafts: bool) -> Edition:
    """Make an edition from the glossary as its files have it. A preview and a command want one `with_drafts`."""
    source = source_language(written, project.language, project.source_language)
    chosen = written if with_drafts or project.options.publish_drafts else without_drafts(written)
    fitted = fitted_to_the_site(chosen, project, source, with_drafts=with_drafts)
    glossary = localised(fitted, project.language, source)
    if chosen is not written:
        glossary = replace(glossary, with_drafts=localised(written, project.language, source))
    alphabet, sorting = alphabet_for(glossary, project.language)
    findings += [*sorting, *shared_translations(glossary), *_untrusted_extensions(project), *_unknown_branch(project)]
    if glossary.original and "untranslated" in project.options.checks:
        findings += untranslated(fitted, project.language)
    return Edition(project, glossary, alphabet, load_labels(project.language, project.options.labels), findings)


def _untrusted_extensions(project: Project) -> Iterator[Finding]:
    for name, description in project.markdown.left_out().items():
        settings = span_of_file(project.config_file, project.config_file.name)
        message = f"Definitions are rendered without {description}, which may read files or run code."
        fix = f"If term files may use it, list '{name}' under the option 'trusted_extensions'."
        yield find(settings, name).finding("untrusted-extension", f"{message} {fix}")


def _unknown_branch(project: Project) -> Iterator[Finding]:
    if project.forge_links.lacks_branch:
        settings = span_of_file(project.config_file, project.config_file.name)
        message = "The repository's default branch is not known here, so no link can open its editor."
        fix = "Set 'edit_uri', or run 'git remote set-head origin --auto' before the build."
        yield find(settings, "repo_url").finding("unknown-branch", f"{message} {fix}")
