"""A definition cut from a chapter's sentence, if the sentence has one that stands alone."""

import re

from glossgen.linking.phrases import english_meanings
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.markdown_text import as_code, escaped
from glossgen.markup.quoting import quotable_html

_CODE = re.compile(r"<code\b[^>]*>(.*?)</code>", re.S)
_CODE_MARK = "\x04"
# Pictures, formulas and a template's tags, which would not survive as text.
_NOT_QUOTABLE = re.compile(r'<(?:img|math|pre|su[bp]|svg)\b|class="arithmatex"|\$|\{[{%]')

# Words that need the chapter around them.
_POINTS_ELSEWHERE = re.compile(
    r"""(?ix) \b(?: this | these | those(?![ ](?:that|who|which|in|of|with)) | such(?![ ]as|[ ]that) | above | below
      | (?:at|of|in|to|for|from)[ ]that | here | earlier | later | previous(?:ly)? | following | again | so[ ]far
      | now | instead | latter
      | we | us | our | i | my | let['’]s | chapter | section | figure | listing | table[ ]\d | example[ ]\d
    )\b"""
)
# Where a sentence can be cut and still be whole.
_AFTERTHOUGHT = re.compile(r"; |: |[ ]?—| – | -- |, (?:and|but|so|as|which|though|although|while|whereas) ")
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
_FEWEST_WORDS = 3
_FEWEST_WORDS_AFTER_A_CUT = 6


def definition_in(before: str, name: str, after: str, *, is_stressed: bool, is_its_place: bool) -> str:
    """The Markdown of the definition that an English sentence gives a name, or "".

    The sentence's HTML comes in three pieces. `is_its_place` says that it opens a page or section named after the term.
    """
    if _NOT_QUOTABLE.search(before + after):
        return ""
    before = _text(before)
    after = _text(f"x{after}")[1:]
    before += " " if before[-1:].isalpha() or before.endswith(",") else ""
    meaning = _meaning(before, _text(name), after, is_stressed=is_stressed, is_its_place=is_its_place)
    meaning = _standing_alone(meaning)
    if not meaning:
        return ""
    stop = "" if meaning.endswith(('."', ".”")) else "."
    return _as_markdown(meaning[0].upper() + meaning[1:] + stop)


def _text(html: str) -> str:
    return plain_text(quotable_html(_CODE.sub(rf"{_CODE_MARK}\1{_CODE_MARK}", html)))


def _meaning(before: str, name: str, after: str, *, is_stressed: bool, is_its_place: bool) -> str:
    meanings = english_meanings()
    if subject := meanings.subject.fullmatch(before):
        article = subject["article"] or ""
        # "The loop is a mess" is about one loop, unless the book marks the word as a term.
        if article.lower() == "the " and not (is_stressed or is_its_place) and name.islower():
            return ""
        if found := meanings.stated.fullmatch(after) or meanings.plural.fullmatch(after):
            return "" if _ONLY_A_REMARK.match(found["meaning"]) else found["meaning"].removeprefix("that ")
        if meanings.purpose.match(after) and (is_stressed or is_its_place):
            return f"{article}{name}{after}"
    if not is_stressed:
        return ""
    if (called := meanings.called.fullmatch(before)) and not after.strip("\"”’' ."):
        return called["meaning"]
    beside = meanings.apposition.fullmatch(after)
    return beside["meaning"] if beside else ""


def _standing_alone(meaning: str) -> str:
    """The meaning up to any clause that points elsewhere, or "" if too little is left."""
    fewest = _FEWEST_WORDS
    meaning = meaning.partition("; ")[0]
    pointer = _POINTS_ELSEWHERE.search(meaning)
    if pointer or meaning.endswith((":", "?", "!")):
        end = pointer.start() if pointer else len(meaning)
        cuts = [cut.start() for cut in _AFTERTHOUGHT.finditer(meaning) if cut.start() < end]
        meaning = meaning[: cuts[-1]] if cuts else ""
        fewest = _FEWEST_WORDS_AFTER_A_CUT
    is_balanced = meaning.count("(") == meaning.count(")") and meaning.count(_CODE_MARK) % 2 == 0
    return meaning.rstrip(".,; ") if is_balanced and len(meaning.split()) >= fewest else ""


def _as_markdown(text: str) -> str:
    pieces = text.split(_CODE_MARK)
    return "".join(as_code(piece) if index % 2 else escaped(piece) for index, piece in enumerate(pieces))
