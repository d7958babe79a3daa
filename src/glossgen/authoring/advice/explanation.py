"""Why each place of a word on a page is, or is not, a link."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from glossgen.findings import Place
from glossgen.linking.boundaries import is_in_compound
from glossgen.linking.mentions import Mention, Wording
from glossgen.linking.reasons import Doubt, Restraint
from glossgen.markup.html_tokens import TokenKind, tokenise
from glossgen.markup.prose import STOP
from glossgen.teaching.corpus import Corpus
from glossgen.teaching.page import Page
from glossgen.terms.lookups import listing
from glossgen.terms.scope import senses_on
from glossgen.text.names import fold, spelling

_HOW = {
    Wording.NAME: "linked to",
    Wording.REFERENCE: "linked, by a [[reference]], to",
    Wording.LINK: "linked, by the author, to",
    Wording.EMBED: "embeds the definition of",
}
_TO_FORCE = "A [[reference]] always links."


@dataclass(frozen=True, order=True)
class Explanation:
    """What became of the word at one place."""

    place: Place
    words: str
    verdict: str
    sentence: str


def explain(word: str, page: Page, corpus: Corpus) -> list[Explanation]:
    """Explain why each occurrence of a word on a page is, or is not, a link.

    This covers each mention of the word or of a term with that name, and each other place where the page shows it.
    """
    analysis = page.analysis
    terms = set(corpus.glossary.lookup(word))
    whole_word = re.compile(rf"(?<!\w){re.escape(word)}(?:e?s)?(?!\w)".replace(r"\ ", r"[\s-]+"), re.I)
    explanations = []
    for mention in analysis.mentions:
        if whole_word.search(mention.words) or not terms.isdisjoint(mention.candidates):
            verdict = _verdict(mention, page)
            explanations.append(Explanation(analysis.place_of(mention), mention.words, verdict, mention.sentence))
    for found in _outside_mentions(whole_word, page):
        place = analysis.source_map.place(*found.span(), found[0])
        verdict = f"not linked, since {_why_no_mention(found, word, page, corpus)}"
        explanations.append(Explanation(place, found[0], verdict, analysis.prose.sentence_around(*found.span())))
    return sorted(explanations)


def _verdict(mention: Mention, page: Page) -> str:
    reason = page.analysis.unlinked.get(mention.start)
    if reason is Doubt.AMBIGUOUS:
        return f"not linked, since {reason.value}: {listing(mention.candidates)}. A 'scope' or [[id]] chooses one."
    if isinstance(reason, Doubt):
        return f"not linked, since {reason.value}. {_TO_FORCE}"
    if isinstance(reason, Restraint):
        return f"not linked, since {reason.value}."
    for use in page.analysis.uses:
        if use.mention is mention:
            return f"{_HOW[mention.wording]} {listing([use.term])}."
    if mention.words.startswith("!"):
        return "not linked, since it is written [[!…]]."
    if len(mention.pages) == 1:
        return f"linked to the page {mention.pages[0].page}."
    return "not linked, since this reference names no single term."


def _outside_mentions(word: re.Pattern[str], page: Page) -> Iterator[re.Match[str]]:
    html = page.analysis.prose.html
    for token in tokenise(html):
        if token.kind is TokenKind.TEXT:
            for found in word.finditer(html, token.start, token.end):
                if not any(each.start <= found.start() < each.end for each in page.analysis.mentions):
                    yield found


def _why_no_mention(found: re.Match[str], word: str, page: Page, corpus: Corpus) -> str:
    text = page.analysis.prose.text
    terms = corpus.glossary.lookup(word, page.path)
    if not terms:
        return f"no term has this name.{corpus.glossary.suggest(word)}"
    if text[found.start()] == STOP:
        return "it is in code, maths, a link, a path, or an element with the class 'no-glossary'."
    if not senses_on(page.path, terms):
        return f"this page is outside the 'scope' of {listing(terms)}. {_TO_FORCE}"
    names = [name for term in terms for name in term.names if fold(found[0]).startswith(fold(name))]
    if names and terms[0].keeps_case(names[0]) and not spelling(found[0]).startswith(spelling(names[0])):
        return f"the name matches only as '{names[0]}'. 'case_sensitive: false' changes that."
    if is_in_compound(text, *found.span()):
        return f"it is part of a hyphenated compound. {_TO_FORCE}"
    return f"it is part of a longer word, or is not one of the term's names. {_TO_FORCE}"
