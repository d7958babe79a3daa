"""The places at which chapters seem to name a concept: bold, headings, defining phrases and short forms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from glossgen.linking.phrases import Phrases
from glossgen.linking.short_forms import short_forms_in
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.prose import STOP, TAIL, THROUGH
from glossgen.markup.safe_markdown import SCHEME
from glossgen.teaching.page import Page
from glossgen.text.abbreviations import split_abbreviation
from glossgen.text.english import DETERMINERS, FUNCTION_WORDS
from glossgen.text.sentences import sentence_spans

MOST_WORDS = 5
_JOINING_WORDS = frozenset("of to and on for in per".split())
"""The function words that may stand inside a name."""

_WORD = r"[^\W_](?:[\w-]|['’]s\b)*"
_RUN_OF_WORDS = re.compile(rf"{_WORD}(?:[ \n]+{_WORD})*")
A_WORD = re.compile(_WORD)
_RUN_OF_PROSE = re.compile(f"[^{STOP}]+")
_BETWEEN_NAMES = re.compile(r",? (?:and|or|versus|vs\.?) |[,:] ", re.I)
_WORDS_IN_CODE = re.compile(r"<code>(?P<words>[A-Za-z][A-Za-z -]{2,50})</code>(?!</pre>)")
_FRAME = re.compile(
    r"""(?ix)^
    (?: (?: what\ (?:is|are) | what['’]s | introduction\ to | about | overview\ of | working\ with
          | understanding | introducing | defining | using ) \s+ )?
    (?: (?:an?|the) \s+ )?
    """
)
"""What a title may put before its subject."""
_FOR_READING = str.maketrans({THROUGH: " ", TAIL: " "})
_BEFORE_A_NOUN = (DETERMINERS | {"of"}) - {"that"}
_LEAD_IN = 60
_TAIL = 40


class Sign(Enum):
    """What marks a name."""

    BOLD = auto()
    LABEL = auto()
    """Bold or italics that stand apart from any sentence, as "**Note:**" does."""
    LINK = auto()
    """The name is the whole text of a link to another page of the site."""
    OUTSIDE_LINK = auto()
    CODE = auto()
    """The name is plain words in a code span, as some authors mark their terms."""
    ITALICS = auto()
    HEADING = auto()
    NAMING = auto()
    """The name follows a phrase such as "is called"."""
    DEFINING = auto()
    """The name precedes a phrase such as "refers to" or "is a"."""
    SPELT_OUT = auto()
    PLAIN = auto()


@dataclass(frozen=True, slots=True)
class Occurrence:
    """Some words at one place of a page's HTML."""

    words: str
    sign: Sign
    page: Page
    start: int
    abbreviation: str = ""
    follows_a_determiner: bool = False
    ends_a_phrase: bool = False
    """Whether a function word or a punctuation mark comes next."""


def occurrences_on(page: Page, phrases: Phrases) -> Iterator[Occurrence]:
    """Find a page's possible names: the marked ones, and a plain one for every short run of words that could be one."""
    prose = page.analysis.prose
    for element in prose.emphasis:
        written = plain_text(prose.html[element.end : element.element_end])
        sign = Sign.ITALICS if element.name in ("em", "i") else Sign.BOLD
        before, after = prose.sentence_halves(element.start, element.element_end)
        if not before and (not after or after[0] in ":.-–—" or written.endswith((":", "."))):
            sign = Sign.LABEL
        name, abbreviation = split_abbreviation(written.strip(' .,:;"“”'))
        yield Occurrence(name, sign, page, element.end, abbreviation)
    for link in prose.links:
        href = link.attributes.get("href", "#")
        if not href.startswith("#"):
            sign = Sign.OUTSIDE_LINK if SCHEME.match(href) else Sign.LINK
            yield Occurrence(plain_text(prose.html[link.end : link.element_end]), sign, page, link.end)
    for code in _WORDS_IN_CODE.finditer(prose.html):
        yield Occurrence(code["words"], Sign.CODE, page, code.start())
    for section in prose.sections:
        name, abbreviation = split_abbreviation(section.heading.title)
        for part in dict.fromkeys((name, *_BETWEEN_NAMES.split(name))):
            subject = _FRAME.sub("", part).strip("?!. ")
            yield Occurrence(subject, Sign.HEADING, page, section.heading_end, abbreviation if part == name else "")
    for form in short_forms_in(prose):
        yield Occurrence(form.long, Sign.SPELT_OUT, page, form.start, form.short)
    text = prose.text.translate(_FOR_READING)
    for run in _RUN_OF_PROSE.finditer(text):
        above = prose.section_at(run.start())
        if above is None or run.start() >= above.heading_end:
            for start, end in sentence_spans(text, *run.span()):
                yield from _in_sentence(text, start, end, page, phrases)


def _in_sentence(text: str, start: int, end: int, page: Page, phrases: Phrases) -> Iterator[Occurrence]:
    for run in _RUN_OF_WORDS.finditer(text, start, end):
        words = list(A_WORD.finditer(text, *run.span()))
        is_minor = [word[0].lower() in FUNCTION_WORDS for word in words]
        for first, word in enumerate(words):
            if is_minor[first]:
                continue
            before = _tidied(text[max(start, word.start() - _LEAD_IN) : word.start()])
            is_named = phrases.names(before)
            is_subject = bool(phrases.opening.search(before))
            for last in _ends(words, is_minor, first):
                sign = Sign.PLAIN
                ends_a_phrase = last + 1 == len(words) or is_minor[last + 1]
                after = text[words[last].end() : words[last].end() + _TAIL]
                is_defined = (is_named or is_subject) and phrases.follows_a_subject(_tidied(after))
                if is_named and is_defined:  # "The term tide refers to" does not name "tide refers"
                    sign = Sign.NAMING
                    is_named = False
                elif is_named and ends_a_phrase:
                    sign = Sign.NAMING
                elif is_subject and is_defined:
                    sign = Sign.DEFINING
                yield Occurrence(
                    " ".join(each[0] for each in words[first : last + 1]),
                    sign,
                    page,
                    word.start(),
                    follows_a_determiner=first > 0 and words[first - 1][0].lower() in _BEFORE_A_NOUN,
                    ends_a_phrase=ends_a_phrase,
                )


def _ends(words: list[re.Match[str]], is_minor: list[bool], first: int) -> Iterator[int]:
    """Where a name that starts at a word may end."""
    for last in range(first, min(first + MOST_WORDS, len(words))):
        if not is_minor[last]:
            yield last
        elif words[last][0].lower() not in _JOINING_WORDS:
            return


def _tidied(text: str) -> str:
    return " ".join(text.lower().split())
