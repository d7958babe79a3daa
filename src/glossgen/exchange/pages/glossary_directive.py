"""Sphinx's `glossary` directive, as reStructuredText and MyST both have it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from textwrap import dedent

from glossgen.exchange.pages.blocks import Block, Kind
from glossgen.exchange.pages.sphinx_roles import COMMENTS_LEFT_OUT
from glossgen.exchange.prose.cleaning import plain_name
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.terms.model import Term
from glossgen.text.names import fold, strip_accents

_OPTION = re.compile(r":[\w-]+:.*")
_CLASSIFIER = re.compile(" +: +")
# A grouping key that says where the name is filed: one letter or sign, or a reading in kana.
_SORT_KEY = re.compile(".|[\u3040-\u30ff]+")
# As Sphinx makes its anchors.
_SPELT_OUT = str.maketrans({"ß": "sz", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "ł": "l"})
_NOT_IN_AN_ANCHOR = re.compile(r"[^A-Za-z0-9._]+")


@dataclass
class Item:
    """One entry of the directive, as it is written."""

    place: Place
    names: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    """What follows a name and a colon. Sphinx groups its index by them."""
    body: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """The definition."""
        return dedent("\n".join(self.body)).strip("\n")

    def block(self, names: Sequence[str]) -> Block:
        """The block that opens the entry, given its names in Markdown."""
        name, *aliases = names
        sort_keys = [key for key in self.keys if _SORT_KEY.fullmatch(key)]
        categories = dict.fromkeys(key for key in self.keys if key not in sort_keys)
        sort_as = sort_keys[0] if sort_keys and not fold(name).startswith(fold(sort_keys[0])) else ""
        term = Term(term=name, aliases=tuple(aliases), category=tuple(categories), sort_as=sort_as)
        return Block(Kind.TERM, self.place, "".join(f"{each}\n" for each in names), name, declared=term)


def items_of(lines: Sequence[str], start: Place, tally: Tally) -> list[Item]:
    """Each run of names with the indented lines below it. Sphinx too does this itself, and not by its parser."""
    items: list[Item] = []
    in_comment = False
    for number, line in enumerate(lines, start.line):
        if not line.strip() or line.startswith(" "):
            if items and not in_comment:
                items[-1].body.append(line)
            continue
        in_comment = line.startswith((".. ", "% "))
        if in_comment and not line.startswith((".. _", ".. |")):
            tally.add(Place(start.file, number), COMMENTS_LEFT_OUT, line)
        if in_comment or (not items and _OPTION.fullmatch(line)):
            continue
        if not items or items[-1].body:
            items.append(Item(Place(start.file, number)))
        name, *keys = _CLASSIFIER.split(line.strip())
        items[-1].names.append(name)
        items[-1].keys += keys
    return items


def add_sphinxs_anchors(blocks: Sequence[Block]) -> None:
    """Give each entry of a file's directives its `term-Name` anchors as former ids."""
    taken: set[str] = set()
    serials = (f"term-{number}" for number in count())
    for block in blocks:
        if block.kind is Kind.TERM and (term := block.declared):
            anchors = [_anchor(plain_name(name), taken, serials) for name in (term.term, *term.aliases)]
            block.declared = replace(term, former_ids=tuple(anchors))


def _anchor(name: str, taken: set[str], serials: Iterator[str]) -> str:
    """The anchor that Sphinx gives a name. One with no ASCII letter or digit, or a taken one, gets a number."""
    in_ascii = strip_accents(name.translate(_SPELT_OUT)).encode("ascii", "ignore").decode()
    anchor = _NOT_IN_AN_ANCHOR.sub("-", f"term-{in_ascii}").rstrip("-")
    while anchor == "term" or anchor in taken:
        anchor = next(serials)
    taken.add(anchor)
    return anchor
