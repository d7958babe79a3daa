"""Where sentences end, in plain text or in prose that has placeholders for its tags."""

import re
from collections.abc import Iterator

_SENTENCE_END = re.compile(
    r"""(?x)
    [.!?。！？] (?: (?<=[。！？])                                # first, so that the search can skip to one
    | (?<!e\.g\.) (?<!i\.e\.) (?<!\bcf\.) (?<!\bvs\.)          # a stop that ends no such abbreviation,
      ["'”’)\x01\x03]*                                         # any closing quote, bracket or formatting tag,
      \s++ (?![a-z])                                            # and all the space after it, which may be a <br>
    )"""
)
_STOPS = tuple(".!?。！？؟")
_FEWEST_WORDS_WITH_NO_STOP = 6


def has_a_stop(text: str) -> bool:
    """Whether some plain text ends as a sentence does."""
    return text.rstrip("\"'”’)").endswith(_STOPS)


def is_sentence(text: str) -> bool:
    """Whether some plain text is running text, and no short label."""
    return has_a_stop(text) or len(text.split()) >= _FEWEST_WORDS_WITH_NO_STOP


def sentence_spans(text: str, start: int, end: int) -> Iterator[tuple[int, int]]:
    """The bounds of each sentence in a stretch, with the space that follows it. There is always at least one."""
    for gap in _SENTENCE_END.finditer(text, start, end):
        if gap.end() < end:
            yield start, gap.end()
            start = gap.end()
    yield start, end


def sentences_of(text: str) -> list[str]:
    """The text's sentences, each with the space that follows it."""
    return [text[start:end] for start, end in sentence_spans(text, 0, len(text))]
