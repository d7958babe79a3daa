"""How likely a reader is to look a name up: it is taught somewhere, used afterwards, and no everyday language."""

from collections import Counter
from collections.abc import Mapping
from math import log1p
from typing import NamedTuple

from glossgen.authoring.advice.discovery.extraction import Name
from glossgen.authoring.advice.discovery.occurrences import Sign
from glossgen.teaching.teaching import Teaching
from glossgen.text.english import FUNCTION_WORDS
from glossgen.text.lexicon import per_million

Signs = Mapping[str, float]
"""How strongly a name shows each sign in `WEIGHTS`."""

_USES_OF_A_PAGE_THAT_DWELLS = 5


class Weight(NamedTuple):
    """What a sign counts for in each of two questions."""

    central: float
    """Whether the site is about the name. Wide use decides much of that."""
    term: float
    """Whether the name is a term at all, however rare. The author's own marks decide much of that."""


# `benchmarks/discovery_weights.py` fits these.
WEIGHTS = {
    "pages_that_dwell": Weight(0.2, 0.5),
    "whole_phrases": Weight(0.4, 0.2),
    "ends_a_phrase": Weight(0.1, 0.6),
    "participle": Weight(-0.8, -0.3),
    "common_word": Weight(-0.6, -0.7),
    "several_words": Weight(0.3, 0.5),
    "function_words": Weight(-1.7, -1.0),
    "bold": Weight(2.2, 4.4),
    "italics": Weight(0.7, -0.3),
    "heading": Weight(0.7, 0.3),
    "links": Weight(0.7, 1.3),
    "outside_links": Weight(1.1, 1.0),
    "words_in_code": Weight(0.6, 0.1),
    "word_in_code": Weight(1.0, 1.1),
    "named": Weight(0.8, 0.5),
    "defined": Weight(0.5, 0.9),
    "spelt_out": Weight(0.3, 1.3),
    "strength": Weight(0.5, 1.0),
    "has_its_page": Weight(1.8, 1.5),
    "pages_after": Weight(0.7, -0.1),
    "has_a_definition": Weight(0.9, 0.4),
}


def weighed(signs: Signs) -> Weight:
    """The signs, weighed and added for each question."""
    central = sum(WEIGHTS[sign].central * value for sign, value in signs.items())
    term = sum(WEIGHTS[sign].term * value for sign, value in signs.items())
    return Weight(central, term)


def signs_of_usage(name: Name, language: str) -> Signs:
    """What the running text shows of a name."""
    words = name.key.split()
    by_page = Counter(each.page.path for each in name.uses)
    return {
        "pages_that_dwell": log1p(sum(count >= _USES_OF_A_PAGE_THAT_DWELLS for count in by_page.values())),
        "whole_phrases": log1p(sum(each.follows_a_determiner and each.ends_a_phrase for each in name.uses)),
        "ends_a_phrase": sum(each.ends_a_phrase for each in name.uses) / (len(name.uses) + 1),
        "participle": language == "en" and words[-1].endswith(("ed", "ly")),
        "common_word": log1p(min(per_million(word, language) for word in words)) / len(words),
        "several_words": len(words) > 1,
        "function_words": not FUNCTION_WORDS.isdisjoint(words),
        "bold": Sign.BOLD in name.signs,
        "italics": Sign.ITALICS in name.signs,
        "heading": Sign.HEADING in name.signs,
        "links": log1p(name.signs[Sign.LINK]),
        "outside_links": log1p(name.signs[Sign.OUTSIDE_LINK]),
        "words_in_code": log1p(name.signs[Sign.CODE]) * (len(words) > 1),
        "word_in_code": Sign.CODE in name.signs and len(words) == 1,
        "named": Sign.NAMING in name.signs,
        "defined": log1p(name.signs[Sign.DEFINING]),
        "spelt_out": bool(name.abbreviation),
    }


def signs_of_teaching(teaching: Teaching, *, has_a_definition: bool) -> Signs:
    """What the evidence for concept to page shows of a name."""
    if not teaching.choices:
        return {"has_a_definition": has_a_definition}
    paths = [page.page.path for page in teaching.pages]
    later = teaching.pages[paths.index(teaching.choices[0].page.page.path) + 1 :]
    return {
        "strength": log1p(max(choice.section.strength for choice in teaching.choices)),
        "has_its_page": any(page.is_subject for page in teaching.pages),
        "pages_after": log1p(sum(page.uses > 0 for page in later)),
        "has_a_definition": has_a_definition,
    }
