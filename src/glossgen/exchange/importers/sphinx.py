"""Sphinx's `.. glossary::` directive."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from textwrap import dedent

from glossgen.exchange.importers.harvest import Draft, Harvest
from glossgen.exchange.importers.origin import Origin
from glossgen.exchange.importers.restructured_text import as_markdown, unconverted
from glossgen.findings import Place
from glossgen.glossary.model import Term
from glossgen.text.names import strip_accents

# The directive's line, and all that is indented further or blank below it.
DIRECTIVE = re.compile(r"^(?P<indent> *)\.\. glossary::.*\n(?P<body>(?:(?P=indent) +.*\n| *\n)*)", re.M)

_OPTION = re.compile(r":[\w-]+:.*")
_CLASSIFIER = re.compile(" +: +")
_NAME_MARKUP = re.compile(r"(?::\w+:)?`+|\\(?=\W)")
_NOT_IN_AN_ANCHOR = re.compile(r"[^A-Za-z0-9._]+")
_SENTENCE = re.compile(r"\w.*\.$", re.M)


@dataclass
class _Item:
    line: int
    names: list[str] = field(default_factory=list)
    body: list[str] = field(default_factory=list)


def read_sphinx(origin: Origin, harvest: Harvest) -> None:
    """Sphinx's `term-Name` anchors become former ids."""
    name = origin.source.name
    text = origin.source.text.expandtabs() + "\n"
    for directive in DIRECTIVE.finditer(text):
        first_line = text.count("\n", 0, directive.start("body")) + 1
        for item in _items(dedent(directive["body"]), first_line):
            harvest.drafts.append(_draft(item, Place(name, item.line), harvest))
    if _SENTENCE.search(DIRECTIVE.sub("", text)):
        harvest.note(Place(name), "Text outside the glossary directive was not imported.")


def _items(body: str, first_line: int) -> list[_Item]:
    """Each run of names with the indented lines below it."""
    items: list[_Item] = []
    in_comment = False
    for number, line in enumerate(body.split("\n"), first_line):
        if not line.strip() or line.startswith(" "):
            if items and not in_comment:
                items[-1].body.append(line)
            continue
        in_comment = line.startswith(".. ")
        if in_comment or (not items and _OPTION.fullmatch(line)):
            continue
        if not items or items[-1].body:
            items.append(_Item(number))
        name, *_ = _CLASSIFIER.split(line.strip())
        items[-1].names.append(_NAME_MARKUP.sub("", name))
    return items


def _draft(item: _Item, place: Place, harvest: Harvest) -> Draft:
    body = dedent("\n".join(item.body)) + "\n"
    for left in unconverted(body):
        harvest.note(place, f"This reStructuredText was not converted: {left.strip()[:60]}")
    term = Term(
        term=item.names[0],
        aliases=tuple(item.names[1:]),
        definition=as_markdown(body, lambda message: harvest.note(place, message)).strip(),
        former_ids=tuple(_anchors(item.names)),
    )
    return Draft(place, term)


def _anchors(names: list[str]) -> Iterator[str]:
    for name in names:
        if anchor := _NOT_IN_AN_ANCHOR.sub("-", strip_accents(name)).strip("-"):
            yield f"term-{anchor}"
