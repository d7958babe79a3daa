"""Suggestions for misspelt words."""

from collections.abc import Iterable

# Many misspelt words against many choices would cost their product, so hints end after this many comparisons.
_MOST_COMPARISONS = 3_000_000


class Speller:
    """Finds the closest of a fixed set of words, for many questions."""

    def __init__(self, choices: Iterable[str], likeness: int = 70) -> None:
        self._choices = list(choices)
        self._folded = [choice.casefold() for choice in self._choices]
        self._likeness = likeness
        self._hints: dict[str, str] = {}

    def hint(self, word: str) -> str:
        """A sentence to append to a message, or nothing if no choice is close."""
        if word not in self._hints and self._choices and len(self._hints) * len(self._choices) < _MOST_COMPARISONS:
            from rapidfuzz import fuzz, process  # slow to import, and a sound build needs no hint

            best = process.extractOne(word.casefold(), self._folded, scorer=fuzz.ratio, score_cutoff=self._likeness)
            self._hints[word] = f" Did you mean '{self._choices[best[2]]}'?" if best else ""
        return self._hints.get(word, "")


def did_you_mean(word: str, choices: Iterable[str], likeness: int = 70) -> str:
    """The hint for one word."""
    return Speller(choices, likeness).hint(word)
