"""Suggestions for misspelt words."""

from collections.abc import Collection

from rapidfuzz import fuzz, process


def did_you_mean(word: str, choices: Collection[str], likeness: int = 70) -> str:
    """A sentence to append to a message, or nothing if no choice is close."""
    best = process.extractOne(word, list(choices), scorer=fuzz.ratio, processor=str.casefold, score_cutoff=likeness)
    return f" Did you mean '{best[0]}'?" if best else ""
