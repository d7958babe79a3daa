"""Sphinx's `glossary` directive, in reStructuredText and in MyST."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import count
from textwrap import dedent

from markdown_it import MarkdownIt
from mdit_py_plugins.colon_fence import colon_fence_plugin

from glossgen.exchange.extraction import Draft, Extraction
from glossgen.exchange.importers.formats.restructured_text import as_markdown
from glossgen.exchange.importers.formats.sphinx_roles import (
    CODE_DIRECTIVES,
    COMMENTS_LEFT_OUT,
    Remark,
    directive_title,
    note_role,
    role_as_markdown,
)
from glossgen.exchange.pages.cleaning import LETTERS, plain_name, with_inline_links
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.markup.markdown_text import substitute
from glossgen.terms.model import Term
from glossgen.text.names import fold, strip_accents
from glossgen.text.source import Source

# The directive's line, and all that is indented further or blank below it.
DIRECTIVE = re.compile(r"^(?P<indent> *)\.\. +glossary::.*\n(?P<body>(?:(?P=indent) +.*\n| *\n)*)", re.M)
MYST_DIRECTIVE = re.compile(r"^[`:~]{3,} *\{glossary\}", re.M)

_MYST = MarkdownIt("commonmark").disable("inline").use(colon_fence_plugin)
_MYST_ROLE = re.compile(r"\{(?P<name>[\w:+-]+)\}`(?P<text>[^`]+)`")
_MYST_INFO = re.compile(r"\{(?P<name>[\w:-]+)\} *(?P<argument>.*)")
_MYST_COLON = re.compile(r"^: ")
_OPTION = re.compile(r":[\w-]+:.*")
_CLASSIFIER = re.compile(" +: +")
_NAME_MARKUP = re.compile(r"(?::\w+:)?`+|\\(?=\W)|\*\*")
# A link's target, with its address maybe on the next line, or a substitution.
_SHARED = re.compile(r"^ *(\.\. +(?:_[^_\n].*?:(?: *\n +| +)(?:\w+:|/)\S+|\|.+\| +replace::.*))$", re.M)
_HEADING = re.compile(r"^ *(?P<title>\w.*)\n(?P<sign>[=~^*+#\"'`-])(?P=sign){2,} *$", re.M)
_PROSE = re.compile(r"^ *\w.*", re.M)
# A grouping key that says where the name is filed: one letter or sign, or a reading in kana.
_SORT_KEY = re.compile(".|[\u3040-\u30ff]+")
# As Sphinx makes its anchors.
_SPELT_OUT = str.maketrans({"ß": "sz", "æ": "ae", "œ": "oe", "ø": "o", "đ": "d", "ħ": "h", "ı": "i", "ł": "l"})
_NOT_IN_AN_ANCHOR = re.compile(r"[^A-Za-z0-9._]+")


@dataclass
class _Item:
    line: int
    names: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)
    """What follows a name and a colon. Sphinx groups its index by them."""
    body: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return dedent("\n".join(self.body)).strip("\n")


def read_sphinx(source: Source) -> Extraction:
    """Read the `glossary` directives of a reStructuredText file."""
    extraction = Extraction([])
    text = source.text.expandtabs() + "\n"
    shared = "\n".join(dict.fromkeys(_SHARED.findall(text)))
    tally = Tally()
    directives = list(DIRECTIVE.finditer(text))
    outside = DIRECTIVE.sub(_line_breaks, text)
    first_lines = [text.count("\n", 0, directive.start("body")) + 1 for directive in directives]
    for directive, line, section in zip(directives, first_lines, _sections(outside, first_lines), strict=True):
        for item in _items(dedent(directive["body"]), Place(source.name, line), tally):
            place = Place(source.name, item.line)
            definition = as_markdown(_SHARED.sub("", item.text), shared, partial(tally.add, place))
            names = [_NAME_MARKUP.sub("", name) for name in item.names]
            extraction.drafts.append(_draft(place, names, definition, item.keys, section))
    _note_prose(Source(source.name, outside), tally)
    extraction.notes += tally.notes()
    return _with_anchors(extraction)


def _line_breaks(found: re.Match[str]) -> str:
    return "\n" * found[0].count("\n")


def _sections(text: str, lines: list[int]) -> list[str]:
    """The heading above each line, if they differ and so are categories."""
    headings = [(text.count("\n", 0, each.start()), each["title"].strip()) for each in _HEADING.finditer(text)]
    titles = [next((title for at, title in reversed(headings) if at < line), "") for line in lines]
    return [title if len(set(titles)) > 1 and not LETTERS.fullmatch(title) else "" for title in titles]


def _note_prose(outside: Source, tally: Tally) -> None:
    text = _SHARED.sub(_line_breaks, _HEADING.sub(_line_breaks, outside.text))
    for paragraph in re.finditer(r"(?:.+\n)+", text):
        if prose := _PROSE.search(paragraph[0]):
            place = Place(outside.name, text.count("\n", 0, paragraph.start() + prose.start()) + 1)
            tally.add(place, "Text outside the glossary directive was not imported", prose[0])


def read_myst(source: Source) -> Extraction:
    """Read the `glossary` directives of a MyST file. A definition is indented under its names, or follows a colon."""
    extraction = Extraction([])
    tally = Tally()
    for token in _MYST.parse(source.text):
        if token.info.strip() != "{glossary}" or not token.map:
            continue
        extraction.take(Place(source.name, token.map[0] + 1), token.map[1])
        body = "\n".join(_MYST_COLON.sub("  ", line) for line in dedent(token.content).expandtabs(4).split("\n"))
        for item in _items(body, Place(source.name, token.map[0] + 2), tally):
            place = Place(source.name, item.line)
            definition, footnotes = with_inline_links(_from_myst(item.text, partial(tally.add, place)))
            names = list(map(plain_name, item.names))
            extraction.drafts.append(_draft(place, names, "\n\n".join([definition, *footnotes]), item.keys))
    extraction.notes += tally.notes()
    return _with_anchors(extraction)


def _from_myst(text: str, note: Remark) -> str:
    lines = text.split("\n")
    for token in reversed(_MYST.parse(text)):
        directive = _MYST_INFO.fullmatch(token.info.strip())
        if not directive or not token.map:
            continue
        content = token.content.strip("\n")
        if directive["name"] in CODE_DIRECTIVES:
            shown = f"```{directive['argument']}\n{content}\n```"
        elif directive["name"] == "math":
            shown = f"$$\n{content}\n$$"
        else:
            said = f"{directive['argument']} {_from_myst(content, note)}".strip()
            shown = f"**{directive_title(directive['name'])}:** {said}"
        lines[slice(*token.map)] = [f"\n{shown}\n"]
    return substitute(_MYST_ROLE, partial(_from_myst_role, note), "\n".join(lines))


def _from_myst_role(note: Remark, role: re.Match[str]) -> str:
    note_role(role["name"], role["text"], note)
    return role_as_markdown(role["name"], role["text"])


def _items(body: str, start: Place, tally: Tally) -> list[_Item]:
    """Each run of names with the indented lines below it. Sphinx too does this itself, and not by its parser."""
    items: list[_Item] = []
    in_comment = False
    for number, line in enumerate(body.split("\n"), start.line):
        if not line.strip() or line.startswith(" "):
            if items and not in_comment:
                items[-1].body.append(line)
            continue
        in_comment = line.startswith((".. ", "% "))
        if in_comment and not _SHARED.match(line):
            tally.add(Place(start.file, number), COMMENTS_LEFT_OUT, line)
        if in_comment or (not items and _OPTION.fullmatch(line)):
            continue
        if not items or items[-1].body:
            items.append(_Item(number))
        name, *keys = _CLASSIFIER.split(line.strip())
        items[-1].names.append(name)
        items[-1].keys += keys
    return items


def _draft(place: Place, names: list[str], definition: str, keys: list[str], section: str = "") -> Draft:
    name, *aliases = names
    sort_keys = [key for key in keys if _SORT_KEY.fullmatch(key)]
    categories = dict.fromkeys(key for key in (section, *keys) if key and key not in sort_keys)
    sort_as = sort_keys[0] if sort_keys and not fold(name).startswith(fold(sort_keys[0])) else ""
    term = Term(
        term=name, aliases=tuple(aliases), definition=definition.strip(), category=tuple(categories), sort_as=sort_as
    )
    return Draft(place, term)


def _with_anchors(extraction: Extraction) -> Extraction:
    """Give each entry Sphinx's `term-Name` anchors as former ids."""
    taken: set[str] = set()
    serials = (f"term-{number}" for number in count())
    for draft in extraction.drafts:
        anchors = [_anchor(name, taken, serials) for name in (draft.entry.term, *draft.entry.aliases)]
        draft.entry = replace(draft.entry, former_ids=tuple(anchors))
    return extraction


def _anchor(name: str, taken: set[str], serials: Iterator[str]) -> str:
    """The anchor that Sphinx gives a name.

    A name with no ASCII letter or digit, or one whose anchor is taken, gets a number.
    """
    in_ascii = strip_accents(name.translate(_SPELT_OUT)).encode("ascii", "ignore").decode()
    anchor = _NOT_IN_AN_ANCHOR.sub("-", f"term-{in_ascii}").rstrip("-")
    while anchor == "term" or anchor in taken:
        anchor = next(serials)
    taken.add(anchor)
    return anchor
