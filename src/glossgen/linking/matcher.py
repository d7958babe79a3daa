"""Finds every term in prose in one pass, whatever the size of the glossary."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from glossgen.glossary import Glossary
from glossgen.linking.forms import Form, Rank, forms_of
from glossgen.linking.prose import TAIL, THROUGH
from glossgen.model import Term
from glossgen.names import HYPHENS

# Thai, Lao, Myanmar, Khmer, kana and Han are written without spaces: each character is a token.
_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_COMBINING = "\xad\u0300-\u036f\u0591-\u05bd\u0610-\u061a\u064b-\u065f\u0670\u0900-\u0963\u0966-\u0dff\u200c\u200d"
_LETTER = rf"[^\W{_UNSPACED}]"
_WORD = rf"{_LETTER}+(?:(?:[{_COMBINING}{TAIL}]+|{THROUGH}+(?={_LETTER})){_LETTER}*)*"
_TOKEN = re.compile(rf"{_WORD}|[^\s\x01-\x03]{TAIL}*")
_NEXT_TOKEN = re.compile(
    rf"({THROUGH}*[{HYPHENS}][{THROUGH}{TAIL}\n]*(?![{HYPHENS}])|[\s{THROUGH}{TAIL}]*)({_TOKEN.pattern})"
)
_GAP_IS_OPTIONAL = re.compile(f"[/{_UNSPACED}]")
_CLEANED = str.maketrans({THROUGH: None, TAIL: None, "\xad": None, "’": "'"})

# `cache.py`, `C++` and `don't` do not hold the words cache, C and don.
_WORD_GOES_ON = re.compile(rf"\.[a-z0-9]|(?<=\d),\d{{3}}|\+(?!\w)|#|['’]{TAIL}*(?:t|ll|ve|re|d|m)\b")
_WORD_BEGAN_EARLIER = re.compile(r"(?<=[a-z0-9]\.)[a-z0-9]|(?<=\w['’])\w\b|(?<=\w#)|(?<=\w)\.")
_IN_COMPOUND_AFTER = re.compile(rf"{THROUGH}*[-\u2010\u2011]{THROUGH}*{_LETTER}")
_IN_COMPOUND_BEFORE = re.compile(rf"{_LETTER}{THROUGH}*[-\u2010\u2011]{THROUGH}*$")

Senses = Callable[[Sequence[Term]], list[Term]]


@dataclass(frozen=True, slots=True)
class Match:
    start: int
    end: int
    term: Term
    avoided: bool


class Matcher:
    def __init__(self, glossary: Glossary) -> None:
        self._glossary = glossary
        self._forms: dict[str, list[tuple[str, Form]]] = defaultdict(list)
        self._prefixes: set[str] = set()
        for term in glossary.terms:
            for form in forms_of(term):
                self._add(form)

    def _add(self, form: Form) -> None:
        first = _TOKEN.search(form.text)
        phrases = [phrase for phrase, _ in _phrases(form.text, first)] if first else []
        self._prefixes.update(phrase.casefold() for phrase in phrases)
        if phrases:
            self._forms[phrases[-1].casefold()].append((phrases[-1], form))

    def find(self, text: str, senses: Senses) -> Iterator[Match]:
        """The terms in `text`, which is `Prose.text`. `senses` picks those that apply where the text stands."""
        prefixes = self._prefixes
        done = 0
        for token in _TOKEN.finditer(text):
            word = token[0]
            if (word if word.isalnum() else _clean(word)).casefold() not in prefixes or token.start() < done:
                continue
            candidates = []
            for phrase, end in _phrases(text, token):
                key = phrase.casefold()
                if key not in prefixes:
                    break
                if key in self._forms:
                    candidates.append((phrase, end))
            for phrase, end in reversed(candidates):
                if forms := self._applicable(phrase, text, token.start(), end, senses):
                    done = end
                    if len({self._glossary.destination(form.term) for form in forms}) == 1:
                        yield Match(token.start(), end, forms[0].term, forms[0].rank is Rank.AVOIDED)
                    break

    def _applicable(self, phrase: str, text: str, start: int, end: int, senses: Senses) -> list[Form]:
        if (phrase[-1].isalnum() and _WORD_GOES_ON.match(text, end)) or _WORD_BEGAN_EARLIER.match(text, start):
            return []
        forms = [form for written, form in self._forms[phrase.casefold()] if not form.exact or written == phrase]
        if _IN_COMPOUND_AFTER.match(text, end) or _IN_COMPOUND_BEFORE.search(text, max(start - 24, 0), start):
            forms = [form for form in forms if not (form.is_ordinary_word and not _GAP_IS_OPTIONAL.match(phrase))]
        applying = set(senses([form.term for form in forms]))
        forms = [form for form in forms if form.term in applying]
        if len(forms) > 1:
            best = min(map(_precedence, forms))
            forms = [form for form in forms if _precedence(form) == best]
        return forms


def _precedence(form: Form) -> tuple[int, bool]:
    return form.rank, not form.exact


def _clean(token: str) -> str:
    return unicodedata.normalize("NFC", token.translate(_CLEANED))


def _phrases(text: str, first: re.Match[str]) -> Iterator[tuple[str, int]]:
    """Ever longer runs of tokens from `first`, spelt uniformly, each with its end."""
    phrase, end = _clean(first[0]), first.end()
    yield phrase, end
    while following := _NEXT_TOKEN.match(text, end):
        token, end = _clean(following[2]), following.end()
        spaced = following[1].strip(THROUGH) and not _GAP_IS_OPTIONAL.search(phrase[-1] + token[0])
        phrase += f" {token}" if spaced else token
        yield phrase, end
