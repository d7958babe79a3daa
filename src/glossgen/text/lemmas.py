"""The dictionary forms of words in languages other than English.

Lemmas, not Snowball's stems: those would take Spanish "caso" for "casa", and French "porter" for "port".
"""

from collections.abc import Callable
from functools import lru_cache, partial

_SIMPLEMMA_CODES = {"no": "nb", "hr": "hbs", "sr": "hbs", "sh": "hbs", "bs": "hbs"}
_WORDS_REMEMBERED = 2**16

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
    return lru_cache(_WORDS_REMEMBERED)(partial(lemmatize, lang=code, low_memory=True))
