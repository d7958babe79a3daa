"""Reading one text: a pure function from its HTML and the glossary's names to plain data."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from glossgen.linking.forms import TermNames
from glossgen.linking.matcher import Match, Matcher
from glossgen.linking.phrases import phrases_for
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.markers import markers_in
from glossgen.markup.prose import Prose, read_prose
from glossgen.terms.scope import Standpoint
from glossgen.text.stems import stems_for

_LONGEST_BRACKET = 40


class ReadingSettings(NamedTuple):
    """All that reading depends on, besides the text."""

    terms: Sequence[TermNames]
    language: str
    """The language of the names."""
    site_language: str
    """The language of the definitions, with which sentences are compared."""


class Sentence(Struct, frozen=True, array_like=True, gc=False):
    """A sentence that may mention a term."""

    stems: str
    """The stems of its words, with spaces between. A tuple would take five times the memory."""
    defers: bool
    """Whether it says that something is taught elsewhere."""


class Phrasing(Struct, frozen=True, array_like=True, gc=False):
    """How a sentence words one possible mention."""

    sentence: int
    """The sentence's index in the record."""
    strength: float
    """How plainly the sentence defines what is mentioned, from 0 to 1."""
    bracket: str
    """The start of a bracket that follows the mention, which may hold its abbreviation."""


class TextRecord(Struct, frozen=True, array_like=True):
    """What a text shows by itself, before any sense is chosen or any address is known."""

    prose: Prose
    names: list[Match]
    sentences: list[Sentence]
    phrasings: dict[int, Phrasing]
    """The phrasing of each name, reference, link to an anchor and marker, by where it starts."""


class TextReader:
    """Reads chapters and definitions into records."""

    def __init__(self, settings: ReadingSettings) -> None:
        self._matcher = Matcher(settings.terms, settings.language)
        self._phrases = phrases_for(settings.site_language)
        self._stems = stems_for(settings.site_language)

    def __call__(self, html: str, standpoint: Standpoint, *, is_page: bool) -> TextRecord:
        """Read one text. Only a page can teach a term, so a definition's sentences are left out."""
        prose = read_prose(html)
        record = TextRecord(prose, list(self._matcher.find(prose.text, standpoint.applying)), [], {})
        if is_page:
            self._add_sentences(record)
        return record

    def _add_sentences(self, record: TextRecord) -> None:
        html = record.prose.html
        indexes: dict[tuple[int, int], int] = {}
        for start, end in _possible_mentions(record):
            first, last = record.prose.sentence_bounds(start, end)
            if (first, last) not in indexes:
                indexes[first, last] = len(record.sentences)
                record.sentences.append(self._sentence(plain_text(html[first:last])))
            before = plain_text(html[first:start])
            after = plain_text(html[end:last])
            strength = self._phrases.strength(before.lower(), after.lower())
            bracket = after[1:_LONGEST_BRACKET] if after.startswith("(") else ""
            record.phrasings[start] = Phrasing(indexes[first, last], strength, bracket)

    def _sentence(self, text: str) -> Sentence:
        defers = bool(self._phrases.deferring.search(text.lower()))
        return Sentence(" ".join(sorted(self._stems.of_text(text))), defers)


def _possible_mentions(record: TextRecord) -> Iterator[tuple[int, int]]:
    prose = record.prose
    for name in record.names:
        yield name.start, name.end
    for reference in prose.references:
        yield reference.start, reference.end
    for link in prose.links:
        if link.attributes.get("href", "").find("#") > 0:
            yield link.start, link.element_end
    for marker in markers_in(prose):
        yield marker.start, marker.end
