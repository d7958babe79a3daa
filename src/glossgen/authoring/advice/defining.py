"""A definition cut from a chapter's sentence, if the sentence has one that stands alone."""

import re
from enum import Enum, auto

from glossgen.authoring.advice.quoted_markdown import CODE_MARK, markdown_of, with_code_marked
from glossgen.linking.phrases import english_meanings
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.quoting import quotable_html
from glossgen.text.english import ARTICLES, PREPOSITIONS, word_set

# Pictures, formulas and a template's tags, which would not survive as text.
_NOT_QUOTABLE = re.compile(r'<(?:img|math|pre|su[bp]|svg)\b|class="arithmatex"|\$|\{[{%]')

# The words after which "that" points back, as in "the way to do that", and opens no clause.
_BEFORE_A_POINTER = "|".join(sorted(PREPOSITIONS | word_set("do does doing like which where when")))
_POINTS_ELSEWHERE = re.compile(
    rf"""(?ix) \b(?: this | these | those(?![ ](?:that|who|which|in|of|with)) | such(?![ ]as|[ ]that) | above | below
      | (?:{_BEFORE_A_POINTER})[ ]that | that(?=[.,;]) | do(?:es|ing)?[ ]so | ^it | ^they | ^that
      | here | earlier | later | previous(?:ly)? | following | again | so[ ]far | now | instead | former | latter
      | we | us | our | i(?!\.e|/) | my | let['’]s | chapter | section | figure | listing | table[ ]\d | example[ ]\d
    )\b"""
)
"""The words that need the chapter around them."""
# Where a sentence can be cut and still be whole. What follows an "and" may be half of what it says.
_AFTERTHOUGHT = re.compile(r"; |: |[ ]?—| – | -- |, (?:but|so|as|which|though|although|while|whereas) ")
_ANOTHER_NAME = re.compile(r"^, (?:or|abbreviated|also called|short for|which stands for) [^,]+,(?= )")
_NARROWING = PREPOSITIONS | ARTICLES | word_set("that which who whose where when what how")
"""The words with which a definition goes on from the kind of thing to what sets this one apart."""
# The start of an opinion and not a definition: "a great way to…".
_ONLY_A_REMARK = re.compile(
    r"""(?ix) (?:an?|the|one)[ ]
    (?: more | most | less | least | fact | matter | question | very | really | pretty | fairly | nice
      | interesting | fantastic | excellent | wonderful | amazing | tricky
      | good | great | best | better | bad | big | bit | little | lot | huge | important | useful | powerful | handy
      | convenient | common | popular | key | major | main | critical | crucial | essential | central | core | complex
      | same | only | first | second | last | next | other | opposite | example | exception | case | reason | result
      | problem | topic | subject | default | recommended | preferred | easiest | simplest | similar | different
    )\b"""
)
_FEWEST_WORDS_AFTER_A_CUT = 6
_WORDS_OF_A_START = 6


class Opens(Enum):
    """What a sentence opens that is named after the term."""

    NOTHING = auto()
    SECTION = auto()
    PAGE = auto()


def definition_in(before: str, name: str, after: str, *, is_stressed: bool, opens: Opens) -> str:
    """The Markdown of the definition that an English sentence gives a name, or "".

    The sentence's HTML comes in three pieces.
    """
    if _NOT_QUOTABLE.search(before + after):
        return ""
    before = _text(before)
    after = _ANOTHER_NAME.sub("", _text(f"x{after}")[1:])
    before += " " if before[-1:].isalpha() or before.endswith(",") else ""
    name = _text(name)
    meaning = _standing_alone(_meaning(before, name, after, is_stressed=is_stressed, opens=opens))
    if not _defines(meaning, name):
        meaning = _standing_alone(_purpose(before, name, after, is_stressed=is_stressed, opens=opens))
    if not meaning:
        return ""
    stop = "" if meaning.endswith(('."', ".”")) else "."
    return markdown_of(meaning[0].upper() + meaning[1:] + stop)


def says_what_it_is(before: str, after: str) -> bool:
    """Whether the text around a name starts as a definition does, though it may not be fit to cut one from."""
    if not english_meanings().subject.fullmatch(before):
        return False
    start = " ".join(_stated(_ANOTHER_NAME.sub("", after)).split()[:_WORDS_OF_A_START])
    return bool(start) and not _ONLY_A_REMARK.match(start) and not _POINTS_ELSEWHERE.search(start)


def _stated(after: str) -> str:
    """What the words after a subject say that it is. A long name is no meaning."""
    meanings = english_meanings()
    found = meanings.stated.fullmatch(after) or meanings.plural.fullmatch(after)
    if found is None or "stands for" in after[: found.start("meaning")]:
        return ""
    return found["meaning"].removeprefix("that ")


def _text(html: str) -> str:
    return plain_text(quotable_html(with_code_marked(html)))


def _meaning(before: str, name: str, after: str, *, is_stressed: bool, opens: Opens) -> str:
    """The words that the sentence equates with the name."""
    meanings = english_meanings()
    if subject := meanings.subject.fullmatch(before):
        # "The loop is a mess" is about one loop, unless the book marks the word as a term.
        is_about_one = (subject["article"] or "").lower() == "the " and name.islower()
        if is_about_one and not is_stressed and opens is Opens.NOTHING:
            return ""
        if meaning := _stated(after):
            return meaning
    if not is_stressed:
        return ""
    if (called := meanings.called.fullmatch(before)) and not after.strip("\"”’' ."):
        return called["meaning"]
    beside = meanings.apposition.fullmatch(after)
    return beside["meaning"] if beside else ""


def _defines(meaning: str, name: str) -> bool:
    """Whether the words say what sets a thing apart, and not by its name. "The second alternative" does not."""
    words = meaning.lower().split()
    if _NARROWING.isdisjoint(words[1:]) or words[-1] in ("and", "or", "but") or _ONLY_A_REMARK.match(meaning):
        return False
    return not " ".join(words[1:]).startswith(f"{name.lower()} ")


def _purpose(before: str, name: str, after: str, *, is_stressed: bool, opens: Opens) -> str:
    """The sentence from its subject on, if it says what the thing does. That is a remark, unless it opens its page."""
    meanings = english_meanings()
    subject = meanings.subject.fullmatch(before)
    purpose = meanings.purpose.match(after)
    if not (subject and purpose):
        return ""
    says_when = purpose[0].endswith(" when ") and (is_stressed or opens is Opens.SECTION)
    return f"{subject['article'] or ''}{name}{after}" if says_when or opens is Opens.PAGE else ""


def _standing_alone(meaning: str) -> str:
    """The meaning up to any clause that points elsewhere, or "" if too little is left."""
    meaning = meaning.partition("; ")[0]
    pointer = _POINTS_ELSEWHERE.search(meaning)
    if pointer or meaning.endswith((":", "?", "!")):
        end = pointer.start() if pointer else len(meaning)
        cuts = [cut.start() for cut in _AFTERTHOUGHT.finditer(meaning) if cut.start() < end]
        meaning = meaning[: cuts[-1]] if cuts else ""
        if len(meaning.split()) < _FEWEST_WORDS_AFTER_A_CUT:
            return ""
    is_balanced = meaning.count("(") == meaning.count(")") and meaning.count(CODE_MARK) % 2 == 0
    return meaning.rstrip(".,; ") if is_balanced else ""
