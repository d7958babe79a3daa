"""Finds every name in prose in one pass, whatever the size of the glossary."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate, compress, count

from msgspec import Struct

from glossgen.linking.boundaries import LETTER, is_in_compound, is_whole
from glossgen.linking.forms import Form, Rank, TermNames, forms_of
from glossgen.markup.prose import STOP, TAIL, THROUGH
from glossgen.text.lemmas import lemmatiser_for
from glossgen.text.names import HYPHENS
from glossgen.text.stems import UNSPACED

# Hebrew's and Arabic's, which writers put in or leave out at will.
_VOWEL_MARKS = "\u0591-\u05bd\u0610-\u061a\u064b-\u065f\u0670"
_OPTIONAL_MARK = re.compile(f"[{_VOWEL_MARKS}\u0640]")
# The soft hyphen, accents, vowel marks and joiners, which belong to a word although `\w` leaves them out.
_COMBINING = f"\xad\u0300-\u036f{_VOWEL_MARKS}\u0900-\u0963\u0966-\u0dff\u200c\u200d"
# Letters, which go on after combining marks, and after a formatting tag if a letter follows it.
_WORD = rf"{LETTER}+(?:(?:[{_COMBINING}{TAIL}]+|{THROUGH}+(?={LETTER})){LETTER}*)*"
_TOKEN = re.compile(rf"{_WORD}|[^\s{THROUGH}{STOP}{TAIL}]{TAIL}*")
# One hyphen, but not a dash made of several; or any spaces.
_GAP = rf"{THROUGH}*[{HYPHENS}][{THROUGH}{TAIL}\n]*(?![{HYPHENS}])|[\s{THROUGH}{TAIL}]*"
_NEXT_TOKEN = re.compile(rf"(?P<gap>{_GAP})(?P<token>{_TOKEN.pattern})")
_GAP_IS_OPTIONAL = re.compile(f"[/{UNSPACED}]")
_CLEANED = str.maketrans({THROUGH: None, TAIL: None, "\xad": None, "’": "'"})
_CHUNKS_REMEMBERED = 2**14

Applying = Callable[[Sequence[TermNames]], list[TermNames]]
"""A function that picks the senses that apply where a text stands."""

_Spelt = tuple[str, Form]
"""A form, after its uniform spelling."""


class Match(Struct, frozen=True, array_like=True, gc=False):
    """A name in the text, with every term that it may mean there."""

    start: int
    end: int
    term_ids: tuple[str, ...]
    form: Form


class Matcher:
    """Holds every form of every name, and every run of tokens with which one starts.

    Both are kept by key: a phrase folded or, in a language other than English, also with each word as its lemma.
    """

    def __init__(self, terms: Iterable[TermNames], language: str) -> None:
        self._terms = {term.id: term for term in terms}
        self._forms: dict[str, list[_Spelt]] = defaultdict(list)
        self._by_lemmas: dict[str, list[_Spelt]] = defaultdict(list)
        self._prefixes: set[str] = set()
        self._lemma = lemmatiser_for(language)
        self._openers_in = lru_cache(_CHUNKS_REMEMBERED)(self._find_openers)
        for term in self._terms.values():
            for form in forms_of(term, language):
                self._add(form)

    def _add(self, form: Form) -> None:
        first = _TOKEN.search(form.text)
        if first is None:
            return
        phrases = [phrase for phrase, _ in _phrases(form.text, first)]
        whole = form.text if form.text == phrases[-1] else phrases[-1]  # one copy of it is enough
        keys = list(map(_folded, phrases))
        self._prefixes.update(keys)
        self._forms[keys[-1]].append((whole, form))
        if self._lemma and not form.exact and form.rank is not Rank.PLURAL:
            self._prefixes.update(map(self._lemmas, phrases))
            for key in self._lemma_keys(whole):
                self._by_lemmas[key].append((whole, form))

    def _lemma_keys(self, name: str) -> set[str]:
        lemmas = self._lemmas(name)
        # A lone noun whose lemma is longer was taken for a verb's form, as "ajuste" may be for one of "ajustar".
        if " " not in name and len(lemmas) > len(name):
            return {_folded(name)}
        return {_folded(name), lemmas}

    def _lemmas(self, phrase: str) -> str:
        assert self._lemma
        return _folded(" ".join(map(self._lemma, phrase.split(" "))))

    def _may_go_on(self, phrase: str) -> bool:
        if _folded(phrase) in self._prefixes:
            return True
        return self._lemma is not None and self._lemmas(phrase) in self._prefixes

    def find(self, text: str, applying: Applying) -> Iterator[Match]:
        """The names in a `Prose.text`. The longest wins, if any of its senses applies."""
        done = 0
        for token in self._openers(text):
            if token.start() >= done and (match := self._longest_from(token, applying)):
                done = match.end
                yield match

    def _openers(self, text: str) -> Iterator[re.Match[str]]:
        """The tokens with which a name may start. Nearly all others are sifted out without running Python code."""
        chunks = text.replace(STOP, " ").split(" ")
        offsets = list(map(self._openers_in, chunks))
        lengths_before = [0, *accumulate(map(len, chunks))]
        for index in compress(count(), offsets):
            start = lengths_before[index] + index  # one space follows each earlier chunk
            for offset in offsets[index]:
                if token := _TOKEN.match(text, start + offset):
                    yield token

    def _find_openers(self, chunk: str) -> tuple[int, ...]:
        """The offsets of the tokens that may start a name, in a chunk of text between two spaces."""
        return tuple(token.start() for token in _TOKEN.finditer(chunk) if self._may_go_on(_clean(token[0])))

    def _longest_from(self, token: re.Match[str], applying: Applying) -> Match | None:
        text = token.string
        start = token.start()
        names = []
        for phrase, end in _phrases(text, token):
            if not self._may_go_on(phrase):
                break
            if forms := self._forms_of(phrase):
                names.append((phrase, end, forms))
        for phrase, end, forms in reversed(names):
            if not is_whole(text, start, end):
                continue
            if is_in_compound(text, start, end) and not _GAP_IS_OPTIONAL.match(phrase):
                forms = [form for form in forms if not form.is_ordinary_word]
            senses = {term.id for term in applying([self._terms[form.term_id] for form in forms])}
            if forms := _best([form for form in forms if form.term_id in senses]):
                return Match(start, end, tuple(dict.fromkeys(form.term_id for form in forms)), forms[0])
        return None

    def _forms_of(self, phrase: str) -> list[Form]:
        """The forms that the phrase can be, given its case and its vowel marks."""
        alike = self._forms.get(_folded(phrase), [])
        if self._lemma and not alike:
            alike = self._by_lemmas.get(self._lemmas(phrase), [])
        if _OPTIONAL_MARK.search(phrase):
            alike = [(written, form) for written, form in alike if written == phrase] or alike
        return [form for written, form in alike if written == phrase or not form.exact]


def _best(forms: list[Form]) -> list[Form]:
    if len(forms) <= 1:
        return forms
    best = min(map(_precedence, forms))
    return [form for form in forms if _precedence(form) == best]


def _precedence(form: Form) -> tuple[Rank, bool]:
    return form.rank, not form.exact


def _folded(phrase: str) -> str:
    if phrase.isascii():
        return phrase.lower()
    return _OPTIONAL_MARK.sub("", phrase).casefold()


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
        if following["gap"].strip(THROUGH) and not _GAP_IS_OPTIONAL.search(phrase[-1] + token[:1]):
            phrase += " "
        phrase += token
        end = following.end()
        yield phrase, end
