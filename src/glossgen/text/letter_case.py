"""Letter case by language. Turkish and Azerbaijani pair I with ı and İ with i, unlike Python's own methods."""

TURKIC = ("tr", "az")
_TO_LOWER = str.maketrans("Iİ", "ıi")


def lowered(text: str, language: str) -> str:
    """The text in lower case. `language` has no region."""
    return (text.translate(_TO_LOWER) if language in TURKIC else text).lower()


def caseless(text: str, language: str) -> str:
    """The text as it is compared where case does not count."""
    return (text.translate(_TO_LOWER) if language in TURKIC else text).casefold()


def capitalised(text: str, language: str) -> str:
    """The text with a capital as its first letter."""
    first = "İ" if text.startswith("i") and language in TURKIC else text[:1].upper()
    return first + text[1:]


def has_turkic_i(text: str) -> bool:
    """Whether the text has a letter that shows its I to be the Turkish one."""
    return "ı" in text or "İ" in text
