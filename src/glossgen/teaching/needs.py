"""The signs that one term needs another: what its term file states, and what its definition rests on."""

from collections.abc import Iterator
from enum import Enum
from functools import cache

from msgspec import Struct

from glossgen.linking.mentions import Wording
from glossgen.markup.html_tokens import plain_text
from glossgen.teaching.book_order import BookOrder, Point
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.used_terms import UsedTerms
from glossgen.terms.model import Status, Term
from glossgen.text.lexicon import EVERYDAY, per_million

_RECENT_PAGES = 6
"""For this many pages after a word is taught, it keeps the sense that it was given."""
_COMMON = 10.0
"""The frequency, in uses per million words, from which a word mostly has its everyday sense."""
_MOST_USES_IN_PASSING = 2


class Reason(Enum):
    """Why one term needs another, the firmest first."""

    STATED = "its 'needs' names it"
    BROADER = "its 'broader' names it"
    REFERENCE = "the first sentence of its definition refers to it"
    DEFINITION = "the first sentence of its definition uses it"
    SECTION = "its name or definition has a form of it, and its section uses it"


_INFERRED = (Reason.DEFINITION, Reason.SECTION)


class Objection(Enum):
    """Why a term of a definition is not needed."""

    UNTAUGHT = "no page teaches it"
    LATER = "it is taught later"
    UNPUBLISHED = "it is a draft or deprecated"
    CONTRAST = "the two are a contrast"
    IN_PASSING = "it is an everyday word, and this term's page does not dwell on it"
    DISTANT = "it is an everyday word from long before, and the term has nearer needs"
    LATER_SENTENCE = "it is not in the first sentence"
    CIRCLE = "it would lead in a circle"


class Need(Struct, frozen=True, gc=False):
    """A term that another directly needs."""

    term: Term
    reason: Reason


class NeedFinder:
    """Finds what a term needs. The needs of all terms together may still lead in a circle."""

    def __init__(self, corpus: Corpus, order: BookOrder) -> None:
        self._corpus = corpus
        self._glossary = corpus.glossary
        self._order = order
        self._used = UsedTerms(corpus)
        self._frequency = cache(self._frequency_of)

    def needs(self, term: Term) -> list[Need]:
        """Each term once, for the firmest reason. A draft is none, so that a preview has the paths of the build."""
        reasons: dict[Term, Reason] = {}
        for other, reason in self._candidates(term):
            if other is not term and other.status is not Status.DRAFT:
                reasons.setdefault(other, reason)
        needs = [Need(other, reason) for other, reason in reasons.items()]
        # A basic word, such as "atom" in chemistry, is in half the definitions, and any nearer term tells more.
        nearer = [need for need in needs if need.reason not in _INFERRED or not self._is_distant(need.term, term)]
        return nearer or needs

    def objection(self, other: Term, term: Term) -> Objection:
        """Why a term does not need another that its definition uses."""
        if objection := self._objection_to_order(other, term):
            return objection
        if any(need.term is other for need in self.needs(term)):
            return Objection.CIRCLE
        if any(candidate is other for candidate, _ in self._candidates(term)):
            return Objection.DISTANT
        return Objection.LATER_SENTENCE if self._is_meant(other, term) else Objection.IN_PASSING

    def _candidates(self, term: Term) -> Iterator[tuple[Term, Reason]]:
        stated = self._glossary.stated_needs(term)
        if stated is not None:
            yield from ((other, Reason.STATED) for other in stated)
            return
        yield from ((other, Reason.BROADER) for other in self._glossary.destinations_of(term.broader))
        yield from self._in_the_first_sentence(term)
        yield from ((other, Reason.SECTION) for other in self._leant_on(term))

    def _in_the_first_sentence(self, term: Term) -> Iterator[tuple[Term, Reason]]:
        """The first sentence says what a term is. The others go on to examples, contrasts and consequences."""
        for term_id, wording in self._corpus.definitions.defined_by.get(term, ()):
            other = self._glossary.by_id[term_id]
            if self._objection_to_order(other, term):
                continue
            if wording is not Wording.NAME:
                yield other, Reason.REFERENCE
            elif self._is_meant(other, term):
                yield other, Reason.DEFINITION

    def _leant_on(self, term: Term) -> Iterator[Term]:
        """The terms of its section that its name or summary has in any form, as "cache hit" has "caching"."""
        if not (point := self._order.point(term)):
            return
        page = self._corpus.chapters[point.chapter]
        section = page.analysis.prose.section_at(point.offset)
        summary = plain_text(self._corpus.definitions.texts[term].summary)
        for other in self._used.named_in(f"{term.name} {summary}", page, section.id if section else ""):
            if other is term or self._objection_to_order(other, term):
                continue
            if self._is_on_topic(other, point) and self._is_meant(other, term):
                yield other

    def _frequency_of(self, term: Term) -> float:
        return per_million(term.name, self._corpus.language) if term.name.isalpha() else 0

    def _objection_to_order(self, other: Term, term: Term) -> Objection | None:
        """What speaks against reading `other` before the term, however it is used."""
        theirs = self._order.point(other)
        ours = self._order.point(term)
        if theirs is None:
            return Objection.UNTAUGHT
        if ours and theirs > ours:
            return Objection.LATER
        if other.status is not Status.PUBLISHED:
            return Objection.UNPUBLISHED
        return Objection.CONTRAST if other in self._glossary.contrasts.get(term.id, ()) else None

    def _is_meant(self, other: Term, term: Term) -> bool:
        """Whether a name stands for its concept where the term is taught, and is no everyday word used in passing."""
        point = self._order.point(term)
        frequency = self._frequency(other)
        if frequency < EVERYDAY:
            return True
        if point is None:  # there is no page to judge by
            return frequency < _COMMON
        page = self._corpus.chapters[point.chapter]
        uses = page.use_counts[other.id]
        if uses <= _MOST_USES_IN_PASSING and self._used.is_widespread(other):
            return False
        if frequency < _COMMON:
            return True
        # The page may have the word only inside longer names, as "attention" is in "attention head".
        return self._is_on_topic(other, point) and (uses > 0 or page.has_words(other.name))

    def _is_on_topic(self, term: Term, point: Point) -> bool:
        """Whether the term was taught shortly before a point, or is what that page is about."""
        return self._is_recent(term, point) or self._used.is_a_topic(term, self._corpus.chapters[point.chapter])

    def _is_distant(self, other: Term, term: Term) -> bool:
        """Whether it is an everyday word that was taught long before the term."""
        point = self._order.point(term)
        return point is not None and not self._is_recent(other, point) and self._frequency(other) >= EVERYDAY

    def _is_recent(self, term: Term, point: Point) -> bool:
        taught = self._order.point(term)
        return taught is not None and point.chapter - taught.chapter <= _RECENT_PAGES
