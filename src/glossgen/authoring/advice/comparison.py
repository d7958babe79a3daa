"""How one glossary differs from an earlier one, and which chapters that touches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from glossgen.authoring.advice.link_changes import Effect, effects
from glossgen.site.options import Options
from glossgen.teaching.corpus import Corpus
from glossgen.terms.drafts import without_drafts
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Record, Term, values_of
from glossgen.text.names import fold


@dataclass(frozen=True)
class Comparison:
    """What `glossgen diff` reports."""

    added: list[Term]
    removed: list[Term]
    successors: Mapping[Term, Term]
    """The new version of each term that both glossaries have, whether or not it changed."""
    broken_anchors: list[str]
    other_changes: list[str]
    chapters: Mapping[Term, list[str]]
    """The pages that each new or removed term affects."""
    effects: Mapping[Term, Effect]
    old_folder: str
    new_folder: str
    """The glossary's folder now, from the option `path`."""

    @property
    def has_moved(self) -> bool:
        """Whether every published anchor has another address now."""
        return self.old_folder != self.new_folder and bool(self.successors)


def compare(before: Corpus, corpus: Corpus, old_options: Options, new_options: Options) -> Comparison:
    """Compare two versions of a glossary.

    A term whose id is gone is taken as renamed if a new one has its name or its definition.
    """
    old = before.glossary
    new = corpus.glossary
    fresh = [term for term in new.terms if term.id not in old.by_id]
    by_content = {fold(text): term for term in fresh for text in (term.definition, term.term) if text}
    successors = {}
    for term in old.terms:
        successor = new.by_id.get(term.id) or by_content.get(fold(term.term)) or by_content.get(fold(term.definition))
        if successor:
            successors[term] = successor
    other_changes = []
    if _differ(old.categories, new.categories):
        other_changes.append("The categories")
    if _differ(old.concepts, new.concepts):
        other_changes.append("The guide's other concepts")
    kept = set(successors.values())
    return Comparison(
        added=[term for term in new.terms if term not in kept],
        removed=[term for term in old.terms if term not in successors],
        successors=successors,
        broken_anchors=sorted(_anchors(old, old_options) - _anchors(new, new_options)),
        other_changes=other_changes,
        chapters=_affected_chapters(before, corpus, successors),
        effects=effects(before, corpus, successors),
        old_folder=old_options.path,
        new_folder=new_options.path,
    )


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
    return used_in + [chapter.partition("#")[0] for chapter in term.chapters]
