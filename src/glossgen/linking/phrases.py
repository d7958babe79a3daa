"""The turns of phrase with which a book defines a term, or says that it does so elsewhere."""

import re
from collections.abc import Set
from dataclasses import dataclass
from functools import cache, partial

from glossgen.linking.record import Standing
from glossgen.text.english import FUNCTION_WORDS

_NEVER = "(?!)"
_DEFINED = 1.0, Standing.DEFINED
_IN_A_LONGER_NAME = 0.3, Standing.PASSING
_LONGEST_NAMING = 120
_LONGEST_OPENING = 20
_ASIDE = r"""["'”’»]?\s*(?:\([^()]*\)\s*)?"""  # a closing quote, then perhaps "(ABBR)"
_FIRST_ASIDE = re.compile(f"^{_ASIDE}")
_AFTER_A_LABEL = re.compile(rf"{_ASIDE}(?:[:—–]|-+ |\.?$)")

# The English words that serve both to tell that a sentence defines a name and to cut the definition out.
_CALLED = "called|termed|dubbed|known as"
_MEANS = "refers? to|means|denotes?|stands for"
_DOES = "(?:occurs?|arises?|happens?|exists?) when|measures?|describes?|consists?"
_START_OF_A_MEANING = "an?|the|any|when|what|how"


@dataclass(frozen=True)
class Phrases:
    """One language's patterns. They are tried on the sentence in lower case, before the name or after it."""

    naming: re.Pattern[str]
    """The words before a name that give it as one: "… is called a"."""
    defining: re.Pattern[str]
    """The words after a name that define it: "refers to …"."""
    opening: re.Pattern[str]
    """The words before a name that make it the subject of its clause: "In short, the"."""
    equating: re.Pattern[str]
    """The words after a subject that say what it is: "is a …"."""
    telling: re.Pattern[str]
    """The words after a subject that say anything of it: "lifts …"."""
    deferring: re.Pattern[str]
    """The words, anywhere in a sentence, that point to another part of the book: "as we will see"."""
    overview: re.Pattern[str]
    """The words in a title that mark an overview: "Summary"."""
    lead_in: re.Pattern[str]
    """Those of them that head a page's own first paragraphs when they are a section's title: "Overview"."""
    function_words: Set[str] = frozenset()
    """The words that are no part of a name, if they are known."""

    def read(self, before: str, name: str, after: str) -> tuple[float, Standing]:
        """How plainly a sentence defines the name between these halves, from 0 to 1, and how the name stands."""
        strength, standing = self._wording(before, name, after)
        is_in_brackets = before.rfind("(") > max(before.rfind(")"), 0)
        is_a_label = not before and _AFTER_A_LABEL.match(after)
        return strength, Standing.ASIDE if is_in_brackets or is_a_label else standing

    def _wording(self, before: str, name: str, after: str) -> tuple[float, Standing]:
        if self.names(before):
            return _IN_A_LONGER_NAME if self._goes_on(after.partition(" ")[0]) else _DEFINED
        if self.defining.match(after):
            return _IN_A_LONGER_NAME if self._goes_on(before.rpartition(" ")[2]) else _DEFINED
        if not self.opening.search(before, max(len(before) - _LONGEST_OPENING, 0)):
            return 0.0, Standing.PASSING
        if self.equating.match(after):
            return 0.9, Standing.DEFINED if self.follows_a_subject(_FIRST_ASIDE.sub("", after)) else Standing.SUBJECT
        # A plural seldom starts a longer name, so the word after it is its verb.
        is_a_subject = self.telling.match(after) or (name.endswith("s") and self._goes_on(after.partition(" ")[0]))
        return 0.35, Standing.SUBJECT if is_a_subject else Standing.PASSING

    def names(self, before: str) -> bool:
        """Whether these words give what follows them as a name."""
        return bool(self.naming.search(f" {before}", max(len(before) - _LONGEST_NAMING, 0)))

    def defers(self, sentence: str) -> bool:
        """Whether a sentence says that something is taught elsewhere."""
        return bool(self.deferring.search(f" {sentence}"))

    def follows_a_subject(self, after: str) -> bool:
        """Whether these words define the subject before them. A mere colon or "are" is too little for that."""
        equating = self.equating.match(after)
        is_plain = equating and after[0].isalpha() and equating[0] != "are"
        return bool(is_plain or self.defining.match(after))

    def _goes_on(self, neighbour: str) -> bool:
        """Whether the word beside a name makes a longer name of it, as in "is called a tide table"."""
        return bool(self.function_words) and neighbour.isalpha() and neighbour not in self.function_words


