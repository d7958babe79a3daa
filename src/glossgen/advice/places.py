"""Advice to state where a term is taught, which keeps that place whatever later edits do to the chapters."""

from collections.abc import Iterator

from glossgen.advice.suggestion import Amendment, Suggestion, Topic, amending
from glossgen.corpus.corpus import Corpus
from glossgen.corpus.coverage import CrossReferences
from glossgen.corpus.signs import SectionSigns
from glossgen.glossary.model import Term


def chapter_suggestions(corpus: Corpus) -> Iterator[Suggestion]:
    """Suggest `chapters` for each term that has none: the section that the build takes to introduce it."""
    references = CrossReferences(corpus)
    for term in corpus.glossary.terms:
        taught = references.teaching(term).taught
        if term.chapters or taught is None:
            continue
        target = str(taught.target) if corpus.is_subsection(taught.target) else taught.target.page
        message = f"'{term.name}' is probably explained in {target}."
        evidence = _evidence(corpus, term, target, taught)
        yield amending(Topic.CHAPTER, Amendment(term, "chapters", [target]), message, evidence)


def _evidence(corpus: Corpus, term: Term, target: str, taught: SectionSigns) -> Iterator[str]:
    total = sum(len(corpus.uses_in(section, term)) for section in corpus.sections_using(term))
    yield f"{target} ('{corpus.title(taught.target)}') has {taught.uses} of its {total} uses"
    analysis = corpus.pages[taught.target.page].analysis
    for mention in analysis.mentions:
        if mention.start == taught.start:
            yield f"{analysis.place_of(mention)}: {mention.sentence}"
