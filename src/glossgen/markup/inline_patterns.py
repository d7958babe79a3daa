"""Spares Python-Markdown the inline patterns that a text has no sign of.

It tries each pattern on each run of text, which is a third of its time over a short definition.
"""

from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor

_PATTERNS_BY_SIGNS = {
    ("`",): ("backtick",),
    ("\\",): ("escape",),
    ("$", "\\"): ("glossgen-maths",),
    ("](",): ("link",),
    ("[[",): ("glossgen-reference",),
    ("![",): ("image_link", "image_reference", "short_image_ref"),
    ("<",): ("autolink", "automail", "html"),
    ("  \n",): ("linebreak",),
    ("*", "_"): ("not_strong", "em_strong", "em_strong2"),
}
"""The names of patterns, by the signs of which each match holds one."""
_SIGNS = [sign for signs in _PATTERNS_BY_SIGNS for sign in signs]
_USES_OF_LABELS = ("reference", "short_reference")


class NeededPatternsExtension(Extension):
    """The Markdown extension that does so. It changes no HTML."""

    def extendMarkdown(self, md: Markdown) -> None:
        md.treeprocessors.register(_Chooser(md), "glossgen-patterns", 21)  # just before the inline patterns


class _Chooser(Treeprocessor):
    def __init__(self, md: Markdown) -> None:
        super().__init__(md)
        self._chosen: dict[tuple[bool, ...], list[object]] = {}
        self._count = 0

    def run(self, root: Element) -> None:
        text = "".join(root.itertext())
        case = (bool(self.md.references), *map(text.__contains__, _SIGNS))
        has_new_patterns = len(self.md.inlinePatterns) != self._count  # as `abbr` adds before Markdown 3.7
        if has_new_patterns:
            self._count = len(self.md.inlinePatterns)
            self._chosen.clear()
        if case not in self._chosen:
            self._chosen[case] = self._needed(text)
        vars(self.md.treeprocessors["inline"])["inlinePatterns"] = self._chosen[case]

    def _needed(self, text: str) -> list[object]:
        patterns = self.md.inlinePatterns
        needless = [] if self.md.references else list(_USES_OF_LABELS)
        for signs, names in _PATTERNS_BY_SIGNS.items():
            if not any(map(text.__contains__, signs)):
                needless += names
        left_out = {patterns[name] for name in needless if name in patterns}
        return [each for each in patterns if each not in left_out]
