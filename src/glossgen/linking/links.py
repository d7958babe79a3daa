"""The last step of linking: the HTML with its links put in, and no other byte changed."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from glossgen.linking.addresses import Addresses
from glossgen.linking.link_options import LinkOptions
from glossgen.linking.mentions import Mention, Wording
from glossgen.linking.reasons import Doubt, Restraint
from glossgen.linking.senses import Use
from glossgen.markup.html_tokens import Token, content_of
from glossgen.markup.prose import Reference
from glossgen.site.options import Mode
from glossgen.site.sitemap import names_a_page
from glossgen.terms.model import ONCE_A_PAGE, Status, Term
from glossgen.text.splicing import Splice

Choices = Sequence[tuple[Mention, Use | Doubt]]
"""Each mention in reading order, with its sense or why it has none."""


class Links(NamedTuple):
    """The changes that link one text, and why each other name is left as it is, by where it starts."""

    splices: list[Splice]
    unlinked: dict[int, Doubt | Restraint]


def write_links(choices: Choices, addresses: Addresses, link_options: LinkOptions, names: Mapping[str, str]) -> Links:
    """Work out the changes that link one text. `names` maps ids to the names shown for them."""
    writer = _LinkWriter(addresses, link_options, names)
    links = Links([], {})
    for mention, choice in choices:
        outcome = writer.outcome(mention, choice)
        if isinstance(outcome, Splice):
            links.splices.append(outcome)
        elif outcome:
            links.unlinked[mention.start] = outcome
    return links


_Reach = tuple[Term, int | None]
"""A term, and the start of the fold that holds a link to it, if one does."""


class _LinkWriter:
    def __init__(self, addresses: Addresses, link_options: LinkOptions, names: Mapping[str, str]) -> None:
        self._addresses = addresses
        self._link_options = link_options
        self._names = names
        self._linked: dict[_Reach, int] = {}
        """The number of the section with the latest link."""
        self._is_off = link_options.mode is Mode.OFF
        self._links_all = link_options.mode is Mode.ALL
        self._is_by_section = link_options.mode is Mode.SECTION and bool(link_options.page)

    def outcome(self, mention: Mention, choice: Use | Doubt) -> Splice | Doubt | Restraint | None:
        if mention.reference:
            use = choice if isinstance(choice, Use) else None
            return Splice(mention.start, mention.end, self._reference(mention, mention.reference, use))
        if mention.link and not (mention.candidates or mention.pages):  # it leads to a draft that is left out
            return Splice(mention.start, mention.end, content_of(mention.link, mention.prose.html))
        if isinstance(choice, Doubt):
            return choice
        if mention.link:
            return self._adopted(choice, mention.link)
        if mention.form:
            return self._restraint(choice) or self._automatic(choice)
        return None

    def _note_link(self, use: Use) -> None:
        folds = use.mention.prose.folds_around(use.mention.start)
        self._linked[use.term, folds[-1].start if folds else None] = self._section_of(use.mention)

    def _is_linked_above(self, use: Use, first_section: int) -> bool:
        """Whether a link in that section or a later one serves this use too. One in a fold serves only that fold."""
        if self._linked.get((use.term, None), -1) >= first_section:
            return True
        folds = use.mention.prose.folds_around(use.mention.start)
        return bool(folds) and any(self._linked.get((use.term, fold.start), -1) >= first_section for fold in folds)

    def _section_of(self, mention: Mention) -> int:
        return bisect_right(mention.prose.section_starts, mention.start) if self._is_by_section else 0

    def _restraint(self, use: Use) -> Restraint | None:
        mention = use.mention
        if mention.wording is Wording.AVOIDED_NAME:
            return Restraint.AVOIDED
        if self._is_off:
            return Restraint.MODE_OFF
        if use.term.status is Status.DRAFT or use.named.status is Status.DRAFT:
            return Restraint.DRAFT
        if ONCE_A_PAGE in (use.term.autolink, use.named.autolink) and self._is_linked_above(use, first_section=0):
            return Restraint.ONCE_A_PAGE
        if not self._links_all and self._is_linked_above(use, self._section_of(mention)):
            return Restraint.REPEAT
        if mention.in_heading or mention.prose.is_in_summary(mention.start):
            return Restraint.HEADING
        return None

    def _automatic(self, use: Use) -> Splice | Restraint:
        prose = use.mention.prose
        stretch = prose.wrappable(use.mention.start, use.mention.end)
        if stretch is None:
            return Restraint.TANGLED
        start, end = stretch
        self._note_link(use)
        return Splice(start, end, self._addresses.use_link(use.term, prose.html[start:end], self._link_options.page))

    def _adopted(self, use: Use, link: Token) -> Splice | None:
        """Make an author's own link to an entry a term link, so that it has a popover and follows a rename."""
        self._note_link(use)
        if "class" in link.attributes:
            return None
        attributes = []
        for name, value in link.attributes.items():
            if name == "href":
                attributes.append(self._addresses.entry_attributes(use.term))
            else:
                attributes.append(f'{name}="{escape(value)}"')
        return Splice(link.start, link.end, f"<a {' '.join(attributes)}>")

    def _offering_the_form(self, name: str, label: str) -> str:
        form = self._addresses.form_url
        if not form or names_a_page(name):
            return label
        return f'<a href="{escape(form)}?term={quote(name, safe="")}" rel="nofollow">{label}</a>'

    def _reference(self, mention: Mention, reference: Reference, use: Use | None) -> str:
        label = reference.label
        if reference.target in self._names and not reference.is_labelled:
            label = escape(self._names[reference.target], quote=False)
        meanings = len(mention.candidates) + len(mention.pages)
        if reference.target.startswith("!"):
            return label
        if not meanings and reference.is_linkable and not reference.is_doubtful:
            label = self._offering_the_form(reference.target, label)
        if meanings != 1:
            return f"[[{label}]]" if reference.is_doubtful else f'<span class="glossgen-missing">{label}</span>'
        if not reference.is_linkable:
            return label
        if mention.pages:
            return self._addresses.page_link(mention.pages[0], label if reference.is_labelled else "")
        if use is None:  # a term in its own text
            return label
        self._note_link(use)
        return self._addresses.use_link(use.term, label.strip(), self._link_options.page)
