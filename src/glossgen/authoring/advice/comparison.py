"""How a glossary differs from that of a git revision, and which chapters that touches."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.link_changes import effects
from glossgen.findings import GlossgenError
from glossgen.site.configuration import plugin_entry, read_settings
from glossgen.site.options import Options, parse_options
from glossgen.site.project import Project
from glossgen.site.sources import TermSource, other_repository
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import stated_chapters
from glossgen.terms.drafts import without_drafts
from glossgen.terms.files.git import file_at, object_at, sources_at
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Record, Term, is_none, values_of
from glossgen.text.names import fold
from glossgen.text.paths import relative_name
from glossgen.text.source import Source


class Comparison:
    """What `glossgen diff` reports: the book's glossary against that of a git revision."""

    def __init__(self, book: Book, revision: str) -> None:
        old_options, new_options = _options_at(book.project, revision), book.project.options
        files = [file for source in old_options.terms_dir for file in _files_at(book.project.root, source, revision)]
        # What could not be read then published nothing, so its findings do not matter.
        before, after = book.under(read_glossary(files)[0]), book.corpus
        old, new = before.glossary, after.glossary
        self.successors = _successors(old, new)
        """The new version of each term that both glossaries have, whether or not it changed."""
        kept = set(self.successors.values())
        self.added = [term for term in new.terms if term not in kept]
        self.removed = [term for term in old.terms if term not in self.successors]
        self.broken_anchors = sorted(_anchors(old, old_options) - _anchors(new, new_options))
        self.other_changes = []
        if _differ(old.categories, new.categories):
            self.other_changes.append("The categories")
        if _differ(old.concepts, new.concepts):
            self.other_changes.append("The guide's other concepts")
        self.chapters = _affected_chapters(before, after, self.successors)
        """The pages that each new or removed term affects."""
        self.effects = effects(before, after, self.successors)
        self.old_folder, self.new_folder = old_options.path, new_options.path
        self.has_moved = self.old_folder != self.new_folder and bool(self.successors)
        """Whether every published anchor has another address now."""


def _successors(old: Glossary, new: Glossary) -> dict[Term, Term]:
    """A term whose id is gone is taken as renamed if a new one has its name or its definition."""
    fresh = [term for term in new.terms if term.id not in old.by_id]
    by_content = {fold(text): term for term in fresh for text in (term.definition, term.term) if text}
    successors = {}
    for term in old.terms:
        successor = new.by_id.get(term.id) or by_content.get(fold(term.term)) or by_content.get(fold(term.definition))
        if successor:
            successors[term] = successor
    return successors


def _anchors(glossary: Glossary, options: Options) -> set[str]:
    """The anchors that a build publishes."""
    return set((glossary if options.publish_drafts else without_drafts(glossary)).by_id)


def _differ(old: Sequence[Record], new: Sequence[Record]) -> bool:
    return list(map(values_of, old)) != list(map(values_of, new))


def _affected_chapters(before: Corpus, after: Corpus, successors: Mapping[Term, Term]) -> dict[Term, list[str]]:
    pages = {term: _chapters_of(term, after) for term in after.glossary.terms}
    for term in before.glossary.terms:
        pages.setdefault(successors.get(term, term), []).extend(_chapters_of(term, before))
    return {term: list(dict.fromkeys(paths)) for term, paths in pages.items()}


def _chapters_of(term: Term, corpus: Corpus) -> list[str]:
    used_in = [target.page for target in corpus.sections_using(corpus.glossary.destination(term))]
    if is_none(term.chapters):
        return used_in + [target.page for target in stated_chapters(term, corpus.site)]
    return used_in + [chapter.partition("#")[0] for chapter in term.chapters]


def _options_at(project: Project, revision: str) -> Options:
    """The plugin's options at a revision.

    They are today's if the configuration had none of ours then, or kept them in a file that it inherits.
    """
    with TemporaryDirectory() as folder:
        config_file = Path(folder, project.config_file.name)
        config_file.write_bytes(file_at(project.root, project.config_file.name, revision))
        try:
            entry = plugin_entry(read_settings(config_file))
            return parse_options(entry.options) if entry else project.options
        except GlossgenError:
            return project.options


def _files_at(root: Path, source: TermSource, revision: str) -> Iterator[Source]:
    repository = other_repository(root, source)
    if repository is None:
        yield from sources_at(root, source.path, revision)
        return
    # The site's revision says which commit of a submodule it had. Of any other clone, only today's is known.
    prefix = relative_name(repository.folder, root.resolve())
    commit = object_at(root, prefix, revision) or "HEAD"
    for file in sources_at(repository.folder, relative_name((root / source.path).resolve(), repository.folder), commit):
        yield Source(f"{prefix}/{file.name}", file.text)
