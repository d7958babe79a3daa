"""What linking learned about one page or one of a term file's texts."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from glossgen.findings import Finding, Place
from glossgen.linking.mentions import Mention
from glossgen.linking.reasons import Doubt, Restraint
from glossgen.linking.record import TextRecord
from glossgen.linking.senses import Use
from glossgen.markup.prose import Prose
from glossgen.markup.source_map import SourceMap
from glossgen.site.sitemap import Target
from glossgen.text.source import Source


class SectionLink(Struct, frozen=True, gc=False):
    """A link to check once every page is read, with the code to report."""

    target: Target
    place: Place
    code: str


class Undefined(Struct, frozen=True, gc=False):
    """A `[[reference]]` that names nothing."""

    target: str
    source: Source
    place: Place


class Label(Struct, frozen=True, gc=False):
    """The words that an author chose for a link to a term."""

    term_id: str
    words: str


class LinkSummary(Struct, frozen=True, gc=False):
    """The terms, links and findings of one text, without the text itself.

    Of the many definitions, only this part of the `TextAnalysis` is kept.
    """

    used_ids: Sequence[str] = ()
    labels: Sequence[Label] = ()
    undefined: Sequence[Undefined] = ()
    section_links: Sequence[SectionLink] = ()
    linked_pages: Sequence[Target] = ()
    findings: Sequence[Finding] = ()


class TextAnalysis(Struct, frozen=True, gc=False):
    """What linking found in one text: its record, mentions and uses, before the links went in."""

    record: TextRecord
    source_map: SourceMap
    mentions: Sequence[Mention]
    uses: Sequence[Use]
    avoided: Sequence[Use]
    """The names that a term lists under `avoid`, which count as no use of it."""
    unlinked: Mapping[int, Doubt | Restraint]
    """Why a name has no link, by where it starts."""
    link_summary: LinkSummary

    @property
    def prose(self) -> Prose:
        """The text and its structure."""
        return self.record.prose

    @property
    def linked_uses(self) -> list[Use]:
        """The uses that got a link."""
        return [use for use in self.uses if use.mention.start not in self.unlinked]

    def place_of(self, mention: Mention) -> Place:
        """Where the mention is in the Markdown."""
        return place_of(mention, self.source_map)


def place_of(mention: Mention, source_map: SourceMap) -> Place:
    """Where the mention is in the Markdown."""
    words = f"[[{mention.words}" if mention.reference else mention.words
    return source_map.place(mention.start, mention.end, words)
