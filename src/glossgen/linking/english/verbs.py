"""Whether a word stands as a verb, and whether an entry defines one.

The rules are few and sure. Where a word could as well be a noun, it is taken for one.
"""

import re
from functools import lru_cache

from glossgen.linking.nearby_words import NearbyWords, folded_tokens
from glossgen.terms.model import Term
from glossgen.text.english import (
    ARTICLES,
    AUXILIARIES,
    DETERMINERS,
    FUNCTION_WORDS,
    MODALS,
    POSSESSIVES,
    PREPOSITIONS,
    PRONOUNS,
    word_set,
)
from glossgen.text.inflection import regular_singulars, singulars
from glossgen.text.lexicon import per_million, verb_share
from glossgen.text.stems import stems_for

_BEFORE_A_BARE_VERB = word_set("we they please let's don't doesn't didn't can't won't couldn't shouldn't wouldn't")
_BEFORE_A_VERB_IN_S = word_set("he she it who")
_BEFORE_A_SUBJECT = word_set(", and but so then because since if when while unless although though whether")
_WITH_TWO_OBJECTS = word_set("give tell show buy cost save offer grant send bring")
_NUMBERED = word_set("type class phase stage part level war")
_WILL_OR_WOULD = re.compile("(?:i|you|he|she|it|we|they)'(?:ll|d)")
_AFTER_A_NOUN = word_set("'s is are was were")
_ASKING = word_set("how what when where why")
_ADVERBS = word_set("not never always often also then just still simply first now even sometimes already instead")
# Words in -ly that may stand before a noun.
_NO_MANNER = word_set(
    "only mostly mainly especially particularly primarily purely namely merely essentially basically roughly exactly"
    " early daily weekly monthly quarterly yearly hourly likely costly friendly timely orderly family supply assembly"
    " monopoly oligopoly anomaly apply rely imply multiply reply nightly"
)
_BEFORE_AN_INFINITIVE = word_set(
    "able unable how order want wants wanted need needs needed try tries trying tried have has had going willing easy"
    " hard difficult possible impossible choose chooses decide decides tend tends begin begins fail fails likely way"
    " ability learn learns used us you me"
)
_WITH_AN_OBJECT_AND_AN_INFINITIVE = word_set("use allow enable want need expect tell ask force cause for")
_OBJECTS = ARTICLES | POSSESSIVES | word_set("them it us him itself themselves these those how whether")
_WEAKER_OBJECTS = word_set("this each every any some all both what everything something another")
_PARTICLES = word_set("up out back down off away")
_ADJECTIVE_ENDINGS = ("al", "ic", "ive", "ous", "ble", "ful", "ed", "est", "'s")
_CLAUSE_OPENERS = word_set(", and or then to but ( ) that which")
_VERB_LABEL = re.compile(r"\bverb\b|\((?:v|vb)\.?\)", re.I)
# What a definition may open with before it says what the thing is: "In Git, ", "(jargon) ", or marks of emphasis.
_PREAMBLE = re.compile(r"\W*(?:In [^,.]{1,80},|\([^()]{1,40}\))?\W*", re.I)
_AN_ACTION = re.compile(r"(?:to|when)\b|(?:the|an?) (?:[\w-]+ ){0,2}(?:act|action|process|practice) of\b", re.I)

_EVERYDAY = 0.5
"""The least frequency of an everyday word, per million words.

A rarer word is jargon, whose verb means what its noun does.
"""
_SOMETIMES_A_VERB = 0.02
_OFTEN_A_VERB = 0.15
_MOSTLY_A_VERB = 0.3


def is_verb(around: NearbyWords) -> bool:
    """Whether a name of one word stands as a verb here."""
    word = around.own[0].lower()
    share = _share_as_a_verb(word)
    if share is None:
        return False
    least_share = _least_share(around, ends_in_s=bool(regular_singulars(word)))
    return least_share is not None and share >= least_share and around.following() not in _AFTER_A_NOUN


@lru_cache(2**12)
def _share_as_a_verb(word: str) -> float | None:
    """How often a word is a verb; nothing if it is jargon, or in a form that means the same as a noun and as a verb."""
    if word.endswith(("ing", "ed", "tion")) or per_million(word) < _EVERYDAY:
        return None
    return verb_share(word)


def _least_share(around: NearbyWords, *, ends_in_s: bool) -> float | None:
    """How often a word must be a verb for it to be one in this position; nothing if the position is a noun's."""
    distance = 1
    while _is_adverb(around.previous(distance)):
        distance += 1
    if around.previous(distance) in ("IT", "WHO"):
        return None
    previous = around.previous(distance).lower()
    if ends_in_s and _follows_a_singular_subject(around, distance):
        return 0
    if _marks_a_noun(previous):
        return None
    if ends_in_s and previous in _BEFORE_A_VERB_IN_S:
        return _SOMETIMES_A_VERB
    if not ends_in_s and _asks_for_a_bare_verb(around, distance):
        return 0
    following = around.following().lower()
    if following in _OBJECTS and _agrees(around, distance, ends_in_s=ends_in_s):
        return _SOMETIMES_A_VERB
    if (following in _WEAKER_OBJECTS or following in _PARTICLES) and _agrees(around, distance, ends_in_s=ends_in_s):
        return _OFTEN_A_VERB
    if following == "that" and not ends_in_s and around.starts_sentence():
        return _OFTEN_A_VERB
    if distance > 1 and previous not in AUXILIARIES and following != "of" and not around.starts_sentence(distance - 1):
        return _OFTEN_A_VERB
    if ends_in_s and previous == "which" and around.previous(distance + 1) == ",":
        return _SOMETIMES_A_VERB
    return None


