"""What a reader must know before a chapter: the earlier terms on which its own concepts rest."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from glossgen.site.sitemap import Target
from glossgen.teaching.coverage import CrossReferences
from glossgen.teaching.page import Page
from glossgen.terms.model import Status, Term

_MOST_FOUNDATIONS = 5
_IN_A_DEFINITION = 2
_IN_A_TEACHING_SENTENCE = 1
_ENOUGH_SUPPORT = 2
_USES_OF_A_PHRASE = 2
_USES_OF_A_WORD = 4
"""One word has other senses more often than a phrase, so a chapter must come back to it more often."""
_WORDS_OF_A_FULL_CHAPTER = 800
"""A shorter chapter needs fewer uses, in proportion."""
_FEWEST_PAGES_OF_A_GENERAL_WORD = 20
_USES_OF_A_PAGE_THAT_DWELLS = 8
_LEAST_SHARE_THAT_DWELL = 0.2


@dataclass(frozen=True, slots=True)
class Foundation:
    """A term that a chapter rests on, and the earlier place that introduces it."""

    term: Term
    taught: Target


def foundations(page: Page, own: Sequence[tuple[Term, int]], references: CrossReferences) -> list[Foundation]:
    """The foundations of a page, the firmest first. `own` has the terms that it teaches, each with where it does so."""
    glossary = references.corpus.glossary
    support = _support(page, own, references)
    ranked = sorted(support, key=lambda term_id: (support[term_id], page.use_counts[term_id]), reverse=True)
    terms = [glossary.by_id[term_id] for term_id in ranked if support[term_id] >= _ENOUGH_SUPPORT]
    found = _taught_earlier(terms, page, references)
    firm = [each for each in found if _is_relied_on(each.term, support[each.term.id], page, references)]
    return [each for each in firm if not _is_taught_again(each.term, page, references)][:_MOST_FOUNDATIONS]


def _support(page: Page, own: Sequence[tuple[Term, int]], references: CrossReferences) -> Counter[str]:
    """How much the page's concepts lean on each term, by its id."""
    support: Counter[str] = Counter()
    for term, start in own:
        for term_id in dict.fromkeys(references.corpus.definitions.used_in_definition.get(term, ())):
            support[term_id] += _IN_A_DEFINITION
        first, last = page.analysis.prose.sentence_bounds(start, start + 1)
        for term_id in dict.fromkeys(use.term.id for use in page.analysis.uses if first <= use.mention.start < last):
            support[term_id] += _IN_A_TEACHING_SENTENCE
    return support


def _taught_earlier(terms: Sequence[Term], page: Page, references: CrossReferences) -> Iterator[Foundation]:
    position = references.corpus.position
    own_position = position.get(page.path, 0)
    for term in terms:
        taught = references.coverage(term).introduced
        if taught and term.status is not Status.DRAFT and position.get(taught.page, own_position) < own_position:
            yield Foundation(term, taught)


def _is_relied_on(term: Term, support: int, page: Page, references: CrossReferences) -> bool:
    """Whether the page uses the term more than in passing. With weak support it must use it more."""
    is_a_phrase = " " in term.name
    needed = _USES_OF_A_PHRASE if is_a_phrase else _USES_OF_A_WORD
    if support == _ENOUGH_SUPPORT:
        needed *= 2
    uses = [use for section in page.uses.get(term.id, {}).values() for use in section]
    is_spelt_out = any(use.mention.words != term.abbreviation for use in uses)  # an abbreviation may be another's
    is_used_enough = len(uses) >= needed * min(1, page.word_count / _WORDS_OF_A_FULL_CHAPTER)
    return is_spelt_out and is_used_enough and (is_a_phrase or not _is_general(term, references))


def _is_taught_again(term: Term, page: Page, references: CrossReferences) -> bool:
    pages = [each for each in references.teaching(term).pages if each.page.path == page.path]
    sections = [section for each in pages for section in each.sections]
    return any(section.is_subject or section.is_in_bold or section.is_like_the_definition for section in sections)


def _is_general(term: Term, references: CrossReferences) -> bool:
    """Whether many pages use a word and few dwell on it, as with "system" or "second".

    The more of the site uses it, the more of those pages must dwell on it for it to be a concept of theirs.
    """
    uses = [page.uses for page in references.teaching(term).pages if page.uses]
    if len(uses) < _FEWEST_PAGES_OF_A_GENERAL_WORD:
        return False
    share_that_dwell = sum(count >= _USES_OF_A_PAGE_THAT_DWELLS for count in uses) / len(uses)
    share_of_the_site = len(uses) / len(references.corpus.chapters)
    return share_that_dwell < max(_LEAST_SHARE_THAT_DWELL, share_of_the_site / 2)
