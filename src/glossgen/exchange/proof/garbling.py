"""What a Markdown page would lose beside its words: working markup, code, anchors, and what readers never saw."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from html import unescape
from textwrap import dedent

from glossgen.exchange.extraction import Note
from glossgen.exchange.old_page import OldPage
from glossgen.exchange.proof.comparison import missing
from glossgen.exchange.prose.asides import Kind
from glossgen.exchange.prose.visible import Sort, Thing, of_sort, things_in, words_in
from glossgen.findings import Place
from glossgen.markup.markdown_source import FRONT_MATTER
from glossgen.markup.source_map import find

_CODE_BLOCK = re.compile(r"<pre\b.*?</pre>", re.S)
_CHANGED = "This code would not show as it did"
_UNREAD_DEFINITION = "<p>: "
_TAG = re.compile(r"<[^>]*>")


@dataclass(frozen=True)
class Garbling:
    """Compares old pages with the entries and the rest that replace them."""

    pages: Sequence[OldPage]
    remainders: Sequence[str]
    """What stays of each page, as Markdown."""

    def of_markup(self, entries: str) -> Iterator[Note]:
        """Report markup that would show as typed, and code that would change. `entries` is their HTML."""
        old = [thing for page in self.pages for thing in things_in(page.html)]
        rests = [page.render(remainder) for page, remainder in zip(self.pages, self.remainders, strict=True)]
        new = "<hr>".join([entries, *rests])
        yield from self._debris(old, things_in(new))
        yield from self._turned_into_code(old, entries)
        yield from self._changed_code(new)

    def of_anchors(self, generated: set[str]) -> Iterator[Note]:
        """Report the anchors that would be lost, which links from elsewhere may lead to."""
        for page, remainder in zip(self.pages, self.remainders, strict=True):
            alive = {thing.value for thing in of_sort(Sort.ANCHOR, things_in(page.render(remainder)))}
            for anchor in sorted(page.anchors - alive - generated):
                yield Note(find(page.source.whole, anchor), f"The anchor '#{anchor}' would be lost.")

    def of_the_unseen(self, term_files: str) -> Iterator[Note]:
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
        for markup in {thing.value for thing in missing(of_sort(Sort.DEBRIS, new), old)}:
            message = f"The markup '{markup.strip()}' does not work in a definition, and would show as typed."
            yield Note(self._place_among_entries(markup), message)

    def _turned_into_code(self, old: Sequence[Thing], shown: str) -> Iterator[Note]:
        """Report prose that would show as code, as it keeps its indentation and loses what it was indented under."""
        was_code = {thing.value for thing in old if thing.is_code}
        was_prose = {thing.value for thing in old} - was_code
        had_fences = any(thing.value == "```" for thing in of_sort(Sort.DEBRIS, old))  # they did not work on the page
        for code in () if had_fences else _code_blocks(shown):
            words = [word for word, _ in words_in(code)]
            if 2 * sum(word in was_prose for word in words) > len(words):
                first_line = code.strip().partition("\n")[0]
                yield Note(self._place_among_entries(first_line), f"This would show as code: {first_line[:60]}")

    def _changed_code(self, html: str) -> Iterator[Note]:
        """Report code blocks that would change. Every sign and each line's indentation counts."""
        kept = "\n".join(_code_blocks(html))
        lacks_lists = any(_UNREAD_DEFINITION in page.html for page in self.pages)
        cause = "The site lacks the extension def_list, so this shows as code" if lacks_lists else _CHANGED
        for code in (code for page in self.pages for code in _code_blocks(page.html) if code not in kept):
            first_line = code.strip().partition("\n")[0]
            yield Note(self._place_among_entries(first_line), f"{cause}: {first_line[:60]}")

    def _place_among_entries(self, text: str) -> Place:
        for page in self.pages:
            for number, line in enumerate(page.source.text.split("\n"), 1):
                if text in line and page.entry_at(number):
                    return Place(page.source.name, number)
        return Place(self.pages[0].source.name)


def _code_blocks(html: str) -> Iterator[str]:
    """The text of each code block, without blank lines or the indentation that all its lines share."""
    for block in _CODE_BLOCK.findall(html):
        lines = unescape(_TAG.sub("", block)).expandtabs(4).split("\n")
        yield dedent("\n".join(line.rstrip() for line in lines if line.strip()))
