"""AsciiDoc as Markdown, line for line, so that the Markdown readers can take it. Python has no parser for it."""

import re
from collections.abc import Iterator

from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.text.source import Source

_HEADING = re.compile(r"(?P<marks>={1,6}) +(?P<title>.+?)(?: +=+)?")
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
_LIST_MARK = re.compile(r"^\s*(?:(?P<bullet>\*+|-)|\.+) +")
_INLINE = re.compile(
    r"""(?x)
      (?P<code>`[^`]+`)
    | << (?P<target>[^,>]+) (?:,\s*(?P<label>[^>]+))? >>
    | (?: (?P<macro>xref|link): | (?=https?://) ) (?P<address>[^\s\[\]]+) \[ (?P<words>[^\]]*) \]
    | (?<![\w*]) \* (?P<bold>[^\s*](?:[^*]*[^\s*])?) \* (?![\w*])
    """
)


def as_markdown(source: Source, tally: Tally) -> Source:
    """Convert AsciiDoc to Markdown, line for line.

    An item of a description list becomes a bold name, with the lines that belong to it indented.
    """
    lines = []
    anchor = ""
    is_code = False
    indent = ""
    for line in _preprocessed(source, tally):
        if _CODE_FENCE.fullmatch(line):
            is_code = not is_code
            lines.append(f"{indent}```")
        elif is_code:
            lines.append(indent + line)
        elif alone := _INLINE_ANCHOR.fullmatch(line):
            anchor = alone["id"] or alone["short_id"]
            lines.append("")
        elif admonition := _ADMONITION.fullmatch(line):
            lines.append(f"{indent}*{admonition['kind'].capitalize()}:*")
        elif not line or _SAYS_NOTHING.fullmatch(line):
            lines.append("")
        elif heading := _HEADING.fullmatch(line):
            lines.append(f"{'#' * len(heading['marks'])} {_named(heading['title'], anchor)}")
            anchor = indent = ""
        elif item := _ITEM.fullmatch(line) or _ITEM_WITH_ONE_COLON.fullmatch(line):
            lines.append(f"{_named(item['name'], anchor, marks='**')} — {_inline(item['text'] or '')}")
            anchor = ""
            indent = "  "
        else:
            lines.append(indent + _inline(_LIST_MARK.sub(_list_mark, line.strip())))
    return Source(source.name, "\n".join(lines))


def _preprocessed(source: Source, tally: Tally) -> Iterator[str]:
    """The lines, with comments blank and the document's own attributes filled in."""
    attributes = dict(_ATTRIBUTE.findall(source.text))
    is_comment = is_code = False
    for number, line in enumerate(map(str.rstrip, source.text.split("\n")), 1):
        place = Place(source.name, number)
        is_code ^= not is_comment and bool(_CODE_FENCE.fullmatch(line))
        if _DIRECTIVE.fullmatch(line):
            tally.add(place, "This directive was not followed", line)
        if is_code:
            yield line
        elif is_comment or line.startswith("//"):
            is_comment ^= bool(_COMMENT_FENCE.fullmatch(line))
            if line.strip("/"):
                tally.add(place, "Comments were left out", line)
            yield ""
        else:
            yield _ATTRIBUTE_REFERENCE.sub(lambda reference: attributes.get(reference["name"], reference[0]), line)


def _list_mark(mark: re.Match[str]) -> str:
    return "- " if mark["bullet"] else "1. "


def _named(text: str, anchor: str, marks: str = "") -> str:
    if own := _INLINE_ANCHOR.search(text):
        anchor = own["id"] or own["short_id"]
    name = marks + _INLINE_ANCHOR.sub("", text).strip("*_ ") + marks
    return f"{name}{{#{anchor}}}" if anchor else name


def _inline(text: str) -> str:
    return _INLINE.sub(_span, text)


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
