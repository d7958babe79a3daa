"""Sort order and index letters."""

import re
import unicodedata

from glossgen.names import spelling, strip_accents

SYMBOLS = "#"
OTHER = "…"

_UNACCENTED = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "'": None}
)


class Alphabet:
    """An order that suits English: case and accents aside, word by word, and numbers by their value."""

    def key(self, name: str) -> bytes:
        numbered = re.sub(r"\d+", lambda digits: digits[0].zfill(12), _bare(name))
        return f"{numbered}\0{name}".encode()

    def letter(self, name: str) -> str:
        first = unicodedata.normalize("NFKD", _bare(name))[:1]
        if not first.isalpha():
            return SYMBOLS
        return OTHER if unicodedata.name(first, "").startswith("CJK") else first.upper()


def _bare(name: str) -> str:
    return strip_accents(spelling(name).lstrip("\"'“‘„«¿¡").casefold()).translate(_UNACCENTED)
