"""`glossgen discover`: the concepts that the chapters define and the glossary lacks."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from math import log
from typing import Any

from glossgen.advice.occurrences import MOST_WORDS, Occurrence, Sign, occurrences_on
from glossgen.corpus.corpus import Corpus
from glossgen.findings import Place
from glossgen.reading.phrases import phrases_for
from glossgen.site.sitemap import Target
from glossgen.text.english import FUNCTION_WORDS, word_set
from glossgen.text.inflection import singulars
from glossgen.text.lexicon import per_million
from glossgen.text.names import fold, keeps_case, slug

# `benchmarks/discovery.py` measures these weights.
_WEIGHTS = {
    Sign.BOLD: 6.0,
    Sign.NAMING: 3.0,
    Sign.SPELT_OUT: 2.5,
    Sign.DEFINING: 2.2,
    Sign.HEADING: 1.6,
    Sign.ITALICS: 1.0,
    Sign.PLAIN: 0.0,
}
_LOG_OF_USES = 0.5
_LOG_OF_USES_OF_ONE_WORD = 0.35
_TWO_OR_THREE_WORDS = 0.8
_EVERYDAY_WORD = -0.8
_SCATTERED = -0.5
_MOST_USES_COUNTED = 12
_VERY_COMMON = 60
_FEWEST_USES = 3
_FEWEST_USES_OF_A_TITLE = 2
_GATHERED = 0.5
_LEAST_SCORE = 1.5

# What books put in bold or in headings that is no concept.
_APPARATUS = word_set(
    "answer answers appendix background caution chapter conclusion conclusions contents definition details example"
    " examples exercise exercises figure goal goals hint important info input introduction key note notes objectives"
    " output overview problem problems question questions references remark result results section setup solution"
    " solutions step steps summary table takeaway takeaways tip tips todo usage warning yes"
)
# A unit, a Roman numeral, or a word with its number, as in "Step 3".
_NOISE = re.compile(r"(?:[KMGTP]i?[Bb]|[kMG](?:Hz|W)|[mµn]s)(?:/s|ps)?|[IVX]+|[A-Z]?[a-z]* ?[\d.]+|.")
_A_NAME = re.compile(r"\w[\w '’/+#.-]*")
_NO_START = word_set(
    "many several different various new same first second last next one two three using use used make get"
)


@dataclass(frozen=True)
class Candidate:
    """A concept, and where the chapters do most to define it."""

    term: str
    abbreviation: str
    score: float
    occurrence: Occurrence

    @property
    def section(self) -> Target:
        """The section that defines the concept, as a value for `chapters`."""
        page = self.occurrence.page
        section = page.analysis.prose.section_at(self.occurrence.start)
        return Target(page.path, section.id if section and section.id != page.opening else "")

    @property
    def sentence(self) -> str:
        """The sentence that defines the concept. Empty if only a heading has the name."""
        if self.occurrence.sign is Sign.HEADING:
            return ""
        return self.occurrence.page.analysis.prose.sentence_around(self.occurrence.start, self.occurrence.start + 1)

    @property
    def place(self) -> Place:
        """The occurrence's place in the Markdown."""
        start = self.occurrence.start
        return self.occurrence.page.analysis.source_map.place(start, start + len(self.term), self.occurrence.words)

    def as_json(self) -> dict[str, Any]:
        """The candidate as `discover --format json` prints it."""
        place = self.place
        return {
            "term": self.term,
            "abbreviation": self.abbreviation or None,
            "chapter": str(self.section),
            "file": place.file,
            "line": place.line,
            "sentence": self.sentence,
        }


def discover(corpus: Corpus) -> list[Candidate]:
    """Find the concepts that the chapters define and the glossary lacks, best first."""
    phrases = phrases_for(corpus.language)
    by_name: dict[str, list[Occurrence]] = defaultdict(list)
    for page in corpus.chapters:
        for occurrence in occurrences_on(page, phrases):
            by_name[_key(occurrence.words)].append(occurrence)
    uses = {key: sum(each.sign is not Sign.HEADING for each in found) for key, found in by_name.items()}
    within_longer = _uses_within_longer_names(uses)
    abbreviations = {_key(each.abbreviation) for found in by_name.values() for each in found if each.abbreviation}
    candidates = []
    for key, found in by_name.items():
        is_marked = any(each.sign is not Sign.PLAIN for each in found)
        if key in abbreviations or not (is_marked or uses[key] >= _FEWEST_USES):
            continue
        name = _usual_spelling(found)
        score = _score(key, found, uses[key] - within_longer[key], corpus.language)
        if score >= _LEAST_SCORE and _may_be_a_concept(name) and not phrases.overview.fullmatch(key):
            abbreviation = next((each.abbreviation for each in found if each.abbreviation), "")
            candidates.append(Candidate(name, abbreviation, score, _best(found)))
    new = [
        each
        for each in candidates
        if not any(map(corpus.glossary.lookup, filter(None, (each.term, slug(each.term), each.abbreviation))))
    ]
    return sorted(new, key=lambda each: (-each.score, each.term))


