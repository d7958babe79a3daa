"""reStructuredText as Markdown, by way of docutils' tree."""

import re
from textwrap import indent
from typing import Any, ClassVar

from docutils import nodes
from docutils.core import publish_doctree
from docutils.parsers.rst import Directive, directives, roles

from glossgen.exchange.importers.formats.sphinx_roles import (
    CODE_DIRECTIVES,
    COMMENTS_LEFT_OUT,
    Remark,
    directive_title,
    note_role,
    role_as_markdown,
)
from glossgen.markup.markdown_text import as_code, escaped
from glossgen.text.names import one_line

_ROLE = re.compile(r":([\w:.+-]+):`")
_DIRECTIVE = re.compile(r"\.\. +([\w:-]+)::")
_DOCUTILS_OWN = ("image", "figure", "math", "list-table", "table")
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


def as_markdown(rst: str, shared: str, note: Remark) -> str:
    """Convert reStructuredText to Markdown.

    `shared` has the targets and substitutions of the whole file. `note` is told what Markdown has no form for.
    """
    text = f"{rst}\n\n{shared}"
    for name in _ROLE.findall(text):
        roles.register_local_role(name, _role)  # type: ignore[arg-type]
    for name in set(_DIRECTIVE.findall(text)).difference(_DOCUTILS_OWN):
        directives.register_directive(name, _AnyDirective)
    return _Writer(note).blocks(publish_doctree(text, settings_overrides=_SETTINGS))


class _Writer:
    def __init__(self, note: Remark) -> None:
        self._note = note

    def blocks(self, parent: nodes.Node) -> str:
        return "\n\n".join(filter(None, map(self._block, parent.children)))

    def _block(self, node: nodes.Node) -> str:
        match node:
            case nodes.comment() if node.astext():
                self._note(COMMENTS_LEFT_OUT, node.astext())
                return ""
            case nodes.system_message():
                return self._unparsed(node)
            case nodes.Invisible():
                return ""
            case nodes.literal_block() | nodes.doctest_block():
                return f"```{node.get('language', '')}\n{node.astext()}\n```"
            case nodes.math_block():
                return f"$$\n{node.astext().strip()}\n$$"
            case nodes.bullet_list() | nodes.enumerated_list():
                mark = "- " if isinstance(node, nodes.bullet_list) else "1. "
                return "\n".join(mark + indent(self.blocks(item), "    ").lstrip() for item in node.children)
            case nodes.block_quote():
                return indent(self.blocks(node), "> ", lambda _: True)
            case nodes.table():
                return self._table(node)
            case nodes.container() if directive := node.get("directive"):
                self._note("Directives became plain paragraphs", directive)
                return f"**{directive_title(directive)}:** {self.blocks(node)}"
            case nodes.term() | nodes.field_name() | nodes.title():
                return f"**{self._spans(node)}**"
            case nodes.image():
                return self._span(node)
            case nodes.TextElement():
                return self._spans(node)
        return self.blocks(node)

    def _unparsed(self, error: nodes.system_message) -> str:
        """The text of a block that docutils cannot read, such as a ragged table, taken from its error message."""
        blocks = list(error.findall(nodes.literal_block))
        for block in blocks:
            self._note("This reStructuredText has a mistake, and shows as typed", block.astext())
        return "\n\n".join(map(self._block, blocks))

    def _table(self, table: nodes.table) -> str:
        rows = [[one_line(self.blocks(cell)) for cell in row.children] for row in table.findall(nodes.row)]
        rows.insert(1, ["---"] * len(rows[0]))
        return "\n".join(f"| {' | '.join(row)} |" for row in rows)

    def _spans(self, parent: nodes.Node) -> str:
        return "".join(map(self._span, parent.children))

    def _span(self, node: nodes.Node) -> str:
        match node:
            case nodes.Text():
                return escaped(node.astext(), keeps_lines=False)
            case nodes.raw():
                note_role(node.get("role", ""), node.get("written", ""), self._note)
                return node.astext()
            case nodes.literal():
                return as_code(one_line(node.astext()))
            case nodes.strong():
                return f"**{self._spans(node)}**"
            case nodes.emphasis() | nodes.title_reference():
                return f"*{self._spans(node)}*"
            case nodes.reference() if address := node.get("refuri"):
                return f"<{address}>" if address == node.astext() else f"[{self._spans(node)}]({address})"
            case nodes.image():
                return f"![{node.get('alt', '')}]({node['uri']})"
            case nodes.footnote_reference() | nodes.citation_reference():
                return f"[{node.astext()}]"
            case nodes.problematic():
                self._note("This reStructuredText leads nowhere, and its text was kept", node.astext())
                return escaped(node.astext().strip("`_|") or node.astext(), keeps_lines=False)
        return self._spans(node)
