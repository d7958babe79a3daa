"""The one way from the blocks of a page to its entries: by the user's names, or else by a guess that may ask."""

from collections.abc import Sequence, Set

from glossgen.exchange.extraction import Extraction, Note
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages.blocks import Page, in_sentences
from glossgen.exchange.pages.candidates import LABEL, Candidates
from glossgen.exchange.pages.doubts.guess import Doubt, Guess
from glossgen.exchange.pages.doubts.review import review
from glossgen.exchange.pages.ends import outline_for
from glossgen.exchange.pages.entries import extraction_of
from glossgen.exchange.pages.finder import Finder
from glossgen.exchange.pages.layout import Layout
from glossgen.exchange.pages.names_list import Listed, read_list
from glossgen.exchange.pages.names_search import NotFound, cuts_at, with_names_unwrapped
from glossgen.exchange.pages.openings import Style
from glossgen.exchange.pages.outline import Part, Role, outline
from glossgen.exchange.tally import Tally
from glossgen.findings import GlossgenError


def read_entries(page: Page, origin: Origin, styles: Set[Style]) -> Extraction:
    """Read the entries of a page. `styles` are those that the user says they have, if any."""
    layout = Layout(page, origin.columns)
    candidates = Candidates(layout)
    finder = Finder(candidates, styles)
    parts = outline_for(finder.entries, candidates)
    doubts, remarks = review(Guess(parts, candidates)) if finder.entries and not styles else ([], [])
    if also := [opening for doubt in doubts for opening in doubt.openings]:
        parts = outline_for([*finder.entries, *also], candidates)
    if origin.names:
        return _by_names(read_list(origin.names), layout, parts, origin)
    extraction = extraction_of(layout, parts)
    extraction.doubts = _as_notes(doubts)
    extraction.notes += [*_as_notes(remarks), *_inner_headings(parts, candidates)]
    if not (extraction.drafts or extraction.guide) and any(block.says_something for block in page.blocks):
        extraction.doubts = [Note(page.blocks[0].place, "Found no entries. If the format is mistaken, give --from.")]
    return extraction


def _by_names(listed: Sequence[Listed], layout: Layout, guess: Sequence[Part], origin: Origin) -> Extraction:
    if all(line.role is not Role.ENTRY for line in listed):
        raise GlossgenError("The list has no names. Write each on a line of its own, with no '-' or '#' before it.")
    openings = [part.opening for part in guess if part.opening]
    try:
        cuts = cuts_at(listed, layout, openings)
    except NotFound:
        layout = Layout(with_names_unwrapped(in_sentences(layout.page), listed), origin.columns)
        cuts = cuts_at(listed, layout, openings)
    return extraction_of(layout, outline(layout, cuts))


def _inner_headings(parts: Sequence[Part], candidates: Candidates) -> list[Note]:
    tally = Tally()
    for heading in candidates.among([block for part in parts if part.opening for block in part.body if block.level]):
        if not LABEL.match(heading.title):
            tally.add(heading.block.place, "Without --names, these headings stay in definitions", heading.title)
    return tally.notes()


def _as_notes(doubts: Sequence[Doubt]) -> list[Note]:
    return [Note(doubt.block.place, doubt.message) for doubt in doubts]
