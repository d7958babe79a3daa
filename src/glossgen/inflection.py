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
    (
        "alias",
        "atlas",
        "bias",
        "canvas",
        "chaos",
        "lens",
        "means",
        "news",
        "pandas",
        "series",
        "species",
        "odds",
        "goods",
        "futures",
        "rails",
        "arms",
        "glasses",
        "teams",
        "sales",
        "thanks",
        "customs",
        "windows",
    )
)
_COUNTABLE_IN_ICS = frozenset(("metrics", "topics", "heuristics", "critics", "rubrics", "intrinsics", "atomics"))


def plurals(word: str) -> list[str]:
    if len(word) < 2 or not (word[-1].isascii() and word[-1].isalnum()) or word.isdigit():
        return []
    if not word[-1].islower():
        return [word + "s", word + "es"] if word[-1] in "SX" else [word + "s"]
    irregular = [word[0] + _IRREGULAR[word.lower()][1:]] if word.lower() in _IRREGULAR else []
    if word.endswith("sis"):
        return [word[:-2] + "es"]
    if word.endswith(("s", "x", "z", "sh")):
        return [word + "es", *irregular]
    if word.endswith(("ch", "o")):
        return [word + "es", word + "s"]
    if word[-1] == "y" and word[-2] not in "aeiou":
        return [word[:-1] + "ies"]
    return [word + "s", *irregular]


def singulars(word: str) -> list[str]:
    lower = word.lower()
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")) or lower in _NOT_PLURAL:
        return []
    if lower.endswith("ics") and lower not in _COUNTABLE_IN_ICS:
        return []
    if word.endswith("ies"):
        return [word[:-3] + "y", word[:-1]]
    if word.endswith(("sses", "xes", "ches", "shes")):
        return [word[:-2], word[:-1]]
    return [word[:-1]]
