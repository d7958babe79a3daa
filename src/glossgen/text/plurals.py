"""The one English plural of a name, for text that readers will see. Matching may try every form; printing may not."""

import re

from glossgen.text.inflection import plurals, singulars
from glossgen.text.lexicon import is_a_word, per_million

# Few builds need these patterns, so they are compiled when first used.
_PREPOSITION = r"[ -](?:as|at|by|for|from|in|of|on|over|per|to|with)[ -]"
_LAST_WORD = r"(?<![^ -])[A-Za-z]+$"
# The endings of words that may have a plural of their own: shelf, stimulus, datum, vertex, photo, larva.
_MAY_BE_IRREGULAR = r"(?:f|fe|s|um|x|o|a|ch|man|ware)$"
_COMMON = 5
_LEAST_SHARE_OF_A_PLURAL = 0.01


def known_plural(name: str) -> str:
    """The name in the plural, or nothing if that is not known. "System on a chip" gives "Systems on a chip"."""
    preposition = re.search(_PREPOSITION, name)
    noun = re.compile(_LAST_WORD).search(name, 0, preposition.start() if preposition else len(name))
    plural = _plural_of(noun[0]) if noun else ""
    return name[: noun.start()] + plural + name[noun.end() :] if noun and plural else ""


def _plural_of(noun: str) -> str:
    if singulars(noun):
        return noun
    forms = plurals(noun)
    if attested := [form for form in forms if is_a_word(form)]:
        plural = max(attested, key=_frequency)
        is_a_mass_noun = _frequency(noun) >= _COMMON and _frequency(plural) < _LEAST_SHARE_OF_A_PLURAL * _frequency(
            noun
        )
        return "" if is_a_mass_noun else plural
    is_plain_jargon = len(forms) == 1 and _frequency(noun) < _COMMON and not re.search(_MAY_BE_IRREGULAR, noun)
    return forms[0] if is_plain_jargon else ""


def _frequency(word: str) -> float:
    return per_million(word, with_singular=False)
