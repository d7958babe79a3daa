"""Finds every name in prose in one pass, whatever the size of the glossary."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import compress
from operator import itemgetter

from glossgen.glossary.lookups import Glossary
from glossgen.glossary.model import Term
from glossgen.linking.forms import Form, Rank, forms_of
from glossgen.markup.prose import STOP, TAIL, THROUGH
from glossgen.text.names import HYPHENS
from glossgen.text.stems import UNSPACED

# The soft hyphen, accents, vowel marks and joiners, which belong to a word although `\w` leaves them out.
_COMBINING = "\xad\u0300-\u036f\u0591-\u05bd\u0610-\u061a\u064b-\u065f\u0670\u0900-\u0963\u0966-\u0dff\u200c\u200d"
_LETTER = rf"[^\W{UNSPACED}]"  # in a script without spaces, each character is a token
# Letters, which go on after combining marks, and after a formatting tag if a letter follows it.
_WORD = rf"{_LETTER}+(?:(?:[{_COMBINING}{TAIL}]+|{THROUGH}+(?={_LETTER})){_LETTER}*)*"
_TOKEN = re.compile(rf"{_WORD}|[^\s{THROUGH}{STOP}{TAIL}]{TAIL}*")
# One hyphen, but not a dash made of several; or any spaces.
_GAP = rf"{THROUGH}*[{HYPHENS}][{THROUGH}{TAIL}\n]*(?![{HYPHENS}])|[\s{THROUGH}{TAIL}]*"
_NEXT_TOKEN = re.compile(rf"(?P<gap>{_GAP})(?P<token>{_TOKEN.pattern})")
_GAP_IS_OPTIONAL = re.compile(f"[/{UNSPACED}]")
_CLEANED = str.maketrans({THROUGH: None, TAIL: None, "\xad": None, "’": "'"})

# `cache.py`, `3,000`, `C++`, `C#` and `don't` do not hold the words cache, 3, C and don.
_WORD_GOES_ON = re.compile(rf"\.[a-z0-9]|(?<=\d),\d{{3}}|\+(?!\w)|#|['’]{TAIL}*(?:t|ll|ve|re|d|m)\b")
# Nor do `cache.py`, `it's`, `page#top` and `ASP.NET` hold py, s, top and .NET.
_WORD_BEGAN_EARLIER = re.compile(r"(?<=[a-z0-9]\.)[a-z0-9]|(?<=\w['’])\w\b|(?<=\w#)|(?<=\w)\.")
_JOINING_HYPHEN = rf"{THROUGH}*[-\u2010\u2011]{THROUGH}*"
_COMPOUND_GOES_ON = re.compile(_JOINING_HYPHEN + _LETTER)
_COMPOUND_BEGAN_EARLIER = re.compile(rf"{_LETTER}{_JOINING_HYPHEN}$")
_LONGEST_JOINT = 24

Applying = Callable[[Sequence[Term]], list[Term]]
"""Picks the senses that apply where a text stands."""


@dataclass(frozen=True, slots=True)
class Match:
    """A name in the text, with every term that it may mean there."""

    start: int
    end: int
    terms: tuple[Term, ...]
    is_avoided: bool


class Matcher:
    """Holds every form of every name, and every run of tokens with which one starts."""

    def __init__(self, glossary: Glossary) -> None:
        self._forms: dict[str, list[tuple[str, Form]]] = defaultdict(list)
        self._prefixes: set[str] = set()
        self._opens_a_name = cache(lambda token: _clean(token).casefold() in self._prefixes)
        for term in glossary.terms:
            for form in forms_of(term):
                self._add(form)

    def _add(self, form: Form) -> None:
        if first := _TOKEN.search(form.text):
            for phrase, _ in _phrases(form.text, first):
                self._prefixes.add(phrase.casefold())
            self._forms[phrase.casefold()].append((phrase, form))

    def find(self, text: str, applying: Applying) -> Iterator[Match]:
        """The names in a `Prose.text`. The longest wins, if any of its senses applies."""
        tokens = list(_TOKEN.finditer(text))
        # Nearly every token opens no name, and this sifts those out without running any Python code.
        openers = compress(tokens, map(self._opens_a_name, map(itemgetter(0), tokens)))
        done = 0
        for token in openers:
            if token.start() >= done and (match := self._longest_from(token, applying)):
                done = match.end
                yield match

    def _longest_from(self, token: re.Match[str], applying: Applying) -> Match | None:
        text = token.string
        names = []
        for phrase, end in _phrases(text, token):
            key = phrase.casefold()
            if key not in self._prefixes:
                break
            if key in self._forms:
                names.append((phrase, end))
        for phrase, end in reversed(names):
            forms = self._written_at(phrase, text, token.start(), end)
            if forms := _best(forms, applying):
                terms = tuple(dict.fromkeys(form.term for form in forms))
                return Match(token.start(), end, terms, forms[0].rank is Rank.AVOIDED)
        return None

    def _written_at(self, phrase: str, text: str, start: int, end: int) -> list[Form]:
        """The forms that the phrase can be, given its case and what adjoins it."""
        if _WORD_BEGAN_EARLIER.match(text, start) or (phrase[-1].isalnum() and _WORD_GOES_ON.match(text, end)):
            return []
        forms = [form for written, form in self._forms[phrase.casefold()] if written == phrase or not form.exact]
        if _is_in_compound(text, start, end) and not _GAP_IS_OPTIONAL.match(phrase):
            return [form for form in forms if not form.is_ordinary_word]
        return forms


def _is_in_compound(text: str, start: int, end: int) -> bool:
    if _COMPOUND_GOES_ON.match(text, end):
        return True
    return bool(_COMPOUND_BEGAN_EARLIER.search(text, max(start - _LONGEST_JOINT, 0), start))


def _best(forms: list[Form], applying: Applying) -> list[Form]:
    senses = set(applying([form.term for form in forms]))
    forms = [form for form in forms if form.term in senses]
    if len(forms) <= 1:
        return forms
    best = min(map(_precedence, forms))
    return [form for form in forms if _precedence(form) == best]


def _precedence(form: Form) -> tuple[Rank, bool]:
    return form.rank, not form.exact


def _clean(token: str) -> str:
    if token.isascii() and token.isalnum():
        return token
    return unicodedata.normalize("NFC", token.translate(_CLEANED))


def _phrases(text: str, first: re.Match[str]) -> Iterator[tuple[str, int]]:
    """Ever longer runs of tokens from `first`, spelt uniformly, each with its end."""
    phrase = _clean(first[0])
    end = first.end()
    yield phrase, end
    while following := _NEXT_TOKEN.match(text, end):
        token = _clean(following["token"])
        if following["gap"].strip(THROUGH) and not _GAP_IS_OPTIONAL.search(phrase[-1] + token[0]):
            phrase += " "
        phrase += token
        end = following.end()
        yield phrase, end
