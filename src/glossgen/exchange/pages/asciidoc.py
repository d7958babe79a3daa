"""AsciiDoc pages. Python has no parser for them, so each line is written as Markdown."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from glossgen.exchange.extraction import Passage
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages.blocks import Line, Page, end_of
from glossgen.exchange.pages.markdown import with_plain_spaces
from glossgen.exchange.pages.markdown_blocks import blocks_of
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.text.source import Source

_HEADING = re.compile(r"(?P<marks>={1,6}|#{1,6}) +(?P<title>.+?)(?: +=+)?")
_ANCHOR = r"\[(?:\[(?P<id>[^\[\],]+)(?:,[^\]]*)?\]|(?:#|id=\"?)(?P<short_id>[^\]\",]+)[^\]]*)\]"
_INLINE_ANCHOR = re.compile(_ANCHOR)
_ITEM = re.compile(r"(?P<name>\S.*?) ?(?<!:)::(?:\s+(?P<text>.*))?")
# After an anchor, a line can only be an item, even if one of its two colons was forgotten.
_ITEM_WITH_ONE_COLON = re.compile(r"(?P<name>\[\[.*?) ?: +(?P<text>.*)")
# A document attribute, a block's attributes, a directive, or the fence of a block that only groups.
_SAYS_NOTHING = re.compile(r":!?[\w-]+!?:.*|\[[^\[\]]*\]|(?:ifn?def|endif|include|toc)::.*|--|={4,}|\*{4,}|\+")
_COMMENT_FENCE = re.compile(r"/{4,}")
_ATTRIBUTE = re.compile(r"^:(?P<name>[\w-]+): +(?P<value>.*)", re.M)
_ATTRIBUTE_REFERENCE = re.compile(r"(?<!\\)\{(?P<name>[\w-]+)\}")
_ADMONITION = re.compile(r"\[(?P<kind>NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]")
_DIRECTIVE = re.compile(r"(?:ifn?def|include)::.*")
_CODE_FENCE = re.compile(r"-{4,}|\.{4,}")
# A title that is underlined to about its length, which is the older form of a heading.
_UNDERLINED = re.compile(r"^(?P<title>\w.*)\n(?P<line>={3,}|-{3,}|~{3,})$", re.M)
_LEVELS = {"=": "=", "-": "==", "~": "==="}
_ANCHOR_MACRO = re.compile(r"\banchor:([\w.:-]+)\[[^\]]*\]")
_BLOCK_TITLE = re.compile(r"\.(?P<title>\w.*)")
_UNSEEN_MARKS = re.compile(r"\(\(\(.*?\)\)\)|\(\((?P<indexed>[^()]+)\)\)|\bpass:\w*\[(?P<passed>.*?)\]")
_TABLE_FENCE = re.compile(r"\|={3,}")
_CELL_START = re.compile(r"(?:^[a-z])?(?<!\\)\|")
_SYNTAX = re.compile(
    rf"{_ANCHOR}|\b(?:link|xref|image):+|https?://\S+\[|<<[^,>]*|</?[a-z][^<>]*>|{_CELL_START.pattern}"
)
_LIST_MARK = re.compile(r"^\s*(?:(?P<bullet>\*+|-)|\.+) +")
_INLINE = re.compile(
    r"""(?x)
      (?P<code>`[^`]+`)
    | << (?P<target>[^,>]+) (?:,\s*(?P<label>[^>]+))? >>
    | (?: (?P<macro>xref|link): | (?=https?://) ) (?P<address>[^\s\[\]]+) \[ (?P<words>[^\]]*) \]
    | (?<![\w*]) \* (?P<bold>[^\s*](?:[^*]*[^\s*])?) \* (?![\w*])
    """
)


def read(origin: Origin) -> Page:
    """Read a page. An item of a description list becomes one of a definition list."""
    source = Source(origin.source.name, _in_one_form(with_plain_spaces(origin.source.text)))
    tally = Tally()
    lines = list(_preprocessed(source, tally))
    shown = [Passage(place, _SYNTAX.sub(" ", text)) for place, text in lines if not _SAYS_NOTHING.fullmatch(text)]
    return Page(shown, [*blocks_of(list(_as_markdown(iter(lines)))), end_of(source)], tally.notes())


def _in_one_form(text: str) -> str:
    """The text with headings and anchors in their usual form, line for line."""

    def heading(found: re.Match[str]) -> str:
        fits = abs(len(found["title"]) - len(found["line"])) <= 1
        return f"{_LEVELS[found['line'][0]]} {found['title']}\n" if fits else found[0]

    return _ANCHOR_MACRO.sub(r"[[\1]]", _UNDERLINED.sub(heading, text))


def _as_markdown(lines: Iterator[Line]) -> Iterator[Line]:
    anchor = ""
    margin = ""
    is_attached = False
    for place, line in lines:
        if line and not is_attached and line != "+" and not line.startswith((" ", "\t")):
            margin = ""
        if _CODE_FENCE.fullmatch(line):
            code = takewhile(lambda each: not _CODE_FENCE.fullmatch(each.text), lines)
            texts = ["```", *(each.text for each in code), "```"]
        elif _TABLE_FENCE.fullmatch(line):
            yield from _table(list(takewhile(lambda each: not _TABLE_FENCE.fullmatch(each.text), lines)))
            continue
        elif alone := _INLINE_ANCHOR.fullmatch(line):
            anchor = alone["id"] or alone["short_id"]
            continue
        elif admonition := _ADMONITION.fullmatch(line):
            texts = [f"*{admonition['kind'].capitalize()}:*"]
        elif title := _BLOCK_TITLE.fullmatch(line):
            texts = [f"*{title['title']}*", ""]
        elif line == "'''":
            texts = ["", "---"]
        elif not line or _SAYS_NOTHING.fullmatch(line):
            texts = [""]
        elif heading := _HEADING.fullmatch(line):
            texts = ["", f"{'#' * len(heading['marks'])} {_named(heading['title'], anchor)}"]
            anchor = margin = ""
        elif item := _ITEM.fullmatch(line) or _ITEM_WITH_ONE_COLON.fullmatch(line):
            texts = ["", _named(item["name"], anchor), f":   {_inline(item['text'] or '')}"]
            yield from (Line(place, text) for text in texts)
            anchor, margin, is_attached = "", "    ", True
            continue
        else:
            texts = [_inline(_LIST_MARK.sub(_list_mark, line.strip()))]
        is_attached = bool(line)
        yield from (Line(place, margin + text) for text in texts)


def _table(lines: Sequence[Line]) -> Iterator[Line]:
    """A table's cells run on from line to line. Its first line, or else its first paragraph, gives their number."""
    cells: list[Line] = []
    for place, text in lines:
        rest, *new = _CELL_START.split(text)
        if cells:
            cells[-1] = Line(cells[-1].place, f"{cells[-1].text} {rest}")
        cells += [Line(place, each) for each in new]
    first_paragraph = {line.place for line in takewhile(lambda line: line.text, lines)}
    widths = [sum(cell.place == cells[0].place for cell in cells), sum(cell.place in first_paragraph for cell in cells)]
    width = next((each for each in widths if each > 1), 2)
    yield from (Line(line.place, "|" + cell * width) for line in cells[:1] for cell in ("  |", "---|"))
    for at in range(0, len(cells), width):
        row = " | ".join(_inline(cell.text.strip()) for cell in cells[at : at + width])
        yield Line(cells[at].place, f"| {row} |")


def _preprocessed(source: Source, tally: Tally) -> Iterator[Line]:
    """The lines, with comments blank, index terms gone, and the document's own attributes filled in."""
    attributes = dict(_ATTRIBUTE.findall(source.text))
    is_comment = is_code = False
    for number, line in enumerate(map(str.rstrip, source.text.split("\n")), 1):
        place = Place(source.name, number)
        is_code ^= not is_comment and bool(_CODE_FENCE.fullmatch(line))
        if _DIRECTIVE.fullmatch(line):
            tally.add(place, "This directive was not followed", line)
        if is_code:
            yield Line(place, line)
        elif is_comment or line.startswith("//"):
            is_comment ^= bool(_COMMENT_FENCE.fullmatch(line))
            if line.strip("/"):
                tally.add(place, "Comments were left out", line)
            yield Line(place, "")
        else:
            line = _UNSEEN_MARKS.sub(r"\g<indexed>\g<passed>", line)
            yield Line(place, _ATTRIBUTE_REFERENCE.sub(lambda used: attributes.get(used["name"], used[0]), line))


def _list_mark(mark: re.Match[str]) -> str:
    return "- " if mark["bullet"] else "1. "


def _named(text: str, anchor: str) -> str:
    if own := _INLINE_ANCHOR.search(text):
        anchor = own["id"] or own["short_id"]
    name = _INLINE_ANCHOR.sub("", text).strip("*_ ")
    return f"{name}{{#{anchor}}}" if anchor else name


def _inline(text: str) -> str:
    return re.sub(r" \+$", "<br>", _INLINE.sub(_span, text))


def _span(found: re.Match[str]) -> str:
    if target := found["target"]:
        return f"[{found['label']}](#{target})" if found["label"] else f"[[{target}]]"
    if address := found["address"]:
        words = found["words"].removesuffix("^")
        if found["macro"] == "xref":
            anchor = address.rpartition("#")[2]
            return f"[{words}](#{anchor})" if words else f"[[{anchor}]]"
        return f"[{words or address}]({address})"
    return found["code"] or f"**{found['bold']}**"