def _phrases(
    *,
    articles: str,
    naming: str,
    defining: str,
    equating: str,
    telling: str = _NEVER,
    deferring: str = _NEVER,
    overview: str,
    lead_in: str = _NEVER,
    function_words: Set[str] = frozenset(),
) -> Phrases:
    article = rf"(?:(?:{articles})\b\W*)?"
    # A search skips to each `\W` far sooner than it finds each `\b`.
    return Phrases(
        naming=re.compile(rf"\W(?:{naming})\W*{article}$"),
        defining=re.compile(rf"{_ASIDE}(?:{defining})\b"),
        opening=re.compile(rf"(?:^|[,;:—])\W*{article}$"),
        equating=re.compile(rf"{_ASIDE}(?:(?:{equating})\b|[:—])"),
        telling=re.compile(rf"{_ASIDE}(?:{telling})\b"),
        deferring=re.compile(rf"\W(?:{deferring})\b"),
        overview=re.compile(rf"\b(?:{overview})\b"),
        lead_in=re.compile(rf"\b(?:{lead_in})\b"),
        function_words=function_words,
    )


_BY_LANGUAGE = {
    "en": partial(
        _phrases,
        articles="an?|the|its|their",
        # The subject in "economists define" is matched behind the verb: a leading `\w+` backtracks in each word.
        naming=rf"{_CALLED}|the (?:term|name)|we define|to define|they define|define(?<=\ws define)"
        "|definition of|mean by"
        # "we call this ratio the", "refer to such firms as"
        r"|calls? (?:this|these|that|it|them|such)\b.*(?<=\b[ta])(?:he|n)?"
        r"|(?:we call|they call|call(?<=\wists call))(?: \w+)?"
        r"|refer(?:s|red)? to (?:.* )?as",
        defining=f"{_MEANS}|(?:is|are) (?:defined|short for|the name)"
        "|, (?:also|sometimes|often) (?:called|known)|, which (?:means|refers|occurs)|, (?:meaning|defined as)",
        equating=f"(?:is|are) (?:{_START_OF_A_MEANING}|one|where|those|simply)|are(?! not)"
        f"|{_DOES}|, (?:or|which is|which are)",
        # The verb may follow an aside or an adverb: "A tide, by contrast, slowly lifts …".
        telling=r"(?:,[^,]+, )?(?:\w+ly |also )?(?:is|are|has|can|\w+[^\Wsu]s|\w+es)",
        # No word does this by itself: "later" and "recall" are as often about the subject as about the book.
        deferring="(?:next|previous|last|later|earlier) (?:chapter|section|page|lesson|module)"
        "|(?:we|you)(?: will|['’]ll| shall) (?:see|learn|meet|cover|discuss|explain|explore|return)"
        r"|(?:discussed|explained|introduced|covered) in",
        overview="overview|preview|summary|recap|at a glance|key (?:terms|concepts|points|takeaways)|glossary"
        "|contents|outline|road ?map|syllabus|learning objectives|exercises|cheat ?sheet|further reading|next steps"
        "|what['’]s (?:next|new)|what you will learn|in this (?:book|chapter)|change ?log|release notes|preface",
        lead_in="overview|learning objectives|what you will learn|in this chapter|contents|outline",
        function_words=FUNCTION_WORDS | {"term", "word"},
    ),
    "de": partial(
        _phrases,
        articles="der|die|das|eine?n?",
        naming="nennt man|nennen wir|heißt|heißen|sogenannte[nrs]?|(?:spricht man|sprechen wir) von|begriff",
        defining="bezeichnet|bedeutet|genannt|versteht man",
        equating="(?:ist|sind) (?:eine?|der|die|das)",
        overview="überblick|übersicht|zusammenfassung|ausblick|inhalt|vorwort",
        lead_in="überblick|übersicht|inhalt",
    ),
    "es": partial(
        _phrases,
        articles="el|la|los|las|una?",
        naming="se (?:llaman?|denominan?)|llamad[oa]s?|denominad[oa]s?|conocid[oa]s? como|se conoce como|término",
        defining="se refiere|significa|se define|designa",
        equating="(?:es|son) (?:una?|el|la|los|las)",
        overview="resumen|visión general|contenido|índice|prefacio",
        lead_in="visión general|contenido|índice",
    ),
    "fr": partial(
        _phrases,
        articles="le|la|les|l|une?",
        naming="appelée?s?|appelle|nommée?s?|on parle d(?:e)?|le terme",
        defining="désigne(?:nt)?|signifie|se définit",
        equating="(?:est|sont) (?:une?|le|la|les|l|des)",
        overview="résumé|aperçu|sommaire|vue d['’]ensemble|préface",
        lead_in="aperçu|sommaire|vue d['’]ensemble",
    ),
}
_OF_ANY_LANGUAGE = partial(_phrases, articles=_NEVER, naming=_NEVER, defining=_NEVER, equating=_NEVER, overview=_NEVER)


