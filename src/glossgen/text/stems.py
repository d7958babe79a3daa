"""Words reduced to their stems, so that two texts can be compared by what they say."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain

import snowballstemmer

from glossgen.text.english import FUNCTION_WORDS
from glossgen.text.letter_case import lowered
from glossgen.text.memo import Memo

UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
"""The scripts that are written without spaces, as ranges for a character class.

They are Thai, Lao, Myanmar, Khmer, kana and Han.
"""

_WORD = re.compile(rf"[^\W_{UNSPACED}]+|[{UNSPACED}]")
_ALGORITHMS = dict(
    pair.split(":")
    for pair in """
    ar:arabic ca:catalan da:danish de:german el:greek en:english es:spanish eu:basque fi:finnish fr:french ga:irish
    hi:hindi hu:hungarian hy:armenian id:indonesian it:italian lt:lithuanian nb:norwegian ne:nepali nl:dutch
    nn:norwegian no:norwegian pt:portuguese ro:romanian ru:russian sr:serbian sv:swedish ta:tamil tr:turkish yi:yiddish
    """.split()
)
"""Snowball's name for each language that every supported version of it has."""


class Stems:
    """Snowball's stems for one language. In a language that it lacks, each word is its own stem."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._ignored = FUNCTION_WORDS if language == "en" else frozenset()
        algorithm = _ALGORITHMS.get(language)
        self._stemmer = snowballstemmer.stemmer(algorithm) if algorithm else None
        self._of_chunk = Memo(self._stems_in).__getitem__
        if self._stemmer:
            self._stemmer.maxCacheSize = 0  # PyStemmer's own cache is slower than its stemming

    def of_word(self, word: str) -> str:
        """The stem of a word, which must be in lower case."""
        return str(self._stemmer.stemWord(word)) if self._stemmer else word

    def of_text(self, text: str) -> frozenset[str]:
        """The stems of the words that carry meaning."""
        return frozenset(self.in_order(text))

    def in_order(self, text: str) -> Iterator[str]:
        """The same stems, each as often as it comes."""
        return chain.from_iterable(map(self._of_chunk, text.split()))

    def _stems_in(self, chunk: str) -> tuple[str, ...]:
        """The stems in a chunk of text between two spaces. Chunks recur so often that they are worth caching."""
        word = lowered(chunk, self._language).rstrip(".,")
        if word.isascii() and word.isalnum():
            return () if word in self._ignored else (self.of_word(word),)
        return tuple(self.of_word(each) for each in _WORD.findall(word) if each not in self._ignored)


@cache
def stems_for(language: str) -> Stems:
    """The shared stemmer for a language. `language` has no region: `pt`, not `pt-BR`."""
    return Stems(language)
