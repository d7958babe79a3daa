"""How a glossary differs from that of a git revision, and what that does to the chapters."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from tempfile import TemporaryDirectory

from glossgen.authoring.advice.book import Book
from glossgen.authoring.advice.diff.link_changes import LinkChange, link_changes, own_links
from glossgen.authoring.advice.diff.pairing import Pairing
from glossgen.authoring.advice.diff.value_changes import ValueChange, translations_left_behind, value_changes
from glossgen.findings import GlossgenError
from glossgen.pipeline.edition import edition_of
from glossgen.site.configuration import plugin_entry, read_settings
from glossgen.site.options import Options, parse_options
from glossgen.site.project import Project
from glossgen.site.sitemap import Target
from glossgen.site.sources import TermSource, other_repository
from glossgen.teaching.coverage import CrossReferences
from glossgen.terms.drafts import without_drafts
from glossgen.terms.files.git import file_at, object_at, sources_at
from glossgen.terms.files.loader import read_glossary
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Record, Status, Term
from glossgen.text.paths import relative_name
from glossgen.text.source import Source


class Event(StrEnum):
    """What happened to a term, in the words and the order of the summary."""

    REMOVED = "removed"
    MERGED = "merged"
    RENAMED = "renamed"
    CHANGED = "changed"
    ACCEPTED = "accepted"
    ADDED = "added"
    DRAFT_ADDED = "added as a draft"
    DRAFT_CHANGED = "changed as a draft"
    DRAFT_REMOVED = "removed as a draft"
    RELINKED = "unchanged but linked otherwise"


@dataclass(frozen=True)
class TermChange:
    """All that changes for one term."""

    event: Event
    term: Term
    """The term as it is written now, or as it was if it is gone."""
    links: Sequence[LinkChange]
    earlier: Term | None = None
    merged: Sequence[Term] = ()
    values: Sequence[ValueChange] = ()
    introduced: tuple[Target | None, Target | None] = (None, None)
    """The section that introduces it, before and after."""

    @property
    def left_behind(self) -> Mapping[str, Sequence[str]]:
        """By key, the languages whose translation was not changed with the original."""
        return translations_left_behind(self.term, self.values)


class Comparison:
    """What `glossgen diff` reports: the book's glossary against that of a git revision.

    Terms are compared as their files have them, and links as a build would publish them.
    """

    def __init__(self, book: Book, revision: str) -> None:
        project = book.project
        old_options, new_options = _options_at(project, revision), project.options
        files = [file for source in old_options.terms_dir for file in _files_at(project.root, source, revision)]
        # What could not be read then published nothing, so its findings do not matter.
        old = _as_written(edition_of(project, read_glossary(files)[0], [], with_drafts=True).glossary)
        new = _as_written(book.corpus.glossary)
        self._pairing = pairing = Pairing(old, new)
        self._old, self._new = _published(old, old_options), _published(new, new_options)
        before = book.under(_knowing_new_ids(self._old, pairing))
        after = book.corpus if self._new is new else book.under(self._new)
        self._before, self._after = CrossReferences(before), CrossReferences(after)
        self._links = link_changes(before, self._after, pairing)
        self.changes = [*map(self._removal, pairing.removed), *filter(None, map(self._change, new.terms))]
        rows = {"categories": (old.categories, new.categories), "other concepts": (old.concepts, new.concepts)}
        self.changed_lists = [name for name, versions in rows.items() if self._differ(*versions)]
        self.is_first = not files
        """Whether the revision had no term files."""
        self.own_links = own_links(after)
        self.language = project.language if any(term.translations for term in new.terms) else ""
        """The language whose chapters were linked, if the terms have several."""
        self.old_folder, self.new_folder = old_options.path, new_options.path
        anchors = self._old.by_id.keys()
        self.deleted_anchors = sorted(anchors - new.by_id.keys())
        self.withdrawn_anchors = sorted(anchors & new.by_id.keys() - self._new.by_id.keys())
        """The published anchors that a build now leaves out with the drafts."""
        self.moved_anchors = sorted(anchors & self._new.by_id.keys()) if self.old_folder != self.new_folder else []

    @property
    def breaks_anchors(self) -> bool:
        """Whether a published address would stop working."""
        return bool(self.deleted_anchors or self.withdrawn_anchors or self.moved_anchors)

    def _removal(self, term: Term) -> TermChange:
        event = Event.REMOVED if term.id in self._old.by_id else Event.DRAFT_REMOVED
        return TermChange(event, term, self._links.get(term.id, ()))

    def _change(self, term: Term) -> TermChange | None:
        predecessors = self._pairing.predecessors(term)
        earlier = self._pairing.earlier_self(term)
        merged = [old for old in predecessors if old is not earlier]
        values = value_changes(earlier, term, self._pairing)
        inherited = {anchor for old in predecessors for anchor in (old.id, *old.former_ids)}
        if earlier and (anchors := tuple(anchor for anchor in term.former_ids if anchor not in inherited)):
            values.append(ValueChange("", "former_ids", (), anchors))
        links = self._links.get(term.id, ())
        introduced = self._introductions(earlier, term)
        event = Event.MERGED if merged else self._event(earlier, term, has_changed=bool(values))
        if event is Event.RELINKED and not links and introduced[0] == introduced[1]:
            return None
        return TermChange(event, term, links, earlier, merged, values, introduced)

    def _introductions(self, earlier: Term | None, term: Term) -> tuple[Target | None, Target | None]:
        before, after = _introduction(earlier, self._before), _introduction(term, self._after)
        as_shown = self._after.corpus.as_shown  # a page and its title's section are one place
        return (after if before and after and as_shown(before) == as_shown(after) else before), after

    def _event(self, earlier: Term | None, term: Term, *, has_changed: bool) -> Event:
        is_published = term.id in self._new.by_id
        if earlier is None:
            return Event.ADDED if is_published else Event.DRAFT_ADDED
        if earlier.status is Status.DRAFT and term.status is not Status.DRAFT:
            return Event.ACCEPTED
        was_published = earlier.id in self._old.by_id
        if is_published and not was_published:  # by the option `publish_drafts`, or as a pointer to an accepted draft
            return Event.ADDED
        if (earlier.id, earlier.term) != (term.id, term.term):
            return Event.RENAMED
        if not has_changed:
            return Event.RELINKED
        return Event.CHANGED if was_published else Event.DRAFT_CHANGED

    def _differ(self, old: Sequence[Record], new: Sequence[Record]) -> bool:
        if len(old) != len(new):
            return True
        return any(value_changes(*pair, self._pairing) for pair in zip(old, new, strict=True))


def _as_written(glossary: Glossary) -> Glossary:
    return glossary.original or glossary


def _published(glossary: Glossary, options: Options) -> Glossary:
    return glossary if options.publish_drafts else without_drafts(glossary)


def _knowing_new_ids(old: Glossary, pairing: Pairing) -> Glossary:
    """The old glossary, in which a term also answers to its new id, since today's chapters refer to it by that."""
    new_ids = {}
    for term in pairing.new.terms:
        if term.id not in old.by_id and (predecessors := pairing.predecessors(term)):
            new_ids[(pairing.earlier_self(term) or predecessors[0]).id] = (term.id,)
    terms = (replace(term, former_ids=term.former_ids + new_ids.get(term.id, ())) for term in old.terms)
    return replace(old, terms=tuple(terms))


def _introduction(term: Term | None, references: CrossReferences) -> Target | None:
    published = references.corpus.glossary.by_id.get(term.id) if term else None
    return references.coverage(published).introduced if published else None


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
