"""What another glossary would do to the same chapters: links gained, lost and led elsewhere."""

from collections import defaultdict, deque
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from glossgen.linking.senses import Use
from glossgen.site.sitemap import Target
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import CrossReferences
from glossgen.terms.model import Term
from glossgen.text.lexicon import is_everyday
from glossgen.text.stems import stems_for


class Example(NamedTuple):
    """One link that is gained, lost or led elsewhere."""

    page: str
    sentence: str
    is_doubtful: bool
    """Whether the link is an everyday word, in a sentence that shares no other word with the definition."""
    instead_of: str = ""
    """The term that these words led to before."""


@dataclass
class Effect:
    """How a change of the glossary affects one term's links and the place that introduces it."""

    gained: list[Example] = field(default_factory=list)
    lost: list[Example] = field(default_factory=list)
    retargeted: list[Example] = field(default_factory=list)
    taught_in: tuple[Target | None, Target | None] | None = None
    """Where the term is introduced before and after, if the two differ."""


def effects(before: Corpus, after: Corpus, successors: Mapping[Term, Term]) -> dict[Term, Effect]:
    """The effect of a change on each term, keyed by the term as it is now, or as it was if it is gone.

    `successors` maps each old term to its new version.
    """
    found: dict[Term, Effect] = defaultdict(Effect)
    for page in after.chapters:
        # Both are in reading order, so one pass pairs them.
        old = deque(before.pages[page.path].analysis.linked_uses)
        lost = []
        for use in page.analysis.linked_uses:
            while old and old[0].mention.end <= use.mention.start:
                lost.append(old.popleft())
            overlapping = []
            while old and old[0].mention.start < use.mention.end:
                overlapping.append(old.popleft())
            others = [each.term for each in overlapping if successors.get(each.term) is not use.term]
            if others:
                found[use.term].retargeted.append(_example(use, page.path, after.language, others[0].term))
            elif not overlapping:
                found[use.term].gained.append(_example(use, page.path, after.language))
        for use in (*lost, *old):
            found[successors.get(use.term, use.term)].lost.append(_example(use, page.path, after.language))
    old_places, new_places = CrossReferences(before), CrossReferences(after)
    predecessors = {new: old for old, new in successors.items()}
    for term in after.glossary.terms:
        earlier = old_places.coverage(predecessors[term]).introduced if term in predecessors else None
        if (now := new_places.coverage(term).introduced) != earlier:
            found[term].taught_in = (earlier, now)
    return dict(found)


def _example(use: Use, page: str, language: str, instead_of: str = "") -> Example:
    mention = use.mention
    sentence = mention.sentence
    stems = stems_for(language)
    shared = (stems.of_text(sentence) & stems.of_text(use.term.definition)) - stems.of_text(mention.words)
    is_doubtful = mention.form is not None and not shared and is_everyday(mention.words, language)
    return Example(page, sentence, is_doubtful, instead_of)