def _is_adverb(token: str) -> bool:
    word = token.lower()
    return word in _ADVERBS or (word.endswith("ly") and token.islower() and word not in _NO_MANNER)


def _marks_a_noun(previous: str) -> bool:
    if previous in ("that", "to", "let's"):
        return False
    if previous in DETERMINERS or previous in PREPOSITIONS:
        return True
    return previous.isdigit() or previous.endswith("'s")


def _follows_a_singular_subject(around: NearbyWords, distance: int) -> bool:
    """Whether a word in -s follows "it", "this" or the like as its verb. As a plural it could not be their noun."""
    previous = around.previous(distance).lower()
    earlier = around.previous(distance + 1).lower()
    opens_clause = around.starts_sentence(distance) or earlier in _BEFORE_A_SUBJECT
    if previous in _BEFORE_A_VERB_IN_S:
        return opens_clause
    if previous not in ("this", "that") or _may_be_a_singular_phrase(around):
        return False
    if previous == "that":  # a conjunction in "we know that maps lie" and "so that maps fit"
        return opens_clause and earlier not in (",", "and", "so")
    return opens_clause or around.following() in FUNCTION_WORDS - {"of"}


def _may_be_a_singular_phrase(around: NearbyWords) -> bool:
    """Whether a word in -s may be, or open, a singular subject: "this series", "this settings page lists the"."""
    following = around.following().lower()
    if not singulars(around.own[0]):
        return following not in _OBJECTS | PRONOUNS | {"that"}  # "This means that"
    if following in FUNCTION_WORDS or regular_singulars(following) or not following.isalpha():
        return False
    verb = around.following(2)
    has_an_object = regular_singulars(verb) and around.following(3) in _OBJECTS | _WEAKER_OBJECTS
    return verb in AUXILIARIES or verb in MODALS or bool(has_an_object)


def _asks_for_a_bare_verb(around: NearbyWords, distance: int) -> bool:
    previous = around.previous(distance).lower()
    earlier = around.previous(distance + 1).lower()
    if previous == "to":
        if earlier in ("it", "them"):  # "use it to map keys", but not "add it to map objects"
            return _is_form_of(around.previous(distance + 2), _WITH_AN_OBJECT_AND_AN_INFINITIVE)
        if around.starts_sentence(distance):  # but not "To Git, …" or "To port 80"
            return around.own[0].islower() and not around.following().isdigit()
        return earlier in _BEFORE_AN_INFINITIVE
    if previous in MODALS:  # but "Will demand rise?" has its subject here
        return not (around.starts_sentence(distance) or earlier in _ASKING)
    if previous in ("do", "does", "did"):
        return around.previous(distance - 1 or 1) == "not"
    if previous == "you":  # but in "gives you access" it is an object
        return not _is_form_of(earlier, _WITH_TWO_OBJECTS)
    if previous == "i":  # but in "type I error" it is a numeral
        return earlier not in _NUMBERED
    return previous in _BEFORE_A_BARE_VERB or bool(_WILL_OR_WOULD.fullmatch(previous))


def _is_form_of(word: str, verbs: frozenset[str]) -> bool:
    stem = stems_for("en").of_word
    return stem(word.lower()) in map(stem, verbs)


def _agrees(around: NearbyWords, distance: int, *, ends_in_s: bool) -> bool:
    """Whether what precedes could be its subject or open its clause. "The net force the Earth exerts" has neither."""
    previous = around.previous(distance).lower()
    if previous == "that" and not ends_in_s:  # "rules that block the…", but not "at that price the…"
        return bool(regular_singulars(around.previous(distance + 1)))
    if around.starts_sentence(distance - 1) or previous in _CLAUSE_OPENERS:
        return not (ends_in_s and previous == "to")
    if previous in FUNCTION_WORDS:
        return False
    if not previous[0].isalpha():
        return ends_in_s
    is_plural = bool(regular_singulars(previous)) or previous == "people"
    if ends_in_s:
        return not is_plural and not previous.endswith(_ADJECTIVE_ENDINGS)
    return is_plural and around.previous(distance + 1).lower() not in ("it", "he", "she", "that", "which", "this")


def names_a_verb(term: Term, word: str) -> bool:
    """Whether the entry is for the verb, or for the action, or has the verb as another name."""
    word = word.lower()
    stem = stems_for("en").of_word
    main = term.name.lower()
    is_own_name = main in (word, *regular_singulars(word)) or word in regular_singulars(main)
    if not is_own_name and stem(word) == stem(main):
        return True
    if _VERB_LABEL.search(f"{term.term} {term.definition[:100]}"):
        return True
    preamble = _PREAMBLE.match(term.definition)
    said = term.definition[preamble.end() if preamble else 0 :]
    return bool(_AN_ACTION.match(said)) or _opens_with_a_verb(said, main)


def _opens_with_a_verb(definition: str, name: str) -> bool:
    """Whether a definition opens with a verb.

    "Reapply commits…" and "Training a model…" do, but not "Change in speed" or "Work done by…".
    """
    first, second, *_ = (*folded_tokens(definition[:80]), "", "")
    if first in FUNCTION_WORDS or not first.isalpha() or first == name:
        return False
    if second in ("of", "in", "that", "which", "done", "per", "is", ",") or second.endswith("ed"):
        return False
    if first.endswith("ing"):
        return not first.endswith("thing")
    return second in _OBJECTS or verb_share(first) >= _MOSTLY_A_VERB
