"""Lines that say nothing, since the generated glossary has its own: rules, bars of letters, links to the top."""

import re
from itertools import pairwise

_RULE = re.compile(r"\s*(?:(?:[-*_] *){3,}|<hr ?/?>\s*)")
_TO_THE_TOP = re.compile(
    r"""(?xi)
    (?:\W|:[\w-]+:)*                                               # any sign or icon
    (?: (?:back|return|go)\ to\ (?:the\ )?top | top(?=\]) )
    \W* (?:\(\#[^)]*\)\W*)?                                        # with the link's address
    """
)
_NOT_SHOWN = re.compile(r"\(#[^)]*\)|\{[^{}]*\}|<[^<>]*>|&\w+;")
_WORD = re.compile(r"[^\W\d_]+")
_SIGN_OF_A_FORMULA = re.compile(r"[=+<^$]")
_FEWEST_LETTERS = 4
_LONGEST = 3000


def is_decoration(text: str) -> bool:
    """Whether a line says nothing."""
    if not text.strip():
        return True
    return len(text) < _LONGEST and (is_rule(text) or is_letter_bar(text) or bool(_TO_THE_TOP.fullmatch(text)))


def is_rule(text: str) -> bool:
    """Whether a line is a horizontal rule."""
    return bool(_RULE.fullmatch(text))


def is_letter_bar(text: str) -> bool:
    """Whether a line is the alphabet, or a part of it, maybe with links."""
    shown = _NOT_SHOWN.sub(" ", text)
    letters = _WORD.findall(shown)
    if len(letters) < _FEWEST_LETTERS or any(len(letter) > 1 for letter in letters):
        return False
    out_of_order = sum(one >= other for one, other in pairwise(letters))
    return out_of_order <= len(letters) // 8 and not _SIGN_OF_A_FORMULA.search(shown)
