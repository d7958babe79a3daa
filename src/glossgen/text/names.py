"""What a name is made of, when two are the same, and which id one gets."""

import re
import unicodedata

from glossgen.text.letter_case import caseless

HYPHENS = "-\u2010\u2011\u2013"

# Hyphens and spaces between two other characters. Those that open a name, as in `--force`, are part of it.
_GAP = re.compile(rf"(?<=[^{HYPHENS}\s])[{HYPHENS}\s]+(?=[^{HYPHENS}\s])")
_BRACKETED = re.compile(r"(?P<outside>.*\S) \((?P<inside>[^()]+)\)")
_ACCENT = re.compile("[\u0300-\u036f]")
_LEADING_DOT = re.compile(r"^\.(?=\w)")
_SYMBOL_WORDS = {"+": "plus", "#": "sharp", "*": "star", "&": "and", "@": "at", "%": "percent", "$": "dollar"}
_EMOJI_SELECTOR = "\ufe0f"


def one_line(text: str) -> str:
    """The text with single spaces between its words."""
    if text.isprintable() and "  " not in text:  # so it has no other kind of space
        return text.strip()
    return " ".join(text.split())


def spelling(name: str) -> str:
    """The name with its case kept, and hyphens, spaces and apostrophes made uniform."""
    if name.isascii() and name.replace(" ", "").isalnum():
        return one_line(name)
    composed = unicodedata.normalize("NFC", name.strip())
    return _GAP.sub(" ", composed).replace("’", "'")


def fold(name: str, language: str = "") -> str:
    """The form in which two names are compared."""
    return caseless(spelling(name), language)


def strip_accents(text: str) -> str:
    """Remove accents, so that `é` becomes `e`. The marks of other scripts stay."""
    if text.isascii():
        return text
    decomposed = unicodedata.normalize("NFKD", text)
    return unicodedata.normalize("NFC", _ACCENT.sub("", decomposed))


def keeps_case(name: str, stated: bool | None = None) -> bool:
    """Whether the name matches only as written: one letter, or one word with a capital after its first letter.

    What a term file has `stated` comes first.
    """
    if stated is not None:
        return stated
    word = spelling(name)
    if " " in word:
        return False
    return len(word) == 1 or any(letter.isupper() for letter in word[1:])


def split_qualifier(term: str) -> tuple[str, str]:
    """Split a term such as `Port (network)` into its name and the qualifier in brackets."""
    if term.endswith(")") and (parts := _BRACKETED.fullmatch(term)):
        return parts["outside"], parts["inside"]
    return term, ""


def slug(name: str) -> str:
    """A readable id that depends on the name alone and is never empty."""
    text = unicodedata.normalize("NFC", name).lower().replace("'", "").replace("’", "")
    text = _LEADING_DOT.sub("dot ", text)
    spelt = "".join(map(_spelt_out, text))
    if not any(map(str.isalnum, spelt)):
        spelt = " ".join(_unicode_name(sign) for sign in name if sign not in (" ", _EMOJI_SELECTOR))
    return "-".join(spelt.split()) or "term"


def _spelt_out(character: str) -> str:
    if _in_word(character):
        return character
    return f" {_SYMBOL_WORDS.get(character, '')} "


def _unicode_name(character: str) -> str:
    return unicodedata.name(character, f"u{ord(character):x}").lower()


def is_id(text: str) -> bool:
    """Whether the text holds only what an id may."""
    if text.replace("-", "").isalnum():
        return True
    return bool(text) and all(_in_word(character) or character in "-.:+~" for character in text)


def _in_word(character: str) -> bool:
    return character.isalnum() or character == "_" or unicodedata.category(character) in ("Mn", "Mc")


def is_web_address(text: str) -> bool:
    """Whether a text is one whole `http` or `https` address."""
    return bool(re.fullmatch(r"(?i)https?://[^\s/]\S*", text))
