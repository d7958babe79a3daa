"""Finds every name in prose in one pass, whatever the size of the glossary."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence

from msgspec import Struct

from glossgen.linking.boundaries import LETTER, is_in_compound, is_whole
from glossgen.linking.forms import Form, Rank, TermNames, forms_of
from glossgen.markup.prose import STOP, TAIL, THROUGH
from glossgen.text.lemmas import lemmatiser_for
from glossgen.text.memo import Memo
from glossgen.text.names import HYPHENS
from glossgen.text.stems import UNSPACED

# Hebrew's and Arabic's, which writers put in or leave out at will.
_VOWEL_MARKS = "\u0591-\u05bd\u0610-\u061a\u064b-\u065f\u0670"
_OPTIONAL_MARK = re.compile(f"[{_VOWEL_MARKS}\u0640]")
# The soft hyphen, accents, vowel marks and joiners, which belong to a word although `\w` leaves them out.
_COMBINING = f"\xad\u0300-\u036f{_VOWEL_MARKS}\u0900-\u0963\u0966-\u0dff\u200c\u200d"
# Letters, which go on after combining marks, and after a formatting tag if a letter follows it.
_WORD = rf"(?:{LETTER}++(?:[{_COMBINING}{TAIL}]++|{THROUGH}++(?={LETTER}))*+)++"
_TOKEN = re.compile(rf"{_WORD}|[^\s{THROUGH}{STOP}{TAIL}]{TAIL}*")
# One hyphen, but not a dash made of several; or any spaces.
_GAP = rf"{THROUGH}*[{HYPHENS}][{THROUGH}{TAIL}\n]*(?![{HYPHENS}])|[\s{THROUGH}{TAIL}]*"
_NEXT_TOKEN = re.compile(rf"(?P<gap>{_GAP})(?P<token>{_TOKEN.pattern})")
_NEXT_PLAIN_WORD = re.compile(r"(?<=[a-zA-Z]) [a-zA-Z]++(?![^ ,.])")  # the usual case of that
_GAP_IS_OPTIONAL = re.compile(f"[/{UNSPACED}]")
_CLEANED = str.maketrans({THROUGH: None, TAIL: None, "\xad": None, "’": "'"})

Applying = Callable[[Sequence[TermNames]], list[TermNames]]
"""A function that picks the senses that apply where a text stands."""

_Spelt = tuple[str, Form]
"""A form, after its uniform spelling."""


class Match(Struct, frozen=True, gc=False):
    """A name in the text, with every term that it may mean there."""

    start: int
    end: int
    term_ids: tuple[str, ...]
    form: Form


class _Phrase(Struct, frozen=True, gc=False):
    """What some tokens are, as they are written."""

    forms: list[Form]
    """The forms that they can be, given their case and their vowel marks."""
    may_go_on: bool
    """Whether a longer name starts with them."""


_NO_NAME = _Phrase([], False)


class Matcher:
    """Holds every form of every name, and every run of tokens with which one starts.

    Both are kept by key: a phrase folded or, in a language other than English, also with each word as its lemma.
    """

    def __init__(self, terms: Iterable[TermNames], language: str) -> None:
        self._terms = {term.id: term for term in terms}
        self._has_scopes = any(term.scope for term in self._terms.values())
        self._forms: dict[str, list[_Spelt]] = {}
        self._by_lemmas: dict[str, list[_Spelt]] = {}
        self._openings: set[str] = set()
        self._lemma = lemmatiser_for(language)
        self._openers_in = Memo(self._find_openers)
        self._phrases = Memo(self._look_up)
        for term in self._terms.values():
            for form in forms_of(term, language):
                self._add(form)

    def _add(self, form: Form) -> None:
        first = _TOKEN.search(form.text)
        if first is None:
            return
        openings = []
        whole, end = _clean(first[0]), first.end()
        while longer := _with_next_token(whole, form.text, end):
            openings.append(whole)
            whole, end = longer
        spelt = (form.text if form.text == whole else whole, form)  # one copy of it is enough
        self._openings.update(map(_folded, openings))
        self._forms.setdefault(_folded(whole), []).append(spelt)
        if self._lemma and not form.exact and form.rank is not Rank.PLURAL:
            self._openings.update(map(self._lemmas, openings))
            for key in self._lemma_keys(whole):
                self._by_lemmas.setdefault(key, []).append(spelt)

    def _lemma_keys(self, name: str) -> set[str]:
        lemmas = self._lemmas(name)
        # A lone noun whose lemma is longer was taken for a verb's form, as "ajuste" may be for one of "ajustar".
        if " " not in name and len(lemmas) > len(name):
            return {_folded(name)}
        return {_folded(name), lemmas}

    def _lemmas(self, phrase: str) -> str:
        assert self._lemma
        return _folded(" ".join(map(self._lemma, phrase.split(" "))))

    def _look_up(self, phrase: str) -> _Phrase:
        key = _folded(phrase)
        alike = self._forms.get(key)
        may_go_on = key in self._openings
        if self._lemma:
            lemmas = self._lemmas(phrase)
            alike = alike or self._by_lemmas.get(lemmas)
            may_go_on |= lemmas in self._openings
        if not alike:
            return _Phrase([], True) if may_go_on else _NO_NAME
        if not phrase.isascii() and _OPTIONAL_MARK.search(phrase):
            alike = [(written, form) for written, form in alike if written == phrase] or alike
        return _Phrase([form for written, form in alike if written == phrase or not form.exact], may_go_on)

    def find(self, text: str, applying: Applying) -> Iterator[Match]:
        """The names in a `Prose.text`. The longest wins, if any of its senses applies."""
        spaced = f" {text} ".replace(STOP, " ").replace("\n", " ")
        done = 0
        chunk_end = 0
        # Nearly all words start no name, and are sifted out without running Python code.
        for chunk in filter(self._openers_in.__getitem__, filter(None, spaced.split(" "))):
            chunk_start = spaced.index(f" {chunk} ", chunk_end)
            chunk_end = chunk_start + len(chunk) + 1
            for token, start, end in self._openers_in[chunk]:
                start += chunk_start
                if start >= done and (match := self._longest(token, text, start, chunk_start + end, applying)):
                    done = match.end
                    yield match

    def _find_openers(self, chunk: str) -> tuple[tuple[str, int, int], ...]:
        """The tokens that may start a name, each with its bounds, in a chunk of text between two spaces."""
        if chunk.isascii() and chunk.isalnum():
            return () if self._look_up(chunk) is _NO_NAME else ((chunk, 0, len(chunk)),)
        openers = []
        for found in _TOKEN.finditer(chunk):
            token = _clean(found[0])
            if self._phrases[token] is not _NO_NAME:
                openers.append((token, *found.span()))
        return tuple(openers)

    def _longest(self, phrase: str, text: str, start: int, end: int, applying: Applying) -> Match | None:
        """The longest name that starts with the phrase between two offsets."""
        names = []
        while True:
            known = self._phrases[phrase]
            if known.forms:
                names.append((phrase, end, known.forms))
            longer = _with_next_token(phrase, text, end) if known.may_go_on else None
            if longer is None:
                break
            phrase, end = longer
        for phrase, end, forms in reversed(names):
            if not is_whole(text, start, end):
                continue
            if is_in_compound(text, start, end) and not _GAP_IS_OPTIONAL.match(phrase):
                forms = [form for form in forms if not form.is_ordinary_word]
            if self._has_scopes:
                senses = {term.id for term in applying([self._terms[form.term_id] for form in forms])}
                forms = [form for form in forms if form.term_id in senses]
            if forms:
                return _match(start, end, forms)
        return None


def _match(start: int, end: int, forms: list[Form]) -> Match:
    if len(forms) == 1:
        return Match(start, end, (forms[0].term_id,), forms[0])
    least = min(map(_precedence, forms))
    best = [form for form in forms if _precedence(form) == least]
    return Match(start, end, tuple(dict.fromkeys(form.term_id for form in best)), best[0])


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


def _with_next_token(phrase: str, text: str, end: int) -> tuple[str, int] | None:
    """A phrase that ends at an offset, with the token after it and spelt uniformly; and where that token ends."""
    if plain := _NEXT_PLAIN_WORD.match(text, end):
        return phrase + plain[0], plain.end()
    following = _NEXT_TOKEN.match(text, end)
    if following is None:
        return None
    token = _clean(following["token"])
    if following["gap"].strip(THROUGH) and not _GAP_IS_OPTIONAL.search(phrase[-1] + token[:1]):
        phrase += " "
    return phrase + token, following.end()