@cache
def phrases_for(language: str) -> Phrases:
    """The patterns for a language. In a language with no list, only a name's position and punctuation tell."""
    return _BY_LANGUAGE.get(language, _OF_ANY_LANGUAGE)()


@dataclass(frozen=True)
class Meanings:
    """The English patterns that cut a definition from a sentence. The group `meaning` has it."""

    subject: re.Pattern[str]
    """All that may precede a name that is the subject: "In short, a". The group `article` has its last words."""
    stated: re.Pattern[str]
    """After a subject: "is an oven …", "refers to any oven …"."""
    plural: re.Pattern[str]
    """After a subject: "are hot ovens that …"."""
    purpose: re.Pattern[str]
    """After a subject, a verb that says what it is for: "lets you …". The whole sentence is then the definition."""
    apposition: re.Pattern[str]
    """After a name: ", which is an oven …", ", a brick oven that …"."""
    called: re.Pattern[str]
    """Before a name: "An oven for clay is called a"."""


@cache
def english_meanings() -> Meanings:
    """The patterns for drafting a definition, which no build needs."""
    opener = (
        r"(?:(?:in (?:short|general|essence|other words)|simply put|put simply|by contrast|in contrast|however"
        r"|basically|essentially|conceptually|technically|formally|similarly|finally|generally|at its core|but"
        r"|in (?-i:[A-Z])[\w-]*),? )?"  # "In Rust," names the book's own subject, and "In zoology," another
    )
    return Meanings(
        subject=re.compile(rf"{opener}(?P<article>an? |the term |the word |the )?[\"“‘']?", re.I),
        stated=re.compile(
            rf"{_ASIDE}(?:{_MEANS}|(?:is|are)(?: defined as|(?= (?:{_START_OF_A_MEANING}) ))) (?P<meaning>.+)"
        ),
        plural=re.compile(
            rf"{_ASIDE}are (?!not |\w+(?:ly|ed) )"  # "are usually added to things for …" says what befalls them
            r"(?P<meaning>(?:[\w/-]+ ){0,3}[\w/-]+s (?:that|which|of|for|used|in which|whose) .+)"
        ),
        purpose=re.compile(
            rf"{_ASIDE}(?:{_DOES}|represents?|states? that|holds that|lets?|allows?|enables?|provides?|ensures?"
            r"|creates?|defines?|specif(?:y|ies)|shows?) "
        ),
        apposition=re.compile(
            rf"{_ASIDE}(?:, which (?:is|are|means) |(?:, |—)(?=an? (?:[\w-]+ ){{1,3}}(?:that|which|whose) [^,]+$))"
            r"(?P<meaning>(?:an?|the) [^;—]+)"
        ),
        called=re.compile(
            rf"{opener}(?P<meaning>(?:an?|the|any|what) [^,;:]+?),? (?:is|are) (?:also |often |usually |commonly )?"
            rf"(?:{_CALLED}|referred to as)(?: an?| the| its)?[ \"“‘']*",
            re.I,
        ),
    )
