"""Regular English plurals and singulars. The `inflect` library takes seconds to import, and these rules are few."""

_IRREGULAR = {
    "matrix": "matrices",
    "index": "indices",
    "vertex": "vertices",
    "criterion": "criteria",
    "corpus": "corpora",
}
# Words whose form without the final s is a different word, not their singular.
_NOT_PLURAL = frozenset(
    "alias arms atlas bias canvas chaos customs futures glasses goods lens means news odds pandas rails sales series"
    " species teams thanks windows".split()
)
_COUNTABLE_IN_ICS = frozenset("atomics critics heuristics intrinsics metrics rubrics topics".split())


def plurals(word: str) -> list[str]:
    """What the word's plural may be."""
    ending = word[-1:]
    if len(word) < 2 or word.isdigit() or not (ending.isascii() and ending.isalnum()):
        return []
    if ending in "SX":
        return [word + "s", word + "es"]
    if not ending.islower():
        return [word + "s"]
    if irregular := _IRREGULAR.get(word.lower()):
        return [*_regular_plurals(word), word[0] + irregular[1:]]
    return _regular_plurals(word)


def _regular_plurals(word: str) -> list[str]:
    if word.endswith("sis"):
        return [word[:-2] + "es"]
    if word.endswith(("s", "x", "z", "sh")):
        return [word + "es"]
    if word.endswith(("ch", "o")):
        return [word + "es", word + "s"]
    if word[-1] == "y" and word[-2] not in "aeiou":
        return [word[:-1] + "ies"]
    return [word + "s"]


def singulars(word: str) -> list[str]:
    """What the word's singular may be, if it looks like a plural."""
    lower = word.lower()
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return []
    if lower in _NOT_PLURAL or (lower.endswith("ics") and lower not in _COUNTABLE_IN_ICS):
        return []
    if word.endswith("ies"):
        return [word[:-3] + "y", word[:-1]]
    if word.endswith(("sses", "xes", "ches", "shes")):
        return [word[:-2], word[:-1]]
    return [word[:-1]]


def other_numbers(word: str) -> list[str]:
    """The singulars of which this is a plural, then the plurals of which it is the singular."""
    stems = (word[:-1], word[:-2], word[:-3] + "y", word[:-2] + "is", word[:-4] + "ix", word[:-4] + "ex")
    as_plural = [stem for stem in stems if word in plurals(stem)]
    as_singular = [plural for plural in plurals(word) if word in singulars(plural)]
    return as_plural + as_singular
