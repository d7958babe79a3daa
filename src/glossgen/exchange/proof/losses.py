"""The words, links and pictures that a source shows, and that its terms would lack."""

import posixpath
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from urllib.parse import unquote

from glossgen.exchange.extraction import Draft, Note
from glossgen.exchange.proof.comparison import absent, missing, runs
from glossgen.exchange.proof.original import Original
from glossgen.exchange.proof.trial import Trial
from glossgen.exchange.prose.visible import Sort, Thing, of_sort, things_in
from glossgen.exchange.steps.destinations import Destinations, is_outside
from glossgen.site.sitemap import ROOT, Target
from glossgen.terms.model import Term

_MOST_WORDS_QUOTED = 14
_ENTRY = "entry "


@dataclass(frozen=True)
class Losses:
    """Compares a source of any format with a trial build of its terms."""

    originals: Sequence[Original]
    drafts: Sequence[Draft]
    trial: Trial
    destinations: Destinations

    def beside(self, entries: str, accounted_for: str, *, counts: bool) -> Iterator[Note]:
        """Report what is neither in the entries' HTML nor in that of the text which is accounted for.

        With `counts`, a word must be there as often as it was.
        """
        lacking = missing if counts else absent
        kept = self._comparable(things_in(entries), "")
        kept += self._comparable(things_in(accounted_for), self.originals[0].name)
        for original in self.originals:
            old = self._comparable(original.things, original.name)
            words = of_sort(Sort.WORD, old)
            for run in runs(lacking(words, kept), words):
                quoted = " ".join(thing.value for thing in run[:_MOST_WORDS_QUOTED])
                more = " …" if len(run) > _MOST_WORDS_QUOTED else ""
                yield Note(original.place(run[0]), f"These words are in no term file: {quoted}{more}")
            links = [link for link in of_sort(Sort.LINK, old) if not self._leads_to_its_own_entry(original, link)]
            for thing in lacking([*links, *of_sort(Sort.PICTURE, old)], kept):
                what = "link to" if thing.sort is Sort.LINK else "picture"
                address = thing.value.replace(_ENTRY, "#")
                yield Note(original.place(thing), f"The {what} '{address}' is in no term file.")

    def _leads_to_its_own_entry(self, original: Original, link: Thing) -> bool:
        if not link.value.startswith(_ENTRY):
            return False
        place = original.place(link)
        holder = next((draft for draft in reversed(self.drafts) if draft.place <= place), None)
        return holder is not None and link.value == self._entry(self.trial.glossary.by_id.get(holder.entry.id))

    def _comparable(self, things: Sequence[Thing], file: str) -> list[Thing]:
        """The things with each address in one form, however it was written, and without those that lead nowhere."""
        comparable = []
        for thing in things:
            if thing.sort is Sort.REFERENCE:
                thing = thing._replace(sort=Sort.LINK, value=self._entry(self.trial.glossary.find(thing.value)))
            elif thing.sort in (Sort.LINK, Sort.PICTURE):
                thing = thing._replace(value=self._target(thing.value, file))
            if thing.value:
                comparable.append(thing)
        return comparable

    def _entry(self, term: Term | None) -> str:
        return _ENTRY + self.trial.glossary.destination(term).id if term else ""

    @cached_property
    def _anchors(self) -> set[str]:
        return {thing.value for each in self.originals for thing in of_sort(Sort.ANCHOR, each.things)}

    def _target(self, address: str, source: str) -> str:
        """An address in the form that is compared. `source` is the file that has it, or nothing for a term file."""
        path, _, anchor = unquote(address).partition("#")
        layout = self.trial.layout
        if path.startswith(ROOT):
            file = path.removeprefix(ROOT)
            is_the_glossary = file == layout.index_page or file in layout.homes.values()
        elif source and self.destinations.is_the_source(path, source):
            file = self.destinations.new_path(source)
            is_the_glossary = True
            if not (path or anchor) or (anchor and anchor not in self._anchors):
                return ""
        elif is_outside(address) or address == "<svg>" or not source:
            return unquote(address)
        else:
            file = self.destinations.file(path, source)
            is_the_glossary = False
        if is_the_glossary and (term := self._term_at(anchor)):
            return self._entry(term)
        return file and str(Target(posixpath.normpath(file), anchor))

    def _term_at(self, anchor: str) -> Term | None:
        by_id = self.trial.glossary.by_id
        named = (draft.entry.id for draft in self.drafts if anchor and draft.anchor == anchor)
        return by_id.get(anchor) or by_id.get(next(named, ""))
