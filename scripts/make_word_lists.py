"""Write src/glossgen/text/word_lists/ from the dictionaries of pyspellchecker, which must be installed."""

import gzip
from collections.abc import Iterable
from pathlib import Path

from spellchecker import SpellChecker

FOLDER = Path(__file__).parents[1] / "src/glossgen/text/word_lists"
COUNT_OF_UNSEEN_WORDS = 50
"""What the library gives to a word that is in a dictionary, and hardly or never in the subtitles."""


def write(name: str, lines: Iterable[str]) -> None:
    text = "\n".join(sorted(lines))
    (FOLDER / f"{name}.txt.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def main() -> None:
    for language in SpellChecker.languages():
        counts = SpellChecker(language=language).word_frequency
        seen = {word: count for word, count in counts.items() if count > COUNT_OF_UNSEEN_WORDS}
        seen[""] = counts.total_words
        write(language, (f"{word}\t{count}" for word, count in seen.items()))
        if language == "en":
            write("en-rare", (f"{word}\t1" for word in counts if word not in seen))


if __name__ == "__main__":
    main()
