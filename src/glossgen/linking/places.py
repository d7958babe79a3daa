"""Where a recorded use stands in its Markdown file. Linking sees only HTML, so the words are looked for again."""

import re

from glossgen.findings import Place
from glossgen.sitemap import Reading
from glossgen.source import Source, Span

_SENTENCE_END = re.compile(r"(?<=[.!?。])\s+|\n\s*\n|\n(?=\s*(?:[-*#|]|\w+:(?: |$)))|: [|>]\n|^\w+: ", re.M)
_REACH = 400


def place_of_use(page: Span, reading: Reading, term_id: str, section: str) -> Place:
    heading = reading.headings.get(section)
    start = heading and re.search(rf"^#+ +{re.escape(heading.title)}", page.raw, re.M)
    return Span(page.source, start.start() if start else 0, page.end).find(reading.uses[term_id][section].words)


def sentence_at(source: Source, place: Place) -> str:
    offset = source.offset(place)
    before = _SENTENCE_END.split(source.text[max(offset - _REACH, 0) : offset])[-1]
    after = _SENTENCE_END.split(source.text[offset : offset + _REACH])[0]
    return " ".join((before + after).split())
