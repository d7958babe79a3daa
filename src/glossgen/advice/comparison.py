"""How one glossary differs from an earlier one, and which chapters that touches."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from glossgen.corpus.corpus import Corpus
from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Record, Term, values_of
from glossgen.glossary.scope import senses_on
from glossgen.linking.names import Names
from glossgen.text.names import fold


@dataclass(frozen=True)
class Kept:
    """A term that both have, whether or not it changed."""

    old: Term
    new: Term


@dataclass(frozen=True)
class Comparison:
    """What `glossgen diff` reports."""

    added: list[Term]
    removed: list[Term]
    kept: list[Kept]
    broken_anchors: list[str]
    other_changes: list[str]
    chapters: Mapping[Term, list[str]]
    """The pages that each new or removed term affects."""


def compare(old: Glossary, corpus: Corpus) -> Comparison:
    """A term whose id is gone is taken as renamed if a new one has its name or its definition."""
    new = corpus.glossary
    fresh = [term for term in new.terms if term.id not in old.by_id]
    by_content = {fold(text): term for term in fresh for text in (term.definition, term.term) if text}
    kept = []
    removed = []
    for term in old.terms:
        successor = new.by_id.get(term.id) or by_content.get(fold(term.term)) or by_content.get(fold(term.definition))
        if successor:
            kept.append(Kept(term, successor))
        else:
            removed.append(term)
    other_changes = []
    if _differ(old.categories, new.categories):
        other_changes.append("The categories")
    if _differ(old.concepts, new.concepts):
        other_changes.append("The guide's other concepts")
    successors = {pair.new for pair in kept}
    return Comparison(
        added=[term for term in new.terms if term not in successors],
        removed=removed,
        kept=kept,
        broken_anchors=sorted(old.by_id.keys() - new.by_id.keys()),
        other_changes=other_changes,
        chapters=_affected_chapters(corpus, removed, kept),
    )


def _differ(old: Sequence[Record], new: Sequence[Record]) -> bool:
    return list(map(values_of, old)) != list(map(values_of, new))


def _affected_chapters(corpus: Corpus, removed: list[Term], kept: list[Kept]) -> dict[Term, list[str]]:
    respelt = [pair for pair in kept if pair.old.names != pair.new.names]
    by_old_names = _chapters_naming([*removed, *(pair.old for pair in respelt)], corpus)
    pages = {term: by_old_names[term] for term in removed}
    for term in corpus.glossary.terms:
        pages[term] = [target.page for target in corpus.sections_using(corpus.glossary.destination(term))]
    for pair in respelt:
        pages[pair.new] += by_old_names[pair.old]
    for term in pages:
        pages[term] += [chapter.partition("#")[0] for chapter in term.chapters]
    return {term: list(dict.fromkeys(paths)) for term, paths in pages.items()}


def _chapters_naming(terms: list[Term], corpus: Corpus) -> Mapping[Term, list[str]]:
    """The corpus has no mentions of names that are gone, so they are looked for in its prose and references."""
    pages: dict[Term, list[str]] = defaultdict(list)
    if not terms:
        return pages
    glossary = Glossary(tuple(terms))
    matcher = Names(glossary, corpus.language).matcher
    for page in corpus.chapters:
        prose = page.passage.prose
        matches = matcher.find(prose.text, partial(senses_on, page.path))
        named = {term for match in matches for term in match.terms if term.autolink}
        referred = {glossary.find(reference.target) for reference in prose.references}
        linked = {glossary.by_id.get(link.target.section) for link in page.passage.digest.section_links}
        for term in filter(None, named | referred | linked):
            pages[term].append(page.path)
    return pages
