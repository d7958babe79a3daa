"""Reads a text into its record. A page's is kept under the page and those names that can occur in it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from glossgen.linking.english.doubts import is_plain_noun
from glossgen.linking.matcher import Match, Matcher
from glossgen.linking.nearby_words import words_around
from glossgen.linking.phrases import phrases_for
from glossgen.linking.record import Phrasing, Standing, TextRecord
from glossgen.linking.spellings import Spelling, SpellingIndex, spellings_of
from glossgen.linking.tokens import keys_for
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.markers import markers_in
from glossgen.markup.prose import Prose, Stretch
from glossgen.markup.prose_reader import read_prose
from glossgen.terms.model import Term
from glossgen.terms.scope import TextScope
from glossgen.text.cache import Cache
from glossgen.text.sentences import is_sentence
from glossgen.text.stems import stems_for

_LONGEST_BRACKET = 40
_LONGEST_SHARED_SENTENCE = 500  # a longer one may have been cut to fit its first mention
_CELLS_AND_TITLES = ("<td", "<th", "<summary", '<p class="admonition-title"')


class Languages(NamedTuple):
    """The language of the names, and that of the definitions, with which sentences are compared."""

    of_names: str
    of_definitions: str


class _Words(NamedTuple):
    prose: Prose
    keys: str
    """The keys of its tokens, with spaces between."""


class _Reading(NamedTuple):
    names: list[Match]
    sentences: list[str]
    phrasings: dict[int, Phrasing]


class Reader:
    """Reads texts for the names of some terms."""

    def __init__(self, terms: Iterable[Term], languages: Languages, results: Cache) -> None:
        self._language = languages.of_names
        self._spellings = list(spellings_of(terms, self._language))
        self._index = SpellingIndex(self._spellings, self._language)
        self._read_words = results.step(ProseReader, self._language, _Words)
        self._read_page = results.step(PageReader, languages, _Reading)

    def page(self, html: str, scope: TextScope) -> TextRecord:
        """The record of a page."""
        prose, keys = self._read_words(html)
        spellings = self._index.that_can_occur(set(keys.split(" ")))
        return TextRecord(prose, *self._read_page(prose, spellings, scope))

    def definition(self, html: str, scope: TextScope) -> TextRecord:
        """The record of a term file's text, which is read sooner than it is looked up in the cache."""
        prose = read_prose(html)
        return TextRecord(prose, list(self._matcher.find(prose.text, scope.applying)))

    @cached_property
    def _matcher(self) -> Matcher:
        return Matcher(self._spellings, self._language)


class ProseReader:
    """The step that reads what a page holds, whatever the glossary."""

    def __init__(self, language: str) -> None:
        self._keys = keys_for(language)

    def __call__(self, html: str) -> _Words:
        prose = read_prose(html)
        return _Words(prose, " ".join(self._keys.in_text(prose.text)))


class PageReader:
    """The step that finds a page's names, and reads the sentence around each possible mention."""

    def __init__(self, languages: Languages) -> None:
        self._language = languages.of_names
        self._phrases = phrases_for(languages.of_definitions)
        self._stems = stems_for(languages.of_definitions)

    def __call__(self, prose: Prose, spellings: Sequence[Spelling], scope: TextScope) -> _Reading:
        reading = _Reading(list(Matcher(spellings, self._language).find(prose.text, scope.applying)), [], {})
        if self._language == "en":
            for name in reading.names:
                if name.form.is_ordinary_word:
                    name.is_plain_noun = is_plain_noun(words_around(prose, name.start, name.end))
        html = prose.html
        seen: dict[Stretch, tuple[int, bool]] = {}
        first = last = 0
        for start, end in _possible_mentions(prose, reading.names):
            if not first <= start < end <= last <= first + _LONGEST_SHARED_SENTENCE:
                first, last = prose.sentence_bounds(start, end)
            bounds = first, last
            if bounds not in seen:
                text = plain_text(html[first:last])
                seen[bounds] = len(seen), self._is_running_text(text, prose, start)
                reading.sentences.append(" ".join(self._stems.in_order(text)))
            index, is_running_text = seen[bounds]
            before = plain_text(html[first:start]).lower()
            after = plain_text(html[end:last])
            bracket = after[1:_LONGEST_BRACKET] if after.startswith("(") else ""
            strength, standing = self._phrases.read(before, html[start:end], after.lower())
            reading.phrasings[start] = Phrasing(
                index, strength, standing if is_running_text else Standing.APART, bracket
            )
        return reading

    def _is_running_text(self, sentence: str, prose: Prose, offset: int) -> bool:
        block, _ = prose.block_around(offset, offset)
        if prose.html.startswith(_CELLS_AND_TITLES, block):
            return False
        return is_sentence(sentence) and not self._phrases.defers(sentence.lower())


def _possible_mentions(prose: Prose, names: Sequence[Match]) -> Iterator[Stretch]:
    """Each stretch that may turn out to mean a term."""
    for name in names:
        yield name.start, name.end
    for reference in prose.references:
        yield reference.start, reference.end
    for link in prose.links:
        if link.attributes.get("href", "").find("#") > 0:
            yield link.start, link.element_end
    for marker in markers_in(prose):
        yield marker.start, marker.end
