"""The sentences around a page's mentions: a pure function of the page and of where the mentions are."""

from collections.abc import Sequence
from typing import NamedTuple

from glossgen.linking.phrases import phrases_for
from glossgen.linking.record import Phrasing, Sentence
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.prose import Prose, Stretch
from glossgen.text.stems import stems_for

_LONGEST_BRACKET = 40


class Sentences(NamedTuple):
    """The parts of a `TextRecord` that only a page has."""

    sentences: list[Sentence]
    phrasings: dict[int, Phrasing]


class SentenceReader:
    """Reads sentences in the language of the definitions, with which they are compared."""

    def __init__(self, language: str) -> None:
        self._phrases = phrases_for(language)
        self._stems = stems_for(language)

    def __call__(self, prose: Prose, mentions: Sequence[Stretch]) -> Sentences:
        html = prose.html
        sentences: list[Sentence] = []
        phrasings = {}
        indexes: dict[Stretch, int] = {}
        for start, end in mentions:
            first, last = bounds = prose.sentence_bounds(start, end)
            if bounds not in indexes:
                indexes[bounds] = len(sentences)
                sentences.append(self._sentence(plain_text(html[first:last])))
            before = plain_text(html[first:start])
            after = plain_text(html[end:last])
            strength = self._phrases.strength(before.lower(), after.lower())
            bracket = after[1:_LONGEST_BRACKET] if after.startswith("(") else ""
            phrasings[start] = Phrasing(indexes[bounds], strength, bracket)
        return Sentences(sentences, phrasings)

    def _sentence(self, text: str) -> Sentence:
        defers = bool(self._phrases.deferring.search(text.lower()))
        return Sentence(" ".join(self._stems.of_text(text)), defers)
