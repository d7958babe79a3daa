"""What the text around a name says about its sense, with no model and no set-up."""

from collections.abc import Sequence
from functools import cached_property

from glossgen.linking.english.doubts import doubt_about_word
from glossgen.linking.forms import Form
from glossgen.linking.long_names import is_another_name
from glossgen.linking.mentions import Mention
from glossgen.linking.reasons import Doubt
from glossgen.linking.sense_clues import ClueFinder, Vicinity
from glossgen.linking.short_forms import long_names_of
from glossgen.markup.prose import THROUGH, Prose
from glossgen.terms.model import Term
from glossgen.text.lexicon import KNOWN, per_million
from glossgen.text.stems import stems_for

_ENOUGH_SUPPORT = 0.75
"""The least support that points to a sense.

One telling word in the paragraph gives this much, and so does the qualifier anywhere on the page.
"""
_LEAD_OF_A_CHOICE = 2.0


class Context:
    """Judges the names in one text."""

    def __init__(self, prose: Prose, language: str, clues: ClueFinder) -> None:
        self._prose = prose
        self._language = language
        self._is_english = language == "en"
        self._clues = clues
        self._vicinity = Vicinity(prose, stems_for(language))
        self._means_other: dict[tuple[str, Term], bool] = {}

    def clear_choice(self, mention: Mention, senses: Sequence[Term]) -> Term | None:
        """The sense that has far more support than any other."""
        every = self._clues.telling_apart(senses, mention.words)
        scores = [self._vicinity.support(clues, mention.start, mention.end) for clues in every]
        second, best = sorted(scores)[-2:]
        if best >= max(_ENOUGH_SUPPORT, _LEAD_OF_A_CHOICE * second):
            return senses[scores.index(best)]
        return None

    def doubt_about_wording(self, mention: Mention, form: Form, term: Term) -> Doubt | None:
        """The reason, if any, why the words themselves rule the term out."""
        if mention.is_plain_noun and not form.exact:
            return None
        if not form.is_ordinary_word:
            return Doubt.OTHER_ABBREVIATION if form.exact and self._means_something_else(form, term) else None
        return doubt_about_word(mention, term) if self._is_english and not form.exact else None

    def doubt_about_topic(self, mention: Mention, form: Form, term: Term) -> Doubt | None:
        """The reason to doubt a name that needs support from its context, if it lacks that."""
        if form.is_two_capitals and len(term.name) > len(form.text):
            return None if self._is_supported(mention, term) else Doubt.UNSUPPORTED_ABBREVIATION
        if not (term in self._clues.special_senses and form.is_ordinary_word):
            return None
        is_jargon = self._is_english and per_million(form.text) < KNOWN
        return None if is_jargon or self._is_supported(mention, term) else Doubt.UNSUPPORTED

    def _is_supported(self, mention: Mention, term: Term) -> bool:
        clues = self._clues.clues(term, mention.words)
        return self._vicinity.support(clues, mention.start, mention.end) >= _ENOUGH_SUPPORT

    def _means_something_else(self, form: Form, term: Term) -> bool:
        short = form.text.removesuffix("s")
        if (short, term) not in self._means_other:
            long_names = list(long_names_of(short, self._seen_text))
            is_other = all(is_another_name(long, short, term, self._language) for long in long_names)
            self._means_other[short, term] = is_other and bool(long_names)
        return self._means_other[short, term]

    @cached_property
    def _seen_text(self) -> str:
        return self._prose.text.replace(THROUGH, "")
