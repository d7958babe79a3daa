"""Finds an acronym's long name in its definition, which often opens by spelling it out."""

import re
from collections.abc import Sequence
from dataclasses import replace

from glossgen.exchange.extraction import Draft
from glossgen.text.abbreviations import abbreviates
from glossgen.text.names import fold, spelling
from glossgen.text.stems import UNSPACED

_LONGEST_OPENING = 300
# A reference's target, a link's address, and the signs of links, emphasis, code and quotation.
_MARKUP = re.compile(r'\[\[[^\]|]*\||\]\([^()]*\)|[][*"`]|(?<![^\W_])_|_(?![^\W_])')
# The first words, after any "Short for" or article, up to punctuation other than a comma.
_OPENING = re.compile(
    r"""(?xi)
    (?: (?:an?\ )? (?:short|stands|acronym|abbreviation|initialism) \ (?:for|of)\  )? (?-i:An?\ |The\ |the\ )?
    (?P<words>[\w'\ ,-]+?) (?:\ *[—–():.;] | \ -\  | $)
    """
)
# Such a definition sends the reader to another entry, and spells nothing out.
_POINTER = re.compile(r"(?i)(?:see|cf|compare|same as|(?:an? |another )?(?:synonym|alias|name) (?:for|of))\b")
_UNSPACED = re.compile(f"[{UNSPACED}]")
_LONGEST_MINOR_WORD = 4


def add_long_names(drafts: Sequence[Draft]) -> None:
    """Add the long name that opens an acronym's definition as an alias, unless another entry has that name."""
    taken = {fold(name) for draft in drafts for name in draft.entry.names}
    for draft in drafts:
        short = draft.entry.name
        long = " ".join(_without_gloss(short, _opening_words(short, draft.entry.definition)))
        is_long_name = " " in spelling(long) and abbreviates(short, long) and fold(short) not in fold(long).split()
        is_cut_from_a_sentence = bool(_UNSPACED.search(long))
        if is_long_name and not is_cut_from_a_sentence and fold(long) not in taken:
            draft.entry = replace(draft.entry, aliases=(*draft.entry.aliases, long))
            taken.add(fold(long))


def _opening_words(short: str, definition: str) -> list[str]:
    text = _MARKUP.sub("", definition[:_LONGEST_OPENING])
    for lead in (f"{short} (", f"{short} stands for "):
        text = text.removeprefix(lead)
    opening = _OPENING.match(text)
    return opening["words"].split() if opening and not _POINTER.match(text) else []


def _without_gloss(short: str, words: list[str]) -> list[str]:
    """The words of a long name, without any that only gloss it.

    In running text, "requests handled per second" glosses RPS; the words that give its letters are the name.
    """
    if not short.isupper() or not " ".join(words[1:]).islower():
        return words
    remaining = iter(words)
    giving = [next((word for word in remaining if word[0].lower() == letter), "") for letter in short.lower()]
    has_extra_word = any(len(word) > _LONGEST_MINOR_WORD and word not in giving for word in words)
    if all(giving) and giving[-1] == words[-1] and has_extra_word:
        return giving
    return words