def _key(words: str) -> str:
    start, gap, last = fold(words).removeprefix("the ").rpartition(" ")
    return start + gap + next(iter(singulars(last)), last).removesuffix("e")


def _uses_within_longer_names(uses: dict[str, int]) -> Counter[str]:
    """Count each name's uses within a longer one, as of "domestic product" in "gross domestic product"."""
    within: Counter[str] = Counter()
    for key, count in uses.items():
        if count > 1 and " " in key:
            for part in (key.partition(" ")[2], _key(key.rpartition(" ")[0])):
                within[part] = max(within[part], count)
    return within


def _score(key: str, found: Sequence[Occurrence], own_uses: int, language: str) -> float:
    signs = {each.sign for each in found}
    score = sum(_WEIGHTS[sign] for sign in signs)
    words = key.split()
    log_of_uses = log(min(max(own_uses, 1), _MOST_USES_COUNTED))
    if len(words) > 1:
        score += _LOG_OF_USES * log_of_uses
    else:
        score += _LOG_OF_USES_OF_ONE_WORD * log_of_uses
    if 1 < len(words) <= 3 and FUNCTION_WORDS.isdisjoint(words):
        score += _TWO_OR_THREE_WORDS
    if language == "en" and all(per_million(word) >= _VERY_COMMON for word in found[0].words.split()):
        score += _EVERYDAY_WORD
    # A concept gathers on the page that teaches it; a turn of phrase is spread evenly.
    on_the_best_page = max(Counter(each.page.path for each in found).values())
    if on_the_best_page == 1 < len(found):
        score += _SCATTERED
    if Sign.HEADING in signs and own_uses < _FEWEST_USES_OF_A_TITLE and signs <= {Sign.HEADING, Sign.PLAIN}:
        score -= _WEIGHTS[Sign.HEADING]  # a title that the text hardly uses names no concept
    if signs <= {Sign.ITALICS, Sign.PLAIN} and len(words) == 1 and own_uses < _FEWEST_USES:
        return 0  # a word in italics that hardly comes again is emphasis
    score += _GATHERED * log(min(on_the_best_page, _MOST_USES_COUNTED)) * on_the_best_page / len(found)
    return score


def _usual_spelling(found: Sequence[Occurrence]) -> str:
    """Choose a name's spelling: the best occurrence's, unless a heading or a sentence's start gave it capitals."""
    written = _best(found).words.removeprefix("The ").removeprefix("the ")
    alike = Counter(
        each.words for each in found if each.words.lower() == written.lower() and each.sign is not Sign.HEADING
    )
    lower = next((words for words in alike if words[0].islower()), None)
    name = lower or next(iter(alike.most_common(1)), (written,))[0]
    return name if keeps_case(name) else name[0].upper() + name[1:]


def _best(found: Sequence[Occurrence]) -> Occurrence:
    """The occurrence in a sentence with the strongest sign. A page with a heading for the name is preferred."""
    headed = {each.page.path for each in found if each.sign is Sign.HEADING}
    in_sentences = [each for each in found if each.sign is not Sign.HEADING] or found
    return max(in_sentences, key=lambda each: _WEIGHTS[each.sign] + _WEIGHTS[Sign.HEADING] * (each.page.path in headed))


def _may_be_a_concept(name: str) -> bool:
    words = name.lower().split()
    if not _A_NAME.fullmatch(name) or _NOISE.fullmatch(name) or len(words) > MOST_WORDS + 2:
        return False
    has_a_loose_end = words[0] in FUNCTION_WORDS or words[-1] in FUNCTION_WORDS or words[0] in _NO_START
    return not has_a_loose_end and not _APPARATUS.issuperset(words) and not words[0].isdigit()
