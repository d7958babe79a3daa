"""Whether a name that the text has stands there as a word, or is only part of a longer one."""

import re

from glossgen.markup.prose import TAIL, THROUGH
from glossgen.text.stems import UNSPACED

HANGUL = "\uac00-\ud7a3"
LETTER = rf"[^\W{UNSPACED}{HANGUL}]"
"""The pattern for a letter of a word that is one token.

In Hangul and the unspaced scripts each character is a token.
"""

# `cache.py`, `C++`, `C#` and `don't` do not hold the words cache, C and don.
_WORD_GOES_ON = re.compile(rf"\.[a-z0-9]|\+(?!\w)|#|['’]{TAIL}*(?:t|ll|ve|re|d|m)\b")
# Nor do `cache.py`, `it's`, `page#top` and `ASP.NET` hold py, s, top and .NET.
_WORD_BEGAN_EARLIER = re.compile(r"(?<=[a-z0-9]\.)[a-z0-9]|(?<=\w['’])\w\b|(?<=\w#)|(?<=\w)\.")
# A decimal sign or a mark between thousands; or a space that does not break, before a group of three digits.
_SEPARATOR = rf"[.,'’·\u066b\u066c]|[\xa0\u2009\u202f](?={TAIL}*\d{{3}}(?!\d))"
# The first branch passes over a comma between two names, as in `IPv4,5G`.
_NUMBER = re.compile(
    rf"\b[A-Za-z]+\d+,(?=\d+[A-Za-z])|(?P<number>\d++(?:{THROUGH}*(?:{_SEPARATOR})[{THROUGH}{TAIL}]*\d++)+)|\d+"
)
_JOINING_HYPHEN = rf"{THROUGH}*[-\u2010\u2011]{THROUGH}*"
_COMPOUND_GOES_ON = re.compile(_JOINING_HYPHEN + LETTER)
_COMPOUND_BEGAN_EARLIER = re.compile(rf"{LETTER}{_JOINING_HYPHEN}$")
_BEFORE_A_LATER_PART = f"-\u2010\u2011\n{THROUGH}"
_LONGEST_JOINT = 24

_KATAKANA = "\u30a1-\u30fa"
_LONG_VOWEL = "\u30fc"
# Between two katakana. A long vowel that ends the word is only another spelling of it.
_INSIDE_KATAKANA = re.compile(rf"(?<=[{_KATAKANA}{_LONG_VOWEL}]){_LONG_VOWEL}?[{_KATAKANA}]")

# Korean writes these onto a noun: the plural, case particles, and forms of "to be".
_PARTICLES = (
    "들 은 는 이 가 을 를 의 에 에서 에게 께 한테 와 과 랑 하고 도 만 로 으로 로서 으로서 로써 으로써 부터 까지 보다"
    " 처럼 마다 조차 밖에 뿐 나 란 라 라고 라는 라면 든 다 며 고 인 일 임 입니다 였다 었다 예요 에요"
)
_PARTICLE = "|".join(_PARTICLES.split())
_ONLY_PARTICLES = re.compile(rf"(?:{_PARTICLE}){{0,3}}(?![{HANGUL}])")
_AFTER_HANGUL = re.compile(rf"(?<=[{HANGUL}])\w")


def is_whole(text: str, start: int, end: int) -> bool:
    """Whether a stretch of a `Prose.text` starts and ends as words do."""
    if text[start - 1] == " " and text.startswith(" ", end) and start:
        return True
    if _WORD_BEGAN_EARLIER.match(text, start):
        return False
    if text[end - 1].isalnum() and _WORD_GOES_ON.match(text, end):
        return False
    if text[start].isdigit() and _is_inside_a_number(text, start):
        return False
    if text[end - 1].isdigit() and _is_inside_a_number(text, end):
        return False
    if text.isascii():
        return True
    if _INSIDE_KATAKANA.match(text, start) or _INSIDE_KATAKANA.match(text, end):
        return False
    return not _AFTER_HANGUL.match(text, start) and bool(_ONLY_PARTICLES.match(text, end))


def _is_inside_a_number(text: str, offset: int) -> bool:
    nearby = _NUMBER.finditer(text, max(offset - _LONGEST_JOINT, 0), offset + _LONGEST_JOINT)
    return any(found["number"] and found.start() < offset < found.end() for found in nearby)


def is_in_compound(text: str, start: int, end: int) -> bool:
    """Whether a hyphen joins the stretch to another word."""
    if _COMPOUND_GOES_ON.match(text, end):
        return True
    if text[start - 1] not in _BEFORE_A_LATER_PART:
        return False
    return bool(_COMPOUND_BEGAN_EARLIER.search(text, max(start - _LONGEST_JOINT, 0), start))
