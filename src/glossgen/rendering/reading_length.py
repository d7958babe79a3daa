"""How much there is to read in a section, in words."""

import re
from functools import cache
from itertools import accumulate, pairwise

from glossgen.teaching.page import Page
from glossgen.text.stems import UNSPACED

_FIRST_KANA = "\u3040"
# How many characters take as long to read as a word: of kana and Han, and of Thai and its neighbours.
_IDEOGRAPHS_TO_A_WORD = 1.5
_LETTERS_TO_A_WORD = 4.5


class WordOffsets:
    """Where each section of a page starts and ends, counted in words. A withheld page has none."""

    def __init__(self, page: Page | None) -> None:
        self._bounds: dict[str, tuple[int, int]] = {}
        if page is None or page.is_withheld:
            return
        prose = page.analysis.prose
        edges = [0, *prose.section_starts, len(prose.text)]
        *starts, total = accumulate(_words_in(prose.text[start:end]) for start, end in pairwise(edges))
        ends: dict[int, int] = {}  # by level, where a section of it would end
        for section, start in zip(reversed(prose.sections), reversed(starts), strict=True):
            level = section.heading.level
            self._bounds[section.heading.id] = start, ends.get(level, total)
            ends |= dict.fromkeys(range(level, 7), start)
        self._bounds[""] = 0, total

    def of(self, section: str) -> tuple[int, int]:
        """The start and end of a section with those below it or, for no section, of the page."""
        return self._bounds.get(section, (0, 0))


def _words_in(text: str) -> int:
    encoded = text.encode()  # bytes are quicker to split
    words = len(encoded.split())
    is_nearly_ascii = len(encoded) - len(text) <= words / 4
    if is_nearly_ascii:
        return words
    runs = _unspaced_run().findall(text)
    unspaced = sum(len(run) / (_IDEOGRAPHS_TO_A_WORD if run >= _FIRST_KANA else _LETTERS_TO_A_WORD) for run in runs)
    return words + round(unspaced)


@cache
def _unspaced_run() -> re.Pattern[str]:
    return re.compile(f"[{UNSPACED}]+")  # slow to compile
