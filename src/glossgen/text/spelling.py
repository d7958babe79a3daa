"""Suggestions for misspelt words, and one spelling for the British and the American."""

import re
from collections.abc import Iterable

# Many misspelt words against many choices would cost their product, so hints end after this many comparisons.
_MOST_COMPARISONS = 3_000_000
# Few builds need these patterns, so they are compiled when first used.
_TO_AMERICAN = {
    r"(?<=\w\w[iy])s(?=e|ing|at|ab)": "z",  # quantise, analysing
    r"(?<=\w{3})our": "or",  # colour, but not hour
    r"(?<=[tb])re(?=[sd]?\b)": "er",  # centre, fibres
    r"(?<=[aeio])ll": "l",  # modelling, enrollment
    r"[ao]e(?=\w\w)": "e",  # paediatric
    r"(?<=\wen)c(?=e)": "s",  # defence
    r"(?<=og)ue|(?<=gram)me(?=s?\b)|(?<=g)e(?=ment|ing)": "",  # catalogue, programme, ageing
    r"ph": "f",  # sulphur
    r"(?<=s)c(?=s?\b)": "k",  # disc
    r"\bgrey": "gray",
}


def american(word: str) -> str:
    """What the British and the American spelling of a word in lower case share. It need not be a word."""
    for british, replacement in _TO_AMERICAN.items():
        word = re.sub(british, replacement, word)
    return word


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
