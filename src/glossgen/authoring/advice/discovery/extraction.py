"""The names that the chapters may have for concepts, each with all of its forms and occurrences."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

from glossgen.authoring.advice.discovery.occurrences import A_WORD, MOST_WORDS, Occurrence, Sign, occurrences_on
from glossgen.linking.phrases import phrases_for
from glossgen.teaching.corpus import Corpus
from glossgen.text.english import FUNCTION_WORDS, word_set
from glossgen.text.inflection import plurals, singulars
from glossgen.text.names import fold, keeps_case

_IN_A_SENTENCE = (Sign.PLAIN, Sign.NAMING, Sign.DEFINING)
"""The signs of which every use in running text has exactly one."""
_ENOUGH_ALONE = {Sign.BOLD, Sign.NAMING, Sign.SPELT_OUT, Sign.DEFINING}
_FEWEST_USES_WITH_A_WEAK_SIGN = 2
_FEWEST_USES_WITH_NO_SIGN = 5
_LEAST_SHARE_OF_A_SINGULAR = 0.1

# What books put in bold or in headings that is no concept.
_APPARATUS = word_set(
    "answer answers appendix background caution chapter chapters conclusion conclusions contents definition details"
    " example examples exercise exercises figure goal goals hint important info introduction listing note notes"
    " etc objectives overview part parts problem problems question questions remark"
    " section sections solution solutions summary"
    " takeaway takeaways tip tips todo usage warning yes"
)
# A unit, a Roman numeral, or a word with its number, as in "Step 3".
_NOISE = re.compile(r"(?:[KMGTP]i?[Bb]|[kMG](?:Hz|W)|[mµn]s)(?:/s|ps)?|[IVX]+|[A-Za-z]?[a-z]* ?[\d.]+|.")
_A_NAME = re.compile(r"\w[\w '’/+#.-]*")
_NO_START = word_set(
    "following many several different various new same first second last next one two three using use used make get"
    " previous term"
)


@dataclass(frozen=True)
class Name:
    """One possible concept."""

    key: str
    """What all of its forms have in common."""
    occurrences: Sequence[Occurrence]
    in_short: Sequence[Occurrence] = ()
    """The occurrences of its abbreviation."""

    @cached_property
    def signs(self) -> Counter[Sign]:
        """How often it has each sign, in full or in short."""
        return Counter(each.sign for each in (*self.occurrences, *self.in_short))

    @cached_property
    def uses(self) -> Sequence[Occurrence]:
        """Its occurrences in running text, in full or in short."""
        return [each for each in (*self.occurrences, *self.in_short) if each.sign in _IN_A_SENTENCE]

    @cached_property
    def abbreviation(self) -> str:
        """The short form that the chapters most often give it, if any."""
        given = [each.abbreviation for each in self.occurrences if each.abbreviation]
        return max(given, key=given.count, default="")

    @cached_property
    def spelling(self) -> str:
        """How to head its entry: as sentences have it, in the singular if they use that."""
        in_sentences = [each for each in self.occurrences if each.sign in _IN_A_SENTENCE]
        counts = Counter(each.words for each in in_sentences or self.occurrences)
        usual = [words for words, count in counts.most_common() if count >= _LEAST_SHARE_OF_A_SINGULAR * counts.total()]
        name = min(usual or counts, key=lambda words: (len(words), not words.islower()))
        return name if keeps_case(name) else name[0].upper() + name[1:]

    @property
    def in_full(self) -> str:
        """Its spelling, with any abbreviation in brackets."""
        return f"{self.spelling} ({self.abbreviation})" if self.abbreviation else self.spelling


def extract_names(corpus: Corpus) -> list[Name]:
    """Every name that has a sign of being a concept's, or is used often, and that is fit for an entry."""
    phrases = phrases_for(corpus.language)
    by_key: dict[str, list[Occurrence]] = defaultdict(list)
    for page in corpus.chapters:
        if not corpus.kinds[page.path].is_reference:
            for occurrence in occurrences_on(page, phrases):
                if A_WORD.search(occurrence.words):  # emphasis or a heading may hold only a sign or a picture
                    by_key[fold(occurrence.words).removeprefix("the ")].append(occurrence)
    names = filter(_has_enough_evidence, _with_plurals_joined(by_key))
    return list(_with_abbreviations_joined([name for name in names if _may_be_a_concept(name.spelling)]))


def _with_abbreviations_joined(names: Sequence[Name]) -> Iterator[Name]:
    """An abbreviation is no name of its own. It counts for the long name that most often has it."""
    by_key = {name.key: name for name in names}
    owners: dict[str, Name] = {}
    for name in sorted(names, key=lambda name: (name.signs[Sign.SPELT_OUT], len(name.uses)), reverse=True):
        if name.abbreviation and name.key not in owners:
            owners.setdefault(fold(name.abbreviation), name)
    for name in names:
        short = fold(name.abbreviation)
        if owners.get(short) is name:
            yield replace(name, in_short=by_key[short].occurrences if short in by_key else ())
        elif name.key not in owners:
            # Another long name for a taken abbreviation is mostly a rewording, so it needs other evidence.
            rest = Name(name.key, [each for each in name.occurrences if not each.abbreviation])
            if not short or (rest.occurrences and _has_enough_evidence(rest)):
                yield rest


def _with_plurals_joined(by_key: dict[str, list[Occurrence]]) -> Iterator[Name]:
    joined: dict[str, list[Occurrence]] = defaultdict(list)
    for key, occurrences in by_key.items():
        start, gap, last = key.rpartition(" ")
        forms = (start + gap + singular for singular in _singulars(last))
        joined[next((form for form in forms if form in by_key), key)] += occurrences
    return (Name(key, occurrences) for key, occurrences in joined.items())


@cache
def _singulars(word: str) -> list[str]:
    return [singular for singular in singulars(word) if word in plurals(singular)]


def _has_enough_evidence(name: Name) -> bool:
    if len(name.occurrences) == 1:  # as nearly all are, so this is asked first
        return name.occurrences[0].sign in _ENOUGH_ALONE
    if not _ENOUGH_ALONE.isdisjoint(name.signs):
        return True
    if name.signs.keys() == {Sign.PLAIN}:
        is_a_noun = any(each.follows_a_determiner and each.ends_a_phrase for each in name.uses)
        return is_a_noun and len(name.uses) >= _FEWEST_USES_WITH_NO_SIGN
    return len(name.uses) >= _FEWEST_USES_WITH_A_WEAK_SIGN


def _may_be_a_concept(name: str) -> bool:
    words = name.lower().split()
    if not _A_NAME.fullmatch(name) or _NOISE.fullmatch(name) or len(words) > MOST_WORDS + 2:
        return False
    if _APPARATUS.issuperset(words) or words[0].isdigit():
        return False
    return not (words[0] in FUNCTION_WORDS or words[-1] in FUNCTION_WORDS or words[0] in _NO_START)
