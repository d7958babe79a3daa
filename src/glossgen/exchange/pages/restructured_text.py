"""reStructuredText pages. docutils parses them, with stand-ins for Sphinx's roles and directives."""

import re
from collections.abc import Iterator
from functools import partial
from typing import Any, ClassVar

from docutils import nodes
from docutils.core import publish_doctree
from docutils.parsers.rst import Directive, directives, roles
from docutils.statemachine import StringList

from glossgen.exchange.extraction import Passage
from glossgen.exchange.origin import Origin
from glossgen.exchange.pages.blocks import Block, Kind, Page, end_of
from glossgen.exchange.pages.docutils_tree import Writer
from glossgen.exchange.pages.glossary_directive import Item, add_sphinxs_anchors, items_of
from glossgen.exchange.pages.markdown_blocks import blocks_at, heading, with_body
from glossgen.exchange.pages.sphinx_roles import CODE_DIRECTIVES, role_as_markdown
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.markup.markdown_text import inert
from glossgen.terms.model import Term

DIRECTIVE = re.compile(r"^ *\.\. +glossary::", re.M)

_ANY_ROLE = re.compile(r":([\w:.+-]+):`")
_ANY_DIRECTIVE = re.compile(r"\.\. +([\w:-]+)::")
_NAME_MARKUP = re.compile(r"(?::\w+:)?`+|\\(?=\W)|\*\*")
_TARGET = re.compile(r"^\.\. [_|].*\n(?: +.*\n)*", re.M)
_DOCUTILS_OWN = ("image", "figure", "math", "list-table", "csv-table", "table", "replace", "unicode")
_UNSEEN_DIRECTIVES = ("index", "highlight", "testsetup", "testcleanup")
_SETTINGS = {
    "report_level": 5,
    "halt_level": 5,
    "file_insertion_enabled": False,
    "raw_enabled": False,
    "doctitle_xform": False,
    "docinfo_xform": False,
    "_disable_config": True,
}


def read(origin: Origin) -> Page:
    """Read a page, with or without a `glossary` directive."""
    source = origin.source
    tally = Tally()
    for name in _ANY_ROLE.findall(source.text):
        roles.register_local_role(name, _role)  # type: ignore[arg-type]
    for name in set(_ANY_DIRECTIVE.findall(source.text)).difference(_DOCUTILS_OWN):
        directives.register_directive(name, _Glossary if name == "glossary" else _AnyDirective)
    tree = publish_doctree(source.text, source.name, settings_overrides={**_SETTINGS, "tally": tally})
    blocks = list(_blocks(tree, Place(source.name), 0, tally))
    add_sphinxs_anchors(blocks)
    return Page(list(_shown(tree, source.name)), [*blocks, end_of(source)], tally.notes())


def _role(name: str, raw: str, text: str, *_: Any) -> tuple[list[nodes.Node], list[nodes.system_message]]:
    written = nodes.unescape(text, restore_backslashes=name == "math")
    return [nodes.raw(raw, role_as_markdown(name, written), role=name, written=written)], []


class _AnyDirective(Directive):
    """Stands for Sphinx's own directives, and for docutils' admonitions."""

    has_content = True
    option_spec: ClassVar[dict[str, Any]] = {}

    def run(self) -> list[nodes.Node]:
        lines = list(self.content)
        has_argument = bool(self.block_text.partition("\n")[0].partition("::")[2].strip())
        if self.name in CODE_DIRECTIVES:
            language = lines.pop(0) if has_argument else ""
            code = re.sub(r"\A(?::[\w-]+:.*\n)+", "", "\n".join(lines)).strip("\n")
            return [nodes.literal_block(code, code, language=language)]
        if self.name in _UNSEEN_DIRECTIVES:
            return [nodes.comment(self.block_text, self.block_text)]
        container = nodes.container(directive=self.name)
        self.state.nested_parse(self.content, self.content_offset, container)
        return [container]


class _Glossary(_AnyDirective):
    """Gives a container for each entry."""

    def run(self) -> list[nodes.Node]:
        document = self.state.document
        start = Place(document["source"], self.content_offset + 1)
        entries = [self._entry(item) for item in items_of(list(self.content), start, document.settings.tally)]
        targets = "".join(_TARGET.findall("\n".join([*self.content, ""])))
        return [*entries, *self._parsed(targets, start.line).children]

    def _entry(self, item: Item) -> nodes.container:
        container = self._parsed(item.text, item.place.line + len(item.names))
        container["item"] = item
        return container

    def _parsed(self, text: str, line: int) -> nodes.container:
        container = nodes.container()
        lines = text.split("\n")
        places = [(self.state.document["source"], line - 1 + at) for at in range(len(lines))]
        self.state.nested_parse(StringList(lines, items=places), line - 1, container)
        return container


def _item_of(node: nodes.Node) -> Item | None:
    item: Item | None = node.get("item") if isinstance(node, nodes.container) else None
    return item


def _blocks(parent: nodes.Node, place: Place, level: int, tally: Tally) -> Iterator[Block]:
    for node in parent.children:
        item = _item_of(node)
        place = item.place if item else _place(node, place)
        writer = Writer(partial(tally.add, place))
        if item:
            names = [inert(_NAME_MARKUP.sub("", name)) for name in item.names]
            yield from with_body(item.block(names), writer.blocks(node))
        elif isinstance(node, nodes.title):
            yield heading(Place(place.file, place.line - 1), min(level, 6), writer.spans(node))
            yield Block(Kind.DECORATION, place, "\n")
        elif isinstance(node, nodes.definition_list_item):
            name = writer.spans(node.children[0])
            body = "\n\n".join(map(writer.block, node.children[1:]))
            yield from with_body(Block(Kind.NAME, place, f"{name}\n", name, declared=Term(term=name)), body)
        elif isinstance(node, nodes.section | nodes.definition_list | nodes.block_quote) or any(
            map(_item_of, node.findall())
        ):
            yield from _blocks(node, place, level + isinstance(node, nodes.section), tally)
        elif isinstance(node, nodes.bullet_list):
            for each in node.children:
                yield from blocks_at(_place(each, place), writer.item(each))
        else:
            yield from blocks_at(place, writer.block(node))


def _place(node: nodes.Node, above: Place) -> Place:
    """Where a node starts. docutils knows the lines of only some."""
    return Place(above.file, next((each.line for each in node.findall() if each.line), above.line))


def _shown(tree: nodes.document, name: str) -> Iterator[Passage]:
    place = Place(name)
    for item in filter(None, map(_item_of, tree.findall(nodes.container))):
        yield Passage(item.place, "\n".join(_NAME_MARKUP.sub("", each) for each in item.names))
    for element in tree.findall(nodes.TextElement):
        holders = [element, *_ancestors(element)]
        is_unseen = any(isinstance(each, nodes.Invisible | nodes.system_message) for each in holders)
        if not is_unseen and not isinstance(element.parent, nodes.TextElement):
            place = _place(element, place)
            yield Passage(place, element.astext())


def _ancestors(node: nodes.Node) -> Iterator[nodes.Node]:
    while node.parent is not None:
        node = node.parent
        yield node
