"""How rare each word is among a glossary's definitions."""

from collections import Counter
from collections.abc import Collection, Iterable
from itertools import chain
from math import log

_FEWEST_TEXTS = 20
"""The least number of texts by which rarity is reckoned. With fewer, every word would seem common."""


def rarities(texts: Collection[Iterable[str]]) -> dict[str, float]:
    """Each stem's rarity: 1 if a single text has it, and nearly 0 if all do. A text gives each of its stems once."""
    total = max(len(texts), _FEWEST_TEXTS)
    counts = Counter(chain.from_iterable(texts))
    return {stem: log((total + 1) / count, total + 1) for stem, count in counts.items()}
