"""The Markdown side of `[[references]]`: it only marks them, and the linker resolves the marks in the HTML."""

import html
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.serializers import to_html_string
from markdown.util import ETX, STX, AtomicString

from glossgen.linking.prose import TAG, read_prose
from glossgen.theme_safety import as_title_text

REFERENCE = re.compile(r"\[\[([^\[\]]{1,600})\]\]")

_REFERENCE_OR_CODE = re.compile(r"(?<!`)(`+)[^`\n]+\1|\[\[[^\[\]\n]{1,600}\]\]")
_INSIDE_A_TAG = re.compile(r"""<[a-zA-Z][\w-]*\s[^<>]*=\s*(?:"[^"<]*|'[^'<]*)$""")
_ESCAPED = re.compile(f"{STX}([0-9]+){ETX}")
_PIPE = re.compile(rf"\\?\||{STX}klzzwxh:\d+{ETX}")


@dataclass(frozen=True, slots=True)
class Reference:
    target: str
    label: str
    """HTML: the label if one was given, else the words as written."""
    labelled: bool
    doubtful: bool
    """It may well be something else, such as `x[[1]]`; if nothing has that name, it stays as typed."""


def split_reference(inside: str) -> list[str]:
    """What stands between the brackets in Markdown source: the target, and the label if there is one."""
    return re.split(r"\\?\|", inside, maxsplit=1)


def read_mark(mark: re.Match[str]) -> Reference:
    attributes = dict(re.findall(r'(\w+)="([^"]*)"', mark[1]))
    return Reference(html.unescape(attributes.get("to", "")), mark[2], "own" in attributes, "maybe" in attributes)


class ReferenceExtension(Extension):
    def __init__(self, names: Mapping[str, str] | None = None) -> None:
        """`names` maps ids to the names shown for them, so that a heading's `[[id]]` reads right in the contents."""
        super().__init__()
        self._names = names or {}

    def extendMarkdown(self, md: Markdown) -> None:
        # Just before tables (75), and after indented code (80).
        md.parser.blockprocessors.register(_LabelsInTables(md.parser), "glossgen-labels", 76)
        # After code, maths, escapes and links, so that `[[1]](url)` stays a link; before `[name]` shortcuts (130).
        references = _References(md, self._names)
        md.inlinePatterns.register(references, "glossgen-reference", 135)
        # Just before raw HTML is put back (30).
        md.postprocessors.register(_ReferencesInRawHtml(md, references), "glossgen-raw-html", 31)


class _LabelsInTables(BlockProcessor):
    """Escapes the pipe of `[[id|label]]`, which would otherwise end a table cell."""

    def test(self, parent: Element, block: str) -> bool:
        return "[[" in block and "|" in block and "table" in self.parser.blockprocessors

    def run(self, parent: Element, blocks: list[str]) -> bool:
        escaped = _REFERENCE_OR_CODE.sub(lambda m: m[0] if m[1] else re.sub(r"(?<!\\)\|", r"\\|", m[0]), blocks[0])
        if self.parser.blockprocessors["table"].test(parent, escaped):
            blocks[0] = escaped
        return False


class _References(InlineProcessor):
    def __init__(self, md: Markdown, names: Mapping[str, str]) -> None:
        super().__init__(REFERENCE.pattern, md)
        self._names = names

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        written, label = self._split(m[1])
        target = " ".join(self._plain(written).split())
        if not target.strip("!") or _INSIDE_A_TAG.search(data, max(m.start() - 500, 0), m.start()):
            return None, None, None
        mark = Element(TAG, to=target)
        if _is_doubtful(m[1], data[max(m.start() - 1, 0) : m.start()]):
            mark.set("maybe", "1")
        if label.strip():
            mark.set("own", "1")
            mark.text = label.strip()
        else:
            shown = written if "maybe" in mark.attrib else written.strip().removeprefix("!")
            if target in self._names:
                # A heading's text goes on to the theme. The linker puts the true name in the page itself.
                shown = as_title_text(self._names[target])
            mark.text = shown if STX in shown else AtomicString(shown)
        return mark, m.start(), m.end()

    def _split(self, inside: str) -> tuple[str, str]:
        for pipe in _PIPE.finditer(inside):
            if self._plain(pipe[0]) in ("|", "\\|"):
                return inside[: pipe.start()], inside[pipe.end() :]
        return inside, ""

    def _plain(self, text: str) -> str:
        return _ESCAPED.sub(lambda code: chr(int(code[1])), self.unescape(text)) if STX in text else text


class _ReferencesInRawHtml(Postprocessor):
    """Inline patterns never see a block of raw HTML, but its prose is linked like any other."""

    def __init__(self, md: Markdown, references: _References) -> None:
        super().__init__(md)
        self._references = references

    def run(self, text: str) -> str:
        blocks = self.md.htmlStash.rawHtmlBlocks
        blocks[:] = [self._marked(block) if isinstance(block, str) and "[[" in block else block for block in blocks]
        return text

    def _marked(self, block: str) -> str:
        prose = read_prose(block).text

        def marked(match: re.Match[str]) -> str:
            in_prose = prose.startswith("[[", match.start()) and "<" not in match[0]
            mark = self._references.handleMatch(match, block)[0] if in_prose else None
            return match[0] if mark is None else to_html_string(mark)

        return REFERENCE.sub(marked, block)


def _is_doubtful(inside: str, before: str) -> bool:
    """Indexing (`x[[i]]`), a nested list (`[[1, 2]]`, `[["a"]]`) or a shell test (`[[ -f x ]]`)."""
    if ("|" in inside and not inside.startswith(" ")) or inside.startswith("!"):
        return False
    indexing = before.isascii() and (before.isalnum() or before in ("_", ")", "]"))
    return indexing or inside[0] in " \"':" or inside.strip("_") == "TOC" or not any(map(str.isalpha, inside))
