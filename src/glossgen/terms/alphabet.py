"""Sort order and index letters."""

import re
import unicodedata
from importlib import import_module
from typing import Any

from glossgen.findings import Finding
from glossgen.terms.languages import base_language
from glossgen.terms.lookups import Glossary
from glossgen.text.names import spelling, strip_accents

SYMBOLS = "#"
OTHER = "…"
# Languages whose order differs from English even in plain letters, as with the Czech CH.
_OWN_ASCII_ORDER = frozenset(("az", "cs", "cy", "da", "et", "hr", "hu", "lt", "lv", "nb", "nn", "no", "sk", "sq", "tr"))

_NUMBER = re.compile(r"\d+")
_GREEK_SYMBOL = re.compile("[α-ω](?: [a-z]|$)")  # as in β-VAE
_UNACCENTED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "'": None}
)


class Alphabet:
    """An order that suits English: case and accents aside, word by word, and numbers by their value."""

    def key(self, name: str) -> bytes:
        """What the name is sorted by."""
        numbered = _NUMBER.sub(lambda digits: digits[0].zfill(12), _bare(name))
        return f"{numbered}\0{name}".encode()

    def letter(self, name: str) -> str:
        """The heading that the name stands under."""
        bare = _bare(name)
        first = unicodedata.normalize("NFKD", bare)[:1]
        if not first.isalpha() or _GREEK_SYMBOL.match(bare):
            return SYMBOLS
        return OTHER if unicodedata.name(first, "").startswith("CJK") else first.upper()


def _filed(name: str) -> str:
    return spelling(name).lstrip("\"'“‘„«¿¡")


def _bare(name: str) -> str:
    return strip_accents(_filed(name).casefold()).translate(_UNACCENTED)


class _IcuAlphabet(Alphabet):
    def __init__(self, icu: Any, language: str) -> None:
        locale = icu.Locale(language.replace("-", "_"))
        self._collator = icu.Collator.createInstance(locale)
        self._collator.setAttribute(icu.UCollAttribute.NUMERIC_COLLATION, icu.UCollAttributeValue.ON)
        index = icu.AlphabeticIndex(locale)
        index.addLabels(icu.Locale("en"))
        self._index = index.buildImmutableIndex()

    def key(self, name: str) -> bytes:
        return bytes(self._collator.getSortKey(_filed(name))) + name.encode()

    def letter(self, name: str) -> str:
        label = str(self._index.getBucket(self._index.getBucketIndex(_filed(name)))[0])
        return super().letter(name) if label == OTHER else label


def alphabet_for(glossary: Glossary, language: str) -> tuple[Alphabet, list[Finding]]:
    """The alphabet that sorts a language, and a finding if it needs ICU and that is missing.

    English never uses ICU, so that its order does not depend on what is installed.
    """
    base = base_language(language)
    if base == "en":
        return Alphabet(), []
    try:
        return _IcuAlphabet(import_module("icu"), language), []
    except ImportError:
        doubtful = [term for term in glossary.terms if base in _OWN_ASCII_ORDER or not term.term.isascii()]
        message = f"Terms are sorted as in English. For the order and letters of '{language}', install glossgen[icu]."
        return Alphabet(), [term.span("term").place.finding("sort-order", message) for term in doubtful[:1]]
