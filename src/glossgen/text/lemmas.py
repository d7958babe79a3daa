"""The dictionary forms of words in languages other than English.

Lemmas, not Snowball's stems: those would take Spanish "caso" for "casa", and French "porter" for "port".
"""

import re
from collections.abc import Callable
from functools import lru_cache, partial

from glossgen.text.letter_case import lowered

_SIMPLEMMA_CODES = {"no": "nb", "hr": "hbs", "sr": "hbs", "sh": "hbs", "bs": "hbs"}
_WORDS_REMEMBERED = 2**16
_TURKISH_DERIVING = re.compile("l[ıiuü][kğ]|[cç][ıiuü]")  # -lik and -ci, which make another noun

Lemmatiser = Callable[[str], str]


def lemmatiser_for(language: str) -> Lemmatiser | None:
    """The function that gives a word's lemma in a language.

    None for English, whose plurals we make, or for a language that the library lacks.
    """
    if language == "en":
        return None
    # Imported here, since most sites never need it.
    from simplemma import lemmatize
    from simplemma.strategies.dictionaries.dictionary_factory import SUPPORTED_LANGUAGES

    code = _SIMPLEMMA_CODES.get(language, language)
    if code not in SUPPORTED_LANGUAGES:
        return None
    lemma_of: Lemmatiser = partial(lemmatize, lang=code, low_memory=True)
    return lru_cache(_WORDS_REMEMBERED)(partial(_turkish_lemma, lemma_of) if code == "tr" else lemma_of)


def _turkish_lemma(lemma_of: Lemmatiser, written: str) -> str:
    """The library lowers an I as English does, and takes "işlik" (workshop) for a form of "iş" (work)."""
    word = lowered(written, "tr")
    lemma = lemma_of(word)
    suffix = _TURKISH_DERIVING.match(word, len(lemma))
    return lemma + suffix[0].replace("ğ", "k") if suffix else lemma
