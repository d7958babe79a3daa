"""The page that a glossary was imported from: its anchors, and what stays of its text."""

import re
from bisect import bisect_right
from dataclasses import replace
from html import escape

from glossgen.exchange.importers.chapters import rendered
from glossgen.exchange.importers.harvest import Harvest
from glossgen.exchange.importers.markdown_page import is_decoration
from glossgen.markup.html_tokens import tokenise
from glossgen.markup.source_map import SourceMap
from glossgen.site.project import Project
from glossgen.text.names import is_id
from glossgen.text.source import Source

# A link's target or a footnote, with any lines indented under it.
_DEFINITION = re.compile(r"^ {0,3}(?P<mark>\[[^\]]+\]): .*\n(?: {4}.*\n)*", re.M)
_BLANK_LINES = re.compile(r"\n{3,}")
_OF_A_FOOTNOTE = ("fn:", "fnref")


class OldPage:
    """Make one before the drafts' ids are settled."""

    def __init__(self, source: Source, harvest: Harvest, project: Project) -> None:
        self._source = source
        self._harvest = harvest
        self._project = project
        self._anchors = self._anchor_lines()

    def _anchor_lines(self) -> dict[str, int]:
        html = rendered(self._source.text, self._project).html
        source_map = SourceMap(html, lambda: self._source.whole)
        lines = {}
        for token in tokenise(html):
            anchor = token.attributes.get("id") or (token.name == "a" and token.attributes.get("name"))
            if anchor and not anchor.startswith(_OF_A_FOOTNOTE):
                lines[anchor] = source_map.place(token.end, len(html), anchor).line
        return lines

    def hand_anchors_to_entries(self) -> None:
        """An anchor within an entry goes to that entry, and a letter's or a category's to the next."""
        drafts = self._harvest.drafts
        starts = [draft.place.line for draft in drafts]
        spoken_for = {anchor for draft in drafts for anchor in (draft.anchor, *draft.entry.former_ids)}
        gained: list[list[str]] = [[draft.plugins_anchor] for draft in drafts]
        for anchor, line in self._anchors.items():
            if anchor in spoken_for or not is_id(anchor) or (self._source.name, line) not in self._harvest.taken:
                continue
            at = bisect_right(starts, line) - 1
            if at < 0 or line > max(drafts[at].last_line, starts[at]):
                at += 1
            if at < len(drafts):
                gained[at].append(anchor)
        for draft, anchors in zip(drafts, gained, strict=True):
            draft.entry = replace(draft.entry, former_ids=(*draft.entry.former_ids, *filter(None, anchors)))

    def remainder(self, *, entries_are_here: bool) -> str:
        """The text without its entries, and with a stand-in for each anchor that would be lost."""
        name = self._source.name
        gone = self._harvest.taken | {(place.file, place.line) for place in self._harvest.described}
        lines = enumerate(self._source.text.split("\n"), 1)
        kept = [line for number, line in lines if (name, number) not in gone and not _is_a_letter_bar(line)]
        text = _DEFINITION.sub("", "\n".join(kept) + "\n").rstrip()
        while text.endswith("\n\n---"):
            text = text.removesuffix("---").rstrip()
        used = [
            each[0] for each in _DEFINITION.finditer(self._source.text + "\n") if each["mark"].lower() in text.lower()
        ]
        alive = set(rendered(text, self._project).anchors)
        if entries_are_here:
            alive.update(each for draft in self._harvest.drafts for each in (draft.entry.id, *draft.entry.former_ids))
        stand_ins = "".join(f'<span id="{escape(anchor)}"></span>' for anchor in self._anchors if anchor not in alive)
        parts = (_BLANK_LINES.sub("\n\n", text).strip("\n"), stand_ins, "".join(used).rstrip())
        return "\n\n".join(filter(None, parts)) + "\n"


def _is_a_letter_bar(line: str) -> bool:
    return any(map(str.isalpha, line)) and is_decoration(line)
