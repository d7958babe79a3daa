"""The rules for English, in order."""

from glossgen.linking.english.function_words import WORDS, is_function_word
from glossgen.linking.english.people import is_person
from glossgen.linking.english.set_phrases import is_in_set_phrase
from glossgen.linking.english.verbs import is_verb, names_a_verb
from glossgen.linking.mentions import Mention
from glossgen.linking.nearby_words import NearbyWords
from glossgen.linking.reasons import Doubt
from glossgen.terms.model import Term


def doubt_about_word(mention: Mention, term: Term) -> Doubt | None:
    """The reason, if any, why a name of one ordinary word is not the term here.

    An author who sets just that word in bold or italics means the term.
    """
    around = mention.nearby_words
    if len(around.own) != 1:
        return None
    if is_person(around, term):
        return Doubt.PERSON
    doubt = _other_use(around, term)
    return None if doubt and mention.is_highlighted else doubt


def is_plain_noun(around: NearbyWords) -> bool:
    """Whether none of these rules can apply, whatever the entry says. That holds for most, and is kept in the cache."""
    if len(around.own) != 1:
        return True
    word = around.own[0]
    return not (word.istitle() or word.lower() in WORDS or is_in_set_phrase(around) or is_verb(around))


def _other_use(around: NearbyWords, term: Term) -> Doubt | None:
    if is_in_set_phrase(around):
        return Doubt.SET_PHRASE
    if is_function_word(around, term):
        return Doubt.FUNCTION_WORD
    if is_verb(around) and not names_a_verb(term, around.own[0]):
        return Doubt.VERB
    return None
