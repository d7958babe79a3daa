"""The first step of linking: every place in some prose that may mean a term."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import cache
from html import escape
from operator import attrgetter
from urllib.parse import unquote

from msgspec import Struct
from msgspec.structs import replace

from glossgen.linking.addresses import Addresses
from glossgen.linking.forms import Form, Rank
from glossgen.linking.link_options import LinkOptions
from glossgen.linking.nearby_words import NearbyWords, words_around
from glossgen.linking.record import TextRecord
from glossgen.markup.html_tokens import Token, plain_text
from glossgen.markup.markers import markers_in
from glossgen.markup.prose import Prose, Reference
from glossgen.site.sitemap import Target
from glossgen.terms.lookups import Glossary
from glossgen.terms.model import Term
from glossgen.text.memo import Memo
from glossgen.text.sentences import is_sentence


class Wording(Enum):
    """How a mention was written."""

    NAME = auto()
    AVOIDED_NAME = auto()
    REFERENCE = auto()
    LINK = auto()
    """The author's own link to an entry."""
    EMBED = auto()
    """A marker that shows the definition."""


_WORDING_BY_RANK = dict.fromkeys(Rank, Wording.NAME) | {Rank.AVOIDED: Wording.AVOIDED_NAME}


class Mention(Struct, frozen=True, gc=False):
    """A stretch of some prose's HTML, and what it may mean."""

    wording: Wording
    prose: Prose
    start: int
    end: int
    words: str
    """The name as written, a reference's target or a link's label."""
    candidates: Sequence[Term]
    pages: Sequence[Target] = ()
    """What a reference or link may mean if it names no term."""
    reference: Reference | None = None
    link: Token | None = None
    form: Form | None = None
    """The form that matched, for a name found in running text."""
    is_plain_noun: bool = False

    @property
    def nearby_words(self) -> NearbyWords:
        """The words on either side."""
        return words_around(self.prose, self.start, self.end)

    @property
    def is_highlighted(self) -> bool:
        """Whether it alone is in bold, italics or `<dfn>`."""
        emphasis = self.prose.emphasis_around(self.start, self.end)
        if emphasis is None:
            return False
        return plain_text(self.prose.html[emphasis.start : emphasis.element_end]).strip(".,:") == self.words

    @property
    def section(self) -> str:
        """The id of the heading above or around it."""
        section = self.prose.section_at(self.start)
        return section.id if section else ""

    @property
    def sentence(self) -> str:
        """Its sentence, as a reader sees it."""
        return self.prose.sentence_around(self.start, self.end)

    @property
    def in_sentence(self) -> bool:
        """Whether it is in running text, and not in a heading, a table's cell or a short label."""
        if self.in_heading or self.wording is Wording.EMBED or self.prose.is_in_table(self.start):
            return False
        return is_sentence(self.sentence)

    @property
    def in_title(self) -> bool:
        """Whether it is in a heading of the first level."""
        return self._heading_level == 1

    @property
    def in_heading(self) -> bool:
        """Whether it is in a heading of any level."""
        return self._heading_level > 0

    @property
    def in_emphasis(self) -> bool:
        """Whether it is in bold, italics or `<dfn>`."""
        return self.prose.is_emphasised(self.start, self.end)

    @property
    def chosen_label(self) -> str | None:
        """The words of a link whose label an author chose."""
        if self.reference and self.reference.is_labelled:
            return plain_text(self.reference.label)
        return self.words if self.link else None

    @property
    def _heading_level(self) -> int:
        section = self.prose.section_at(self.start)
        return section.heading.level if section and self.start < section.heading_end else 0


class MentionFinder:
    """Finds the mentions of one glossary's terms."""

    def __init__(self, glossary: Glossary, addresses: Addresses) -> None:
        self._glossary = glossary
        self._addresses = addresses
        # The same names come again and again, and so share these objects.
        self._words = Memo(plain_text)
        self._terms = cache(lambda ids: tuple(map(glossary.by_id.__getitem__, ids)))

    def find(self, record: TextRecord, link_options: LinkOptions) -> list[Mention]:
        """Every mention in a text, in reading order.

        Embedded definitions come last, since they are not the author's own words.
        """
        prose = record.prose
        mentions = [*self.references(prose, link_options), *self._names(record)]
        if link_options.page:
            mentions += self._links(prose, link_options.page)
        mentions.sort(key=attrgetter("start"))
        if link_options.page:
            mentions += self._embeds(prose, link_options.page)
        return mentions

    def references(self, prose: Prose, link_options: LinkOptions) -> Iterator[Mention]:
        """Each `[[reference]]`. One written `[[!word]]` means nothing."""
        for reference in prose.references:
            target = reference.target
            terms: list[Term] = []
            pages: list[Target] = []
            if not target.startswith("!"):
                terms = link_options.terms_named(target, self._glossary)
                if not (terms or reference.is_doubtful):
                    pages = self._addresses.site.resolve(target, link_options.page)
                if not (terms or pages) and self._names_a_draft(target, link_options):
                    reference = self._as_plain_text(reference)
            yield Mention(Wording.REFERENCE, prose, reference.start, reference.end, target, terms, pages, reference)

    def _names_a_draft(self, target: str, link_options: LinkOptions) -> bool:
        everything = self._glossary.with_drafts
        return everything is not None and bool(link_options.terms_named(target, everything))

    def _as_plain_text(self, reference: Reference) -> Reference:
        """The reference as if it were written `[[!word]]`."""
        name = None if reference.is_labelled else self._glossary.shown_as_names.get(reference.target)
        label = escape(name, quote=False) if name else reference.label
        return replace(reference, target=f"!{reference.target}", label=label)

    def _names(self, record: TextRecord) -> Iterator[Mention]:
        prose = record.prose
        for match in record.names:
            wording = _WORDING_BY_RANK[match.form.rank]
            words = self._words[prose.html[match.start : match.end]]
            terms = self._terms(match.term_ids)
            yield Mention(
                wording, prose, match.start, match.end, words, terms, form=match.form, is_plain_noun=match.is_plain_noun
            )

    def _links(self, prose: Prose, page: str) -> Iterator[Mention]:
        for link in prose.links:
            path, _, fragment = link.attributes.get("href", "").partition("#")
            if not (path and fragment) or ":" in path or not self._addresses.leads_to_glossary(path, page):
                continue
            anchor = unquote(fragment)
            terms: list[Term] = []
            pages: list[Target] = []
            if anchor in self._glossary.by_id:
                terms.append(self._glossary.destination(self._glossary.by_id[anchor]))
            elif anchor not in self._glossary.left_out_ids:
                pages.append(Target(self._addresses.index_page, anchor))
            label = plain_text(prose.html[link.end : link.element_end])
            yield Mention(Wording.LINK, prose, link.start, link.element_end, label, terms, pages, link=link)

    def _embeds(self, prose: Prose, page: str) -> Iterator[Mention]:
        for marker in markers_in(prose):
            if marker.kind == "term":
                terms = self._glossary.lookup(marker.name, page)
                yield Mention(Wording.EMBED, prose, marker.start, marker.end, marker.name, terms)
