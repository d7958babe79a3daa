"""The words on either side of a name, within its paragraph."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from operator import eq

from glossgen.markup.prose import STOP, TAIL, THROUGH, Prose
from glossgen.text.names import HYPHENS
from glossgen.text.stems import UNSPACED

# A word with any "'s" or "n't", a stretch that is not prose, a character of a script without spaces, or a sign.
_TOKEN = re.compile(rf"[^\W{UNSPACED}]+(?:'[a-z]{{1,2}}\b)?|'s\b|{STOP}+|[^\s]")
# A hyphen with a letter before or after it. The hyphen comes first so that the search can skip to one.
_JOINING_HYPHEN = re.compile(rf"[{HYPHENS}](?:(?<=\w.)|(?=\w))")
_UNIFORM = str.maketrans({THROUGH: None, TAIL: None, "\xad": None, "’": "'"})
_REACH = 120
_SENTENCE_ENDS = frozenset(".!?:;—|")
_OPENING_SIGNS = frozenset("\"“'‘([]")


def tokens_of(text: str) -> list[str]:
    """Words and signs as written. A hyphen between words is a space, as it is in names."""
    return _TOKEN.findall(_JOINING_HYPHEN.sub(" ", text.translate(_UNIFORM)))


_tokens_of_chunk = lru_cache(2**13)(tokens_of)
"""The tokens between two spaces. Such chunks recur so often that they are worth caching."""


class NearbyWords:
    """The tokens of a name and those on either side. Most rules look at one or two, so they are read on demand."""

    __slots__ = ("_after", "_before", "_following", "_previous", "own")

    def __init__(self, before: str, own: str, after: str) -> None:
        self.own: Sequence[str] = _tokens_of_chunk(own)
        self._before = reversed(before.split())
        self._after = iter(after.split())
        self._previous: list[str] = []
        self._following: list[str] = []

    def previous(self, distance: int = 1) -> str:
        """A token before the name, as written; empty where the paragraph starts."""
        while len(self._previous) < distance:
            if not (chunk := next(self._before, "")):
                return ""
            self._previous += reversed(_tokens_of_chunk(chunk))
        return self._previous[distance - 1]

    def following(self, distance: int = 1) -> str:
        """A token after the name, as written; empty where the paragraph ends."""
        while len(self._following) < distance:
            if not (chunk := next(self._after, "")):
                return ""
            self._following += _tokens_of_chunk(chunk)
        return self._following[distance - 1]

    def starts_sentence(self, distance: int = 0) -> bool:
        """Whether the name starts a sentence, or else the token at that distance before it."""
        distance += 1
        while self.previous(distance) in _OPENING_SIGNS:
            distance += 1
        return not self.previous(distance) or self.previous(distance) in _SENTENCE_ENDS

    def is_part_of(self, phrase: str, compared: Callable[[str], str] = str.casefold) -> bool:
        """Whether the name stands inside this phrase, or is all of it. `compared` gives a token's form in a phrase."""
        wanted = folded_tokens(phrase)
        spare = len(wanted) - len(self.own)
        for leading in range(spare + 1):
            before = map(self.previous, range(leading, 0, -1))
            after = map(self.following, range(1, spare - leading + 1))
            if all(map(eq, wanted, map(compared, chain(before, self.own, after)))):
                return True
        return False


def words_around(prose: Prose, start: int, end: int) -> NearbyWords:
    """The words on either side of a stretch, within its paragraph.

    Code, maths and links each stand as one token that is no word.
    """
    first, last = prose.block_around(start, end)
    before = prose.text[max(first, start - _REACH) : start]
    after = prose.text[end : min(last, end + _REACH)]
    # What opens a paragraph and is not prose is its own tag.
    return NearbyWords(before.lstrip(STOP + " \n"), prose.text[start:end], after)


@lru_cache(maxsize=2**12)
def folded_tokens(phrase: str) -> tuple[str, ...]:
    """A phrase as it is compared."""
    return tuple(map(str.casefold, tokens_of(phrase)))
