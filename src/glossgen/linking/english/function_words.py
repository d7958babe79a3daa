"""Words such as "up" and "while", which are a term only where they stand as a name."""

from glossgen.linking.nearby_words import NearbyWords, folded_tokens
from glossgen.terms.model import Term
from glossgen.text.english import ARTICLES, FUNCTION_WORDS, word_set

WORDS = FUNCTION_WORDS | word_set(
    "again ago already always away back else even except ever few forth however less like many never next none now"
    " often once one otherwise own past rather same several still therefore thus together unless well whenever"
)


def is_function_word(around: NearbyWords, term: Term) -> bool:
    """Whether the name stands as a function word here. It does not in "the up quark" or "a while loop"."""
    [word] = around.own
    if word.lower() not in WORDS:
        return False
    following = around.following().lower()
    if around.previous().lower() in ARTICLES:
        return following in FUNCTION_WORDS or (word.lower() in FUNCTION_WORDS and not following.isalpha())
    return following in WORDS or not _is_in_entry(following, term)


def _is_in_entry(word: str, term: Term) -> bool:
    said = folded_tokens(f"{term.term} {term.definition}")
    return word.isalpha() and (word in said or word.removesuffix("s") in said)
