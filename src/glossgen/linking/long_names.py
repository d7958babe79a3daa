"""Whether the long name that a page gives an abbreviation is an entry's own."""

import re
from collections.abc import Sequence

from glossgen.linking.tokens import keys_for
from glossgen.terms.model import Term
from glossgen.text.abbreviations import abbreviates, split_humps
from glossgen.text.english import FUNCTION_WORDS
from glossgen.text.inflection import singulars
from glossgen.text.letter_case import lowered
from glossgen.text.names import strip_accents
from glossgen.text.spelling import american
from glossgen.text.stems import stems_for

_WORD = re.compile(r"[^\W_]+")
_AGENT = re.compile(r"(?<=\w{4})[eo]r(?=s?$)")  # a "processor unit" is a "processing unit"
_END_OF_A_PHRASE = re.compile("[.,:;(—]")
_LONGEST_MINOR_WORD = 2


def is_another_name(long: str, short: str, term: Term, language: str) -> bool:
    """Whether a page that writes "long (short)" means something else than the term."""
    opening = _END_OF_A_PHRASE.split(term.definition, maxsplit=1)[0]
    own = [name for name in (*term.names, opening) if abbreviates(short, name)]
    if own:
        return all(_differ(long, name, language) for name in own)
    if len(term.names) == 1:
        return False
    # The entry does not spell the letters out, so only its subject can be compared.
    stems = stems_for(language)
    given = stems.of_text(long)
    known = stems.of_text(" ".join((*term.names, term.definition)))
    return len(given & known) <= len(given) / 2


def _differ(one: str, other: str, language: str) -> bool:
    """Whether each name has a word that the other lacks in any inflection, spelling or hyphenation."""
    words = _words(one, language)
    others = _words(other, language)
    if words == others:
        return False
    left = _lacking(words, others, language)
    right = _lacking(others, words, language)
    if all(map(_is_minor, left)) or all(map(_is_minor, right)):
        return False
    return _keys("".join(left), language).isdisjoint(_keys("".join(right), language))


def _words(name: str, language: str) -> list[str]:
    return _WORD.findall(lowered(split_humps(name), language))


def _lacking(words: Sequence[str], others: Sequence[str], language: str) -> list[str]:
    known = {key for other in others for key in _keys(other, language)}
    return [word for word in words if known.isdisjoint(_keys(word, language))]


def _is_minor(word: str) -> bool:
    return len(word) <= _LONGEST_MINOR_WORD or word in FUNCTION_WORDS


def _keys(word: str, language: str) -> set[str]:
    """What a word shares with its other forms. The lemma serves where a language has no stemmer."""
    stem = stems_for(language).of_word
    forms = (*keys_for(language).of(word), *singulars(word), _AGENT.sub("", word))
    return {stem(spelt) for form in forms for spelt in (form, american(strip_accents(form)))}
