"""Compares a page as its readers had it with the glossary and the rest of the page that replace it."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import unescape
from textwrap import dedent
from urllib.parse import unquote

from glossgen.exchange.importers.extraction import Extraction, Note
from glossgen.exchange.importers.markdown.asides import Kind
from glossgen.exchange.importers.steps.destinations import Destinations, is_outside
from glossgen.exchange.old_page import OldPage
from glossgen.exchange.proof.comparison import missing, runs
from glossgen.exchange.proof.trial import Trial
from glossgen.exchange.visible import Sort, Thing, things_in, words_in
from glossgen.findings import Place
from glossgen.markup.markdown_source import FRONT_MATTER
from glossgen.markup.source_map import find
from glossgen.site.sitemap import ROOT, Target
from glossgen.terms.model import Term

_MOST_WORDS_QUOTED = 14
_CODE_BLOCK = re.compile(r"<pre\b.*?</pre>", re.S)
_TAG = re.compile(r"<[^>]*>")
_ENTRY = "entry "


@dataclass(frozen=True)
class PageProof:
    """Compares one or more old pages with what is planned. Each method names what would be lost or garbled."""

    pages: Sequence[OldPage]
    remainders: Sequence[str]
    """What stays of each page, as Markdown."""
    extraction: Extraction
    trial: Trial
    destinations: Destinations
    rewritten_html: str
    """The HTML of what the import leaves out on purpose."""

    def seen(self) -> Iterator[Note]:
        """Report visible losses: words, links and pictures, and markup that would show as typed."""
        shown = "<hr>".join(self.trial.shown(draft.entry.id for draft in self.extraction.drafts))
        new = self._comparable(things_in(shown), None)
        rests = [page.render(remainder) for page, remainder in zip(self.pages, self.remainders, strict=True)]
        for page, rest in zip(self.pages, rests, strict=True):
            new += self._comparable(things_in(rest), page)
        kept = new + self._comparable(things_in(self.rewritten_html), self.pages[0])
        every_old: list[Thing] = []
        for page in self.pages:
            old = self._comparable(things_in(page.html), page)
            every_old += old
            yield from self._lost_words(page, _of(Sort.WORD, old), _of(Sort.WORD, kept))
            yield from self._lost_addresses(page, old, kept)
        yield from self._debris(every_old, new)
        yield from self._turned_into_code(every_old, shown)
        yield from self._changed_code("".join([shown, *rests]))

    def anchors(self, *, has_the_glossary: bool) -> Iterator[Note]:
        """Report the anchors that would be lost, which links from elsewhere may lead to."""
        for page, remainder in zip(self.pages, self.remainders, strict=True):
            alive = {thing.value for thing in _of(Sort.ANCHOR, things_in(page.render(remainder)))}
            for anchor in sorted(page.anchors - alive - (self.trial.anchors if has_the_glossary else set())):
                yield Note(find(page.source.whole, anchor), f"The anchor '#{anchor}' would be lost.")

    def unseen(self, term_files: str) -> Iterator[Note]:
        """Report losses that readers would not see: front matter, comments, and definitions that nothing uses."""
        for page, remainder in zip(self.pages, self.remainders, strict=True):
            front = FRONT_MATTER.match(page.source.text)
            if front and not remainder.startswith(front[0].strip()):
                yield Note(Place(page.source.name), "The front matter would change.")
            written = {word for word, _ in words_in(f"{remainder} {term_files}")}
            for aside in page.asides:
                is_seen = aside.kind is Kind.LINK and page.source.text.lower().count(f"[{aside.name.lower()}]") > 1
                is_seen |= aside.kind is Kind.FOOTNOTE and f'"fn:{aside.name[1:]}"' in page.html
                if not is_seen and not written.issuperset(word for word, _ in words_in(aside.text)):
                    yield Note(Place(page.source.name, aside.lines[0]), f"This would be lost: {aside.text[:80]}")

    def _debris(self, old: Sequence[Thing], new: Sequence[Thing]) -> Iterator[Note]:
        for markup in {thing.value for thing in missing(_of(Sort.DEBRIS, new), old)}:
            message = f"The markup '{markup.strip()}' does not work in a definition, and would show as typed."
            yield Note(self._place_among_entries(markup), message)

    def _turned_into_code(self, old: Sequence[Thing], shown: str) -> Iterator[Note]:
        """Report prose that would show as code, as it keeps its indentation and loses what it was indented under."""
        was_code = {thing.value for thing in old if thing.is_code}
        was_prose = {thing.value for thing in old} - was_code
        had_fences = any(thing.value == "```" for thing in _of(Sort.DEBRIS, old))  # they did not work on the page
        for code in () if had_fences else _code_blocks(shown):
            words = [word for word, _ in words_in(code)]
            if 2 * sum(word in was_prose for word in words) > len(words):
                first_line = code.strip().partition("\n")[0]
                yield Note(self._place_among_entries(first_line), f"This would show as code: {first_line[:60]}")

    def _changed_code(self, html: str) -> Iterator[Note]:
        """Report code blocks that would change. Every sign and each line's indentation counts."""
        kept = "\n".join(_code_blocks(html))
        for code in (code for page in self.pages for code in _code_blocks(page.html) if code not in kept):
            first_line = code.strip().partition("\n")[0]
            yield Note(self._place_among_entries(first_line), f"This code would not show as it did: {first_line[:60]}")

    def _lost_words(self, page: OldPage, old: Sequence[Thing], new: Sequence[Thing]) -> Iterator[Note]:
        for run in runs(missing(old, new), old):
            words = " ".join(thing.value for thing in run[:_MOST_WORDS_QUOTED])
            more = " …" if len(run) > _MOST_WORDS_QUOTED else ""
            yield Note(_place(page, run[0]), f"These words are in no term file: {words}{more}")

    def _lost_addresses(self, page: OldPage, old: Sequence[Thing], new: Sequence[Thing]) -> Iterator[Note]:
        links = [thing for thing in _of(Sort.LINK, old) if not self._leads_to_its_own_entry(page, thing)]
        for thing in missing([*links, *_of(Sort.PICTURE, old)], new):
            what = "link to" if thing.sort is Sort.LINK else "picture"
            yield Note(_place(page, thing), f"The {what} '{thing.value.replace(_ENTRY, '#')}' is in no term file.")

    def _leads_to_its_own_entry(self, page: OldPage, link: Thing) -> bool:
        if not link.value.startswith(_ENTRY):
            return False
        holder = page.entry_at(_place(page, link).line)
        return holder is not None and link.value == self._entry(self.trial.glossary.by_id.get(holder.entry.id))

    def _place_among_entries(self, text: str) -> Place:
        for page in self.pages:
            for number, line in enumerate(page.source.text.split("\n"), 1):
                if text in line and page.entry_at(number):
                    return Place(page.source.name, number)
        return Place(self.pages[0].source.name)

    def _comparable(self, things: Sequence[Thing], page: OldPage | None) -> list[Thing]:
        """The things with each address in one form, however it was written, and without those that lead nowhere."""
        comparable = []
        for thing in things:
            if thing.sort is Sort.REFERENCE:
                thing = thing._replace(sort=Sort.LINK, value=self._entry(self.trial.glossary.find(thing.value)))
            elif thing.sort in (Sort.LINK, Sort.PICTURE):
                thing = thing._replace(value=self._target(thing.value, page))
            if thing.value:
                comparable.append(thing)
        return comparable

    def _entry(self, term: Term | None) -> str:
        return _ENTRY + self.trial.glossary.destination(term).id if term else ""

    def _target(self, address: str, page: OldPage | None) -> str:
        """An address in the form that is compared. `page` is the one that has it, or None for a term file."""
        path, _, anchor = unquote(address).partition("#")
        layout = self.trial.layout
        if path.startswith(ROOT):
            file = path.removeprefix(ROOT)
            is_the_glossary = file == layout.index_page or file in layout.homes.values()
        elif page and self.destinations.is_the_source(path, page.source.name):
            file = self.destinations.new_path(page.source.name)
            is_the_glossary = True
            if not (path or anchor) or (anchor and not any(anchor in each.anchors for each in self.pages)):
                return ""
        elif is_outside(address) or address == "<svg>" or page is None:
            return unquote(address)
        else:
            file = self.destinations.file(path, page.source.name)
            is_the_glossary = False
        if is_the_glossary and (term := self._term_at(anchor)):
            return self._entry(term)
        return file and str(Target(posixpath.normpath(file), anchor))

    def _term_at(self, anchor: str) -> Term | None:
        by_id = self.trial.glossary.by_id
        named = (draft.entry.id for draft in self.extraction.drafts if anchor and draft.anchor == anchor)
        return by_id.get(anchor) or by_id.get(next(named, ""))


def _code_blocks(html: str) -> Iterator[str]:
    """The text of each code block, without blank lines or the indentation that all its lines share."""
    for block in _CODE_BLOCK.findall(html):
        lines = unescape(_TAG.sub("", block)).expandtabs(4).split("\n")
        yield dedent("\n".join(line.rstrip() for line in lines if line.strip()))


def _of(sort: Sort, things: Sequence[Thing]) -> list[Thing]:
    return [thing for thing in things if thing.sort is sort]


def _place(page: OldPage, thing: Thing) -> Place:
    return page.source_map.place(thing.offset, len(page.html), thing.value)
