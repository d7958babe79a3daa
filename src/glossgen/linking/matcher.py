"""Finds every name in prose in one pass, whatever the size of the glossary."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import compress
from operator import not_

from msgspec import Struct

from glossgen.linking.boundaries import is_in_compound, is_whole
from glossgen.linking.forms import Form, Rank
from glossgen.linking.spellings import Spelling, spellings_of
from glossgen.linking.tokens import (
    CLOSING_SIGNS,
    GAP_IS_OPTIONAL,
    OPTIONAL_MARK,
    Token,
    chunks_of,
    keys_for,
    spaced,
    tokens_in,
    with_next_token,
)
from glossgen.terms.model import Term

Applying = Callable[[Sequence[Spelling]], list[Spelling]]
"""A function that picks the senses that apply where a text stands."""


class Match(Struct, array_like=True, gc=False):
    """A name in the text, with every term that it may mean there."""

    start: int
    end: int
    term_ids: tuple[str, ...]
    form: Form
    is_plain_noun: bool = False
    """Whether it is known that the rules for English words do not apply."""


class _Phrase(Struct, frozen=True, gc=False):
    """What some tokens are, as they are written."""

    spellings: Sequence[Spelling]
    """Those that they can be, given their case and their vowel marks."""
    may_go_on: bool
    """Whether a longer name starts with them."""


class Matcher:
    """Holds some spellings, and every run of tokens with which one starts, by their keys."""

    def __init__(self, spellings: Iterable[Spelling], language: str) -> None:
        self._keys = keys_for(language)
        self._by_key: dict[str, list[Spelling]] = {}
        self._by_lemmas: dict[str, list[Spelling]] = {}
        self._openings: set[str] = set()
        self._has_scopes = False
        for spelling in spellings:
            self._by_key.setdefault(self._keys.folded(spelling.written), []).append(spelling)
            self._openings.update(spelling.openings)
            self._has_scopes |= bool(spelling.scope)
            for key in spelling.lemma_keys:
                self._by_lemmas.setdefault(key, []).append(spelling)
        self._starts = self._openings.union(self._by_key, self._by_lemmas)
        self._idle_signs = [sign for sign in CLOSING_SIGNS if not self._openers_in(sign)]
        self._phrases: dict[str, _Phrase] = {}

    @classmethod
    def for_terms(cls, terms: Iterable[Term], language: str) -> "Matcher":
        """A matcher for all the names of some terms."""
        return cls(spellings_of(terms, language), language)

    def find(self, text: str, applying: Applying) -> Iterator[Match]:
        """The names in a `Prose.text`. The longest wins, if any of its senses applies."""
        spaced_text = spaced(text, self._idle_signs)
        chunks = chunks_of(spaced_text)
        # Nearly all words start no name, and are sifted out without running Python code.
        start_none = map(self._starts.isdisjoint, map(self._keys.in_chunk, chunks))
        done = 0
        chunk_end = 0
        for chunk in compress(chunks, map(not_, start_none)):
            chunk_start = spaced_text.index(f" {chunk} ", chunk_end)
            chunk_end = chunk_start + len(chunk) + 1
            for token, start, end in self._openers_in(chunk):
                start += chunk_start
                if start >= done and (match := self._longest(token, text, start, chunk_start + end, applying)):
                    done = match.end
                    yield match

    def _openers_in(self, chunk: str) -> list[Token]:
        if chunk.isascii() and chunk.isalnum():
            return [(chunk, 0, len(chunk))]
        return [token for token in tokens_in(chunk) if not self._starts.isdisjoint(self._keys.of(token[0]))]

    def _look_up(self, phrase: str) -> _Phrase:
        keys = self._keys.of(phrase)
        may_go_on = not self._openings.isdisjoint(keys)
        alike = self._by_key.get(keys[0]) or self._by_lemmas.get(keys[-1])
        if not alike:
            return _Phrase((), may_go_on)
        if not phrase.isascii() and OPTIONAL_MARK.search(phrase):
            alike = [each for each in alike if each.written == phrase] or alike
        return _Phrase([each for each in alike if each.written == phrase or not each.form.exact], may_go_on)

    def _longest(self, phrase: str, text: str, start: int, end: int, applying: Applying) -> Match | None:
        """The longest name that starts with the phrase between two offsets."""
        names = []
        while True:
            known = self._phrases.get(phrase) or self._phrases.setdefault(phrase, self._look_up(phrase))
            if known.spellings:
                names.append((phrase, end, known.spellings))
            longer = with_next_token(phrase, text, end) if known.may_go_on else None
            if longer is None:
                break
            phrase, end = longer
        for phrase, end, spellings in reversed(names):
            if not is_whole(text, start, end):
                continue
            if is_in_compound(text, start, end) and not GAP_IS_OPTIONAL.match(phrase):
                spellings = [each for each in spellings if not each.form.is_ordinary_word]
            if self._has_scopes:
                spellings = applying(spellings)
            if spellings:
                return _match(start, end, spellings)
        return None


def _match(start: int, end: int, spellings: Sequence[Spelling]) -> Match:
    first = spellings[0].form
    if len(spellings) == 1:
        return Match(start, end, (first.term_id,), first)
    forms = [each.form for each in spellings]
    least = min(map(_precedence, forms))
    best = [form for form in forms if _precedence(form) == least]
    return Match(start, end, tuple(dict.fromkeys(form.term_id for form in best)), best[0])


def _precedence(form: Form) -> tuple[Rank, bool]:
    return form.rank, not form.exact
