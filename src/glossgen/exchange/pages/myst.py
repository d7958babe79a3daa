"""The `glossary` directives of a MyST page. A definition is indented under its names, or follows a colon."""

import re
from collections.abc import Iterator
from functools import partial
from textwrap import dedent

from markdown_it import MarkdownIt
from mdit_py_plugins.colon_fence import colon_fence_plugin

from glossgen.exchange.extraction import Markup, Passage
from glossgen.exchange.pages.blocks import Block, Kind, Stretch
from glossgen.exchange.pages.glossary_directive import Item, add_sphinxs_anchors, items_of
from glossgen.exchange.pages.markdown_blocks import with_body
from glossgen.exchange.pages.sphinx_roles import CODE_DIRECTIVES, Remark, directive_title, note_role, role_as_markdown
from glossgen.exchange.tally import Tally
from glossgen.findings import Place
from glossgen.markup.markdown_text import substitute
from glossgen.text.source import Source

DIRECTIVE = re.compile(r"^[`:~]{3,} *\{glossary\}", re.M)

_MYST = MarkdownIt("commonmark").disable("inline").use(colon_fence_plugin)
_ROLE = re.compile(r"\{(?P<name>[\w:+-]+)\}`(?P<text>[^`]+)`")
_INFO = re.compile(r"\{(?P<name>[\w:-]+)\} *(?P<argument>.*)")
_COLON = re.compile(r"^: ")


def directives_in(source: Source, tally: Tally) -> dict[int, Stretch]:
    """The blocks of each directive, by the position of its first line."""
    stretches = {}
    for start, end, items in _directives(source, tally):
        blocks = [Block(Kind.DECORATION, Place(source.name, start + 1))]
        for item in items:
            blocks += with_body(item.block(item.names), _as_markdown(item.text, partial(tally.add, item.place)))
        stretches[start] = Stretch([*blocks, Block(Kind.DECORATION, Place(source.name, end))], end)
    add_sphinxs_anchors([block for stretch in stretches.values() for block in stretch.blocks])
    return stretches


def shown_in(source: Source) -> Iterator[Passage]:
    """What Sphinx shows of the directives. Python-Markdown would show them as code."""
    for _, _, items in _directives(source, Tally()):
        for item in items:
            definition = _as_markdown(item.text, lambda *_: None)
            yield Passage(item.place, "\n\n".join([*item.names, definition]), Markup.MARKDOWN)


def _directives(source: Source, tally: Tally) -> Iterator[tuple[int, int, list[Item]]]:
    for token in _MYST.parse(source.text) if DIRECTIVE.search(source.text) else ():
        if token.info.strip() == "{glossary}" and token.map:
            start, end = token.map
            lines = [_COLON.sub("  ", line) for line in dedent(token.content).expandtabs(4).split("\n")]
            yield start, end, items_of(lines, Place(source.name, start + 2), tally)


def _as_markdown(text: str, note: Remark) -> str:
    lines = text.split("\n")
    for token in reversed(_MYST.parse(text)):
        directive = _INFO.fullmatch(token.info.strip())
        if not directive or not token.map:
            continue
        content = token.content.strip("\n")
        if directive["name"] in CODE_DIRECTIVES:
            shown = f"```{directive['argument']}\n{content}\n```"
        elif directive["name"] == "math":
            shown = f"$$\n{content}\n$$"
        else:
            said = f"{directive['argument']} {_as_markdown(content, note)}".strip()
            shown = f"**{directive_title(directive['name'])}:** {said}"
        lines[slice(*token.map)] = [f"\n{shown}\n"]
    return substitute(_ROLE, partial(_role, note), "\n".join(lines))


def _role(note: Remark, role: re.Match[str]) -> str:
    note_role(role["name"], role["text"], note)
    return role_as_markdown(role["name"], role["text"])
