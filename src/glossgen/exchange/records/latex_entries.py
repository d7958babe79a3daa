"""The entries that a LaTeX file defines. Import this only if the extra `latex` is installed."""

from dataclasses import dataclass
from typing import Any

from pylatexenc.latexwalker import LatexCharsNode, LatexCommentNode

from glossgen.exchange.records.latex_parser import ABBREVIATING, Nodes, arguments_of, label_in
from glossgen.findings import GlossgenError, Place
from glossgen.text.names import is_id, slug


@dataclass
class Entry:
    """One entry's keys."""

    place: Place
    label: str
    values: dict[str, Nodes]

    @property
    def anchor(self) -> str:
        """The entry's label as an id. A label may have spaces, and an id may not."""
        return self.label if is_id(self.label) else slug(self.label)


def entry_from(macro: Any, place: Place) -> Entry:
    """The entry that one of the `DEFINING` macros makes."""
    match arguments_of(macro):
        case [options, label, short, long] if macro.macroname in ABBREVIATING:
            return Entry(place, label_in(label), {**_pairs(options), "short": short, "long": long})
        case [label, options]:
            return Entry(place, label_in(label), _pairs(options))
        case [label, options, description, *_]:
            return Entry(place, label_in(label), {**_pairs(options), "description": description})
    raise GlossgenError(f"{place}: This LaTeX cannot be read: \\{macro.macroname} lacks an argument.")


def _pairs(nodes: Nodes) -> dict[str, Nodes]:
    """Parse `key=value, key={value}`. Only a comma outside braces parts the pairs."""
    items: list[list[Any]] = [[]]
    for node in nodes:
        if isinstance(node, LatexCharsNode):
            first, *others = map(LatexCharsNode, node.chars.split(","))
            items[-1].append(first)
            items += [[other] for other in others]
        elif not isinstance(node, LatexCommentNode):
            items[-1].append(node)
    pairs: dict[str, Nodes] = {}
    for item in items:
        at = next((at for at, node in enumerate(item) if "=" in getattr(node, "chars", "")), None)
        if at is not None:
            key, _, rest = item[at].chars.partition("=")
            pairs[key.strip()] = [LatexCharsNode(rest), *item[at + 1 :]]
    return pairs
