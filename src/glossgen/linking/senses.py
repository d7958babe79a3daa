"""The second step of linking: which term, if any, a mention means."""

from collections.abc import Sequence
from functools import cached_property, partial

from msgspec import Struct

from glossgen.linking.context import Context
from glossgen.linking.forms import Form
from glossgen.linking.language import GlossaryInLanguage
from glossgen.linking.link_options import LinkOptions
from glossgen.linking.mentions import Mention, Wording
from glossgen.linking.reasons import Doubt
from glossgen.markup.prose import Prose
from glossgen.site.sitemap import SiteMap
from glossgen.terms.model import Term
from glossgen.terms.scope import in_scope, is_skipped
from glossgen.text.letter_case import caseless


class Use(Struct, frozen=True, gc=False):
    """A mention whose sense is settled."""

    mention: Mention
    named: Term
    term: Term
    """The term that is meant: `named`, or where that leads if it is a pointer."""


class SenseChooser:
    """Chooses the sense of each mention in one text.

    What an author has written or set comes first, and the context after.
    """

    def __init__(self, prose: Prose, link_options: LinkOptions, names: GlossaryInLanguage, site: SiteMap) -> None:
        self._prose = prose
        self._link_options = link_options
        self._names = names
        self._site = site

    def choose(self, mention: Mention) -> Use | Doubt:
        """The use that a mention is, or why it is none."""
        named = self._named(mention)
        if isinstance(named, Doubt):
            return named
        term = self._names.glossary.destination(named)
        if term is self._link_options.owner:
            return Doubt.OWN_TEXT
        if mention.form:
            worded = self._names.as_worded(named)
            if doubt := self._ruled_out(mention, named, worded) or self._doubt(mention, mention.form, named, worded):
                return doubt
        return Use(mention, named, term)

    def _named(self, mention: Mention) -> Term | Doubt:
        senses = mention.candidates
        if len(senses) <= 1:
            return senses[0] if senses else Doubt.UNDEFINED
        # Pointers to one entry may share a name in running text, but what an author writes out must name one term.
        if not mention.form:
            return Doubt.AMBIGUOUS
        if len(set(map(self._names.glossary.destination, senses))) == 1:
            return senses[0]
        if self._link_options.reads_context and mention.wording is Wording.NAME:
            return self._chosen_by_context(mention, senses)
        return Doubt.AMBIGUOUS

    def _chosen_by_context(self, mention: Mention, senses: Sequence[Term]) -> Term | Doubt:
        taught_here = list(filter(self._is_at_home, senses))
        if len(taught_here) == 1:
            return taught_here[0]
        worded = list(map(self._names.as_worded, senses))
        chosen = self._context.clear_choice(mention, worded)
        return senses[worded.index(chosen)] if chosen else Doubt.AMBIGUOUS

    def _ruled_out(self, mention: Mention, term: Term, worded: Term) -> Doubt | None:
        if term is self._link_options.owner and mention.wording is Wording.NAME:
            return Doubt.OWN_TEXT
        if not term.autolink and mention.wording is Wording.NAME:
            return Doubt.SWITCHED_OFF
        if term.skip_pages and self._link_options.page and is_skipped(term, self._link_options.page):
            return Doubt.SKIPPED_PAGE
        if worded.skip_phrases and self._is_in_any(mention, worded.skip_phrases):
            return Doubt.SKIPPED_PHRASE
        return None

    def _is_in_any(self, mention: Mention, phrases: Sequence[str]) -> bool:
        compared = partial(caseless, language=self._names.language)
        around = mention.nearby_words
        return any(around.is_part_of(compared(phrase), compared) for phrase in phrases)

    def _doubt(self, mention: Mention, form: Form, term: Term, worded: Term) -> Doubt | None:
        if not (self._link_options.reads_context and mention.wording is Wording.NAME):
            return None
        if doubt := self._context.doubt_about_wording(mention, form, worded):
            return doubt
        if len(mention.candidates) > 1:
            return None
        doubt = self._context.doubt_about_topic(mention, form, worded)
        return None if doubt and self._is_at_home(term) else doubt

    def _is_at_home(self, term: Term) -> bool:
        """Whether the author has said that this page is about the term's sense."""
        page = self._link_options.scope_page
        chapters = filter(None, map(self._site.resolve_one, term.chapters))
        return in_scope(term, page) or any(target.page == page for target in chapters)

    @cached_property
    def _context(self) -> Context:
        names = self._names
        return Context(self._prose, names.language, names.clues)
