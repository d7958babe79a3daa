"""English plurals and singulars. The `inflect` library takes seconds to import, and these rules are few."""

_WHOLE_WORDS = (
    "addendum:addenda alga:algae alumnus:alumni antenna:antennae apex:apices appendix:appendices axis:axes"
    " bacillus:bacilli bacterium:bacteria cactus:cacti cilium:cilia codex:codices continuum:continua corpus:corpora"
    " cortex:cortices criterion:criteria curriculum:curricula elf:elves equilibrium:equilibria erratum:errata"
    " extremum:extrema focus:foci foot:feet formula:formulae fungus:fungi ganglion:ganglia genus:genera goose:geese"
    " helix:helices index:indices larva:larvae lemma:lemmata life:lives locus:loci louse:lice man:men"
    " maximum:maxima memorandum:memoranda millennium:millennia minimum:minima mitochondrion:mitochondria"
    " modulus:moduli momentum:momenta mouse:mice nebula:nebulae nucleus:nuclei optimum:optima ovum:ova ox:oxen"
    " person:people phenomenon:phenomena phylum:phyla quantum:quanta quiz:quizzes radius:radii schema:schemata"
    " simplex:simplices spectrum:spectra stimulus:stimuli stoma:stomata stratum:strata supernova:supernovae"
    " syllabus:syllabi taxon:taxa thesaurus:thesauri torus:tori vertebra:vertebrae vertex:vertices vortex:vortices"
)
# These also end compounds: "bookshelf", "middleman", "tetrahedron".
_ENDINGS = (
    "automaton:automata calf:calves child:children half:halves hedron:hedra hoof:hooves knife:knives leaf:leaves"
    " loaf:loaves man:men matrix:matrices scarf:scarves sheaf:sheaves shelf:shelves thief:thieves tooth:teeth"
    " wife:wives wolf:wolves"
)
_SHORTEST_START_OF_A_COMPOUND = 3  # "omen" and "semen" are no plurals


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split(":") for pair in text.split())


def _inverted(pairs: dict[str, str]) -> dict[str, str]:
    return {second: first for first, second in pairs.items()}


_TO_PLURAL = _pairs(_WHOLE_WORDS + " woman:women"), _pairs(_ENDINGS)
_TO_SINGULAR = _inverted(_TO_PLURAL[0]), _inverted(_TO_PLURAL[1])
# Words whose form without the final s is a different word, not their singular.
_NOT_PLURAL = frozenset(
    "alias arms atlas bias canvas chaos customs futures glasses goods lens means news odds pandas people rails sales"
    " series species teams thanks windows".split()
)
_COUNTABLE_IN_ICS = frozenset("atomics critics heuristics intrinsics metrics rubrics topics".split())


def plurals(word: str) -> list[str]:
    """What the word's plural may be."""
    return [*regular_plurals(word), *_irregular(word, *_TO_PLURAL)]


def _irregular(word: str, whole_words: dict[str, str], endings: dict[str, str]) -> list[str]:
    lower = word.lower()
    if not word[-1:].islower():
        return []
    if other := whole_words.get(lower) or endings.get(lower):
        return [word[0] + other[1:]]
    starts = range(_SHORTEST_START_OF_A_COMPOUND, len(word))
    return [word[:start] + endings[lower[start:]] for start in starts if lower[start:] in endings]


def regular_plurals(word: str) -> list[str]:
    """The word's possible plurals in -s, which other languages give to their loanwords too."""
    ending = word[-1:]
    if len(word) < 2 or word.isdigit() or not (ending.isascii() and ending.isalnum()):
        return []
    if ending in "SX":
        return [word + "s", word + "es"]
    if word.endswith("sis"):
        return [word[:-2] + "es"]
    if word.endswith(("s", "x", "z", "sh")):
        return [word + "es"]
    if word.endswith(("ch", "o")):
        return [word + "es", word + "s"]
    if ending == "y" and word[-2] not in "aeiou":
        return [word[:-1] + "ies"]
    return [word + "s"]


def singulars(word: str) -> list[str]:
    """What the word's singular may be, if it looks like a plural."""
    lower = word.lower()
    if lower in _NOT_PLURAL or (lower.endswith("ics") and lower not in _COUNTABLE_IN_ICS):
        return []
    return _irregular(word, *_TO_SINGULAR) or regular_singulars(word)


def regular_singulars(word: str) -> list[str]:
    """The word without an -s that may be an ending, of a noun or of a verb."""
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return []
    if word.endswith("ies"):
        return [word[:-3] + "y", word[:-1]]
    if word.endswith(("sses", "xes", "ches", "shes")):
        return [word[:-2], word[:-1]]
    return [word[:-1]]


def other_numbers(word: str) -> list[str]:
    """The singulars of which this is a plural, then the plurals of which it is the singular."""
    stems = (word[:-1], word[:-2], word[:-3] + "y", word[:-2] + "is", *_irregular(word, *_TO_SINGULAR))
    as_plural = [stem for stem in stems if word in plurals(stem)]
    as_singular = [plural for plural in plurals(word) if word in singulars(plural)]
    return as_plural + as_singular
