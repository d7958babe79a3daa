"""The three steps of linking in order: find the mentions, choose their senses, and put in the links."""

from collections.abc import Iterator, Sequence
from functools import cache

from msgspec import Struct

from glossgen.findings import Finding
from glossgen.linking.addresses import Addresses
from glossgen.linking.analysis import Label, LinkSummary, SectionLink, TextAnalysis, Undefined, place_of
from glossgen.linking.expansion import expansions
from glossgen.linking.language import GlossaryInLanguage
from glossgen.linking.link_options import LinkOptions
from glossgen.linking.links import Choices, Links, write_links
from glossgen.linking.mentions import Mention, MentionFinder, Wording
from glossgen.linking.reader import Languages, Reader
from glossgen.linking.record import TextRecord
from glossgen.linking.senses import SenseChooser, Use
from glossgen.linking.tokens import keys_for
from glossgen.markup.prose import Prose
from glossgen.markup.prose_reader import read_prose
from glossgen.markup.source_map import SourceMap
from glossgen.site.sitemap import names_a_page
from glossgen.terms.languages import base_language
from glossgen.terms.lookups import Glossary, listing
from glossgen.text.cache import Cache
from glossgen.text.splicing import Splice, spliced


class Linked(Struct, frozen=True, gc=False):
    """One text, and the changes that link it."""

    analysis: TextAnalysis
    splices: Sequence[Splice]

    @property
    def html(self) -> str:
        """The text with its links."""
        return spliced(self.analysis.prose.html, self.splices)


class Linker:
    """Links the glossary's terms in pages and definitions.

    No text bears on another, so texts may be linked in any order.
    """

    def __init__(self, glossary: Glossary, addresses: Addresses, language: str, results: Cache) -> None:
        self.glossary = glossary
        self.addresses = addresses
        self._language = language
        self._results = results
        self._finder = MentionFinder(glossary, addresses)
        self._names_in = cache(self._make_names)
        self._reader_for = cache(self._make_reader)

    def link(self, html: str, link_options: LinkOptions) -> Linked:
        """Link the terms and `[[references]]` in some HTML."""
        record = self._read(html, link_options)
        prose = record.prose
        mentions = self._finder.find(record, link_options)
        source_map = SourceMap(html, link_options.read_source)
        choices = self._choices(prose, mentions, link_options)
        settled = [choice for _, choice in choices if isinstance(choice, Use)]
        uses = [use for use in settled if use.mention.wording is not Wording.AVOIDED_NAME]
        avoided = [use for use in settled if use.mention.wording is Wording.AVOIDED_NAME]
        link_summary = self._link_summary(mentions, uses, source_map)
        splices, unlinked = self._links(choices, link_options)
        if link_options.expands_abbreviations:
            splices += expansions(prose, uses, self._names_in(link_options.language))
        return Linked(TextAnalysis(record, source_map, mentions, uses, avoided, unlinked, link_summary), splices)

    def resolve_references(self, document: str, link_options: LinkOptions) -> str:
        """Resolve the `[[references]]` in a whole themed page, and count nothing."""
        prose = read_prose(document)
        mentions = list(self._finder.references(prose, link_options))
        return spliced(document, self._links(self._choices(prose, mentions, link_options), link_options).splices)

    def release_memory(self) -> None:
        """Drop what finding the names takes. It is made again if another text is linked."""
        self._reader_for.cache_clear()
        keys_for(base_language(self._language)).forget()

    def _read(self, html: str, link_options: LinkOptions) -> TextRecord:
        if not link_options.finds_names:
            return TextRecord(read_prose(html), ())
        reader = self._reader_for(link_options.language)
        read = reader.page if link_options.page else reader.definition
        return read(html, link_options.scope)

    def _make_names(self, language: str) -> GlossaryInLanguage:
        if not language:
            return GlossaryInLanguage(self.glossary, self._language)
        source_language = self.glossary.source_language or self._language
        return GlossaryInLanguage.in_another_language(self.glossary, language, source_language)

    def _make_reader(self, language: str) -> Reader:
        names = self._names_in(language)
        languages = Languages(names.language, base_language(self._language))
        return Reader(map(names.as_worded, self.glossary.terms), languages, self._results)

    def _choices(self, prose: Prose, mentions: Sequence[Mention], link_options: LinkOptions) -> Choices:
        chooser = SenseChooser(prose, link_options, self._names_in(link_options.language), self.addresses.site)
        return [(mention, chooser.choose(mention)) for mention in mentions]

    def _links(self, choices: Choices, link_options: LinkOptions) -> Links:
        names = self._names_in(link_options.language).worded.shown_as_names
        return write_links(choices, self.addresses, link_options, names)

    def _link_summary(self, mentions: Sequence[Mention], uses: Sequence[Use], source_map: SourceMap) -> LinkSummary:
        written = [mention for mention in mentions if not mention.form]  # what an author wrote out, not a name found
        labels = ((use.term.id, use.mention.chosen_label) for use in uses if not use.mention.form)
        undefined = []
        findings = []
        for mention in filter(_is_unresolved, written):
            place = place_of(mention, source_map)
            if mention.candidates or mention.pages:
                findings.append(place.finding("ambiguous-reference", _ambiguity(mention)))
            elif not self.glossary.is_unreadable(mention.words):
                undefined.append(Undefined(mention.words, source_map.span.source, place))
                findings.append(self._undefined(undefined[-1]))
        return LinkSummary(
            used_ids=tuple({use.term.id: None for use in uses}),
            labels=tuple(Label(term_id, words) for term_id, words in labels if words is not None),
            undefined=tuple(undefined),
            section_links=tuple(_section_links(written, source_map)),
            linked_pages=tuple(mention.pages[0] for mention in written if len(mention.pages) == 1),
            findings=tuple(findings),
        )

    def _undefined(self, reference: Undefined) -> Finding:
        target = reference.target
        if names_a_page(target):
            message = f"No page is called '{target}'.{self.addresses.site.suggest_page(target)}"
        else:
            message = f"No term is called '{target}'.{self.glossary.suggest(target)}"
        return reference.place.finding("undefined-reference", message)


def _is_unresolved(mention: Mention) -> bool:
    reference = mention.reference
    if reference is None or reference.is_doubtful or reference.target.startswith("!"):
        return False
    return len(mention.candidates) + len(mention.pages) != 1


def _ambiguity(mention: Mention) -> str:
    meanings = listing(mention.candidates) or ", ".join(target.page for target in mention.pages)
    return f"'{mention.words}' has several meanings. Name one: {meanings}."


def _section_links(mentions: Sequence[Mention], source_map: SourceMap) -> Iterator[SectionLink]:
    for mention in mentions:
        if len(mention.pages) != 1 or not mention.pages[0].section:
            continue
        [target] = mention.pages
        if mention.link:
            place = source_map.place_after(mention.start, f"#{target.section}")
            yield SectionLink(target, place, "dead-glossary-link")
        else:
            yield SectionLink(target, place_of(mention, source_map), "unknown-section")
