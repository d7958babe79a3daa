"""The tokens of which names are made, and the keys by which they are compared."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import chain

from glossgen.linking.boundaries import LETTER
from glossgen.markup.prose import STOP, TAIL, THROUGH
from glossgen.text.lemmas import lemmatiser_for
from glossgen.text.letter_case import caseless
from glossgen.text.memo import Memo
from glossgen.text.names import HYPHENS
from glossgen.text.stems import UNSPACED

# Hebrew's and Arabic's, which writers put in or leave out at will.
_VOWEL_MARKS = "\u0591-\u05bd\u0610-\u061a\u064b-\u065f\u0670"
OPTIONAL_MARK = re.compile(f"[{_VOWEL_MARKS}\u0640]")
# The soft hyphen, accents, vowel marks and joiners, which belong to a word although `\w` leaves them out.
_COMBINING = f"\xad\u0300-\u036f{_VOWEL_MARKS}\u0900-\u0963\u0966-\u0dff\u200c\u200d"
# Letters, which go on after combining marks, and after a formatting tag if a letter follows it.
_WORD = rf"(?:{LETTER}++(?:[{_COMBINING}{TAIL}]++|{THROUGH}++(?={LETTER}))*+)++"
_TOKEN = re.compile(rf"{_WORD}|[^\s{THROUGH}{STOP}{TAIL}]{TAIL}*")
# One hyphen, but not a dash made of several; or any spaces.
_GAP = rf"{THROUGH}*[{HYPHENS}][{THROUGH}{TAIL}\n]*(?![{HYPHENS}])|[\s{THROUGH}{TAIL}]*"
_NEXT_TOKEN = re.compile(rf"(?P<gap>{_GAP})(?P<token>{_TOKEN.pattern})")
_NEXT_PLAIN_WORD = re.compile(r"(?<=[a-zA-Z]) [a-zA-Z]++(?![^ ,.])")  # the usual case of that
GAP_IS_OPTIONAL = re.compile(f"[/{UNSPACED}]")
CLOSING_SIGNS = ",."
_CLEANED = str.maketrans({THROUGH: None, TAIL: None, "\xad": None, "’": "'"})


Token = tuple[str, int, int]
"""A token in its uniform spelling, with its start and end."""


class Keys:
    """The keys of one language: a phrase folded and, in a language other than English, each word as its lemma."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._lemma = lemmatiser_for(language)
        self.has_lemmas = self._lemma is not None
        self._chunks = Memo(self._in_chunk)
        self.in_chunk = self._chunks.__getitem__
        """The keys of the tokens in a chunk of text between two spaces."""

    def folded(self, phrase: str) -> str:
        """A phrase without its case and its optional marks."""
        return caseless(phrase if phrase.isascii() else OPTIONAL_MARK.sub("", phrase), self._language)

    def lemmas(self, phrase: str) -> str:
        """The key of a phrase by its lemmas."""
        assert self._lemma
        return self.folded(" ".join(map(self._lemma, phrase.split(" "))))

    def of(self, phrase: str) -> tuple[str, ...]:
        """Every key of a phrase."""
        return (self.folded(phrase), self.lemmas(phrase)) if self._lemma else (self.folded(phrase),)

    def in_text(self, text: str) -> set[str]:
        """The keys of the tokens in a `Prose.text`, and of the closing signs."""
        return set(chain.from_iterable(map(self.in_chunk, [*spaced(text, CLOSING_SIGNS).split(), *CLOSING_SIGNS])))

    def forget(self) -> None:
        """Free the memory of the chunks that were seen."""
        self._chunks.clear()

    def _in_chunk(self, chunk: str) -> tuple[str, ...]:
        if chunk.isascii() and chunk.isalnum():
            return self.of(chunk)
        return tuple(chain.from_iterable(map(self.of, map(_clean, _TOKEN.findall(chunk)))))


keys_for = cache(Keys)


def spaced(text: str, closing_signs: Iterable[str]) -> str:
    """A `Prose.text` with a space before and after each chunk, which moves all offsets on by one.

    Those signs are blanked where they end a chunk, so that a word is one chunk with them and without.
    """
    text = f" {text} ".replace(STOP, " ").replace("\n", " ")
    for sign in closing_signs:
        text = text.replace(f"{sign} ", "  ")
    return text


def chunks_of(spaced_text: str) -> list[str]:
    """What stands between the spaces."""
    return list(filter(None, spaced_text.split(" ")))


def tokens_in(text: str) -> Iterator[Token]:
    """Each word, and each sign."""
    return ((_clean(found[0]), *found.span()) for found in _TOKEN.finditer(text))


def _clean(token: str) -> str:
    if token.isascii() and token.isalnum():
        return token
    return unicodedata.normalize("NFC", token.translate(_CLEANED))


def with_next_token(phrase: str, text: str, end: int) -> tuple[str, int] | None:
    """A phrase that ends at an offset, with the token after it and spelt uniformly; and where that token ends."""
    if plain := _NEXT_PLAIN_WORD.match(text, end):
        return phrase + plain[0], plain.end()
    following = _NEXT_TOKEN.match(text, end)
    if following is None:
        return None
    token = _clean(following["token"])
    if following["gap"].strip(THROUGH) and not GAP_IS_OPTIONAL.search(phrase[-1] + token[:1]):
        phrase += " "
    return phrase + token, following.end()
