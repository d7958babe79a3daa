"""The one proof of an import. Every reader supplies the text that its format shows, and that text is looked for."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape

from glossgen.exchange.extraction import Extraction, Note, Passage
from glossgen.exchange.ezglossary import SUMMARY
from glossgen.exchange.old_page import OldPage, Successor
from glossgen.exchange.proof.garbling import Garbling
from glossgen.exchange.proof.losses import Losses
from glossgen.exchange.proof.original import Original
from glossgen.exchange.proof.trial import Trial
from glossgen.exchange.steps.destinations import Destinations
from glossgen.markup.page_renderer import PageRenderer


@dataclass(frozen=True)
class Proof:
    """Names what an import would lose or garble."""

    extraction: Extraction
    trial: Trial
    destinations: Destinations
    term_files: str
    render: Callable[[str], str]
    """Turns the source's Markdown into the HTML that its readers had."""
    plain_renderer: PageRenderer

    def of_a_move(self, page: OldPage, remainder: str, successor: Successor) -> Iterator[Note]:
        """Check a page that is to be rewritten. Readers must still see each thing, as often as they did."""
        accounted_for = self.render(remainder) + self._rewritten([page])
        yield from self._losses(accounted_for, counts=True)
        garbling = Garbling([page], [remainder])
        yield from garbling.of_markup(self._entries)
        yield from garbling.of_the_unseen(self.term_files)
        yield from garbling.of_anchors(self.trial.anchors if successor is Successor.GLOSSARY else set())

    def of_a_copy(self, pages: Sequence[OldPage]) -> Iterator[Note]:
        """Check a source that stays. Each thing must be somewhere in the term files, or in the report."""
        remainders = [page.remainder(Successor.NOTHING) for page in pages]
        reported = [note.message for note in self.extraction.notes]
        written = escape("\n".join([self.term_files, *reported]))
        yield from self._losses("<hr>".join([written, *map(self.render, remainders), self._rewritten(pages)]))
        if pages:
            garbling = Garbling(pages, remainders)
            yield from garbling.of_markup(self._entries)
            yield from garbling.of_the_unseen(self.term_files)

    def _losses(self, accounted_for: str, *, counts: bool = False) -> Iterator[Note]:
        by_file: dict[str, list[Passage]] = defaultdict(list)
        for passage in self.extraction.shown:
            by_file[passage.place.file].append(passage)
        if originals := [Original(passages, self.render) for passages in by_file.values()]:
            losses = Losses(originals, self.extraction.drafts, self.trial, self.destinations)
            yield from losses.beside(self._entries, accounted_for, counts=counts)

    @cached_property
    def _entries(self) -> str:
        return "<hr>".join(self.trial.shown(draft.entry.id for draft in self.extraction.drafts))

    def _rewritten(self, pages: Sequence[OldPage]) -> str:
        """The HTML of what the import leaves out on purpose."""
        summaries = [summary for page in pages for summary in SUMMARY.findall(page.source.text)]
        texts = ["&nbsp;", *self.extraction.rewritten, *summaries]  # a first rule would open front matter
        return self.plain_renderer.html("", "\n\n".join(texts))
