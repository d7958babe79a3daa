"""The words on either side of a name, within its paragraph."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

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


@dataclass(frozen=True, slots=True)
class NearbyWords:
    """The tokens before a name, of the name itself and after it, each in reading order."""

    before: Sequence[str]
    own: Sequence[str]
    after: Sequence[str]

    def previous(self, distance: int = 1) -> str:
        """A token before the name, as written; empty where the paragraph starts."""
        return self.before[-distance] if distance <= len(self.before) else ""

    def following(self, distance: int = 1) -> str:
        """A token after the name, as written; empty where the paragraph ends."""
        return self.after[distance - 1] if distance <= len(self.after) else ""

    def starts_sentence(self, distance: int = 0) -> bool:
        """Whether the name starts a sentence, or else the token at that distance before it."""
        distance += 1
        while self.previous(distance) in _OPENING_SIGNS:
            distance += 1
        return not self.previous(distance) or self.previous(distance) in _SENTENCE_ENDS

    def is_part_of(self, phrase: str) -> bool:
        """Whether the name stands inside this phrase, or is all of it, in any case."""
        wanted = folded_tokens(phrase)
        spare = len(wanted) - len(self.own)
        for leading in range(min(spare, len(self.before)) + 1):
            written = [*self.before[len(self.before) - leading :], *self.own, *self.after[: spare - leading]]
            if tuple(map(str.casefold, written)) == wanted:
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
    return NearbyWords(tokens_of(before.lstrip(STOP + " \n")), tokens_of(prose.text[start:end]), tokens_of(after))


@lru_cache(maxsize=2**12)
def folded_tokens(phrase: str) -> tuple[str, ...]:
    """A phrase as it is compared."""
    return tuple(map(str.casefold, tokens_of(phrase)))
