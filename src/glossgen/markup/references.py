"""The Markdown side of `[[references]]`: it only marks them, and the linker resolves the marks in the HTML."""

import re
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.blockprocessors import BlockProcessor
from markdown.inlinepatterns import InlineProcessor
from markdown.postprocessors import Postprocessor
from markdown.serializers import to_html_string
from markdown.util import ETX, STX, AtomicString

from glossgen.markup.prose import MARK
from glossgen.markup.prose_reader import read_prose
from glossgen.markup.theme_safety import as_title_text
from glossgen.text.names import one_line

REFERENCE = re.compile(r"\[\[([^\[\]]{1,600})\]\]")

_CODE_OR_REFERENCE = re.compile(r"(?<!`)(?P<code>`+)[^`\n]+(?P=code)|\[\[[^\[\]\n]{1,600}\]\]")
_BARE_PIPE = re.compile(r"(?<!\\)\|")
# The text ends in a tag's quoted attribute value, which is still open.
_INSIDE_A_TAG = re.compile(r"""<[a-zA-Z][\w-]*\s[^<>]*=\s*(?:"[^"<]*|'[^'<]*)$""")
_LONGEST_TAG = 500
# Python-Markdown's placeholders: for an escaped character, and for an inline pattern that is already handled.
_ESCAPED = re.compile(f"{STX}([0-9]+){ETX}")
_PIPE_OR_PLACEHOLDER = re.compile(rf"\\?\||{STX}klzzwxh:\d+{ETX}")


def split_reference(inside: str) -> tuple[str, str | None]:
    """Split what stands between the brackets in Markdown source into the target and any label."""
    target, pipe, label = inside.partition("|")
    if not pipe:
        return target, None
    return target.removesuffix("\\"), label


def starts_like_a_name(target: str) -> bool:
    """Whether a target starts as a name does, unlike `[[1, 2]]` and `[[ -f x ]]`."""
    first = target[:1]
    return first == "_" or (first.isalnum() and not first.isdecimal())


class ReferenceExtension(Extension):
    """The Markdown extension that puts each reference in an element of its own."""

    def __init__(self, names: Mapping[str, str] | None = None) -> None:
        """Set up the extension.

        `names` maps ids to the names shown for them, so that a heading's `[[id]]` reads right in the contents.
        """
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
        escaped = _CODE_OR_REFERENCE.sub(_with_pipes_escaped, blocks[0])
        if self.parser.blockprocessors["table"].test(parent, escaped):
            blocks[0] = escaped
        return False


def _with_pipes_escaped(found: re.Match[str]) -> str:
    if found["code"]:
        return found[0]
    return _BARE_PIPE.sub(r"\\|", found[0])


class _References(InlineProcessor):
    def __init__(self, md: Markdown, names: Mapping[str, str]) -> None:
        super().__init__(REFERENCE.pattern, md)
        self._names = names

    def handleMatch(self, m: re.Match[str], data: str) -> Any:  # type: ignore[override]
        mark = self.mark_for(m)
        if mark is None:
            return None, None, None
        return mark, m.start(), m.end()

    def mark_for(self, reference: re.Match[str]) -> Element | None:
        inside, text, start = reference[1], reference.string, reference.start()
        written, label = self._split(inside)
        target = one_line(self._plain(written))
        if not target.strip("!") or _INSIDE_A_TAG.search(text, max(start - _LONGEST_TAG, 0), start):
            return None
        mark = Element(MARK, to=target)
        if is_doubtful(inside, before=text[start - 1 : start]):
            mark.set("maybe", "1")
        else:
            written = written.strip().removeprefix("!")
        if label.strip():
            mark.set("own", "1")
            mark.text = label.strip()
        elif target in self._names:
            # A heading's text goes on to the theme. The linker puts the true name in the page itself.
            mark.text = AtomicString(as_title_text(self._names[target]))
        elif STX in written:
            mark.text = written  # Markdown has yet to put back what its placeholders stand for
        else:
            mark.text = AtomicString(written)
        return mark

    def _split(self, inside: str) -> tuple[str, str]:
        for pipe in _PIPE_OR_PLACEHOLDER.finditer(inside):
            if self._plain(pipe[0]) in ("|", "\\|"):
                return inside[: pipe.start()], inside[pipe.end() :]
        return inside, ""

    def _plain(self, text: str) -> str:
        if STX not in text:
            return text
        return _ESCAPED.sub(lambda code: chr(int(code[1])), self.unescape(text))


class _ReferencesInRawHtml(Postprocessor):
    """Marks the references in blocks of raw HTML.

    Inline patterns never see such a block, but its prose is linked like any other.
    """

    def __init__(self, md: Markdown, references: _References) -> None:
        super().__init__(md)
        self._references = references

    def run(self, text: str) -> str:
        blocks = self.md.htmlStash.rawHtmlBlocks
        for index, block in enumerate(blocks):
            if isinstance(block, str) and "[[" in block and "<" in block:  # InlineHilite stashes code with no tag
                blocks[index] = self._marked(block)
        return text

    def _marked(self, block: str) -> str:
        prose = read_prose(block).text

        def marked(reference: re.Match[str]) -> str:
            if not prose.startswith("[[", reference.start()) or "<" in reference[0]:
                return reference[0]
            mark = self._references.mark_for(reference)
            return reference[0] if mark is None else to_html_string(mark)

        return REFERENCE.sub(marked, block)


def is_doubtful(inside: str, before: str) -> bool:
    """Whether the brackets may be something other than a reference.

    They may be indexing (`x[[i]]`), a nested list (`[[1, 2]]`, `[["a"]]`) or a shell test (`[[ -f x ]]`).
    """
    if inside.startswith("!") or ("|" in inside and not inside.startswith(" ")):
        return False
    is_indexing = before.isascii() and (before.isalnum() or before in ("_", ")", "]"))
    has_no_letter = not any(map(str.isalpha, inside))
    return is_indexing or has_no_letter or inside[0] in " \"':" or inside.strip("_") == "TOC"
