"""The second step of linking: which term, if any, a mention means."""

from dataclasses import dataclass

from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Term
from glossgen.glossary.scope import is_skipped
from glossgen.linking.mentions import Mention, Wording
from glossgen.linking.setting import Setting
from glossgen.linking.surroundings import surroundings_of


@dataclass(frozen=True, slots=True)
class Use:
    """A mention whose sense is settled."""

    mention: Mention
    named: Term
    term: Term
    """Where `named` leads, if that is a pointer."""


def choose_sense(mention: Mention, glossary: Glossary, setting: Setting) -> Use | None:
    """Nothing if the mention is ambiguous, is an everyday word, or is a term in its own text."""
    if not mention.candidates:
        return None
    named, *others = mention.candidates
    term = glossary.destination(named)
    is_found_by_name = mention.wording in (Wording.NAME, Wording.AVOIDED_NAME)
    # Pointers to one entry may share a name in running text, but what an author writes out must name one term.
    if others and not (is_found_by_name and all(glossary.destination(other) is term for other in others)):
        return None
    if mention.wording is Wording.NAME and (named is setting.owner or not named.autolink):
        return None
    if is_found_by_name and _is_skipped(mention, named, setting):
        return None
    if term is setting.owner:
        return None
    return Use(mention, named, term)


def _is_skipped(mention: Mention, term: Term, setting: Setting) -> bool:
    if setting.page and is_skipped(term, setting.page):
        return True
    return bool(term.skip_phrases) and any(map(surroundings_of(mention).is_part_of, term.skip_phrases))
