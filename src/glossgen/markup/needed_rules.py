"""Spares Python-Markdown the rules that a text has no sign of.

It tries each rule on each block and each run of text, which is a third of its time over a short definition.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.inlinepatterns import LinkInlineProcessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from markdown.util import STX, Registry

_Signs = Mapping[tuple[str, ...], tuple[str, ...]]
"""The names of rules, by the signs of which they need one. Any other rule is always tried."""

_BLOCK_RULES: _Signs = {
    ("!!!",): ("admonition",),
    ("|",): ("table", "glossgen-labels"),
    ("#",): ("hashheader",),
    (": ",): ("deflist", "defindent"),
    (">",): ("quote",),
    ("]:",): ("reference",),
    ("=", "-"): ("setextheader",),
    ("-", "_", "*"): ("hr",),
}
_INLINE_RULES: _Signs = {
    ("`",): ("backtick",),
    ("\\",): ("escape",),
    ("$", "\\"): ("glossgen-maths",),
    ("](",): ("link",),
    ("[[",): ("glossgen-reference",),
    ("![",): ("image_link", "image_reference", "short_image_ref"),
    ("]:",): ("reference", "short_reference"),
    ("<",): ("autolink", "automail", "html"),
    ("  \n",): ("linebreak",),
    ("*", "_"): ("not_strong", "em_strong", "em_strong2"),
}
# Not the brackets of `[words]` or `[[words]]` with no address after them, which the rule is slow to turn down.
_START_OF_A_LINK = re.compile(r"\[(?<!!\[)(?!(?:[^\[\]]*+|\[[^\[\]]*+\])\](?!\())")


class NeededRulesExtension(Extension):
    """The Markdown extension that does so. It changes no HTML, and must be loaded last."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.parser.blockprocessors = blocks = _Rules(md.parser.blockprocessors, _BLOCK_RULES)  # type: ignore[assignment]
        link = md.inlinePatterns["link"] if "link" in md.inlinePatterns else None  # noqa: SIM401
        if type(link) is LinkInlineProcessor:
            link.compiled_re = _START_OF_A_LINK
        md.preprocessors.register(_BlockChooser(blocks), "glossgen-rules", -100)
        md.treeprocessors.register(_InlineChooser(md), "glossgen-rules", 21)  # just before the inline rules


class _Rules:
    """A registry that yields only the rules that the current text needs."""

    def __init__(self, registry: Registry[Any], signs: _Signs) -> None:
        self.needed = list(registry)
        self._registry = registry
        self._signs = signs
        self.all_signs = [sign for each in signs for sign in each]
        self._known: dict[tuple[int, ...], list[Any]] = {}

    def choose_for(self, text: str) -> None:
        case = (len(self._registry), *map(text.__contains__, self.all_signs))  # an old `abbr` adds rules as it goes
        if case not in self._known:
            needless = [names for signs, names in self._signs.items() if not any(map(text.__contains__, signs))]
            left_out = {self[name] for names in needless for name in names if name in self}
            self._known[case] = [rule for rule in self._registry if rule not in left_out]
        self.needed = self._known[case]

    def __iter__(self) -> Iterator[Any]:
        return iter(self.needed)

    def __contains__(self, name: str) -> bool:
        return name in self._registry

    def __getitem__(self, name: str) -> Any:
        return self._registry[name]


class _BlockChooser(Preprocessor):
    def __init__(self, rules: _Rules) -> None:
        self._rules = rules

    def run(self, lines: list[str]) -> list[str]:
        text = "\n".join(lines)
        has_hidden_text = STX in text  # SuperFences may put a fence's lines back
        self._rules.choose_for("".join(self._rules.all_signs) if has_hidden_text else text)
        return lines


class _InlineChooser(Treeprocessor):
    def __init__(self, md: Markdown) -> None:
        super().__init__(md)
        self._rules = _Rules(md.inlinePatterns, _INLINE_RULES)

    def run(self, root: Element) -> None:
        label = "]:" if self.md.references else ""  # its own line is gone by now
        self._rules.choose_for("".join(root.itertext()) + label)
        vars(self.md.treeprocessors["inline"])["inlinePatterns"] = self._rules.needed
