"""HTML reduced to its prose, offset for offset, so that links go in without touching any other byte."""

import html
import re
from dataclasses import dataclass, field
from functools import cache

from glossgen.sitemap import Heading

THROUGH = "\x01"
"""Stands for formatting tags, which words and names run through."""
STOP = "\x02"
"""Stands for everything that is not prose."""
TAIL = "\x03"
"""Stands for the rest of an entity, after the character that it means."""

TAG = "glossgen-ref"
MARK = re.compile(rf"<{TAG}\b([^>]*)>(.*?)</{TAG}>", re.S)
"""How `syntax.py` leaves a `[[reference]]` for the linker."""

MARKUP = re.compile(r"""<!--.*?-->|<(/?)([a-zA-Z][^\s/<>]*)((?:"[^"]*"|'[^']*'|[^'"<>])*)>""", re.S)
_ENTITY = re.compile(r"&#?\w{1,32};")
# A name, and maybe a value in double, single or no quotes.
_ATTRIBUTE = re.compile(r"""([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+)))?""")
_PERMALINK = re.compile(r'<a [^>]*class="headerlink".*?</a>', re.S)
_NOT_PROSE = re.compile(
    r"(?<![\w.+-])(?:[a-zA-Z][\w.+-]*://|www\.|[\w.+-]+@(?=[\w-]+\.))[^\s\x02\u3000-\u303f\uff00-\uffef]+"
    r"|(?<![^\s(\x02])(?:~?/[\w.-]+/|~/|\.\.?/|[a-z\d-]+(?:\.[a-z\d-]+)*\.[a-z]{2,}/)[\w./-]*"
    r"|\$\$[^$\x02]+\$\$|\$(?=[^\s\d])[^$\x02]*(?<!\s)\$(?!\d)|\$\d[^$\x02\s]*\$(?!\d)"
    r"|\\\([^\x02]{1,500}?\\\)|\\\[[^\x02]{1,2000}?\\\]"
)
_MAY_HOLD_NOT_PROSE = ("/", "www.", "@", "$", "\\")

_FORMATTING = frozenset("abbr b cite del dfn em i ins mark q s small span strong sub sup u wbr".split())
_SKIPPED = frozenset(
    "a autoref button code iframe kbd label math noscript option pre samp script select style svg template"
    " textarea title tt var".split()
)
_RAW_TEXT = frozenset(("script", "style", "textarea"))
_SKIPPED_CLASS = re.compile(r"""class=["']?(?:[^"']* )?(?:arithmatex|katex|math|mermaid|highlight|keys)(?:["' ]|$)""")
_HEADINGS = {f"h{level}": level for level in range(1, 7)}


@dataclass(slots=True)
class Prose:
    text: str = ""
    headings: list[tuple[int, Heading]] = field(default_factory=list)
    unlinkable: list[tuple[int, int]] = field(default_factory=list)
    """Prose whose terms count as uses but take no automatic link."""
    marks: list[tuple[re.Match[str], bool]] = field(default_factory=list)
    """Each `[[reference]]`, and whether a link may stand there."""
    links: list[tuple[re.Match[str], int]] = field(default_factory=list)
    """Each opening `<a>`, and the end of its element."""


def read_prose(source: str) -> Prose:
    prose = Prose()
    pieces = []
    done = 0
    while tag := MARKUP.search(source, done):
        pieces.append(source[done : tag.start()])
        done, filler = _step_over(tag, source, prose)
        pieces.append(filler * (done - tag.start()))
    text = _ENTITY.sub(_decoded, "".join(pieces) + source[done:])
    if any(sign in text for sign in _MAY_HOLD_NOT_PROSE):
        text = _NOT_PROSE.sub(lambda match: STOP * len(match[0]), text)
    prose.text = text
    return prose


def _step_over(tag: re.Match[str], source: str, prose: Prose) -> tuple[int, str]:
    """Note what the tag starts; return where prose may resume, and what stands for the part passed."""
    name = (tag[2] or "").lower()
    if name and not tag[1]:
        if name == TAG and (mark := MARK.match(source, tag.start())):
            prose.marks.append((mark, True))
            return mark.end(), STOP
        if name in _SKIPPED or ("class" in tag[3] and _SKIPPED_CLASS.search(tag[3])):
            end = _element_end(source, name, tag)
            prose.marks += [(mark, False) for mark in MARK.finditer(source, tag.end(), end)]
            if name == "a":
                prose.links.append((tag, end))
            return end, STOP
        if name in _HEADINGS or name == "summary":
            end = _element_end(source, name, tag)
            prose.unlinkable.append((tag.start(), end))
            if name in _HEADINGS:
                prose.headings.append((tag.start(), heading_of(_HEADINGS[name], tag[3], source[tag.end() : end])))
        if name == "br" and source.startswith("\n", tag.end()):
            return tag.end(), " "
    return tag.end(), THROUGH if name in _FORMATTING else STOP


def heading_of(level: int, attributes: str, inside: str) -> Heading:
    return Heading(level, _attributes(attributes).get("id", ""), plain_text(_PERMALINK.sub("", inside)))


def _element_end(source: str, name: str, opening: re.Match[str]) -> int:
    """Just past the matching end tag, or past the opening one if the element is never closed."""
    if opening[3].endswith("/"):
        return opening.end()
    depth = 1
    for tag in _tags_named(name).finditer(source, opening.end()):
        if not tag[1] and name == "a":
            break
        depth += -1 if tag[1] else name not in _RAW_TEXT
        if not depth:
            return tag.end()
    return opening.end()


@cache
def _tags_named(name: str) -> re.Pattern[str]:
    return re.compile(rf"<(/?){re.escape(name)}(?:\s[^>]*)?>", re.I)


def _decoded(entity: re.Match[str]) -> str:
    character = html.unescape(entity[0])
    return (character if len(character) == 1 else STOP).ljust(len(entity[0]), TAIL)


def balanced(source: str, start: int, end: int) -> tuple[int, int] | None:
    """Widen a range over adjoining tags until a link can wrap it, as for `<abbr>KV</abbr> cache`."""
    unclosed: list[str] = []
    for tag in MARKUP.finditer(source, start, end):
        if not tag[1]:
            unclosed += [] if tag[2] in ("br", "wbr") else [tag[2]]
        elif unclosed:
            unclosed.pop()
        else:
            opening = MARKUP.fullmatch(source, max(source.rfind("<", 0, start), 0), start)
            if not opening or opening[1] or opening[2] != tag[2]:
                return None
            start = opening.start()
    closing = "".join(f"</{name}>" for name in reversed(unclosed))
    return (start, end + len(closing)) if source.startswith(closing, end) else None


def anchors_in(source: str) -> set[str]:
    """Where a `#fragment` can lead: any element's id, and the name of an `<a>`."""
    anchors = set()
    for tag in MARKUP.finditer(source):
        if tag[3] and ("id" in tag[3] or "name" in tag[3]):
            attributes = _attributes(tag[3])
            anchors.add(attributes.get("id", ""))
            if tag[2].lower() == "a":
                anchors.add(attributes.get("name", ""))
    return anchors - {""}


def _attributes(written: str) -> dict[str, str]:
    return {name.lower(): html.unescape("".join(values)) for name, *values in _ATTRIBUTE.findall(written)}


def plain_text(source: str) -> str:
    return " ".join(html.unescape(MARKUP.sub("", source)).split())
