"""The forms of the glossary's names as the matcher takes them, and which of them can occur in a text."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from functools import partial
from itertools import chain

from msgspec import Struct

from glossgen.linking.forms import Form, Rank, forms_of
from glossgen.linking.tokens import Keys, keys_for, tokens_in, with_next_token
from glossgen.terms.model import Term
from glossgen.text.memo import Memo


class Spelling(Struct, frozen=True, array_like=True, gc=False):
    """A form, with all that finding it depends on."""

    form: Form
    scope: tuple[str, ...]
    written: str
    """The form's tokens, spelt uniformly."""
    lemma_keys: tuple[str, ...]
    """The keys by which an inflection of it is known."""
    openings: tuple[str, ...]
    """The keys of the shorter runs of tokens with which it starts."""


def spellings_of(terms: Iterable[Term], language: str) -> Iterator[Spelling]:
    """The spelling of each form of each name."""
    keys = keys_for(language)
    for term in terms:
        for form in forms_of(term, language):
            if phrases := _phrases(form.text):
                yield _spelling(form, term, phrases, keys)


def _phrases(text: str) -> list[str]:
    """Ever longer runs of a form's tokens."""
    if text.isascii() and text.isalpha():
        return [text]
    phrases = []
    step = next(((token, end) for token, _, end in tokens_in(text)), None)
    while step:
        phrase, end = step
        phrases.append(phrase)
        step = with_next_token(phrase, text, end) if end < len(text) else None
    return phrases


def _spelling(form: Form, term: Term, phrases: Sequence[str], keys: Keys) -> Spelling:
    *shorter, whole = phrases
    written = form.text if form.text == whole else whole  # one copy of it is enough
    openings = tuple(map(keys.folded, shorter))
    if not keys.has_lemmas or form.exact or form.rank is Rank.PLURAL:
        return Spelling(form, term.scope, written, (), openings)
    return Spelling(form, term.scope, written, _lemma_keys(whole, keys), (*openings, *map(keys.lemmas, shorter)))


def _lemma_keys(name: str, keys: Keys) -> tuple[str, ...]:
    folded = keys.folded(name)
    lemmas = keys.lemmas(name)
    # A lone noun whose lemma is longer was taken for a verb's form, as "ajuste" may be for one of "ajustar".
    if lemmas == folded or (" " not in name and len(lemmas) > len(name)):
        return (folded,)
    return folded, lemmas


def _keys_of_first_token(keys: Keys, word: str) -> tuple[str, ...]:
    if word.isascii() and word.isalpha():
        return keys.of(word)
    return next((keys.of(token) for token, _, _ in tokens_in(word)), ())


class SpellingIndex:
    """The spellings by their rarest word, so that a text is compared with few even where thousands share one."""

    def __init__(self, spellings: Sequence[Spelling], language: str) -> None:
        self._spellings = spellings
        keys = keys_for(language)
        self._keys_of_word = Memo(partial(_keys_of_first_token, keys))
        words = [spelling.written.split(" ") for spelling in spellings]
        counts = Counter(chain.from_iterable(words))
        self._by_key: dict[str, list[int]] = defaultdict(list)
        for number, own in enumerate(words):
            for key in self._keys_of_word[min(own, key=counts.__getitem__)]:
                self._by_key[key].append(number)

    def that_can_occur(self, keys: Set[str]) -> list[Spelling]:
        """The spellings for whose every word a text has the key, in their own order."""
        numbers = set(chain.from_iterable(filter(None, map(self._by_key.get, keys))))
        candidates = map(self._spellings.__getitem__, sorted(numbers))
        keys_of_word = self._keys_of_word.__getitem__
        return [
            each for each in candidates if not any(map(keys.isdisjoint, map(keys_of_word, each.written.split(" "))))
        ]
