"""Spells out each abbreviation at its first use on a page: "an SSD" becomes "a solid-state drive (SSD)"."""

import re
from collections.abc import Iterator, Sequence
from html import escape

from glossgen.linking.boundaries import is_in_compound
from glossgen.linking.capitals import in_a_sentence
from glossgen.linking.language import GlossaryInLanguage
from glossgen.linking.mentions import Mention, Wording
from glossgen.linking.senses import Use
from glossgen.markup.html_tokens import plain_text
from glossgen.markup.prose import THROUGH, Prose
from glossgen.terms.model import Status, Term
from glossgen.text.abbreviations import abbreviates
from glossgen.text.inflection import plurals
from glossgen.text.letter_case import capitalised
from glossgen.text.names import fold
from glossgen.text.plurals import known_plural
from glossgen.text.splicing import Splice, blanked_stretches

# Few builds need these patterns, so they are compiled when first used.
_ARTICLE = rf"\b(?P<article>[Aa]n?)[\s{THROUGH}]+$"
_LONGEST_GAP = 40
_VOWEL_SOUND = r"""(?xi)
      un(?!i[^mn])                                      # "unit" and "uniform" are the exceptions
    | (?! u[^aeiou][aeiou] | eu | on(?:e|ce)\b ) [aeiou]  # but not one that sounds as "you" or "one"
    | h(?:our|onest|onou?r|eir) | (?-i:[FHLMNRSX][A-Z\d-])  # a silent h, or a letter that is spelt out
"""


def expansions(prose: Prose, uses: Sequence[Use], names: GlossaryInLanguage) -> list[Splice]:
    """The splices that spell out each abbreviation at its first use.

    There are none for a term whose long name the page has anywhere, nor where its plural or its case is not known.
    """
    splices: list[Splice] = []
    done: set[Term] = set()
    page_text = ""
    is_english = names.language == "en"
    for use in uses:
        worded = names.as_worded(use.named)
        short, long = short_and_long(worded)
        if use.named in done or not long or worded.status is Status.DRAFT or not _may_be_expanded(use.mention, short):
            continue
        plural = _plural(long, worded, is_english=is_english)
        fitting = long if use.mention.words == short else plural
        if not fitting:
            continue
        done.add(use.named)
        page_text = page_text or plain_text(prose.html)
        if any(form and fold(form, names.language) in fold(page_text, names.language) for form in (long, plural)):
            continue
        if cased := _cased(fitting, use.mention, worded, names.language):
            splices += _expanded(use.mention, cased, names.language)
    return splices


def _plural(long: str, term: Term, *, is_english: bool) -> str:
    if term.plural and long == term.name:
        return term.plural
    return known_plural(long) if is_english else ""


def short_and_long(term: Term) -> tuple[str, str]:
    """The term's abbreviation and its long name. An imported acronym may have its long name among its aliases."""
    if term.abbreviation:
        return term.abbreviation, term.name
    return term.name, next((alias for alias in term.aliases if abbreviates(term.name, alias)), "")


def _may_be_expanded(mention: Mention, short: str) -> bool:
    """Whether the abbreviation may be spelt out at this mention.

    Not where brackets would read badly: outside a sentence, in a compound, a longer name or a possessive, beside
    another bracket, or at the start of a quotation.
    """
    if mention.words not in (short, *plurals(short)) or not mention.in_sentence:
        return False
    is_plain_reference = mention.reference and mention.reference.is_linkable and not mention.reference.is_labelled
    if not (mention.wording is Wording.NAME or is_plain_reference):
        return False
    around = mention.nearby_words
    is_hemmed_in = around.previous() in ("(", "/", '"', "“") or around.following() in ("(", "/", "'s")
    is_in_a_longer_name = around.following().istitle() and around.following() != "I"
    return not (is_hemmed_in or is_in_a_longer_name) and not is_in_compound(
        mention.prose.text, mention.start, mention.end
    )


def _cased(long: str, mention: Mention, term: Term, language: str) -> str | None:
    """The long name in the case that it has at this mention, if that is known."""
    around = mention.nearby_words
    if around.starts_sentence() and around.previous() not in (":", ";", "—"):
        return capitalised(long, language)
    if language != "en":
        return long
    headings = [(section.start, section.heading_end) for section in mention.prose.sections]
    running_text = blanked_stretches(mention.prose.text, headings).replace(THROUGH, "")
    return in_a_sentence(long, [term.definition, running_text])


def _expanded(mention: Mention, long: str, language: str) -> Iterator[Splice]:
    prose = mention.prose
    start, end = prose.wrappable(mention.start, mention.end) or (mention.start, mention.end)
    article = re.compile(_ARTICLE).search(prose.text, max(start - _LONGEST_GAP, 0), start)
    if language == "en" and article:
        fitting = article["article"][0] + ("n" if re.match(_VOWEL_SOUND, long) else "")
        yield Splice(*article.span("article"), fitting)
    yield Splice(start, start, f"{escape(long, quote=False)} (")
    yield Splice(end, end, ")")
