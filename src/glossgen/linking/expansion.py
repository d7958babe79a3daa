"""Spells out each abbreviation at its first use on a page: "an SSD" becomes "a solid-state drive (SSD)"."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from glossgen.glossary.model import Status, Term
from glossgen.linking.boundaries import is_in_compound
from glossgen.linking.mentions import Mention, Wording
from glossgen.linking.names import Names
from glossgen.linking.senses import Use
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.prose import THROUGH, Prose
from glossgen.text.abbreviations import abbreviates
from glossgen.text.inflection import plurals, singulars
from glossgen.text.lexicon import is_everyday
from glossgen.text.names import fold
from glossgen.text.splicing import Splice

_ARTICLE = re.compile(rf"\b(?P<article>[Aa]n?)[\s{THROUGH}]+$")
_LONGEST_GAP = 40
_VOWEL_SOUND = re.compile(
    r"""(?xi)
      un(?!i[^mn])                                      # "unit" and "uniform" are the exceptions
    | (?! u[^aeiou][aeiou] | eu | on(?:e|ce)\b ) [aeiou]  # but not one that sounds as "you" or "one"
    | h(?:our|onest|onou?r|eir) | (?-i:[FHLMNRSX][A-Z\d-])  # a silent h, or a letter that is spelt out
    """
)
_FIRST_WORD = re.compile(r"[A-Z][a-z]*(?![A-Za-z])")
_COMMON_ENDINGS = ("al", "ble", "ed", "ent", "ic", "ing", "ity", "ive", "ous", "sion", "tion")
_ENDINGS_OF_PEOPLES = ("ican", "alian", "adian", "pean", "sian", "ese", "glish", "itish")


def expansions(prose: Prose, uses: Sequence[Use], names: Names) -> list[Splice]:
    """None for a term whose long name the page has anywhere."""
    splices: list[Splice] = []
    done: set[Term] = set()
    page_text = ""
    for use in uses:
        worded = names.as_worded(use.named)
        short, long = _short_and_long(worded)
        if use.named in done or not long or worded.status is Status.DRAFT or not _may_be_expanded(use.mention, short):
            continue
        done.add(use.named)
        page_text = page_text or fold(plain_text(prose.html))
        if not any(fold(form) in page_text for form in (long, _plural(long))):
            splices += _expanded(use.mention, short, long, is_english=names.language == "en")
    return splices


def _short_and_long(term: Term) -> tuple[str, str]:
    """An imported acronym may have its long name among its aliases."""
    if term.abbreviation:
        return term.abbreviation, term.name
    return term.name, next((alias for alias in term.aliases if abbreviates(term.name, alias)), "")


def _may_be_expanded(mention: Mention, short: str) -> bool:
    """Not where brackets would read badly: in a heading, a compound or a possessive, or beside another bracket."""
    if mention.words not in (short, *plurals(short)) or mention.in_heading:
        return False
    is_plain_reference = mention.reference and mention.reference.is_linkable and not mention.reference.is_labelled
    if not (mention.wording is Wording.NAME or is_plain_reference):
        return False
    around = mention.surroundings
    is_hemmed_in = around.previous() in ("(", "/") or around.following() in ("(", "/", "'s")
    return not is_hemmed_in and not is_in_compound(mention.prose.text, mention.start, mention.end)


def _expanded(mention: Mention, short: str, long: str, *, is_english: bool) -> Iterator[Splice]:
    prose = mention.prose
    start, end = prose.wrappable(mention.start, mention.end) or (mention.start, mention.end)
    if is_english and mention.words != short:
        long = _plural(long)
    around = mention.surroundings
    if around.starts_sentence() and around.previous() not in (":", ";", "—"):
        long = long[0].upper() + long[1:]
    elif is_english:
        long = _in_a_sentence(long)
    article = _ARTICLE.search(prose.text, max(start - _LONGEST_GAP, 0), start)
    if is_english and article:
        fitting = article["article"][0] + ("n" if _VOWEL_SOUND.match(long) else "")
        yield Splice(*article.span("article"), fitting)
    yield Splice(start, start, f"{escape(long, quote=False)} (")
    yield Splice(end, end, ")")


def _plural(name: str) -> str:
    head, of, rest = name.partition(" of ")
    start, gap, noun = head.rpartition(" ")
    forms = [] if singulars(noun) else plurals(noun)
    return start + gap + (forms[0] if forms else noun) + of + rest


def _in_a_sentence(name: str) -> str:
    """An entry's capital goes, unless it is a name's: "Markov decision process", "World Health Organization"."""
    first = _FIRST_WORD.match(name)
    if not first or not name[1:].islower() or first[0].endswith(_ENDINGS_OF_PEOPLES):
        return name
    is_a_common_word = first[0].endswith(_COMMON_ENDINGS) or is_everyday(first[0], "en")
    return name[0].lower() + name[1:] if is_a_common_word else name
