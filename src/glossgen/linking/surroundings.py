"""The words on either side of a mention, within its sentence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from glossgen.linking.mentions import Mention
from glossgen.text.names import spelling
from glossgen.text.stems import UNSPACED

# A word with any "'s" or "n't", a character of a script without spaces, or a sign.
_TOKEN = re.compile(rf"[^\W{UNSPACED}]+(?:'[a-z]{{1,2}}\b)?|[^\s]")


def tokens_of(text: str) -> list[str]:
    """Words and signs as written. A hyphen between words is a space, as it is in names."""
    return _TOKEN.findall(spelling(text))


@dataclass(frozen=True, slots=True)
class Surroundings:
    """Tokens in reading order."""

    before: Sequence[str]
    own: Sequence[str]
    after: Sequence[str]

    def is_part_of(self, phrase: str) -> bool:
        """Whether the mention stands inside this phrase, or is all of it, in any case."""
        wanted = _folded_tokens(phrase)
        spare = len(wanted) - len(self.own)
        for leading in range(min(spare, len(self.before)) + 1):
            written = [*self.before[len(self.before) - leading :], *self.own, *self.after[: spare - leading]]
            if tuple(map(str.casefold, written)) == wanted:
                return True
        return False


def surroundings_of(mention: Mention) -> Surroundings:
    """As a reader sees them."""
    before, after = mention.prose.sentence_halves(mention.start, mention.end)
    return Surroundings(tokens_of(before), tokens_of(mention.words), tokens_of(after))


@lru_cache(maxsize=2**12)
def _folded_tokens(phrase: str) -> tuple[str, ...]:
    return tuple(map(str.casefold, tokens_of(phrase)))
