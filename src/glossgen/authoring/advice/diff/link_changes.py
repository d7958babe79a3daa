"""What another glossary would do to the same chapters: links gained, lost and led elsewhere."""

from collections import defaultdict, deque
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from glossgen.authoring.advice.diff.pairing import Pairing
from glossgen.linking.mentions import Wording
from glossgen.linking.reasons import Restraint
from glossgen.linking.senses import Use
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.coverage import CrossReferences
from glossgen.teaching.page import Page
from glossgen.terms.model import Term
from glossgen.text.lexicon import is_everyday
from glossgen.text.stems import stems_for

_LINKED_ABOVE = (Restraint.REPEAT, Restraint.ONCE_A_PAGE)

Spot = tuple[str, int]
"""A page, and an offset in its HTML."""


class Fate(StrEnum):
    """What becomes of a link, in the words of the summary."""

    GAINED = "gained"
    LOST = "lost"
    LED_ELSEWHERE = "led elsewhere"
    MERGED = "moved by a merge"
    REPEAT = "dropped after an earlier link"


class LinkChange(NamedTuple):
    """One link that readers will find changed."""

    fate: Fate
    page: str
    use: Use
    is_doubtful: bool = False
    """Whether a new link is on an everyday word that no page defines, in a sentence unlike the definition."""
    instead_of: str = ""
    """What these words led to before."""

    @property
    def spot(self) -> Spot:
        """What tells it from the other links."""
        return self.page, self.use.mention.start


def link_changes(before: Corpus, references: CrossReferences, pairing: Pairing) -> dict[str, list[LinkChange]]:
    """The changed links by the id that their term has now, or had if it is gone. `references` are today's."""
    after = references.corpus
    defined = _defined_terms(references)
    found = defaultdict(list)
    for page in after.chapters:
        repeats = _repeats(page)
        for old, new in _paired(_links(before.pages[page.path]), _links(page)):
            if new is None:
                [gone] = old
                is_repeat = repeats.get(gone.mention.start) == pairing.current_id(gone.term)
                fate = Fate.REPEAT if is_repeat else Fate.LOST
                found[pairing.current_id(gone.named)].append(LinkChange(fate, page.path, gone))
            elif old:
                found[new.named.id] += _redirection(old, new, page.path, pairing)
            # An author's own link to a new entry was a link before, as on a site that has just moved over.
            elif not new.mention.link or pairing.predecessors(new.term):
                is_doubtful = new.term not in defined and _is_doubtful(new, after.language)
                found[new.named.id].append(LinkChange(Fate.GAINED, page.path, new, is_doubtful))
    return dict(found)


def own_links(corpus: Corpus) -> int:
    """How many links to entries the chapters' authors wrote by hand."""
    return sum(bool(use.mention.link) for page in corpus.chapters for use in page.analysis.uses)


def _repeats(page: Page) -> dict[int, str]:
    """By where it starts, the term of each name that has no link only because an earlier one has."""
    starts = {start for start, reason in page.analysis.unlinked.items() if reason in _LINKED_ABOVE}
    return {use.mention.start: use.term.id for use in page.analysis.uses if use.mention.start in starts}


def _links(page: Page) -> list[Use]:
    def is_link(use: Use) -> bool:
        reference = use.mention.reference
        return reference.is_linkable if reference else use.mention.wording is not Wording.EMBED

    return list(filter(is_link, page.analysis.linked_uses))


def _paired(old_links: list[Use], new_links: list[Use]) -> Iterator[tuple[list[Use], Use | None]]:
    """Each new link after the old ones in its place, and each other old link alone. Both lists are in reading order."""
    old = deque(old_links)
    for new in new_links:
        while old and old[0].mention.end <= new.mention.start:
            yield [old.popleft()], None
        overlapping = []
        while old and old[0].mention.start < new.mention.end:
            overlapping.append(old.popleft())
        yield overlapping, new
    for use in old:
        yield [use], None


def _redirection(old: list[Use], new: Use, page: str, pairing: Pairing) -> list[LinkChange]:
    """The change, if the same words lead to another place now."""
    earlier_self = pairing.earlier_self(new.term)
    merged = {term.id for term in pairing.predecessors(new.term) if term is not earlier_self}
    # A merge rewrites `[[old]]` as `[[kept|old]]`, so only the label still tells where that led.
    labelled = pairing.old.find(new.mention.chosen_label or "") if merged else None
    for term in (use.term for use in old):
        if pairing.current_id(term) != new.term.id:
            return [LinkChange(Fate.LED_ELSEWHERE, page, new, instead_of=term.term)]
        if term.id in merged or (labelled and labelled.id in merged):
            return [LinkChange(Fate.MERGED, page, new)]
        if term.link != new.term.link and not new.mention.link:
            return [LinkChange(Fate.LED_ELSEWHERE, page, new, instead_of=term.link or "its entry")]
    return []


def _defined_terms(references: CrossReferences) -> set[Term]:
    """The terms that a chapter defines. Most of their uses are right, however unlike the definition they sound."""

    def is_defined(term: Term) -> bool:
        sections = (section for page in references.teaching(term).pages for section in page.sections)
        return any(section.is_in_bold or section.has_defining_phrase for section in sections)

    return set(filter(is_defined, references.corpus.glossary.terms))


def _is_doubtful(use: Use, language: str) -> bool:
    mention = use.mention
    if mention.form is None or not is_everyday(mention.words, language):
        return False
    stems = stems_for(language)
    shared = stems.of_text(mention.sentence) & stems.of_text(use.term.definition)
    return not shared - stems.of_text(mention.words)
